#include "benchmarks/workloads.h"
#include "export/figure/variants.h"
#include "export/quiz/quiz_formats.h"
#include "import/open.h"
#include "support/lesson_failures.h"
#include "window/view/diagram_view.h"

#include <QAction>
#include <QApplication>
#include <QTemporaryDir>
#include <benchmark/benchmark.h>

namespace lightcone::benchmarks {
namespace {

/// One repaint of the diagram in Present at 1920 × 1080, late in a lesson, with cones shaded.
void animationFrame(benchmark::State& state) {
    const auto window = shownWindow(openTrace(":/lessons/07-shopping-cart.lightcone")->execution);
    for (int step = 0; step < 9; ++step) {
        window->findChild<QAction*>("next")->trigger();
    }
    window->findChild<QAction*>("present")->trigger();
    auto* presentation = window->findChild<QWidget*>("presentation");
    presentation->showNormal();
    presentation->resize(1920, 1080);
    auto* view = presentation->findChild<DiagramView*>();
    view->state().select({.picked = {EventId(2), EventId(4)}});
    QApplication::processEvents();
    QApplication::processEvents();
    for ([[maybe_unused]] auto round : state) {
        view->viewport()->repaint();
    }
}
BENCHMARK(animationFrame)->Unit(benchmark::kMillisecond)->UseRealTime();

void thirtyWorksheetsWithKeys(benchmark::State& state) {
    const QTemporaryDir folder;
    for ([[maybe_unused]] auto round : state) {
        exportWorksheets({.count = 30}, folder.filePath("sheets.pdf"), folder.filePath("key.pdf")).value();
    }
}
BENCHMARK(thirtyWorksheetsWithKeys)->Unit(benchmark::kMillisecond)->UseRealTime();

void thirtyWorksheetsOfAllKinds(benchmark::State& state) {
    const QTemporaryDir folder;
    const WorksheetOrder order{.count = 30, .kinds = allKindsFor({})};
    for ([[maybe_unused]] auto round : state) {
        exportWorksheets(order, folder.filePath("sheets.pdf"), folder.filePath("key.pdf")).value();
    }
}
BENCHMARK(thirtyWorksheetsOfAllKinds)->Unit(benchmark::kMillisecond)->UseRealTime();
void thirtyQuizVariants(benchmark::State& state, const char* name) {
    const QTemporaryDir folder;
    for ([[maybe_unused]] auto round : state) {
        exportQuiz({.count = 30}, *quizFormatOf(name), folder.filePath(name)).value();
    }
}
BENCHMARK_CAPTURE(thirtyQuizVariants, moodle, "quiz.xml")->Unit(benchmark::kMillisecond)->UseRealTime();
BENCHMARK_CAPTURE(thirtyQuizVariants, canvas, "quiz.zip")->Unit(benchmark::kMillisecond)->UseRealTime();

void findingALessonsFailure(benchmark::State& state) {
    const auto& failure = *std::ranges::find(testing::lessonFailures, state.range(0), &testing::LessonFailure::lesson);
    for ([[maybe_unused]] auto round : state) {
        if (!failure.search().counterexample) {
            state.SkipWithError("No failure was found.");
            break;
        }
    }
}
BENCHMARK(findingALessonsFailure)
    ->DenseRange(testing::lessonFailures.front().lesson, testing::lessonFailures.back().lesson)
    ->Iterations(1)
    ->Unit(benchmark::kMillisecond)
    ->UseRealTime();

} // namespace
} // namespace lightcone::benchmarks
