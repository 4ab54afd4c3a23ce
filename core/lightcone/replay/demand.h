#pragma once

#include <lightcone/trace/trace.h>

namespace lightcone {

/// Measures of what a trace can make a replica hold, from which a data type estimates its work.
/// The trace must outlive it.
class Demand {
public:
    explicit Demand(const Trace& trace) : trace_(&trace) {}

    [[nodiscard]] double lanes() const { return static_cast<double>(trace_->laneCount()); }
    [[nodiscard]] double operations() const;
    /// How often the operation is performed.
    [[nodiscard]] double uses(std::string_view name) const;
    /// How many different first arguments it has.
    [[nodiscard]] double keys(std::string_view name) const;
    /// The bytes of its last arguments, added up.
    [[nodiscard]] double letters(std::string_view name) const;

private:
    const Trace* trace_;
};

} // namespace lightcone
