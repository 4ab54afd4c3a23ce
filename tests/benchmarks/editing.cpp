#include "benchmarks/workloads.h"
#include "document/placement.h"
#include "notation/reading/trace_reader.h"
#include "window/view/diagram_view.h"

#include <QAction>
#include <QApplication>
#include <QPlainTextEdit>
#include <benchmark/benchmark.h>

namespace lightcone::benchmarks {
namespace {

enum class Scenario : std::uint8_t { Plain, WithVerdict, ZoomedOut, EveryClock };

/// From the edit to the end of the window's repaint, mid-trace.
void editToFrame(benchmark::State& state, Scenario scenario) {
    const auto window = shownWindow(busyExecution(10'000, 16));
    Document& document = window->document();
    const auto events = document.execution().timeline().events();
    const EventId middle = events[events.size() / 2];
    if (scenario == Scenario::EveryClock) {
        Clocks clocks;
        for (const ClockKind& kind : clockKinds()) {
            if (kind.suits(document.trace())) {
                clocks.push_back(&kind);
            }
        }
        document.setClocks(clocks);
    }
    if (scenario == Scenario::WithVerdict || scenario == Scenario::EveryClock) {
        document.select({.picked = {middle, events.back()}});
    }
    window->view().reveal(document.layout()->centre(middle));
    if (scenario == Scenario::ZoomedOut) {
        window->view().fit();
    }
    QApplication::processEvents();
    const edits::Spot spot = spotAt(*document.layout(), document.execution().order().lane(middle),
                                    document.layout()->centre(middle).along - 5);
    for ([[maybe_unused]] auto round : state) {
        document.commit([] { return QString(); }, edits::addEvent(document.execution(), spot));
        QApplication::processEvents();
        state.PauseTiming();
        document.undo();
        QApplication::processEvents();
        state.ResumeTiming();
    }
}
BENCHMARK_CAPTURE(editToFrame, plain, Scenario::Plain)->Unit(benchmark::kMillisecond)->UseRealTime();
BENCHMARK_CAPTURE(editToFrame, withVerdict, Scenario::WithVerdict)->Unit(benchmark::kMillisecond)->UseRealTime();
BENCHMARK_CAPTURE(editToFrame, zoomedOut, Scenario::ZoomedOut)->Unit(benchmark::kMillisecond)->UseRealTime();

BENCHMARK_CAPTURE(editToFrame, everyClock, Scenario::EveryClock)->Unit(benchmark::kMillisecond)->UseRealTime();

/// From a key in the text pane to the end of the window's repaint.
void keyToFrame(benchmark::State& state) {
    const auto window = shownWindow(busyExecution(10'000, 16));
    window->findChild<QAction*>("text")->trigger();
    auto* editor = window->findChild<QPlainTextEdit*>("traceText");
    editor->insertPlainText("\n");
    editor->moveCursor(QTextCursor::Start);
    editor->insertPlainText("#");
    for ([[maybe_unused]] auto round : state) {
        editor->insertPlainText("x");
        QApplication::processEvents();
    }
}
BENCHMARK(keyToFrame)->Unit(benchmark::kMillisecond)->UseRealTime();

/// From the text of a chain of messages to its first frame.
void openChain(benchmark::State& state) {
    const QString text = QString("A -> B\nB -> A\n").repeated(state.range() / 2);
    const auto window = shownWindow({});
    for ([[maybe_unused]] auto round : state) {
        window->document().load(Reading::of(readTrace(text).value()));
        QApplication::processEvents();
    }
}
BENCHMARK(openChain)->Arg(20'000)->Arg(200'000)->Unit(benchmark::kMillisecond)->UseRealTime();

} // namespace
} // namespace lightcone::benchmarks
