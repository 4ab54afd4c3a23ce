#pragma once

#include "import/following/watched_file.h"
#include "import/reading.h"

#include <map>

namespace lightcone {

/// While a log is written, most of its problems pass by themselves: a record cites one that is still in a buffer.
/// So a new one is told only when it has lasted, and one about a half-written record never is.
class Patience {
public:
    static constexpr std::chrono::seconds length{2};

    /// These have been told already.
    explicit Patience(const std::vector<Warning>& told);

    /// Those of the log's present warnings that are to be told.
    std::vector<Warning> sift(const std::vector<Warning>& warnings, Instant now);

private:
    using Key = std::tuple<std::type_index, QString, qsizetype>;

    static Key keyOf(const Warning& warning);

    std::map<Key, std::optional<Instant>> since_; ///< Nothing for those that have been told.
};

} // namespace lightcone
