#pragma once

#include <lightcone/trace/units.h>

#include <cstddef>
#include <vector>

namespace lightcone::protocol::search {

/// The earliest times of some moments that keep given distances from each other. The first moment is at 0.
class Timetable {
public:
    struct Distance {
        std::size_t from = 0;
        std::size_t to = 0;
        Millis least = 0; ///< If it is negative, `from` is at most that much later than `to`.
    };

    explicit Timetable(std::size_t moments);

    [[nodiscard]] Millis timeOf(std::size_t moment) const { return times_[moment]; }
    /// Keeps all of them from now on or, if that cannot be done, none.
    void keepIfPossible(const std::vector<Distance>& distances);

private:
    bool add(const Distance& distance);

    std::vector<Millis> times_;
    std::vector<std::vector<Distance>> kept_; ///< By the moment that they start from.
    std::vector<std::pair<std::size_t, Millis>> undo_;
};

} // namespace lightcone::protocol::search
