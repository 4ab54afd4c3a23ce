#pragma once

#include "document/what_if.h"
#include "window/view/diagram_view.h"

namespace lightcone {

/// The edits that answer a question from the room. Each takes a drag, a menu or a key, so a stray click makes none.
class WhatIfTool final : public Tool {
public:
    WhatIfTool(DiagramView& view, const WhatIf& whatIf) : view_(&view), whatIf_(&whatIf) {}

    std::unique_ptr<Gesture> drag(const Pointer& start) override;
    bool key(const QKeyEvent& event) override;
    [[nodiscard]] std::optional<Qt::CursorShape> cursor(const Pointer& pointer) const override;
    void fillMenu(QMenu& menu, const Hit& hit) override;
    void stage(Staging& staging) const override { whatIf_->stage(staging); }

private:
    void lose(MessageId message) const;

    DiagramView* view_;
    const WhatIf* whatIf_;
};

} // namespace lightcone
