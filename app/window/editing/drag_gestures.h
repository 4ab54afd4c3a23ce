#pragma once

#include "window/editing/message_gesture.h"

namespace lightcone {

/// Dragging an event slides it along its lane. Once the pointer leaves the lane, the drag is a message instead.
class EventDrag final : public Gesture {
public:
    EventDrag(DiagramView& view, EventId event, const Pointer& start);

    void move(const Pointer& pointer) override;
    void finish() override;
    void decorate(Scene& scene) const override;

private:
    DiagramView* view_;
    EventId event_;
    Point grip_; ///< From the event's centre to where it was taken hold of.
    Point tip_;
    Fallible<Proposal> slid_;
    std::optional<MessageGesture> message_;
};

/// Dragging a process's name moves its lane among the others.
class ProcessDrag final : public Gesture {
public:
    ProcessDrag(DiagramView& view, ProcessId process);

    void move(const Pointer& pointer) override;
    void finish() override;

private:
    Editor* editor_;
    ProcessId process_;
    std::size_t lane_;
    Fallible<Proposal> moved_;
};

} // namespace lightcone
