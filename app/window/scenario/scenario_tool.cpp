#include "window/scenario/scenario_tool.h"

#include "document/placement.h"
#include "window/common/widgets.h"
#include "window/scenario/input_menu.h"
#include "window/scenario/network_menu.h"
#include "window/scenario/scenario_gestures.h"

#include <QMenu>

namespace lightcone {

void ScenarioTool::addMenuTo(const Shell& shell) {
    QMenu* menu = addMenu(shell.editMenu, [] { return Tr::tr("Scenario"); });
    menu->setObjectName("scenarioMenu");
    QObject::connect(menu, &QMenu::aboutToShow, menu, [this, menu] {
        qDeleteAll(menu->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
        menu->clear();
        fillForFocus(*menu);
    });
    keepCurrent(view_->state(), menu, [this, menu] {
        menu->menuAction()->setVisible(view_->document().script() != nullptr);
        menu->setEnabled(isActive());
    });
}

std::pair<std::size_t, Millis> ScenarioTool::placeAfterFocus() const {
    const Execution& execution = view_->state().execution();
    const Selection& selection = view_->state().selection();
    const auto message = selection.focused<MessageId>();
    if (const EventId event = message ? execution.order().sender(message) : selection.focused<EventId>()) {
        const std::size_t lane = execution.order().lane(event);
        return {lane, spotInGap(*view_->state().committed(), lane, execution.order().position(event) + 1).time};
    }
    const auto process = selection.focused<ProcessId>();
    return {process ? execution.trace().laneOf(process) : 0, protocol::Scenario::usualLatency};
}

MessageId ScenarioTool::focusedMessage() const {
    const Selection& selection = view_->state().selection();
    const auto event = selection.focused<EventId>();
    const std::optional<std::size_t> packet = event ? enactment().stepOf(event).packet : std::nullopt;
    return packet ? MessageId(*packet) : selection.focused<MessageId>();
}

void ScenarioTool::popUpInputs(std::size_t lane, Millis at, QPointF pixel) {
    auto* menu = new QMenu(view_);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    offerInputs(*menu, *view_, lane, at);
    menu->popup(view_->viewport()->mapToGlobal(pixel.toPoint()) + QPoint(4, 4));
    menu->setActiveAction(menu->actions().front());
}

bool ScenarioTool::click(const Pointer& pointer) {
    const auto* spot = pointer.over<edits::Spot>();
    if (spot == nullptr || !isActive() || isPresenting_) {
        return false;
    }
    popUpInputs(view_->state().trace().laneOf(spot->process),
                roundTimeAt(*view_->state().committed(), pointer.point.along), pointer.pixel);
    return true;
}

std::unique_ptr<Gesture> ScenarioTool::drag(const Pointer& start) {
    if (!isActive() || !view_->state().isDrawable()) {
        return nullptr;
    }
    if (const auto* event = start.over<EventId>()) {
        return std::make_unique<TimingDrag>(*view_, *event, start);
    }
    if (start.over<edits::Spot>() != nullptr) {
        return std::make_unique<PartitionDrag>(*view_, start.point);
    }
    const Arrow* arrow = view_->sentArrow(start.hit);
    if (arrow != nullptr && arrow->receiver) {
        return std::make_unique<TimingDrag>(*view_, arrow->receiver, start);
    }
    return arrow != nullptr ? std::make_unique<DeliveryDrag>(*view_, arrow->message) : nullptr;
}

bool ScenarioTool::nudgeFocus(bool later) {
    const Selection& selection = view_->state().selection();
    auto event = selection.focused<EventId>();
    if (const auto message = selection.focused<MessageId>()) {
        const auto receivers = view_->state().execution().order().receivers(message);
        event = receivers.empty() ? EventId() : receivers.back();
    }
    if (event) {
        view_->editor().perform(nudge(*view_->state().committed(), event, later));
        view_->revealFocus();
    }
    return static_cast<bool>(event);
}

bool ScenarioTool::removeFocus() {
    const Selection& selection = view_->state().selection();
    if (const auto event = selection.focused<EventId>()) {
        view_->editor().perform(intents::RemoveEvent{.event = event});
    } else if (const auto message = selection.focused<MessageId>()) {
        view_->editor().perform(intents::RemoveMessage{.message = message});
    } else {
        return false;
    }
    return true;
}

bool ScenarioTool::key(const QKeyEvent& event) {
    if (!isActive() || event.modifiers().testFlag(Qt::ControlModifier)) {
        return false;
    }
    if (event.modifiers().testFlag(Qt::AltModifier)) {
        const int along = Heading::of(event.key(), view_->state().layout()->projection).along;
        return along != 0 && nudgeFocus(along > 0);
    }
    const auto focused = view_->state().selection().focused<EventId>();
    const MessageId message = focusedMessage();
    if (event.key() == Qt::Key_E && event.modifiers().testFlag(Qt::ShiftModifier)) {
        return focused && changeInput(*view_, focused);
    }
    if (event.key() == Qt::Key_E) {
        const auto [lane, at] = placeAfterFocus();
        const Layout& layout = *view_->state().committed();
        const Point point{.along = layout.axis->at(at).leave, .across = layout.lanes[lane]};
        view_->reveal(point);
        popUpInputs(lane, at, view_->pixelOf(point));
        return true;
    }
    if (event.key() == Qt::Key_M && message) {
        view_->editor().perform(intents::DuplicateMessage{.message = message});
        return true;
    }
    return ((event.key() == Qt::Key_X && message) || event.key() == Qt::Key_Delete) && removeFocus();
}

std::optional<Qt::CursorShape> ScenarioTool::cursor(const Pointer& pointer) const {
    return isActive() && view_->sentArrow(pointer.hit) != nullptr ? std::optional(Qt::OpenHandCursor) : std::nullopt;
}

void ScenarioTool::offer(QMenu& menu, const QString& text, const Intent& intent) const {
    menu.addAction(text, [view = view_, intent] { view->editor().perform(intent); });
}

void ScenarioTool::fillForMessage(QMenu& menu, MessageId message) const {
    const protocol::Packet& packet = enactment().run.packets[message.index()];
    if (packet.receivers.empty()) {
        offer(menu, Tr::tr("Deliver it") + "\tM", intents::DuplicateMessage{.message = message});
    } else {
        offer(menu, Tr::tr("Lose the message") + "\tX", intents::RemoveMessage{.message = message});
        offer(menu, Tr::tr("Duplicate the message") + "\tM", intents::DuplicateMessage{.message = message});
    }
    if (enactment().scenario.packets.contains(packet.key)) {
        offer(menu, Tr::tr("Restore its usual timing"), intents::ResetTiming{.subject = message});
    }
}

void ScenarioTool::fillForEvent(QMenu& menu, EventId event) const {
    const protocol::Step& step = enactment().stepOf(event);
    if (step.packet) {
        fillForMessage(menu, MessageId(*step.packet));
    } else if (step.timer && enactment().scenario.timers.contains(*step.timer)) {
        offer(menu, Tr::tr("Restore its usual timing"), intents::ResetTiming{.subject = event});
    } else if (step.line && step.input && !step.input->arguments.empty()) {
        menu.addAction(Tr::tr("Change the input...") + "\tShift+E",
                       [view = view_, event] { changeInput(*view, event); });
    }
    if (step.line && isPresenting_) {
        offer(menu, Tr::tr("De&lete"), intents::RemoveEvent{.event = event});
    }
}

void ScenarioTool::fillForFocus(QMenu& menu) const {
    const Selection& selection = view_->state().selection();
    const auto [lane, at] = placeAfterFocus();
    offerInputs(*menu.addMenu(Tr::tr("Add an input") + "\tE"), *view_, lane, at);
    if (const auto event = selection.focused<EventId>()) {
        fillForEvent(menu, event);
    } else if (const auto message = selection.focused<MessageId>()) {
        fillForMessage(menu, message);
    }
    menu.addSeparator();
    offerNetwork(menu, *view_, at);
}

void ScenarioTool::fillMenu(QMenu& menu, const Hit& hit) {
    if (!isActive()) {
        return;
    }
    const Layout& layout = *view_->state().committed();
    const Arrow* arrow = view_->sentArrow(hit);
    if (arrow != nullptr) {
        fillForMessage(menu, arrow->message);
    } else if (const auto* spot = std::get_if<edits::Spot>(&hit)) {
        const Millis at = roundTimeAt(layout, layout.axis->at(spot->time).enter);
        offerInputs(menu, *view_, view_->state().trace().laneOf(spot->process), at);
        menu.addSeparator();
        offerNetwork(menu, *view_, at);
    } else if (focusOf(hit) == Focus()) {
        offerNetwork(menu, *view_, 0);
    } else if (!std::holds_alternative<Arrow>(hit)) {
        view_->state().focusOn(focusOf(hit));
        const auto [lane, at] = placeAfterFocus();
        offerInputs(*menu.addMenu(Tr::tr("Add an input") + "\tE"), *view_, lane, at);
        if (const auto* event = std::get_if<EventId>(&hit)) {
            fillForEvent(menu, *event);
        }
    }
    menu.addSeparator();
}

} // namespace lightcone
