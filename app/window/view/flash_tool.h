#pragma once

#include "window/view/diagram_view.h"

#include <QVariantAnimation>

namespace lightcone {

/// Marks the stamps that an edit changes: steadily during its preview, and fading once it is made.
class FlashTool final : public Tool {
public:
    explicit FlashTool(DiagramView& view);

    void stage(Staging& staging) const override;

private:
    const ViewState* state_;
    AnalysisPtr before_;
    std::shared_ptr<const Table<EventId, EventId>> namesakes_;
    QVariantAnimation fade_;
};

} // namespace lightcone
