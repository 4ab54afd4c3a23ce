#include "benchmarks/workloads.h"
#include "notation/reading/trace_reader.h"
#include "script/scripts.h"
#include "window/view/diagram_view.h"

#include <QApplication>
#include <QMouseEvent>
#include <benchmark/benchmark.h>

namespace lightcone::benchmarks {
namespace {

void sendMouse(DiagramView& view, QEvent::Type type, QPointF at) {
    const Qt::MouseButton button = type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton;
    QMouseEvent event(type, at, view.viewport()->mapToGlobal(at), button, Qt::LeftButton, {});
    QApplication::sendEvent(view.viewport(), &event);
    QApplication::processEvents();
}

/// From a move of the pointer that holds an arrow's head, through the whole run again, to the end of the repaint.
void dragArrowInRaft(benchmark::State& state) {
    const QString text = "protocol raft\nprocess A\nprocess B\nprocess C\nprocess D\nprocess E\n"
                         "C: timeout() at 100\nC: propose(x) at 500\nC: crash() at 1100\nA: propose(y) at 2600\n"
                         "C: restart() at 4000\nuntil 39400\n";
    const auto window = shownWindow({});
    window->editor().load(Reading::of(readTrace(text, {}, protocolLoader({})).value()));
    DiagramView& view = window->view();
    const LayoutPtr layout = view.state().committed();
    const Point head = layout->centre(layout->arrows.front().receiver);
    view.goTo(layout->arrows.front().receiver);
    view.state().select({});
    QApplication::processEvents();
    const QPointF start = view.pixelOf(head);
    sendMouse(view, QEvent::MouseButtonPress, start);
    LayoutPtr last;
    for (int move = 0; [[maybe_unused]] auto round : state) {
        // By time, since events that share one take up a stretch of the line.
        const Millis time = 260 + (50 * (move++ % 6));
        sendMouse(view, QEvent::MouseMove,
                  view.pixelOf({.along = layout->axis->at(time).enter, .across = head.across}));
        if (!view.state().isPreviewing() || view.state().layout() == last) {
            state.SkipWithError("The move did not run the scenario again.");
            break;
        }
        last = view.state().layout();
    }
    state.counters["events"] = static_cast<double>(view.state().trace().eventCount());
}
BENCHMARK(dragArrowInRaft)->Unit(benchmark::kMillisecond)->UseRealTime();

} // namespace
} // namespace lightcone::benchmarks
