#pragma once

#include <lightcone/check/delivery_order.h>
#include <lightcone/check/slips.h>

namespace lightcone::check {

struct Options {
    std::optional<Ticks> ticks; ///< None for those that fit best.
    std::optional<Order> order;

    bool operator==(const Options&) const = default;
};

struct Report {
    std::optional<Conventions> conventions; ///< None if no clock was logged.
    std::vector<Finding> findings;          ///< In the order of their events' ids, which is that of a log's lines.
    std::vector<Finding> doubts;            ///< See `Slips`. In the same order.
};

/// `claims` is asked about events only if the trace has records.
Report inspect(const Execution& execution, const Claims& claims, const Options& options = {});

} // namespace lightcone::check
