#include "import/log/loop_repair.h"

#include "base/strings.h"
#include "import/log/links.h"
#include "import/log/log_faults.h"
#include "import/log/verbs.h"

#include <algorithm>

namespace lightcone {
namespace {

struct Repair {
    std::vector<RecordLink> links;
    EventId slip;         ///< The first record whose clock cannot be.
    std::size_t cost = 0; ///< Grows with all that it had to excuse.
};

/// Finds arrows as `inferArrows` does, but believes no entry that the host's next record takes back, and no cause
/// that has heard of its effect.
class LoopMender {
public:
    /// Every receive is taken to have added `raise` to its sender's entry.
    LoopMender(LoggedClocks& clocks, Count raise)
        : clocks_(&clocks), trace_(&clocks.draft().trace), raise_(raise), counters_(trace_->laneCount()) {
        for (const ProcessId host : trace_->processes()) {
            mendCounters(host);
        }
    }

    Repair mend() && {
        for (const ProcessId host : trace_->processes()) {
            known_ = Table<ProcessId, Count>(trace_->laneCount());
            for (const EventId record : clocks_->line(host)) {
                if (clocks_->hasNews(record) || hasDoubtedNews_) {
                    follow(record);
                }
            }
        }
        for (const RecordLink& link : cutLoops(*clocks_, repair_.links)) {
            suspect(link.receive);
        }
        return std::move(repair_);
    }

private:
    enum class Standing : std::uint8_t { Sound, KnowsMore, KnowsEffect };
    struct Candidate {
        ProcessId host;
        Count count = 0;
        EventId record; ///< None if its host has no record so early.
        Standing standing = Standing::KnowsEffect;
    };

    void suspect(EventId record) {
        repair_.slip = std::min(repair_.slip, record);
        ++repair_.cost;
    }
    [[nodiscard]] Verb verbAt(EventId record) const { return verbOf(trace_->label(record, {})); }
    [[nodiscard]] EventId after(EventId record) const {
        const std::vector<EventId>& line = clocks_->line(clocks_->hostOf(record));
        return record != line.back() ? line[clocks_->position(record) + 1] : EventId();
    }

    /// A counter between two that are 2 apart is the one between them, whatever was typed.
    void mendCounters(ProcessId host) {
        Count last = 0;
        for (const EventId record : clocks_->line(host)) {
            const EventId next = after(record);
            const Count logged = clocks_->counter(record);
            const bool isMistyped = next && clocks_->counter(next) == last + 2 && (logged < last || logged > last + 2);
            if (isMistyped) {
                suspect(record);
            }
            last = isMistyped ? last + 1 : std::max(last, logged);
            counters_[host].push_back(last);
        }
    }

    /// Its clock, with no entry above that of the next record.
    Table<ProcessId, Count> believedClock(EventId record) {
        Table<ProcessId, Count> clock = clocks_->clockOf(record);
        if (const EventId next = after(record)) {
            std::ranges::transform(clock, clocks_->clockOf(next), clock.begin(), std::ranges::min);
        }
        clock[clocks_->hostOf(record)] = 0;
        return clock;
    }

    Candidate candidateFor(EventId effect, ProcessId host, Count count) {
        const std::vector<Count>& counters = counters_[host];
        const auto end = std::ranges::upper_bound(counters, count);
        if (end == counters.begin()) {
            return {.host = host, .count = count};
        }
        const auto first = std::ranges::lower_bound(counters, *std::prev(end));
        const EventId cause = clocks_->line(host)[static_cast<std::size_t>(first - counters.begin())];
        const ProcessId own = clocks_->hostOf(effect);
        const std::size_t position = clocks_->position(effect);
        Table<ProcessId, Count> carried = believedClock(cause);
        Candidate candidate{.host = host, .count = count, .record = cause};
        if (std::exchange(carried[own], 0) <= (position > 0 ? counters_[own][position - 1] : 0) + raise_) {
            const bool isKnown = std::ranges::equal(carried, clocks_->clockOf(effect), std::less_equal());
            candidate.standing = isKnown && *first == count ? Standing::Sound : Standing::KnowsMore;
        }
        return candidate;
    }

    void follow(EventId record) {
        const Table<ProcessId, Count> logged = clocks_->clockOf(record);
        const EventId next = after(record);
        const Table<ProcessId, Count> later = clocks_->clockOf(next ? next : record);
        std::vector<Candidate> candidates;
        hasDoubtedNews_ = false;
        for (const ProcessId host : trace_->processes()) {
            if (host == clocks_->hostOf(record) || logged[host] <= known_[host]) {
                continue;
            }
            const bool isTakenBack = later[host] < logged[host] && later[host] >= known_[host];
            const Count count = isTakenBack ? later[host] : logged[host];
            const Candidate candidate = candidateFor(record, host, count - std::min(count, raise_));
            if (isTakenBack) {
                suspect(record);
                // What is left of the rise may be the next record's own news.
                if (count == known_[host] || candidate.standing != Standing::Sound || verbAt(next) == Verb::Receive) {
                    hasDoubtedNews_ = true;
                    continue;
                }
            }
            known_[host] = count;
            candidates.push_back(candidate);
        }
        link(record, std::move(candidates));
    }

    /// The sounder candidates go first, so of two that cover each other the sounder stays.
    std::vector<Candidate> uncovered(std::vector<Candidate> candidates) {
        std::ranges::stable_sort(candidates, {}, &Candidate::standing);
        Table<ProcessId, Count> covered(trace_->laneCount());
        const auto isCovered = [&](const Candidate& candidate) {
            return covered[candidate.host] >= candidate.count + raise_;
        };
        for (const Candidate& candidate : candidates) {
            if (!isCovered(candidate) && candidate.standing != Standing::KnowsEffect) {
                std::ranges::transform(covered, believedClock(candidate.record), covered.begin(), std::ranges::max);
            }
        }
        std::erase_if(candidates, isCovered);
        return candidates;
    }

    void link(EventId record, std::vector<Candidate> candidates) {
        candidates = uncovered(std::move(candidates));
        repair_.cost += candidates.size() > 1 ? 1 : 0;
        for (Candidate& cause : candidates) {
            if (cause.standing == Standing::KnowsEffect) {
                suspect(record);
                // It may be this one receive that raised its sender's entry.
                cause = candidateFor(record, cause.host, cause.count - std::min<Count>(cause.count, 1));
                if (cause.standing != Standing::Sound || verbAt(cause.record) == Verb::Receive) {
                    continue;
                }
            }
            const bool isSound = cause.standing == Standing::Sound;
            const bool isSend = verbAt(cause.record) == Verb::Send;
            repair_.cost += isSound && isSend ? 0 : 1;
            repair_.links.push_back({.send = cause.record,
                                     .receive = record,
                                     .doubt = static_cast<std::uint8_t>((isSound ? 0 : 2) + (isSend ? 0 : 1))});
        }
    }

    LoggedClocks* clocks_;
    const Trace* trace_;
    Count raise_;
    Table<ProcessId, std::vector<Count>> counters_; ///< Along each line; they never fall.
    Table<ProcessId, Count> known_;
    bool hasDoubtedNews_ = false; ///< In the last record, so the next may have news without showing a rise.
    Repair repair_;
};

void undoArranging(LogDraft& draft) {
    std::vector<EventId> standIns;
    for (std::size_t event = draft.records->size(); event < draft.trace.eventIdLimit(); ++event) {
        standIns.emplace_back(event);
    }
    draft.trace.removeEvents(standIns);
    for (const auto& [event, operations] : std::map(draft.trace.operations())) {
        draft.trace.setOperations(event, {});
    }
    for (const ProcessId host : draft.trace.processes()) {
        std::vector<EventId> line = draft.trace.process(host).events;
        std::ranges::sort(line);
        draft.trace.arrange(host, std::move(line));
    }
    draft.warnings.withdraw<faults::Gap, faults::RepeatedCounter, faults::CounterNotStarted, faults::CitedPastEnd>();
}

} // namespace

Trace drawAroundLoops(LogDraft& draft) {
    undoArranging(draft);
    LoggedClocks clocks(draft);
    const Repair once = LoopMender(clocks, 0).mend();
    const Repair always = LoopMender(clocks, 1).mend();
    const bool raisesSender = !always.slip && !always.links.empty() && always.cost < once.cost;
    const Repair& repair = raisesSender ? always : once;
    const EventId slip = raisesSender ? std::ranges::min(repair.links, {}, &RecordLink::receive).receive
                                      : std::min(repair.slip, clocks.all().back());
    const QString host = fromUtf8(draft.trace.process(clocks.hostOf(slip)).name);
    draft.warnAt(slip, raisesSender ? Cause(faults::SenderRaised{.host = host}) : faults::ClockLoop{.host = host});

    Trace trace = takeAsWritten(draft, clocks);
    Table<EventId, MessageId> messageOf(trace.eventIdLimit());
    drawLinks(trace, repair.links, messageOf);
    return trace;
}

} // namespace lightcone
