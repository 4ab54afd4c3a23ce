#include "export/job.h"

#include "analysis/teaching/steps.h"
#include "base/files.h"
#include "base/paths.h"
#include "export/figure/excerpt.h"
#include "export/figure/step_figures.h"
#include "export/writers.h"
#include "language/language.h"

#include <QBuffer>
#include <QFileInfo>

namespace lightcone {
namespace {

std::pair<double, double> partRoundHighlight(const Layout& layout, const Highlight& highlight) {
    constexpr double length = 4000;
    const double middle = highlight.cones ? layout.events[highlight.cones->apex()].along : 0;
    const double start = std::max(middle - (length / 2), layout.bounds.from.along - 12);
    return {start, start + length};
}

std::vector<Fault> transcribeTo(QIODevice& device, const ExportJob& job, const Writer& writer) {
    Transcript transcript(device);
    std::get<Writer::OfText>(writer.write)(job, transcript);
    return std::move(transcript).finish();
}

std::vector<Fault> writeFigures(const ExportJob& job, const Writer& writer, const QStringList& paths) {
    auto [figures, warnings] = orThrow(figuresOf(job));
    const std::size_t inEachFile = figures.size() / paths.size();
    for (qsizetype file = 0; file < paths.size(); ++file) {
        const auto own = std::span(figures).subspan(file * inEachFile, inEachFile);
        orThrow(writeFile(paths[file], orThrow(std::get<Writer::OfFigures>(writer.write)(own))));
    }
    if (writer.lossesIn != nullptr) {
        std::ranges::move(writer.lossesIn(figures), std::back_inserter(warnings));
    }
    return warnings;
}

} // namespace

Fallible<Exported<std::vector<Figure>>> figuresOf(const ExportJob& job) {
    return attempt([&]() -> Exported<std::vector<Figure>> {
        const LayoutPtr layout = job.layout ? job.layout : layOut(job.analysis, job.clocks);
        const Figure look{.background = job.isTransparent ? QColor() : job.theme->paper,
                          .title =
                              printable(fromUtf8(job.analysis->trace().preamble().title.in(currentLanguage().code))),
                          .scale = job.scale};
        if (job.hasEveryStep) {
            return {.value = orThrow(stepFigures(layout, *job.theme, look))};
        }
        Excerpt excerpt = excerptOf(*layout, job.staging, *job.theme, look,
                                    job.part.value_or(partRoundHighlight(*layout, job.staging.highlight)));
        Exported<std::vector<Figure>> made;
        made.value.push_back(std::move(excerpt.figure));
        if (excerpt.warning) {
            made.warnings.push_back(*excerpt.warning);
        }
        return made;
    });
}

Fallible<Exported<QByteArray>> textOf(const ExportJob& job, const Writer& writer) {
    return attempt([&] {
        Exported<QByteArray> made;
        QBuffer buffer(&made.value);
        buffer.open(QIODevice::WriteOnly);
        made.warnings = transcribeTo(buffer, job, writer);
        return made;
    });
}

QStringList outputsOf(const ExportJob& job, const QString& path) {
    const Fallible<const Writer*> writer = writerFor(path, true);
    if (!job.hasEveryStep || !writer || (*writer)->hasPages) {
        return {path};
    }
    const std::size_t steps = std::min(job.analysis->get<Steps>().size(), mostExportedSteps);
    const QString ending = '.' + QFileInfo(path).suffix();
    QStringList paths;
    for (std::size_t step = 1; step <= steps; ++step) {
        paths << path.chopped(ending.size()) + '-' +
                     asText(step).rightJustified(std::max<qsizetype>(2, asText(steps).size()), '0') + ending;
    }
    return paths;
}

Fallible<std::vector<Fault>> runExport(const ExportJob& job, const QString& path) {
    return attempt(
        [&] {
            const Writer& writer = *orThrow(writerFor(path, job.hasEveryStep));
            const QStringList outputs = outputsOf(job, path);
            const bool sparesTrace = !writer.isOwnFormat && !job.traceFile.isEmpty();
            orThrow(
                checkOutputs(outputs, sparesTrace ? job.importedFrom + QStringList(job.traceFile) : job.importedFrom));
            std::vector<Fault> warnings;
            if (writer.draws()) {
                warnings = writeFigures(job, writer, outputs);
            } else {
                orThrow(writeFile(path, [&](QIODevice& file) { warnings = transcribeTo(file, job, writer); }));
            }
            for (Fault& warning : warnings) {
                warning.file = path;
            }
            return warnings;
        },
        path);
}

} // namespace lightcone
