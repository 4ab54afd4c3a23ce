#include "window/launch.h"

#include <QApplication>
#include <QProcess>
#include <QSettings>
#include <QTimer>
#include <benchmark/benchmark.h>

namespace lightcone::benchmarks {
namespace {

constexpr QLatin1String firstFrameFlag("--exit-after-first-frame");

/// Ends the process once the frame that first shows the diagram is complete.
class FirstFrame : public QObject {
protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() == QEvent::Paint && watched->parent() != nullptr &&
            watched->parent()->objectName() == "diagram") {
            QTimer::singleShot(0, [] { std::_Exit(0); });
        }
        return false;
    }
};

/// A new process each time, which starts the window just as the program does.
void launchToFirstFrame(benchmark::State& state, const char* language) {
    QSettings().clear();
    for ([[maybe_unused]] auto round : state) {
        if (QProcess::execute(QCoreApplication::applicationFilePath(), {firstFrameFlag, language}) != 0) {
            state.SkipWithError("the window did not open");
        }
    }
}
BENCHMARK_CAPTURE(launchToFirstFrame, en, "en")->Unit(benchmark::kMillisecond)->UseRealTime()->Iterations(10);
BENCHMARK_CAPTURE(launchToFirstFrame, zh, "zh")->Unit(benchmark::kMillisecond)->UseRealTime()->Iterations(10);

} // namespace
} // namespace lightcone::benchmarks

int main(int argc, char** argv) {
    using namespace lightcone;
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    QApplication application(argc, argv);
    QApplication::setOrganizationName("Lightcone benchmarks");
    if (QApplication::arguments().value(1) == benchmarks::firstFrameFlag) {
        benchmarks::FirstFrame watcher;
        application.installEventFilter(&watcher);
        return runWindows({}, findLanguage(QApplication::arguments().value(2)));
    }
    prepareApplication(findLanguage("en"));
    benchmark::Initialize(&argc, argv);
    return benchmark::RunSpecifiedBenchmarks() > 0 ? 0 : 1;
}
