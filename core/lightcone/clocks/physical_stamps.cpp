#include <lightcone/causality/round_trips.h>
#include <lightcone/clocks/physical_stamps.h>

#include <algorithm>

namespace lightcone {
namespace {

std::int64_t slewRateOf(const Operation& operation) {
    return operation.number(1).value_or(PhysicalClock::usualSlewRate);
}

} // namespace

PhysicalStamps::PhysicalStamps(Execution execution)
    : execution_(std::move(execution)), walls_(execution_.order().eventIdLimit()) {
    const Trace& trace = execution_.trace();
    for (const ProcessId process : trace.processes()) {
        const ClockSettings& clocks = trace.process(process).clocks;
        eras_.push_back({{.from = std::numeric_limits<Millis>::min(), .clock = {clocks.skew, clocks.drift}}});
    }
    const std::map<EventId, RoundTrip> trips = findRoundTrips(trace, execution_.order());
    for (const EventId event : execution_.order().sorted()) {
        std::vector<Era>& eras = eras_[execution_.order().lane(event)];
        const Millis now = execution_.timeline().time(event);
        const auto set = [&]() -> PhysicalClock& {
            return eras.back().start == event
                       ? eras.back().clock
                       : eras.emplace_back(Era{.start = event, .from = now, .clock = eras.back().clock}).clock;
        };
        for (const Operation& operation : trace.operations(event)) {
            if (operation.name == ops::jump) {
                set().jump(operation.number(0).value_or(0));
            } else if (operation.name == ops::slew) {
                set().slew(now, operation.number(0).value_or(0), slewRateOf(operation));
            } else if (operation.name == ops::ntp) {
                const RoundTrip& trip = trips.at(event);
                const NtpExchange& exchange = exchanges_[event] = {.requestSent = walls_[trip.requestSent],
                                                                   .requestReceived = walls_[trip.requestReceived],
                                                                   .replySent = walls_[trip.replySent],
                                                                   .replyReceived = eras.back().clock.wall(now)};
                const Millis slewed = operation.chooses(0, "slew") ? exchange.offset() : 0;
                set().slew(now, slewed, slewRateOf(operation));
                set().jump(exchange.offset() - slewed);
            }
        }
        walls_[event] = eras.back().clock.wall(now);
    }
}

Millis PhysicalStamps::monotonic(EventId event) const {
    return eras_[execution_.order().lane(event)].front().clock.monotonic(execution_.timeline().time(event));
}

TrueTimeInterval PhysicalStamps::interval(EventId event) const {
    return TrueTimeInterval::around(walls_[event],
                                    execution_.trace().lane(execution_.order().lane(event)).clocks.uncertainty);
}

Millis PhysicalStamps::wallAt(std::size_t lane, Millis trueTime) const {
    return std::prev(std::ranges::upper_bound(eras_[lane], trueTime, {}, &Era::from))->clock.wall(trueTime);
}

} // namespace lightcone
