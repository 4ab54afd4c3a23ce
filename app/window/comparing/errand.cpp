#include "window/comparing/errand.h"

#include <QtConcurrentRun>

namespace lightcone {

Errand::Errand(std::function<void(const Fault&)> onFault) {
    QObject::connect(&watcher_, &QFutureWatcherBase::finished, &watcher_, [this, onFault = std::move(onFault)] {
        if (!isBusy()) {
            return;
        }
        *isWanted_ = false;
        const Fallible<Delivery> outcome = watcher_.result();
        if (outcome) {
            (*outcome)();
        } else {
            onFault(outcome.error());
        }
    });
}

void Errand::start(std::function<Delivery(const GoesOn&)> work) {
    cancel();
    isWanted_ = std::make_shared<std::atomic<bool>>(true);
    watcher_.setFuture(QtConcurrent::run([work = std::move(work), isWanted = isWanted_] {
        return attempt([&] { return work([&] { return isWanted->load(); }); });
    }));
}

void Errand::cancel() {
    *isWanted_ = false;
}

} // namespace lightcone
