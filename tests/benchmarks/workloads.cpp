#include "benchmarks/workloads.h"

#include <QApplication>
#include <QSettings>

#include <deque>
#include <random>

namespace lightcone::benchmarks {

Execution busyExecution(std::size_t events, std::size_t processes) {
    std::mt19937 random(1);
    Trace trace;
    while (trace.laneCount() < processes) {
        trace.addProcess("P" + std::to_string(trace.laneCount() + 1));
    }
    std::vector<std::deque<MessageId>> inboxes(processes);
    for (std::size_t index = 0; index < events; ++index) {
        const std::size_t lane = random() % processes;
        const EventId event = trace.addEvent(trace.processes()[lane]);
        if (const auto kind = random() % 3; kind == 0 && !inboxes[lane].empty()) {
            trace.addReceipt(inboxes[lane].front(), event);
            inboxes[lane].pop_front();
        } else if (kind == 1) {
            inboxes[(lane + 1 + (random() % (processes - 1))) % processes].push_back(trace.addMessage(event));
        }
        if (index % 10 == 0) {
            trace.setLabel(event, Text::plain("step " + std::to_string(index)));
        }
    }
    return Execution::of(trace).value();
}

std::unique_ptr<MainWindow> shownWindow(const Execution& execution) {
    QSettings().clear(); // Or a pane that one benchmark opens would be in the next one's window.
    auto window = std::make_unique<MainWindow>();
    window->resize(1360, 820);
    window->show();
    window->editor().load({.execution = execution});
    QApplication::processEvents();
    return window;
}

} // namespace lightcone::benchmarks
