#include "window/protocol/failure_search.h"

#include "script/scripts.h"

#include <QApplication>
#include <QTimer>
#include <QtConcurrentRun>

#include <atomic>

namespace lightcone {

struct FailureSearch::Progress {
    std::atomic<std::uint64_t> states = 0;
    std::atomic<std::uint64_t> walks = 0;
    std::atomic<bool> isCancelled = false;
};

FailureSearch::FailureSearch(QObject* parent) : QObject(parent) {
    thread_.setMaxThreadCount(1); // An abandoned search gives its memory back before the next one starts.
    connect(&watcher_, &QFutureWatcherBase::finished, this, &FailureSearch::report);
}

void FailureSearch::report() {
    if (!isRunning() || !watcher_.isFinished()) {
        return;
    }
    // A counterexample must not take the place of what a dialog, a menu or a drag is working on.
    if (QApplication::activeModalWidget() != nullptr || QApplication::activePopupWidget() != nullptr ||
        QApplication::mouseButtons() != Qt::NoButton) {
        QTimer::singleShot(100, this, &FailureSearch::report);
        return;
    }
    progress_.reset();
    emit finished();
}

FailureSearch::~FailureSearch() {
    cancel();
}

void FailureSearch::start(const protocol::Enactment& enactment, protocol::SearchRequest request) {
    cancel();
    progress_ = std::make_shared<Progress>();
    request.progress = [progress = progress_](const protocol::Effort& effort) {
        progress->states = effort.states;
        progress->walks = effort.walks;
        return !progress->isCancelled;
    };
    watcher_.setFuture(QtConcurrent::run(&thread_, [script = enactment.script, scenario = enactment.scenario, request] {
        return attempt([&] { return protocol::explore(scenario, *loadProtocol(script, scenario), request); });
    }));
}

void FailureSearch::cancel() {
    if (progress_) {
        progress_->isCancelled = true;
    }
}

void FailureSearch::abandon() {
    cancel();
    progress_.reset();
}

protocol::Effort FailureSearch::effort() const {
    return progress_ ? protocol::Effort{.states = progress_->states, .walks = progress_->walks} : protocol::Effort();
}

} // namespace lightcone
