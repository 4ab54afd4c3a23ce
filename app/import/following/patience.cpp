#include "import/following/patience.h"

#include <QFileInfo>

namespace lightcone {

Patience::Patience(const std::vector<Warning>& told) {
    for (const Warning& warning : told) {
        since_[keyOf(warning)].reset();
    }
}

Patience::Key Patience::keyOf(const Warning& warning) {
    return {warning.fault.cause.kind(), QFileInfo(warning.fault.file).fileName(), warning.fault.place.line};
}

std::vector<Warning> Patience::sift(const std::vector<Warning>& warnings, Instant now) {
    std::map<Key, std::optional<Instant>> present;
    std::vector<Warning> told;
    for (const Warning& warning : warnings) {
        const Key key = keyOf(warning);
        const auto known = since_.find(key);
        std::optional<Instant> since = known != since_.end() ? known->second : now;
        if (!since || warning.severity == Warning::Severity::Notice ||
            (now - *since >= length && !warning.isOfOpenEnd)) {
            since.reset();
            told.push_back(warning);
        }
        present[key] = since;
    }
    since_ = std::move(present);
    return told;
}

} // namespace lightcone
