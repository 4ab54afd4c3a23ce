#include <lightcone/causality/execution.h>
#include <lightcone/causality/operation_places.h>
#include <lightcone/trace/checks.h>

namespace lightcone {

Execution::Execution() : Execution(of(Trace()).value()) {}

Result<Execution> Execution::of(Trace trace) {
    if (auto problem = checkContents(trace)) {
        return Result<Execution>(std::unexpect, std::move(*problem));
    }
    auto order = CausalOrder::of(trace);
    if (!order) {
        return Result<Execution>(std::unexpect, order.error());
    }
    return ofOrdered(std::move(trace), std::move(*order));
}

Result<Execution> Execution::ofOrdered(Trace trace, CausalOrder order) {
    if (const auto misplaced = findMisplacedOperation(trace, order)) {
        return Result<Execution>(std::unexpect, *misplaced);
    }
    auto timeline = Timeline::of(trace, order);
    if (!timeline) {
        return Result<Execution>(std::unexpect, timeline.error());
    }
    return Execution({.trace = std::move(trace), .order = std::move(order), .timeline = std::move(*timeline)});
}

Execution withTicks(const Execution& execution, Ticks ticks) {
    Trace trace = execution.trace();
    trace.preamble().rules.ticks = ticks;
    return Execution::of(std::move(trace)).value();
}

} // namespace lightcone
