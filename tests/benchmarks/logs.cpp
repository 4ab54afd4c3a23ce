#include "base/files.h"
#include "benchmarks/made_log.h"
#include "benchmarks/peak_memory.h"
#include "benchmarks/workloads.h"
#include "import/log/printouts/recognition.h"
#include "window/finding/query_field.h"
#include "window/view/diagram_view.h"

#include <QAction>
#include <QApplication>
#include <QCheckBox>
#include <QElapsedTimer>
#include <QFileInfo>
#include <QProcess>
#include <QThreadPool>

#include <random>

namespace lightcone::benchmarks {
namespace {

constexpr std::int64_t million = 1'000'000;

template <class Work>
double secondsFor(Work work) {
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e9;
}

double secondsToRun(benchmark::State& state, const QString& program, const QStringList& arguments) {
    QProcess process;
    process.setEnvironment(QProcess::systemEnvironment() << "LC_ALL=C");
    return secondsFor([&] {
        process.start(program, arguments);
        if (!process.waitForFinished(-1) || process.exitCode() != 0) {
            state.SkipWithError("a program failed");
        }
    });
}

/// Times `work(path)`, which returns its seconds, by turns with `wc -w` on the same file.
template <class Work>
void raceWordCount(benchmark::State& state, Work work, MadeAs form = MadeAs::GoVector) {
    const QString path = madeLog(state.range(0), state.range(1), form);
    double ours = 0;
    double theirs = 0;
    for ([[maybe_unused]] auto round : state) {
        theirs += secondsToRun(state, "wc", {"-w", path});
        const double seconds = work(path);
        state.SetIterationTime(seconds);
        ours += seconds;
    }
    state.counters["times_wc"] = ours / theirs;
    state.counters["MB_a_second"] = static_cast<double>(QFileInfo(path).size() * state.iterations()) / 1e6 / ours;
}

/// From the choice of the file to the end of its first frame.
double secondsToOpen(benchmark::State& state, const QString& path) {
    const auto window = shownWindow({});
    const PeakMemory peak(state);
    return secondsFor([&] {
        window->open({.paths = {path}});
        QApplication::processEvents();
    });
}

void openPrintout(benchmark::State& state) {
    raceWordCount(state, [&](const QString& path) { return secondsToOpen(state, path); }, MadeAs::Printout);
}
BENCHMARK(openPrintout)->Args({million, 8})->Iterations(5)->UseManualTime()->Unit(benchmark::kMillisecond);

void chooseReading(benchmark::State& state) {
    const Source source{.paths = {madeLog(state.range(0), state.range(1), MadeAs::Printout)}};
    for ([[maybe_unused]] auto round : state) {
        if (!printouts::recognisePrintout(source, source.paths, *orThrow(openFile(source.paths.front())))) {
            state.SkipWithError("no reading was found");
        }
    }
}
BENCHMARK(chooseReading)->Args({million, 8})->Args({million / 100, 64})->Unit(benchmark::kMillisecond);

void openLog(benchmark::State& state) {
    raceWordCount(state, [&](const QString& path) { return secondsToOpen(state, path); });
}
BENCHMARK(openLog)
    ->Args({million / 10, 8})
    ->Args({million, 8})
    ->Args({million / 5, 64})
    ->Iterations(5)
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK(openLog)->Args({10 * million, 8})->Iterations(1)->UseManualTime()->Unit(benchmark::kMillisecond);

/// The whole command, as a process.
void relateInLog(benchmark::State& state) {
    raceWordCount(state, [&](const QString& path) {
        return secondsToRun(state, QApplication::applicationDirPath() + "/lightcone",
                            {"relate", path, "node0#5", "node3#100000"});
    });
}
BENCHMARK(relateInLog)->Args({million, 8})->Iterations(5)->UseManualTime()->Unit(benchmark::kMillisecond);

void checkLog(benchmark::State& state) {
    raceWordCount(state, [&](const QString& path) {
        return secondsToRun(state, QApplication::applicationDirPath() + "/lightcone", {"check", path});
    });
}
BENCHMARK(checkLog)->Args({million, 8})->Iterations(5)->UseManualTime()->Unit(benchmark::kMillisecond);

/// Times `act(window, random)` and the repaint after it, among a million events, at `zoom` times the first scale.
template <class Act>
void timeFrames(benchmark::State& state, double zoom, Act act, MadeAs form = MadeAs::GoVector) {
    const auto window = shownWindow({});
    window->open({.paths = {madeLog(million, 8, form)}});
    window->view().zoomBy(zoom);
    window->view().centreOn(window->state().layout()->bounds.to.along / 2);
    QApplication::processEvents();
    std::mt19937 random(1);
    std::vector<double> times;
    for ([[maybe_unused]] auto round : state) {
        state.SetIterationTime(times.emplace_back(secondsFor([&] {
            act(*window, random);
            QApplication::processEvents();
        })));
    }
    std::ranges::sort(times);
    state.counters["p95_ms"] = times[times.size() * 95 / 100] * 1000;
}

EventId anyEvent(const Document& document, std::mt19937& random) {
    const auto events = document.execution().timeline().events();
    return events[random() % events.size()];
}

/// The argument is how many times the view has been halved. The last shows the whole log.
void atEveryZoom(benchmark::internal::Benchmark* measurement) {
    measurement->Arg(0)->Arg(1)->Arg(2)->Arg(3)->Arg(4)->Arg(6)->Arg(10)->Arg(20);
    measurement->Iterations(100)->UseManualTime()->Unit(benchmark::kMillisecond);
}

double zoomOf(const benchmark::State& state) {
    return std::exp2(-static_cast<double>(state.range()));
}

void panAndZoom(benchmark::State& state) {
    bool isCloser = false;
    timeFrames(state, zoomOf(state), [&](MainWindow& window, std::mt19937& random) {
        isCloser = !isCloser;
        window.view().zoomBy(isCloser ? 1.1 : 1 / 1.1);
        window.view().centreOn(window.state().layout()->centre(anyEvent(window.document(), random)).along);
    });
}
BENCHMARK(panAndZoom)->Apply(atEveryZoom);

void panWithVerdict(benchmark::State& state) {
    timeFrames(state, zoomOf(state), [&](MainWindow& window, std::mt19937& random) {
        const auto events = window.document().execution().timeline().events();
        window.state().select({.picked = {events[events.size() / 2], events.back()}});
        window.view().centreOn(window.state().layout()->centre(anyEvent(window.document(), random)).along);
    });
}
BENCHMARK(panWithVerdict)->Apply(atEveryZoom);

void pickEvents(benchmark::State& state, std::size_t count) {
    timeFrames(state, 1, [&](MainWindow& window, std::mt19937& random) {
        std::vector<EventId> picked(count);
        std::ranges::generate(picked, [&] { return anyEvent(window.document(), random); });
        window.state().select({.picked = picked, .focus = picked.back()});
    });
}
BENCHMARK_CAPTURE(pickEvents, cone, 1)->Iterations(100)->UseManualTime()->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(pickEvents, verdict, 2)->Iterations(100)->UseManualTime()->Unit(benchmark::kMillisecond);

void hideHost(benchmark::State& state) {
    std::size_t lane = 0;
    timeFrames(state, 1, [&](MainWindow& window, std::mt19937& /*random*/) {
        window.state().setFilter({.hidden = {window.document().trace().processes()[lane++ % 8]}});
    });
}
BENCHMARK(hideHost)->Iterations(20)->UseManualTime()->Unit(benchmark::kMillisecond);

/// From entering the query to the frame with its matches. Spaces make each a new one, so none is remembered.
void queryLog(benchmark::State& state, const char* query, MadeAs form, bool filters) {
    QString typed = query;
    const auto enter = [&](MainWindow& window, std::mt19937& /*random*/) {
        window.findChild<QAction*>("find")->trigger();
        window.findChild<QCheckBox*>("onlyMatches")->setChecked(filters);
        typed += ' ';
        window.findChild<QueryField*>("search")->setQuery(typed);
        while (window.state().query() != typed) {
            QThreadPool::globalInstance()->waitForDone();
            QApplication::processEvents();
        }
        if (!window.state().spotlight() || window.state().spotlight()->count() == 0) {
            state.SkipWithError("nothing matched");
        }
    };
    timeFrames(state, 1, enter, form);
}

void twentyTimes(benchmark::internal::Benchmark* measurement) {
    measurement->Iterations(20)->UseManualTime()->Unit(benchmark::kMillisecond);
}
BENCHMARK_CAPTURE(queryLog, fields, "key=k17 and size>500 and process!=node3", MadeAs::WithFields, false)
    ->Apply(twentyTimes);
BENCHMARK_CAPTURE(queryLog, filter, "key=k17 and size>500 and process!=node3", MadeAs::WithFields, true)
    ->Apply(twentyTimes);
BENCHMARK_CAPTURE(queryLog, text, "\"step 9999\"", MadeAs::GoVector, false)->Apply(twentyTimes);
BENCHMARK_CAPTURE(queryLog, regex, "/^(send|receive) 9{5}\\d$/", MadeAs::GoVector, false)->Apply(twentyTimes);

} // namespace
} // namespace lightcone::benchmarks
