#include "benchmarks/workloads.h"
#include "export/page/page.h"
#include "window/teaching/lessons.h"

#include <QElapsedTimer>
#include <benchmark/benchmark.h>

namespace lightcone::benchmarks {
namespace {

/// Makes every lesson's page, and reports the longest time and the largest file.
void slowestLessonAsPage(benchmark::State& state) {
    const std::vector<Lesson> lessons = readLessons();
    qsizetype largest = 0;
    for ([[maybe_unused]] auto round : state) {
        qint64 longest = 0;
        for (const Lesson& lesson : lessons) {
            QElapsedTimer timer;
            timer.start();
            const AnalysisPtr analysis = analyse(lesson.reading.execution);
            const QByteArray page = pageOf({.analysis = analysis, .clocks = openingClocks(analysis->trace())}, {});
            longest = std::max(longest, timer.nsecsElapsed());
            largest = std::max(largest, page.size());
        }
        state.SetIterationTime(static_cast<double>(longest) / 1e9);
    }
    state.counters["bytes"] = static_cast<double>(largest);
}
BENCHMARK(slowestLessonAsPage)->Unit(benchmark::kMillisecond)->UseManualTime()->Iterations(1);

void busyTraceAsPage(benchmark::State& state) {
    const AnalysisPtr analysis = analyse(busyExecution(static_cast<std::size_t>(state.range(0)), 8));
    for ([[maybe_unused]] auto round : state) {
        state.counters["bytes"] =
            static_cast<double>(pageOf({.analysis = analysis, .clocks = defaultClocks()}, {}).size());
    }
}
BENCHMARK(busyTraceAsPage)->Arg(200)->Arg(mostPageEvents)->Unit(benchmark::kMillisecond)->UseRealTime()->Iterations(1);

} // namespace
} // namespace lightcone::benchmarks
