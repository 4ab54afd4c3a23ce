#include "window/checking/check_tool.h"

#include <QtConcurrentRun>

#include <utility>

namespace lightcone {

CheckTool::CheckTool(DiagramView& view) : view_(&view) {
    connect(&view.state(), &ViewState::changed, this, &CheckTool::follow);
    connect(&view.state(), &ViewState::gatheringErrands, this, &CheckTool::foresee);
    lull_.setSingleShot(true);
    lull_.setInterval(3000);
    connect(&lull_, &QTimer::timeout, this, &CheckTool::inspect);
}

void CheckTool::follow(Changes what) {
    isOpening_ = isOpening_ || what.testFlag(Change::Replaced);
    const AnalysisPtr& analysis = view_->state().committed()->analysis;
    if (analysis == subject_) {
        return;
    }
    subject_ = analysis;
    if (!what.testFlag(Change::Followed)) {
        inspect();
        return;
    }
    worker_.reset();
    lull_.stop();
    const InspectionPtr ready = foreseen_ ? *foreseen_ : nullptr;
    if (!ready) {
        lull_.start();
    }
    finish(ready);
}

void CheckTool::foresee(Errands& errands) {
    constexpr std::size_t mostOnTheWay = 100'000;
    foreseen_ = std::make_shared<InspectionPtr>();
    errands.emplace_back([into = foreseen_, options = options_](const AnalysisPtr& analysis) {
        if (appliesTo(analysis->trace()) && analysis->trace().eventIdLimit() <= mostOnTheWay) {
            *into = std::make_shared<const Inspection>(analysis, options);
        }
    });
}

void CheckTool::setOptions(const check::Options& options) {
    options_ = options;
    foreseen_.reset();
    inspect();
}

void CheckTool::inspect() {
    constexpr std::size_t mostAtOnce = 5000;
    worker_.reset(); // What it comes up with is no longer wanted.
    lull_.stop();
    if (!appliesTo(subject_->trace())) {
        finish(nullptr);
        return;
    }
    const auto work = [analysis = subject_, options = options_] {
        return attempt([&] { return std::make_shared<const Inspection>(analysis, options); });
    };
    const auto take = [this](const Fallible<InspectionPtr>& made) {
        finish(made.value_or(nullptr));
        if (!made) {
            view_->editor().notices().refuse(made.error());
        }
    };
    if (subject_->trace().eventIdLimit() <= mostAtOnce) {
        take(work());
        return;
    }
    inspection_ = nullptr;
    worker_ = std::make_unique<QFutureWatcher<Fallible<InspectionPtr>>>();
    connect(worker_.get(), &QFutureWatcherBase::finished, this, [this, take] { take(worker_->result()); });
    worker_->setFuture(QtConcurrent::run(work));
    view_->restage();
    emit changed();
}

void CheckTool::finish(InspectionPtr inspection) {
    inspection_ = std::move(inspection);
    view_->restage();
    emit changed();
    const bool wasOpening = std::exchange(isOpening_, false);
    if (wasOpening && inspection_ && !inspection_->findings().empty()) {
        emit foundOnOpening();
    }
}

} // namespace lightcone
