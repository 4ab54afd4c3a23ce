#include <lightcone/check/check.h>

#include <algorithm>

namespace lightcone::check {
namespace {

/// Most logs keep the usual rules, and are then read only once.
Report inspectClocks(Logbook logbook, std::optional<Ticks> ticks) {
    Conventions conventions{.rules = {.ticks = ticks.value_or(Ticks{})}};
    Slips slips = findSlips(logbook, conventions);
    if (!slips.findings.empty() || !slips.doubts.empty()) {
        if (Conventions fitted = bestFit(logbook, ticks); fitted != conventions) {
            conventions = std::move(fitted);
            slips = findSlips(logbook, conventions);
        }
    }
    return {.conventions = conventions, .findings = std::move(slips.findings), .doubts = std::move(slips.doubts)};
}

} // namespace

Report inspect(const Execution& execution, const Claims& claims, const Options& options) {
    Report report;
    if (const Records& records = execution.trace().records();
        records.size() > 0 && records.stamps() != Records::Stamps::None) {
        report = inspectClocks(Logbook(execution, claims), options.ticks);
    }
    if (options.order) {
        std::ranges::move(findEarlyDeliveries(trafficOf(execution, claims), *options.order),
                          std::back_inserter(report.findings));
    }
    std::ranges::stable_sort(report.findings, {}, &Finding::event);
    std::ranges::sort(report.doubts, {}, &Finding::event);
    return report;
}

} // namespace lightcone::check
