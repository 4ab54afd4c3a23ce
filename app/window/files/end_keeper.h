#pragma once

#include "window/view/diagram_viewport.h"

namespace lightcone {

/// Moves the view as its log grows: on to the new end, or if the user has scrolled away, with the records in view.
class EndKeeper {
public:
    explicit EndKeeper(DiagramViewport& view) : view_(&view) {}

    /// Runs `change`, which shows a later reading of the log.
    void across(const std::function<void()>& change);
    void showEnd();
    /// The view is at the end, and will stay there.
    [[nodiscard]] bool isAtEnd() const;

private:
    [[nodiscard]] bool showsLastEvent() const;
    /// The event in view that is to stay where it is, if there is any.
    [[nodiscard]] EventId anchor() const;
    void startAt(double along);

    DiagramViewport* view_;
    bool wasAtEnd_ = false;
    std::optional<double> leftAt_; ///< Where the view started after the last change, to tell how the user has moved it.
};

} // namespace lightcone
