#pragma once

#include "window/view/diagram_view.h"

namespace lightcone {

/// Adds to the context menu what an author can say of a figure's looks.
class StyleTool final : public Tool {
public:
    explicit StyleTool(DiagramView& view) : view_(&view) {}

    void fillMenu(QMenu& menu, const Hit& hit) override;

private:
    DiagramView* view_;
};

// Each fills a menu of its own. The edits are made when an item is chosen.
/// For the events, of which the first is the one that was clicked.
void offerEventStyles(QMenu& menu, Editor& editor, const std::vector<EventId>& events);
void offerKinds(QMenu& menu, Editor& editor, const std::vector<MessageId>& messages);
void offerFigureStyles(QMenu& menu, Editor& editor);

} // namespace lightcone
