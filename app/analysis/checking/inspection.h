#pragma once

#include "analysis/checking/event_rule.h"
#include "analysis/clocks/clock_column.h"

#include <lightcone/check/check.h>

namespace lightcone {

/// What checking a run found. Any thread may make one.
class Inspection {
public:
    Inspection(AnalysisPtr analysis, const check::Options& options, std::vector<Ruling> rulings = {});
    /// Of that rule alone, and not of the clocks.
    Inspection(AnalysisPtr analysis, Ruling ruling);

    [[nodiscard]] const Analysis& analysis() const { return *analysis_; }
    [[nodiscard]] const check::Options& options() const { return options_; }
    [[nodiscard]] const check::Report& report() const { return report_; }
    [[nodiscard]] std::span<const check::Finding> findings() const { return report_.findings; }
    [[nodiscard]] std::span<const check::Finding> findingsAt(EventId event) const;
    [[nodiscard]] std::span<const Ruling> rulings() const { return rulings_; }

private:
    void addRuling(Ruling ruling);

    AnalysisPtr analysis_;
    check::Options options_;
    check::Report report_;
    std::vector<Ruling> rulings_; ///< Their findings have moved to the report.
};

using InspectionPtr = std::shared_ptr<const Inspection>;

/// The logged clocks in place of the default ones, if some are wrong: the findings speak of those. Otherwise `usual`.
Clocks clocksToShow(const Inspection& inspection, const Clocks& usual);

/// What each record's label says that it does. The trace must outlive it.
check::Claims claimsOf(const Trace& trace);

} // namespace lightcone
