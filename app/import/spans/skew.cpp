#include "import/spans/skew.h"

#include "base/strings.h"

#include <map>

namespace lightcone::spans {

std::vector<Skew> findSkews(const Trace& trace, const RecordedTimes& times) {
    struct Flight {
        Nanos length; ///< By two clocks: the true length, less how far the receiver's is behind.
        EventId sender;
        EventId receiver;
    };
    std::map<std::pair<ProcessId, ProcessId>, Flight> shortest;
    for (const auto [message, receiver] : trace.receipts()) {
        const EventId sender = trace.sender(message);
        const std::optional<Nanos> left = times[sender];
        const std::optional<Nanos> arrived = times[receiver];
        if (left && arrived && trace.processOf(sender) != trace.processOf(receiver)) {
            const Flight flight{.length = *arrived - *left, .sender = sender, .receiver = receiver};
            Flight& kept =
                shortest.try_emplace({trace.processOf(sender), trace.processOf(receiver)}, flight).first->second;
            kept = flight.length < kept.length ? flight : kept;
        }
    }
    std::vector<Skew> skews;
    for (const auto& [ends, flight] : shortest) {
        if (flight.length >= Nanos::zero()) {
            continue;
        }
        faults::ClockBehind facts{.behind = fromUtf8(trace.process(ends.second).name),
                                  .ahead = fromUtf8(trace.process(ends.first).name),
                                  .least = -flight.length};
        // Bounds that cross mean that the skew changed meanwhile, and then only the lower one holds.
        if (const auto back = shortest.find({ends.second, ends.first});
            back != shortest.end() && back->second.length >= facts.least) {
            facts.most = back->second.length;
        }
        skews.push_back({.sender = flight.sender, .receiver = flight.receiver, .facts = std::move(facts)});
    }
    return skews;
}

} // namespace lightcone::spans
