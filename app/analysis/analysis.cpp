#include "analysis/analysis.h"

#include <QCoreApplication>
#include <QThread>

namespace lightcone {

const void* Analysis::derive(std::type_index type, Make make) const {
    const QCoreApplication* application = QCoreApplication::instance();
    std::unique_lock finding(mutex_);
    Slot& slot = derived_[type];
    if (application != nullptr && application->thread() == QThread::currentThread()) {
        slot.askedByWindow = make;
    }
    finding.unlock();
    const std::scoped_lock making(slot.mutex);
    if (!slot.value) {
        slot.value = make(*this);
    }
    return slot.value.get();
}

void Analysis::prepareLike(const Analysis& other) const {
    std::vector<std::pair<std::type_index, Make>> asked;
    std::unique_lock finding(other.mutex_);
    for (const auto& [type, slot] : other.derived_) {
        if (slot.askedByWindow != nullptr) {
            asked.emplace_back(type, slot.askedByWindow);
        }
    }
    finding.unlock();
    for (const auto& [type, make] : asked) {
        derive(type, make);
    }
}

} // namespace lightcone
