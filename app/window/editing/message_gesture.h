#pragma once

#include "window/view/diagram_view.h"

namespace lightcone {

/// Aims a message, by pointer or by keys, and previews what it would do.
class MessageGesture final : public Gesture {
public:
    /// A new message from an event or from a new one.
    MessageGesture(DiagramView& view, const edits::Endpoint& from);
    /// One more delivery of a message.
    MessageGesture(DiagramView& view, MessageId message);

    /// Takes the first target for someone at the keyboard.
    void aimByKeys();
    void move(const Pointer& pointer) override;
    bool key(const QKeyEvent& event) override;
    void finish() override;
    void decorate(Scene& scene) const override;

private:
    /// Along a lane, gaps and events take turns: slot 2n is the gap before event n.
    struct Slot {
        std::size_t lane = 0;
        std::size_t index = 0;
    };

    [[nodiscard]] const Layout& start() const { return *start_.layout; }
    [[nodiscard]] const Execution& execution() const { return start().analysis->execution(); }
    [[nodiscard]] Slot gapAfterSender(std::size_t lane) const;
    [[nodiscard]] Intent deliveryTo(const edits::Endpoint& target) const;
    [[nodiscard]] ProcessId heading() const;
    [[nodiscard]] QString advice() const;
    void aimAt(Slot slot);
    void aimAt(const std::optional<edits::Endpoint>& target, Point tip);

    DiagramView* view_;
    Proposal start_; ///< With the sender but no message. Aiming at this keeps targets still while previews change.
    EventId sender_;
    MessageId message_;
    std::optional<Slot> slot_;
    std::optional<edits::Endpoint> target_;
    Fallible<Proposal> aimed_;
    Point tip_;
    bool separate_ = false;
};

} // namespace lightcone
