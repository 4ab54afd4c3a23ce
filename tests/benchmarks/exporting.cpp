#include "benchmarks/workloads.h"
#include "export/figure/fitting.h"
#include "export/slides/animation.h"
#include "export/slides/pptx.h"
#include "export/writers.h"
#include "window/files/figure_preview.h"
#include "window/teaching/lessons.h"

#include <QElapsedTimer>
#include <QEventLoop>
#include <benchmark/benchmark.h>

namespace lightcone::benchmarks {
namespace {

/// From a choice in the Export dialog to the painted preview of a 16:9 slide.
void exportPreview(benchmark::State& state) {
    const AnalysisPtr analysis = analyse(busyExecution(static_cast<std::size_t>(state.range(0)), 8));
    const ExportJob job{.analysis = analysis,
                        .clocks = defaultClocks(),
                        .layout = layOut(analysis, defaultClocks()),
                        .fit = findFit("16:9")};
    FigurePreview preview;
    preview.show();
    QEventLoop waiting;
    QObject::connect(&preview, &FigurePreview::ready, &waiting, &QEventLoop::quit);
    for ([[maybe_unused]] auto round : state) {
        preview.request([job] { return figuresOf(job); });
        waiting.exec();
        preview.repaint();
    }
}
BENCHMARK(exportPreview)->Arg(30)->Arg(200'000)->Unit(benchmark::kMillisecond)->UseRealTime();

/// Every lesson with all its steps. The time is the slowest one's.
void slowestLessonAs(benchmark::State& state, Writer::OfJob write) {
    const std::vector<Lesson> lessons = readLessons();
    qsizetype largest = 0;
    for ([[maybe_unused]] auto round : state) {
        qint64 slowest = 0;
        for (const Lesson& lesson : lessons) {
            QElapsedTimer timer;
            timer.start();
            const AnalysisPtr analysis = analyse(lesson.reading.execution);
            const ExportJob job{.analysis = analysis, .clocks = openingClocks(analysis->trace()), .hasEveryStep = true};
            largest = std::max(largest, write(job).value.size());
            slowest = std::max(slowest, timer.nsecsElapsed());
        }
        state.SetIterationTime(static_cast<double>(slowest) / 1e9);
    }
    state.counters["largest_bytes"] = static_cast<double>(largest);
}
BENCHMARK_CAPTURE(slowestLessonAs, pptx, writePptx)->Iterations(1)->Unit(benchmark::kMillisecond)->UseManualTime();
BENCHMARK_CAPTURE(slowestLessonAs, gif, writeGif)->Iterations(1)->Unit(benchmark::kMillisecond)->UseManualTime();

} // namespace
} // namespace lightcone::benchmarks
