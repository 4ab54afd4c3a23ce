#include "window/teaching/what_if_tool.h"

#include "diagram/draw/shapes.h"
#include "document/placement.h"
#include "language/faults.h"
#include "window/common/appearance.h"
#include "window/common/widgets.h"
#include "window/editing/drag_gestures.h"
#include "window/editing/message_gesture.h"

#include <QMenu>

namespace lightcone {
namespace {

/// Makes an arrow end somewhere else: earlier or later on its lane, on another, or nowhere.
class ArrowDrag final : public Gesture {
public:
    ArrowDrag(DiagramView& view, const Arrow& arrow) : view_(&view), arrow_(arrow), aimed_(view.editor().unchanged()) {}

    void move(const Pointer& pointer) override {
        tip_ = pointer.scene;
        const std::optional<edits::Endpoint> target =
            endpointAt(*view_->state().committed(), view_->visible(), pointer.scene);
        isLosing_ = !target;
        aimed_ = proposalFor(target, pointer.point.along);
        view_->editor().preview(aimed_);
    }

    void finish() override { view_->editor().commit(aimed_); }

    void decorate(Scene& scene) const override {
        if (!aimed_) {
            shapes::addCross(scene, tip_, currentTheme().danger);
            view_->addTip(scene, tip_, sentenceOf(aimed_.error()), currentTheme().danger);
        } else if (isLosing_) {
            view_->addTip(scene, tip_, Tr::tr("release here to lose the message"), currentTheme().muted);
        }
    }

private:
    [[nodiscard]] Fallible<Proposal> proposalFor(const std::optional<edits::Endpoint>& target, double along) const {
        const Editor& editor = view_->editor();
        if (target == edits::Endpoint(arrow_.sender) || target == edits::Endpoint(arrow_.receiver)) {
            return editor.unchanged();
        }
        const auto* spot = target ? std::get_if<edits::Spot>(&*target) : nullptr;
        if (spot != nullptr && spot->process == editor.state().trace().processOf(arrow_.receiver)) {
            return editor.propose(slide(*editor.state().committed(), arrow_.receiver, along));
        }
        Fallible<Proposal> lost =
            editor.propose(intents::Lose{.receipt = {.message = arrow_.message, .event = arrow_.receiver}});
        if (!lost || !target) {
            return lost;
        }
        return editor.propose(intents::Deliver{.message = arrow_.message, .to = *target}, *lost);
    }

    DiagramView* view_;
    Arrow arrow_;
    Fallible<Proposal> aimed_;
    QPointF tip_;
    bool isLosing_ = false;
};

} // namespace

std::unique_ptr<Gesture> WhatIfTool::drag(const Pointer& start) {
    if (!view_->state().isDrawable() || !view_->editor().isEditable()) {
        return nullptr;
    }
    if (const auto* event = start.over<EventId>()) {
        return std::make_unique<EventDrag>(*view_, *event, start);
    }
    if (const auto* spot = start.over<edits::Spot>()) {
        return std::make_unique<MessageGesture>(*view_, *spot);
    }
    const Arrow* arrow = view_->sentArrow(start.hit);
    if (arrow == nullptr) {
        return nullptr;
    }
    if (arrow->receiver) {
        return std::make_unique<ArrowDrag>(*view_, *arrow);
    }
    return std::make_unique<MessageGesture>(*view_, arrow->message);
}

void WhatIfTool::lose(MessageId message) const {
    Editor& editor = view_->editor();
    const Execution execution = editor.state().execution();
    Fallible<Proposal> lost = editor.unchanged();
    for (const EventId receiver : execution.order().receivers(message)) {
        if (lost) {
            lost = editor.propose(intents::Lose{.receipt = {.message = message, .event = receiver}}, *lost);
        }
    }
    editor.commit(lost);
}

bool WhatIfTool::key(const QKeyEvent& event) {
    const auto message = view_->state().selection().focused<MessageId>();
    if (event.matches(QKeySequence::Undo)) {
        view_->editor().undo();
    } else if (event.matches(QKeySequence::Redo)) {
        view_->editor().redo();
    } else if (message && (event.key() == Qt::Key_X || event.key() == Qt::Key_Delete)) {
        lose(message);
    } else {
        return false;
    }
    return true;
}

std::optional<Qt::CursorShape> WhatIfTool::cursor(const Pointer& pointer) const {
    return view_->sentArrow(pointer.hit) != nullptr ? std::optional(Qt::OpenHandCursor) : std::nullopt;
}

void WhatIfTool::fillMenu(QMenu& menu, const Hit& hit) {
    if (view_->document().script()) {
        return;
    }
    const auto offer = [&](const QString& text, const Intent& intent) {
        menu.addAction(text, [this, intent] { view_->editor().perform(intent); });
    };
    const Analysis& analysis = view_->state().analysis();
    if (const Arrow* arrow = view_->sentArrow(hit)) {
        for (const EventId receiver : analysis.order().receivers(arrow->message)) {
            offer(fill(Tr::tr("Lose it before %1"), forMenu(analysis.nameOf(receiver))),
                  intents::Lose{.receipt = {.message = arrow->message, .event = receiver}});
        }
    } else if (const auto* spot = std::get_if<edits::Spot>(&hit)) {
        offer(Tr::tr("Add &event"), intents::AddEvent{.spot = *spot});
    } else if (const auto* event = std::get_if<EventId>(&hit)) {
        offer(Tr::tr("De&lete"), intents::RemoveEvent{.event = *event});
    }
}

} // namespace lightcone
