#include "export/job.h"

#include "analysis/teaching/steps.h"
#include "base/files.h"
#include "base/paths.h"
#include "export/counterexample.h"
#include "export/figure/excerpt.h"
#include "export/figure/fitting.h"
#include "export/figure/step_figures.h"
#include "export/writers.h"
#include "language/language.h"
#include "notation/writing/scenario_text.h"

#include <QBuffer>
#include <QFileInfo>

#include <numeric>

namespace lightcone {
namespace {

Exported<std::vector<Figure>> figuresOn(const LayoutPtr& layout, const ExportJob& job) {
    const Figure look{.background = job.isTransparent ? QColor() : job.theme->paper,
                      .title = printable(fromUtf8(job.analysis->trace().preamble().title.in(currentLanguage().code))),
                      .scale = job.scale};
    if (job.hasEveryStep) {
        return {.value = orThrow(stepFigures(layout, *job.theme, look))};
    }
    Excerpt excerpt = excerptOf(*layout, job.staging, *job.theme, look, partOf(job, *layout));
    Exported<std::vector<Figure>> made;
    made.value.push_back(std::move(excerpt.figure));
    if (excerpt.warning) {
        made.warnings.push_back(*excerpt.warning);
    }
    return made;
}

std::vector<Fault> transcribeTo(QIODevice& device, const ExportJob& job, const Writer& writer) {
    Transcript transcript(device);
    std::get<Writer::OfText>(writer.write)(job, transcript);
    return std::move(transcript).finish();
}

bool usesOverlays(const ExportJob& job, const Writer& writer) {
    return job.hasEveryStep && job.hasOverlays && writer.writeOverlays != nullptr;
}

std::vector<Fault> writeFigures(const ExportJob& job, const Writer& writer, const QStringList& paths) {
    auto [figures, warnings] = orThrow(figuresOf(job));
    const Writer::OfFigures write =
        usesOverlays(job, writer) ? writer.writeOverlays : std::get<Writer::OfFigures>(writer.write);
    const std::size_t inEachFile = figures.size() / paths.size();
    for (qsizetype file = 0; file < paths.size(); ++file) {
        const auto own = std::span(figures).subspan(file * inEachFile, inEachFile);
        orThrow(writeFile(paths[file], orThrow(write(own))));
    }
    if (writer.lossesIn != nullptr) {
        std::ranges::move(writer.lossesIn(figures), std::back_inserter(warnings));
    }
    return warnings;
}

/// The files that no output may replace.
QStringList sparedBy(const ExportJob& job, const Writer& writer) {
    const auto& enactment = job.analysis->trace().enactment();
    QStringList spared = job.importedFrom;
    spared << (writer.isOwnFormat ? QString() : job.traceFile)
           << (enactment ? fromUtf8(enactment->script.path) : QString());
    spared.removeAll(QString());
    return spared;
}

/// Puts a scenario's script beside the path, and makes its text name that copy.
ExportJob withScriptBeside(ExportJob job, const QString& path) {
    const auto& enactment = job.analysis->trace().enactment();
    if (const protocol::Script copy = enactment ? putScriptBeside(path, enactment->script) : protocol::Script();
        enactment && copy.name != enactment->script.name) {
        job.manuscript = std::make_shared<const Manuscript>(
            Manuscript{.text = withProtocol(job.manuscript->text, copy), .execution = job.manuscript->execution});
    }
    return job;
}

} // namespace

std::pair<double, double> partOf(const ExportJob& job, const Layout& layout) {
    if (job.part && job.fit == nullptr) {
        return *job.part;
    }
    double length = 4000;
    if (job.fit != nullptr) {
        const Area whole = layout.projection.unmap(framing(layout, layout.projection));
        length = (whole.to.across - whole.from.across) *
                 (layout.projection.horizontal() ? job.fit->aspect : 1 / job.fit->aspect);
    }
    const auto& cones = job.staging.highlight.cones;
    const double highlighted = cones ? layout.events[cones->apex()].along : 0;
    const double middle = job.part ? std::midpoint(job.part->first, job.part->second) : highlighted;
    const double start = std::max(middle - (length / 2), layout.bounds.from.along - 12);
    return {start, start + length};
}

ExportJob asDiagram(ExportJob job) {
    if (const LayoutPtr rows = job.layout; rows && rows->rows() != nullptr) {
        job.layout = layOut(rows->analysis, rows->clocks, {.filter = rows->sieve.filter()});
        if (job.part) {
            job.part = {job.layout->axis->at(rows->axis->timeAt(job.part->first)).enter - Block::gap,
                        job.layout->axis->at(rows->axis->timeAt(job.part->second)).leave + Block::gap};
        }
    }
    return job;
}

Fallible<Exported<std::vector<Figure>>> figuresOf(const ExportJob& wanted) {
    return attempt([&]() -> Exported<std::vector<Figure>> {
        const ExportJob job = asDiagram(wanted);
        LayoutPtr layout = job.layout ? job.layout : layOut(job.analysis, job.clocks);
        if (job.fit == nullptr) {
            return figuresOn(layout, job);
        }
        // Of a longer one, it is the part that is chosen to fit.
        if (isDrawnWhole(*layout)) {
            layout = fitted(*layout, *job.fit,
                            [&](const LayoutPtr& tried) { return figuresOn(tried, job).value.front().frame.size(); });
        }
        Exported<std::vector<Figure>> made = figuresOn(layout, job);
        if (isDrawnWhole(*layout) || job.hasEveryStep) {
            for (Figure& figure : made.value) {
                figure.frame = job.fit->framed(figure.frame);
            }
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
    if (!job.hasEveryStep || !writer || !(*writer)->splitsSteps() || usesOverlays(job, **writer)) {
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
            orThrow(checkOutputs(outputs, sparedBy(job, writer)));
            std::vector<Fault> warnings;
            if (const auto* write = std::get_if<Writer::OfJob>(&writer.write)) {
                Exported<QByteArray> made = (*write)(job);
                orThrow(writeFile(path, made.value));
                warnings = std::move(made.warnings);
            } else if (writer.draws()) {
                warnings = writeFigures(job, writer, outputs);
            } else {
                const ExportJob placed = writer.isOwnFormat ? withScriptBeside(job, path) : job;
                orThrow(writeFile(path, [&](QIODevice& file) { warnings = transcribeTo(file, placed, writer); }));
            }
            for (Fault& warning : warnings) {
                warning.file = path;
            }
            return warnings;
        },
        path);
}

} // namespace lightcone
