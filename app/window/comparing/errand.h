#pragma once

#include "analysis/comparing/run_diff.h"

#include <QFutureWatcher>

#include <atomic>

namespace lightcone {

/// Work on another thread, of which only the latest is wanted.
class Errand {
public:
    /// What is done with the result, on the window's thread.
    using Delivery = std::function<void()>;

    /// `onFault` stands in for the delivery of work that throws.
    explicit Errand(std::function<void(const Fault&)> onFault);
    Q_DISABLE_COPY_MOVE(Errand)
    ~Errand() { cancel(); }

    /// The work may outlive the errand, and its delivery is then dropped.
    void start(std::function<Delivery(const GoesOn&)> work);
    void cancel();
    [[nodiscard]] bool isBusy() const { return *isWanted_; }

private:
    std::shared_ptr<std::atomic<bool>> isWanted_ = std::make_shared<std::atomic<bool>>(false);
    QFutureWatcher<Fallible<Delivery>> watcher_;
};

} // namespace lightcone
