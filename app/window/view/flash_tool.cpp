#include "window/view/flash_tool.h"

#include "analysis/namesakes.h"
#include "window/common/appearance.h"

namespace lightcone {

FlashTool::FlashTool(DiagramView& view) : state_(&view.state()) {
    fade_.setStartValue(1.0);
    fade_.setEndValue(0.0);
    fade_.setDuration(1100);
    fade_.setEasingCurve(QEasingCurve::InQuad);
    QObject::connect(&fade_, &QVariantAnimation::valueChanged, view.viewport(), qOverload<>(&QWidget::update));
    QObject::connect(&fade_, &QVariantAnimation::finished, &fade_, [this, &view] {
        before_.reset();
        view.viewport()->update();
    });
    state_->on(Change::Replaced, &fade_, [this] { before_.reset(); });
    QObject::connect(state_, &ViewState::changed, &fade_, [this](Changes what, const AnalysisPtr& before) {
        if (!what.testFlag(Change::Edited)) {
            return;
        }
        const bool keepsIds = !what.testFlag(Change::Renumbered);
        fade_.stop();
        before_ = keepsIds || (state_->isDrawable() && !what.testFlag(Change::Followed)) ? before : nullptr;
        namesakes_ =
            keepsIds || !before_
                ? nullptr
                : std::make_shared<const Table<EventId, EventId>>(namesakes(*state_->committed()->analysis, *before));
        fade_.setEndValue(preferences().isStill ? 1.0 : 0.0);
        if (before_) {
            fade_.start();
        }
    });
}

void FlashTool::stage(Staging& staging) const {
    const bool isTrial = state_->layout() != state_->committed();
    staging.flashAgainst = isTrial ? state_->committed()->analysis : before_;
    staging.flashNamesakes = isTrial ? nullptr : namesakes_;
    if (!state_->showsSameIds()) {
        staging.flashNamesakes =
            std::make_shared<const Table<EventId, EventId>>(namesakes(state_->analysis(), *staging.flashAgainst));
    }
    staging.flash = isTrial ? 1 : fade_.currentValue().toDouble();
}

} // namespace lightcone
