#include "analysis/checking/inspection.h"

#include "import/log/verbs.h"

#include <algorithm>

namespace lightcone {

Inspection::Inspection(AnalysisPtr analysis, const check::Options& options)
    : analysis_(std::move(analysis)), options_(options),
      report_(check::inspect(analysis_->execution(), claimsOf(analysis_->trace()), options)) {}

std::span<const check::Finding> Inspection::findingsAt(EventId event) const {
    return std::ranges::equal_range(report_.findings, event, {}, &check::Finding::event);
}

Clocks clocksToShow(const Inspection& inspection, const Clocks& usual) {
    constexpr std::size_t mostEvents = 100'000; // More would take a noticeable time to lay out again.
    const bool hasSlips = std::ranges::any_of(inspection.findings(), [](const check::Finding& finding) {
        return std::holds_alternative<check::Slip>(finding.details);
    });
    return hasSlips && usual == defaultClocks() && inspection.analysis().trace().eventIdLimit() <= mostEvents
               ? Clocks{findClock("logged")}
               : usual;
}

check::Claims claimsOf(const Trace& trace) {
    return [&trace](EventId event) {
        switch (verbOf(trace.label(event, {}))) {
        case Verb::Send: return check::Claim::Sends;
        case Verb::Receive: return check::Claim::Receives;
        case Verb::Deliver: return check::Claim::Delivers;
        default: return check::Claim::Nothing;
        }
    };
}

} // namespace lightcone
