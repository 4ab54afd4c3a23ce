#pragma once

#include <lightcone/check/conventions.h>
#include <lightcone/check/finding.h>

namespace lightcone::check {

struct Slips {
    std::vector<Finding> findings;
    /// Own entries that rise by more than is due. Events that were not logged would explain them.
    std::vector<Finding> doubts;
};

/// Compares each logged clock with those of its direct causes, so a slip is found where it is made and not again in
/// all that follow. A record that follows from what a cause should have logged is right too: that cause was misprinted.
Slips findSlips(Logbook& logbook, const Conventions& conventions);

/// What the record should have logged. Where causes are missing from the log, the least change that makes it possible.
Clock dueClock(const Step& step, const Conventions& conventions);

} // namespace lightcone::check
