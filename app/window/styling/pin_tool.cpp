#include "window/styling/pin_tool.h"

#include "diagram/draw/shapes.h"
#include "notation/keywords.h"

namespace lightcone {
namespace {

class LabelDrag final : public Gesture {
public:
    LabelDrag(Editor& editor, const PlacedLabel& label, Point grip)
        : editor_(&editor), label_(label), grip_(grip), pinned_(editor.unchanged()) {}

    void move(const Pointer& pointer) override {
        const auto offset = [&](double Point::* axis) {
            const double centre = std::midpoint(label_.area.from.*axis, label_.area.to.*axis);
            return std::clamp(qRound(centre + pointer.point.*axis - grip_.*axis - label_.origin.*axis),
                              -keywords::furthestPin, keywords::furthestPin);
        };
        pinned_ = editor_->propose(pinning({.along = offset(&Point::along), .across = offset(&Point::across)}));
        editor_->preview(pinned_);
    }

    void finish() override { editor_->commit(pinned_); }

private:
    [[nodiscard]] intents::Restyle pinning(Pin pin) const {
        const Trace& trace = editor_->state().trace();
        if (const auto* message = std::get_if<MessageId>(&label_.owner)) {
            return {.messages = {{*message, {.kind = trace.look(*message).kind, .pin = pin}}}};
        }
        const auto event = std::get<EventId>(label_.owner);
        EventLook look = trace.look(event);
        (label_.aside ? look.asides[*label_.aside].pin : look.pin) = pin;
        return {.events = {{event, look}}};
    }

    Editor* editor_;
    PlacedLabel label_;
    Point grip_;
    Fallible<Proposal> pinned_;
};

} // namespace

std::unique_ptr<Gesture> PinTool::drag(const Pointer& start) {
    const Layout& layout = *view_->state().committed();
    if (!view_->editor().isEditable() || !view_->state().isDrawable() || view_->visible().isOverview() ||
        start.over<edits::Spot>() != nullptr || start.over<ProcessId>() != nullptr) {
        return nullptr;
    }
    // Near its marker, the event itself is meant.
    if (const auto* event = start.over<EventId>();
        event != nullptr && QLineF(start.scene, view_->visible().projection.map(layout.centre(*event))).length() <=
                                shapes::ringRadius + 1) {
        return nullptr;
    }
    for (const PlacedLabel& label : layout.labelsNear(start.point.along, start.point.along)) {
        const bool canBePinned = !view_->document().script() || std::holds_alternative<EventId>(label.owner);
        if (canBePinned && label.area.meets({.from = start.point, .to = start.point})) {
            return std::make_unique<LabelDrag>(view_->editor(), label, start.point);
        }
    }
    return nullptr;
}

} // namespace lightcone
