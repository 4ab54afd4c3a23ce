#include "analysis/checking/inspection.h"

#include "import/log/verbs.h"

#include <algorithm>
#include <utility>

namespace lightcone {

Inspection::Inspection(AnalysisPtr analysis, const check::Options& options, std::vector<Ruling> rulings)
    : analysis_(std::move(analysis)), options_(options),
      report_(check::inspect(analysis_->execution(), claimsOf(analysis_->trace()), options)) {
    for (Ruling& ruling : rulings) {
        addRuling(std::move(ruling));
    }
}

Inspection::Inspection(AnalysisPtr analysis, Ruling ruling) : analysis_(std::move(analysis)) {
    addRuling(std::move(ruling));
}

void Inspection::addRuling(Ruling ruling) {
    for (check::Finding& finding : std::exchange(ruling.findings, {})) {
        finding.rule = static_cast<std::uint32_t>(rulings_.size());
        report_.findings.push_back(finding);
    }
    std::ranges::stable_sort(report_.findings, {}, &check::Finding::event);
    rulings_.push_back(std::move(ruling));
}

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
