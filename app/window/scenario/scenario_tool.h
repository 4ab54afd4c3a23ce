#pragma once

#include "window/common/shell.h"
#include "window/view/diagram_view.h"

namespace lightcone {

/// Breaks a protocol by hand: gives inputs, and delays, loses and duplicates messages. It takes nothing unless the
/// document is a scenario that can be edited.
class ScenarioTool final : public Tool {
public:
    /// While presenting, a stray click must make nothing.
    enum class Use : std::uint8_t { Editing, Presenting };

    ScenarioTool(DiagramView& view, Use use) : view_(&view), isPresenting_(use == Use::Presenting) {}

    void addMenuTo(const Shell& shell);

    bool click(const Pointer& pointer) override;
    std::unique_ptr<Gesture> drag(const Pointer& start) override;
    bool key(const QKeyEvent& event) override;
    [[nodiscard]] std::optional<Qt::CursorShape> cursor(const Pointer& pointer) const override;
    void fillMenu(QMenu& menu, const Hit& hit) override;

private:
    [[nodiscard]] bool isActive() const { return view_->state().trace().enactment() && view_->editor().isEditable(); }
    [[nodiscard]] const protocol::Enactment& enactment() const { return *view_->state().trace().enactment(); }
    /// The lane and the time of an input that follows the focus.
    [[nodiscard]] std::pair<std::size_t, Millis> placeAfterFocus() const;
    /// The one in focus, or the one that the event in focus receives.
    [[nodiscard]] MessageId focusedMessage() const;
    void popUpInputs(std::size_t lane, Millis at, QPointF pixel);
    bool nudgeFocus(bool later);
    bool removeFocus();

    void offer(QMenu& menu, const QString& text, const Intent& intent) const;
    void fillForEvent(QMenu& menu, EventId event) const;
    void fillForMessage(QMenu& menu, MessageId message) const;
    void fillForFocus(QMenu& menu) const;

    DiagramView* view_;
    bool isPresenting_;
};

} // namespace lightcone
