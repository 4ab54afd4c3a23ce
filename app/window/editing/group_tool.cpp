#include "window/editing/group_tool.h"

#include "diagram/draw/shapes.h"
#include "document/placement.h"
#include "window/common/appearance.h"
#include "window/common/widgets.h"

#include <QMenu>

namespace lightcone {
namespace {

void setGroup(ViewState& state, std::vector<EventId> events) {
    std::ranges::sort(events);
    events.erase(std::ranges::unique(events).begin(), events.end());
    const Focus focus = events.empty() ? Focus() : Focus(events.back());
    state.select({.focus = focus, .group = std::move(events)});
}

class RubberBand final : public Gesture {
public:
    RubberBand(DiagramView& view, Point corner)
        : view_(&view), had_(view.state().selection().group), from_(corner), to_(corner) {}

    void move(const Pointer& pointer) override {
        to_ = pointer.point;
        const Layout& layout = *view_->state().committed();
        std::vector<EventId> events = had_;
        for (const std::size_t lane : layout.sieve.lanes()) {
            if ((layout.lanes[lane] < from_.across) != (layout.lanes[lane] < to_.across)) {
                std::ranges::copy(
                    layout.eventsBetween(lane, std::min(from_.along, to_.along), std::max(from_.along, to_.along)),
                    std::back_inserter(events));
            }
        }
        setGroup(view_->state(), std::move(events));
    }

    void decorate(Scene& scene) const override {
        scene.add(Box{.rect = view_->visible().projection.map(Area{.from = from_, .to = to_}),
                      .stroke = {.colour = currentTheme().before, .dashed = true},
                      .fill = faded(currentTheme().before, 0.06)});
    }

private:
    DiagramView* view_;
    std::vector<EventId> had_;
    Point from_;
    Point to_;
};

class GroupDrag final : public Gesture {
public:
    GroupDrag(Editor& editor, double grip)
        : editor_(&editor), events_(editor.state().selection().group), grip_(grip), shifted_(editor.unchanged()) {}

    void move(const Pointer& pointer) override {
        const TimeAxis& axis = *editor_->state().committed()->axis;
        shifted_ = editor_->propose(
            intents::ShiftEvents{.events = events_, .by = axis.timeAt(pointer.point.along) - axis.timeAt(grip_)});
        editor_->preview(shifted_);
    }

    void finish() override { editor_->commit(shifted_); }

private:
    Editor* editor_;
    std::vector<EventId> events_; ///< A preview of another run has other ids.
    double grip_;
    Fallible<Proposal> shifted_;
};

bool extendsGroup(Qt::KeyboardModifiers modifiers) {
    return modifiers.testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier);
}

} // namespace

GroupTool::GroupTool(DiagramView& view, const Shell& shell)
    : view_(&view),
      duplicate_(makeAction(
          &view, "duplicate", [] { return Tr::tr("Dupl&icate"); }, {Qt::CTRL | Qt::Key_D}, [this] { duplicate(); })) {
    QAction* all = makeAction(
        &view, "selectAll", [] { return Tr::tr("&Select all events"); }, {QKeySequence::SelectAll},
        [&state = view.state()] {
            const auto events = state.execution().order().sorted();
            setGroup(state, {events.begin(), events.end()});
        });
    for (QAction* action : {all, duplicate_}) {
        confineShortcuts(action, &view);
        shell.editMenu->addAction(action);
    }
    keepCurrent(view.state(), all, [this, all] {
        all->setEnabled(view_->state().isDrawable());
        duplicate_->setEnabled(static_cast<bool>(view_->state().selection().focused<EventId>()));
    });
}

void GroupTool::toggle(EventId event) {
    const Selection& selection = view_->state().selection();
    std::vector<EventId> events = selection.group.empty() ? selection.picked : selection.group;
    const bool wasIn = std::erase(events, event) > 0;
    if (!wasIn) {
        events.push_back(event);
    }
    setGroup(view_->state(), std::move(events));
    view_->state().focusOn(event);
}

void GroupTool::duplicate() {
    const Selection& selection = view_->state().selection();
    const std::size_t first = view_->state().trace().eventIdLimit();
    const bool isDone =
        view_->editor().perform(intents::DuplicateEvents{.events = selection.groupOf(selection.focused<EventId>())});
    if (isDone && !view_->document().script()) {
        std::vector<EventId> copies;
        for (std::size_t index = first; index < view_->state().trace().eventIdLimit(); ++index) {
            copies.emplace_back(index);
        }
        setGroup(view_->state(), std::move(copies));
        view_->revealFocus();
    }
}

bool GroupTool::click(const Pointer& pointer) {
    const auto* event = pointer.over<EventId>();
    if (event == nullptr || !extendsGroup(pointer.modifiers)) {
        return false;
    }
    toggle(*event);
    return true;
}

std::unique_ptr<Gesture> GroupTool::drag(const Pointer& start) {
    const auto* event = start.over<EventId>();
    if (!view_->state().isDrawable()) {
        return nullptr;
    }
    if (event != nullptr && view_->state().selection().groupOf(*event).size() > 1) {
        return std::make_unique<GroupDrag>(view_->editor(), start.point.along);
    }
    const bool isOnNothing = start.over<std::monostate>() != nullptr;
    return isOnNothing && extendsGroup(start.modifiers) ? std::make_unique<RubberBand>(*view_, start.point) : nullptr;
}

bool GroupTool::key(const QKeyEvent& event) {
    const Layout& layout = *view_->state().committed();
    const Selection& selection = view_->state().selection();
    const auto focused = selection.focused<EventId>();
    if (focused && event.key() == Qt::Key_Space && extendsGroup(event.modifiers())) {
        toggle(focused);
        return true;
    }
    const int along = Heading::of(event.key(), layout.projection).along;
    if (!focused || along == 0 || !event.modifiers().testFlag(Qt::AltModifier) ||
        selection.groupOf(focused).size() < 2) {
        return false;
    }
    const Millis by = nudge(layout, focused, along > 0).time - layout.analysis->timeline().time(focused);
    view_->editor().perform(intents::ShiftEvents{.events = selection.group, .by = by});
    view_->revealFocus();
    return true;
}

void GroupTool::fillMenu(QMenu& menu, const Hit& hit) {
    const auto* event = std::get_if<EventId>(&hit);
    const auto& enactment = view_->state().trace().enactment();
    if (event != nullptr && (!enactment || enactment->stepOf(*event).line)) {
        menu.addAction(duplicate_);
    }
}

void GroupTool::decorate(Scene& scene, const Pointer* /*hover*/) const {
    const Viewport view = view_->visible();
    for (const EventId event : view_->state().selection().group) {
        if (const QPointF centre = view.projection.map(view_->state().layout()->centre(event));
            view.rect.contains(centre)) {
            Box mark = Box::circle(centre, shapes::ringRadius, {.colour = currentTheme().before, .width = 1.4},
                                   faded(currentTheme().before, 0.18));
            mark.radius = 4;
            scene.add(mark);
        }
    }
}

} // namespace lightcone
