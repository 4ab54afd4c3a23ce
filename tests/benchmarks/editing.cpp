#include "benchmarks/peak_memory.h"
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
    Editor& editor = window->editor();
    ViewState& view = editor.state();
    const auto events = view.execution().timeline().events();
    const EventId middle = events[events.size() / 2];
    if (scenario == Scenario::EveryClock) {
        Clocks clocks;
        for (const ClockKind& kind : clockKinds()) {
            if (kind.suits(view.trace())) {
                clocks.push_back(&kind);
            }
        }
        view.setClocks(clocks);
    }
    if (scenario == Scenario::WithVerdict || scenario == Scenario::EveryClock) {
        view.select({.picked = {middle, events.back()}});
    }
    window->view().reveal(view.layout()->centre(middle));
    if (scenario == Scenario::ZoomedOut) {
        window->view().fit();
    }
    QApplication::processEvents();
    const edits::Spot spot =
        spotAt(*view.layout(), view.execution().order().lane(middle), view.layout()->centre(middle).along - 5);
    for ([[maybe_unused]] auto round : state) {
        editor.perform(intents::AddEvent{.spot = spot});
        QApplication::processEvents();
        state.PauseTiming();
        editor.undo();
        QApplication::processEvents();
        state.ResumeTiming();
    }
}
BENCHMARK_CAPTURE(editToFrame, plain, Scenario::Plain)->Unit(benchmark::kMillisecond)->UseRealTime();
BENCHMARK_CAPTURE(editToFrame, withVerdict, Scenario::WithVerdict)->Unit(benchmark::kMillisecond)->UseRealTime();
BENCHMARK_CAPTURE(editToFrame, zoomedOut, Scenario::ZoomedOut)->Unit(benchmark::kMillisecond)->UseRealTime();

BENCHMARK_CAPTURE(editToFrame, everyClock, Scenario::EveryClock)->Unit(benchmark::kMillisecond)->UseRealTime();

/// The same in a diagram that is small enough for each label's place to be searched for.
void editSearchedToFrame(benchmark::State& state) {
    const auto window = shownWindow(busyExecution(static_cast<std::size_t>(state.range()), 5));
    Editor& editor = window->editor();
    const edits::Spot spot = spotAt(*editor.state().layout(), 2, 400);
    for ([[maybe_unused]] auto round : state) {
        editor.perform(intents::AddEvent{.spot = spot});
        QApplication::processEvents();
        state.PauseTiming();
        editor.undo();
        QApplication::processEvents();
        state.ResumeTiming();
    }
}
BENCHMARK(editSearchedToFrame)->Arg(50)->Arg(500)->Arg(690)->Unit(benchmark::kMillisecond)->UseRealTime();

/// What history keeps of many edits to a large trace.
void longHistory(benchmark::State& state) {
    const PeakMemory peak(state);
    const auto window = shownWindow(busyExecution(90'000, 16));
    Editor& editor = window->editor();
    for (std::size_t edit = 0; [[maybe_unused]] auto round : state) {
        editor.perform(intents::AddEvent{.spot = spotInGap(*editor.state().committed(), edit % 16, edit)});
        QApplication::processEvents();
        ++edit;
    }
    for (state.counters["undos"] = 0; editor.document().undoable() != nullptr; ++state.counters["undos"].value) {
        editor.undo();
    }
}
BENCHMARK(longHistory)->Iterations(300)->Unit(benchmark::kMillisecond)->UseRealTime();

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
        window->editor().load(Reading::of(readTrace(text).value()));
        QApplication::processEvents();
    }
}
BENCHMARK(openChain)->Arg(20'000)->Arg(200'000)->Unit(benchmark::kMillisecond)->UseRealTime();

} // namespace
} // namespace lightcone::benchmarks
