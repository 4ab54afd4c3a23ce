#include <lightcone/check/logbook.h>

#include <algorithm>

namespace lightcone::check {
namespace {

constexpr std::size_t noLane = std::numeric_limits<std::size_t>::max();
constexpr Count noRecord = std::numeric_limits<Count>::max();

bool takesIn(Claim claim) {
    return claim == Claim::Receives || claim == Claim::Delivers;
}

} // namespace

Logbook::Logbook(const Execution& execution, Claims claims)
    : execution_(&execution), claims_(std::move(claims)),
      areArrowsNamed_(records().arrows() == Records::Arrows::ByNames),
      firstCounters_(execution.order().laneCount(), noRecord) {
    learnHabits();
    const Trace& trace = execution.trace();
    for (std::size_t lane = 0; lane < trace.laneCount(); ++lane) {
        const ProcessId host = trace.processes()[lane];
        lanes_.resize(std::max(lanes_.size(), host.index() + 1), noLane);
        lanes_[host] = lane;
        const std::vector<EventId>& line = trace.lane(lane).events;
        const auto first = std::ranges::find_if(line, [this](EventId event) { return records().has(event); });
        if (first != line.end()) {
            records().readClock(*first, entries_);
            const auto own = std::ranges::find(entries_, host, &Records::Entry::host);
            firstCounters_[lane] = own != entries_.end() ? own->count : 0;
        }
    }
}

/// From the first records that an arrow ends at. Labels are trusted if nearly all of those say that they receive.
void Logbook::learnHabits() {
    constexpr std::size_t mostAsked = 1000;
    const std::span<const Receipt> all = execution_->trace().receipts();
    const std::span<const Receipt> asked = all.first(records().size() > 0 ? std::min(all.size(), mostAsked) : 0);
    std::size_t telling = 0;
    for (const Receipt receipt : asked) {
        const Claim claim = claims_(receipt.event);
        telling += takesIn(claim) ? 1 : 0;
        logsDelivering_ = logsDelivering_ || claim == Claim::Delivers;
    }
    const std::size_t mostSilent = std::max(std::min<std::size_t>(asked.size() / 3, 2), asked.size() / 20);
    trustsLabels_ = areArrowsNamed_ || (telling > 0 && asked.size() - telling <= mostSilent);
}

void Logbook::mergeInto(Clock& clock, EventId record, const std::map<EventId, Clock>& corrected) {
    if (const auto found = corrected.find(record); found != corrected.end()) {
        std::ranges::transform(clock, found->second, clock.begin(), std::ranges::max);
        return;
    }
    records().readClock(record, entries_);
    const bool hasOneEntry = isLamport();
    for (const auto [host, count] : entries_) {
        if (lanes_.covers(host) && lanes_[host] != noLane) {
            Count& entry = clock[hasOneEntry ? 0 : lanes_[host]];
            entry = std::max(entry, count);
        }
    }
}

/// Any entry that rises makes an arrow by clocks. One that neither end owns up to is a slip, not a message.
bool Logbook::isBelievable(EventId sender, Claim claim) const {
    if (areArrowsNamed_ || !trustsLabels_ || takesIn(claim)) {
        return true;
    }
    return firstCounters_[execution_->order().lane(sender)] == noRecord || claims_(sender) == Claim::Sends;
}

bool Logbook::isDeliveredLater(EventId record) const {
    const CausalOrder& order = execution_->order();
    return std::ranges::any_of(order.receives(record), [&](MessageId message) {
        return std::ranges::any_of(order.receivers(message), [&](EventId other) {
            return order.lane(other) == order.lane(record) && order.position(other) > order.position(record) &&
                   claims_(other) == Claim::Delivers;
        });
    });
}

Role Logbook::roleOf(EventId record, Claim claim, bool hasArrows) const {
    const bool isCited = !execution_->order().sends(record).empty();
    const bool receives = hasArrows || takesIn(claim);
    // Clocks show no message that is lost or brings no news, and cannot tell apart records with one counter.
    const bool isUnsure = !areArrowsNamed_ && !receives && claim == Claim::Nothing && (isCited || !trustsLabels_);
    return {.sends = isCited || claim == Claim::Sends, .receives = receives, .isUnsure = isUnsure};
}

void Logbook::readSenders(EventId record, Claim claim, Step& step) const {
    const CausalOrder& order = execution_->order();
    bool hasArrows = false;
    step.senders.clear();
    for (const MessageId message : order.receives(record)) {
        if (const EventId sender = order.sender(message); isBelievable(sender, claim)) {
            hasArrows = true;
            if (records().has(sender)) {
                step.senders.push_back(sender);
            } else {
                step.counters.isExact = false;
            }
        }
    }
    if (areArrowsNamed_ && !hasArrows && takesIn(claim)) {
        step.counters.isExact = false;
    }
    step.counters.role = roleOf(record, claim, hasArrows);
    step.mayWait = logsDelivering_ && claim == Claim::Receives && (!hasArrows || isDeliveredLater(record));
}

void Logbook::read(EventId record, Step& step, const std::map<EventId, Clock>& corrected) {
    const CausalOrder& order = execution_->order();
    const std::size_t lane = order.lane(record);
    for (Clock* clock : {&step.before, &step.carried, &step.logged}) {
        clock->assign(isLamport() ? 1 : order.laneCount(), 0);
    }
    step.own = isLamport() ? 0 : lane;
    step.counters = {.lane = static_cast<std::uint32_t>(lane)};
    for (step.previous = order.previous(record); step.previous && !records().has(step.previous);) {
        step.previous = order.previous(step.previous);
        step.counters.isExact = false;
    }
    readSenders(record, claims_(record), step);
    mergeInto(step.logged, record, {});
    if (step.previous) {
        mergeInto(step.before, step.previous, corrected);
    }
    for (const EventId sender : step.senders) {
        mergeInto(step.carried, sender, corrected);
    }

    Counters& counters = step.counters;
    counters.before = step.before[step.own];
    counters.carried = step.carried[step.own];
    counters.logged = step.logged[step.own];
    counters.isFirst = !step.previous;
    // A line that starts further on is an excerpt, or has a start value.
    const bool startsLate = counters.isFirst && counters.logged > counters.carried + 1;
    counters.isExact = counters.isExact && !startsLate;
    const bool onlyStarts = counters.isFirst && counters.logged == 0 && !counters.role.sends && !counters.role.receives;
    counters.role.isExempt = step.mayWait || onlyStarts;
}

} // namespace lightcone::check
