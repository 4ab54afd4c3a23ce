#include "window/view/flash_tool.h"

#include "analysis/namesakes.h"
#include "window/common/appearance.h"

namespace lightcone {

FlashTool::FlashTool(DiagramView& view) : document_(&view.document()) {
    fade_.setStartValue(1.0);
    fade_.setEndValue(0.0);
    fade_.setDuration(1100);
    fade_.setEasingCurve(QEasingCurve::InQuad);
    QObject::connect(&fade_, &QVariantAnimation::valueChanged, view.viewport(), qOverload<>(&QWidget::update));
    QObject::connect(&fade_, &QVariantAnimation::finished, &fade_, [this, &view] {
        before_.reset();
        view.viewport()->update();
    });
    QObject::connect(document_, &Document::replaced, &fade_, [this] { before_.reset(); });
    QObject::connect(document_, &Document::edited, &fade_, [this](const AnalysisPtr& before, bool keepsIds) {
        fade_.stop();
        before_ = keepsIds || document_->isDrawable() ? before : nullptr;
        namesakes_ =
            keepsIds || !before_
                ? nullptr
                : std::make_shared<const Table<EventId, EventId>>(namesakes(*document_->settled()->analysis, *before));
        fade_.setEndValue(preferences().isStill ? 1.0 : 0.0);
        fade_.start();
    });
}

void FlashTool::stage(Staging& staging) const {
    const bool isTrial = document_->layout() != document_->settled();
    staging.flashAgainst = isTrial ? document_->settled()->analysis : before_;
    staging.flashNamesakes = isTrial ? nullptr : namesakes_;
    staging.flash = isTrial ? 1 : fade_.currentValue().toDouble();
}

} // namespace lightcone
