#pragma once

#include "window/view/diagram_view.h"

namespace lightcone {

/// The edits that keys, menus and buttons share. Those with no argument act on the focus.
class EditCommands {
public:
    explicit EditCommands(DiagramView& view) : view_(&view), editor_(&view.editor()) {}

    void addProcess() const;
    void addEvent(const edits::Spot& spot) const;
    void addEventAfterFocus() const;
    void beginMessage() const;
    void beginDelivery(MessageId message) const;
    void rename() const;
    void remove() const;
    void lose(Receipt receipt) const;
    /// Slides an event along its lane, or moves a process across the others.
    bool move(Heading heading) const;

private:
    [[nodiscard]] edits::Spot spotAfterFocus() const;

    DiagramView* view_;
    Editor* editor_;
};

} // namespace lightcone
