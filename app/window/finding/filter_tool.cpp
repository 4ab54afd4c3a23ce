#include "window/finding/filter_tool.h"

#include "window/common/widgets.h"
#include "window/view/diagram_view.h"

#include <QMenu>

namespace lightcone {

void refilter(DiagramView& view, const Filter& filter) {
    ViewState& state = view.state();
    if (filter == state.filter()) {
        return;
    }
    const auto [from, to] = view.span();
    const bool showsStart = from <= 0;
    const Millis moment = state.layout()->axis->timeAt(std::midpoint(from, to));
    state.setFilter(filter);
    if (!showsStart) {
        const double end = state.layout()->bounds.to.along;
        view.centreOn(std::min(state.layout()->axis->at(moment).enter, end - (std::min(end, to - from) / 2)));
    }
}

template <class Change>
void FilterTool::apply(Change change) {
    Filter filter = view_->state().filter();
    change(filter);
    refilter(*view_, filter);
}

FilterTool::FilterTool(DiagramView& view, const Shell& shell)
    : view_(&view), hide_(makeAction(
                        &view, "hideProcess", [] { return Tr::tr("&Hide this process"); }, {Qt::Key_H},
                        [this] { toggle(focusedProcess()); })),
      peers_(makeAction(
          &view, "onlyPeers", [] { return Tr::tr("Only the processes that talk to this one"); }, {},
          [this] { showOnlyPeers(); })),
      past_(makeAction(
          &view, "onlyPast", [] { return Tr::tr("Only this event’s p&ast"); }, {},
          [this] {
              apply([this](Filter& filter) {
                  filter.from = {};
                  filter.to = view_->state().selection().focused<EventId>();
              });
          })),
      between_(makeAction(
          &view, "onlyBetween", [] { return Tr::tr("Only what lies &between the two"); }, {},
          [this] {
              apply([this](Filter& filter) {
                  std::tie(filter.from, filter.to) = orderedPair().value_or(std::pair<EventId, EventId>());
              });
          })),
      fold_(makeAction(
          &view, "foldRuns", [] { return Tr::tr("Fold &runs of local events"); }, {},
          [this] { apply([](Filter& filter) { filter.foldsRuns = !filter.foldsRuns; }); })),
      all_(makeAction(
          &view, "showAll", [] { return Tr::tr("Show &everything"); }, {Qt::SHIFT | Qt::Key_H},
          [this] { apply([](Filter& filter) { filter = {}; }); })) {
    fold_->setCheckable(true);
    shell.viewMenu->addSeparator();
    QMenu* processes = addMenu(shell.viewMenu, [] { return Tr::tr("&Processes"); });
    QObject::connect(processes, &QMenu::aboutToShow, processes, [this, processes] { fillProcesses(*processes); });
    for (QAction* action : {hide_, peers_, past_, between_, fold_, all_}) {
        confineShortcuts(action, &view);
        shell.viewMenu->addAction(action);
    }
    keepCurrent(view.state(), &view, [this] {
        const ViewState& state = view_->state();
        const ProcessId process = focusedProcess();
        hide_->setEnabled(process && state.committed()->sieve.lanes().size() > 1 &&
                          std::ranges::count(state.filter().hidden, process) == 0);
        peers_->setEnabled(static_cast<bool>(process));
        past_->setEnabled(static_cast<bool>(state.selection().focused<EventId>()));
        between_->setEnabled(orderedPair().has_value());
        fold_->setChecked(state.filter().foldsRuns);
        all_->setEnabled(state.filter() != Filter());
    });
}

ProcessId FilterTool::focusedProcess() const {
    const ViewState& state = view_->state();
    const auto event = state.selection().focused<EventId>();
    return event ? state.analysis().trace().processOf(event) : state.selection().focused<ProcessId>();
}

std::optional<std::pair<EventId, EventId>> FilterTool::orderedPair() const {
    const Chain& chain = view_->state().highlight().chain;
    return chain.empty() ? std::nullopt : std::optional(std::pair(chain.front().from, chain.back().to));
}

void FilterTool::toggle(ProcessId process) {
    apply([process](Filter& filter) {
        if (std::erase(filter.hidden, process) == 0) {
            filter.hidden.push_back(process);
        }
    });
}

void FilterTool::showOnlyPeers() {
    apply([this](Filter& filter) { filter.hidden = strangersTo(view_->state().execution(), focusedProcess()); });
}

void FilterTool::fillProcesses(QMenu& menu) {
    const Layout& layout = *view_->state().committed();
    menu.clear();
    for (std::size_t lane = 0; lane < layout.lanes.size(); ++lane) {
        QAction* action =
            menu.addAction(forMenu(layout.analysis->laneName(lane)),
                           [this, process = layout.analysis->trace().processes()[lane]] { toggle(process); });
        action->setCheckable(true);
        action->setChecked(layout.sieve.passesLane(lane));
        action->setEnabled(!action->isChecked() || layout.sieve.lanes().size() > 1);
    }
}

void FilterTool::fillMenu(QMenu& menu, const Hit& hit) {
    menu.addSeparator();
    if (std::holds_alternative<ProcessId>(hit)) {
        menu.addActions({hide_, peers_});
    }
    for (QAction* action :
         std::holds_alternative<EventId>(hit) ? std::vector{peers_, past_, between_, all_} : std::vector{all_}) {
        if (action->isEnabled()) {
            menu.addAction(action);
        }
    }
}

} // namespace lightcone
