#include "cli/command.h"
#include "export/export_faults.h"
#include "export/figure/fitting.h"
#include "export/writers.h"
#include "language/faults.h"

namespace lightcone {
namespace {

QStringList fitKeys() {
    QStringList keys;
    for (const Fit& fit : fits()) {
        keys << fit.key;
    }
    return keys;
}

void declareExport(QCommandLineParser& parser) {
    declareFile(parser);
    parser.addOption(
        {{"o", "output"}, fill(Tr::tr("The file to write. Its ending picks the format: %1."), writerEndings()), "OUT"});
    declareClocks(parser);
    parser.addOption(
        {"highlight", Tr::tr("Shade an event’s past and future. Give it twice to compare two events."), "EVENT"});
    parser.addOption({"theme", Tr::tr("The colours."), "light|dark"});
    parser.addOption(
        {"scale", Tr::tr("Pixels for each unit in a PNG or a GIF, from 0.1 to 16. The default is 2."), "N"});
    parser.addOption({"fit", Tr::tr("Lay the figure out again for a slide or a column."), fitKeys().join('|')});
    parser.addOption(
        {"steps",
         Tr::tr("Every step of the walkthrough: numbered files, pages, slides, or an animation with its narration.")});
    parser.addOption({"overlays", Tr::tr("With --steps to .tex: one picture with Beamer overlays.")});
    parser.addOption({"transparent", Tr::tr("Leave the background out.")});
}

double scaleOf(const QCommandLineParser& parser) {
    const double scale = parser.isSet("scale") ? parser.value("scale").toDouble() : 2;
    if (scale >= 0.1 && scale <= 16) {
        return scale;
    }
    failUsage(Tr::tr("--scale takes a number from 0.1 to 16."));
}

std::vector<EventId> highlightedEvents(const QCommandLineParser& parser, const Analysis& analysis,
                                       const QString& file) {
    std::vector<EventId> events;
    for (const QString& value : parser.values("highlight")) {
        // A comma parts two names, unless it is part of one.
        for (const QString& name : analysis.names().findEvent(value) ? QStringList(value) : value.split(',')) {
            events.push_back(eventOf(analysis, name, file));
        }
    }
    if (events.size() > 2) {
        failUsage(Tr::tr("--highlight takes one or two events."));
    }
    return events;
}

void warnOfUnheeded(const QCommandLineParser& parser, const Writer& writer, const QString& output) {
    const Writer::Heeds& heeds = writer.heeds;
    for (const auto& [option, isHeeded] : {std::pair("fit", heeds.fit),
                                           {"steps", heeds.steps},
                                           {"highlight", heeds.highlight},
                                           {"transparent", heeds.transparency},
                                           {"theme", heeds.theme}}) {
        if (parser.isSet(option) && !isHeeded) {
            printWarning({.cause = faults::UnheededOption{.option = option}, .file = output});
        }
    }
}

void runExportCommand(const QCommandLineParser& parser) {
    QStringList arguments = parser.positionalArguments();
    const QStringList files = takeFiles(arguments, "FILE...");
    const QString& file = files.front();
    const QString output = outputOf(parser);
    const auto writer = writerFor(output, parser.isSet("steps"));
    if (!writer) {
        failUsage(messageOf(writer.error()));
    }
    if (parser.isSet("overlays") && (!parser.isSet("steps") || (*writer)->writeOverlays == nullptr)) {
        failUsage(Tr::tr("--overlays needs --steps and a .tex file."));
    }
    const Theme& theme = choiceOf(parser, "theme", {"light", "dark"}) == "dark" ? Theme::dark() : Theme::light();
    if (parser.isSet("steps") && parser.isSet("highlight")) {
        failUsage(Tr::tr("--steps takes its highlights from the narration, so it cannot go with --highlight."));
    }
    const double scale = scaleOf(parser);
    const Fit* fit = parser.isSet("fit") ? findFit(choiceOf(parser, "fit", fitKeys())) : nullptr;
    const Clocks asked = clocksOf(parser);
    const Reading reading = openFiles(parser, files);
    const AnalysisPtr analysis = analyse(reading.execution);
    requireSuited(asked, analysis->trace(), file);
    const InspectionPtr inspection =
        (*writer)->draws() ? std::make_shared<const Inspection>(analysis, check::Options()) : nullptr;
    const Clocks usual = openingClocks(analysis->trace());
    const Clocks unasked = inspection ? clocksToShow(*inspection, usual) : usual;
    const ExportJob job{
        .analysis = analysis,
        .clocks = parser.isSet("clocks") ? asked : unasked,
        .manuscript = reading.manuscript,
        .importedFrom = filesOf(reading.provenance.source),
        .traceFile = reading.provenance.isImported() ? QString() : file,
        .staging = {.highlight = (*writer)->draws()
                                     ? Highlight::of(*analysis, highlightedEvents(parser, *analysis, file))
                                     : Highlight(),
                    .inspection = inspection},
        .theme = &theme,
        .isTransparent = parser.isSet("transparent"),
        .scale = scale,
        .fit = fit,
        .hasEveryStep = parser.isSet("steps"),
        .hasOverlays = parser.isSet("overlays")};
    warnOfUnheeded(parser, **writer, output);
    std::ranges::for_each(orFail(runExport(job, output)), printWarning);
}

} // namespace

Command exportCommand() {
    return {
        .name = QLatin1String("export"),
        .summary = [] { return Tr::tr("Write the diagram as a figure, a trace, a ShiViz log, Mermaid or PlantUML."); },
        .declare = declareExport,
        .run = runExportCommand,
        .draws = true};
}

} // namespace lightcone
