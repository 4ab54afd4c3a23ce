#pragma once

#include <lightcone/protocol/run.h>
#include <lightcone/trace/looks.h>

namespace lightcone::protocol {

/// A part of a run in which a process is in some state that its problem cares about.
struct Stretch {
    BarRole role = BarRole::Wanting;
    std::size_t from = 0;             ///< A step.
    std::optional<std::size_t> until; ///< A step of the same process, or none if it lasts.
    std::vector<Argument> details;    ///< A leader's term, or the arguments of the hint that a message is held back.
};

/// Read from inputs, outputs and hints alone, so a student's protocol gets them too. A crash ends them all.
std::vector<Stretch> stretchesOf(const Run& run, const ProblemKind& problem);

} // namespace lightcone::protocol
