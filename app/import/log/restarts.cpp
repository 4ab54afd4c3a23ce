#include "import/log/restarts.h"

#include <algorithm>

namespace lightcone {

bool RestartWatch::hear(std::size_t host, Count counter, qsizetype line) {
    if (host >= hosts_.size()) {
        hosts_.resize(host + 1);
    }
    firstLine_ = firstLine_ == 0 ? line : firstLine_;
    lastLine_ = line;
    Counters& own = hosts_[host];
    const bool restarts = counter <= 1 && own.isHeard && counter == own.first && own.last > counter;
    if (restarts) {
        restartLine_ = restartLine_ == 0 ? line : restartLine_;
        for (Counters& counters : hosts_) {
            counters = {.before = counters.isHeard ? std::optional(counters.last) : std::nullopt};
        }
    }
    // A host's first counter in the new run, or its second after a line printed again, takes up where it left off.
    const bool leaps = own.isHeard ? own.last == own.first && counter > own.last + 1 : counter > 1;
    carriesOn_ = carriesOn_ || (leaps && own.before && counter == *own.before + 1);
    own.first = own.isHeard ? own.first : counter;
    own.last = counter;
    own.isHeard = true;
    return restarts;
}

std::optional<qsizetype> RestartWatch::restart() const {
    const bool isLong = 2 * (lastLine_ - restartLine_ + 1) >= restartLine_ - firstLine_;
    const bool hasEveryHost =
        std::ranges::all_of(hosts_, [](const Counters& counters) { return counters.isHeard || !counters.before; });
    return restartLine_ > 0 && lastLine_ > restartLine_ && !carriesOn_ && (isLong || hasEveryHost)
               ? std::optional(restartLine_)
               : std::nullopt;
}

} // namespace lightcone
