#include "base/paths.h"
#include "cli/command.h"
#include "export/export_faults.h"
#include "export/figure/variants.h"
#include "import/open.h"
#include "language/faults.h"

#include <lightcone/protocol/enactment.h>

namespace lightcone {
namespace {

QStringList sheetProblems() {
    QStringList names;
    for (const ExerciseKind* kind : protocolExercises()) {
        names << fromUtf8(kind->problem);
    }
    return names;
}

/// Null for clocks.
const ExerciseKind* exerciseOf(const QCommandLineParser& parser) {
    if (!parser.isSet("problem")) {
        return nullptr;
    }
    const qsizetype index = sheetProblems().indexOf(parser.value("problem"));
    if (index < 0) {
        failUsage(fill(Tr::tr("--problem takes one of: %1."), sheetProblems().join(", ")));
    }
    if (parser.isSet("processes") || parser.isSet("events")) {
        failUsage(Tr::tr("--problem has a size of its own, so it cannot go with --processes or --events."));
    }
    return protocolExercises().at(index);
}

QString exerciseKeys() {
    QStringList keys;
    for (const ExerciseKind& kind : exerciseKinds()) {
        keys << fromUtf8(kind.key);
    }
    return keys.join(", ");
}

/// Such as `relation=6,arrows`.
std::vector<OrderedKind> listedKinds(const QString& list) {
    std::vector<OrderedKind> kinds;
    for (const QString& entry : list.split(',')) {
        const QString key = entry.section('=', 0, 0).trimmed();
        OrderedKind ordered{.kind = findExercise(key.toStdString())};
        if (ordered.kind == nullptr) {
            failUsage(fill(Tr::tr("“%1” is no kind of exercise. --kinds takes “all” alone, or some of: %2."),
                           printable(key), exerciseKeys()));
        }
        if (std::ranges::count(kinds, ordered.kind, &OrderedKind::kind) > 0) {
            failUsage(fill(Tr::tr("“%1” is given twice."), key));
        }
        if (entry.contains('=')) {
            ordered.count = numberOf("--kinds " + key, entry.section('=', 1).trimmed(), OrderedKind::countRange);
        }
        kinds.push_back(ordered);
    }
    return kinds;
}

void addKinds(WorksheetOrder& order, const QCommandLineParser& parser) {
    if (!parser.isSet("kinds")) {
        return;
    }
    if (parser.isSet("problem")) {
        failUsage(Tr::tr("--kinds cannot go with --problem. Its kinds delivery, snapshot and entry ask the same."));
    }
    const QString list = parser.values("kinds").join(',');
    order.kinds = list == "all" ? allKindsFor(order.figure) : listedKinds(list);
    if (!order.takesSize() && (parser.isSet("processes") || parser.isSet("events"))) {
        failUsage(Tr::tr("These kinds have sizes of their own, so they cannot go with --processes or --events."));
    }
}

void declareWorksheet(QCommandLineParser& parser) {
    const auto number = [&](const char* name, const QString& meaning, Range range, std::uint64_t usual) {
        parser.addOption(
            {name,
             paragraphOf({meaning, fill(Tr::tr("From %1 to %2; the default is %3."), range.min, range.max, usual)}),
             "N", asText(usual)});
    };
    const WorksheetOrder usual;
    parser.addPositionalArgument("FILE", Tr::tr("A trace whose rules and notation the sheets follow."), "[FILE]");
    parser.addOption({{"o", "output"}, Tr::tr("The PDF of the sheets."), "OUT"});
    parser.addOption(
        {"key", Tr::tr("The PDF of the answer key. The default is OUT with -key before its ending."), "KEY"});
    parser.addOption(
        {"figure", Tr::tr("Ask about FILE itself, with its names and styles, instead of generated traces.")});
    parser.addOption({"problem",
                      fill(Tr::tr("Ask about a protocol’s run instead of clocks: %1."), sheetProblems().join(", ")),
                      "NAME"});
    parser.addOption({"kinds",
                      fill(Tr::tr("The exercises to set, each with its number of questions if you like, as in "
                                  "relation=6,arrows. Give “all”, or some of: %1."),
                           exerciseKeys()),
                      "LIST"});
    number("count", Tr::tr("How many different sheets."), WorksheetOrder::countRange, usual.count);
    number("seed", Tr::tr("The first sheet’s seed."), WorksheetOrder::seedRange, usual.seed);
    number("processes", Tr::tr("Processes in each trace."), PuzzleSize::processRange, usual.size.processes);
    number("events", Tr::tr("Events in each trace."), PuzzleSize::eventRange, usual.size.events);
}

void runWorksheet(const QCommandLineParser& parser) {
    const QString sheets = outputOf(parser);
    const QString key = parser.isSet("key") ? parser.value("key") : keyPathFor(sheets);
    for (const QString& path : {sheets, key}) {
        if (!path.endsWith(".pdf", Qt::CaseInsensitive)) {
            failUsage(messageOf({.cause = faults::UnknownEnding{.known = ".pdf"}, .file = path}));
        }
    }
    if (!checkOutputs({sheets, key}, {})) {
        failUsage(Tr::tr("The key needs a file of its own."));
    }
    if (parser.isSet("figure") && (parser.isSet("processes") || parser.isSet("events"))) {
        failUsage(Tr::tr("--figure takes its size from FILE, so it cannot go with --processes or --events."));
    }
    const auto number = [&](const QString& name, Range range) {
        return numberOf("--" + name, parser.value(name), range);
    };
    WorksheetOrder order{.count = number("count", WorksheetOrder::countRange),
                         .seed = number("seed", WorksheetOrder::seedRange),
                         .size = {.processes = number("processes", PuzzleSize::processRange),
                                  .events = number("events", PuzzleSize::eventRange)},
                         .exercise = exerciseOf(parser)};
    if (!parser.positionalArguments().isEmpty() || parser.isSet("figure")) {
        const Source source{.paths = argumentsOf(parser, "FILE")};
        const Execution opened = orFail(openSource(source)).execution;
        order.course = opened.trace();
        order.figure = parser.isSet("figure") ? std::optional(opened) : std::nullopt;
        order.inputs = filesOf(source);
        if (const auto& enactment = opened.trace().enactment(); enactment && !enactment->script.path.empty()) {
            order.inputs << fromUtf8(enactment->script.path);
        }
    }
    addKinds(order, parser);
    orFail(exportWorksheets(order, sheets, key));
}

} // namespace

Command worksheetCommand() {
    return {.name = QLatin1String("worksheet"),
            .summary = [] { return Tr::tr("Print different worksheets and their answer key as PDF."); },
            .declare = declareWorksheet,
            .run = runWorksheet,
            .draws = true};
}

} // namespace lightcone
