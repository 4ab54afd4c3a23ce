#include "import/log/arrows.h"

#include "base/fault.h"
#include "base/strings.h"
#include "import/log/host_lines.h"
#include "import/log/log_faults.h"
#include "notation/trace_faults.h"

namespace lightcone {
namespace {

/// Each entry that rises offers that host's record as a cause; those that no other offer covers become arrows.
class ArrowFinder {
public:
    /// A host that restarts repeats its counters with unrelated clocks, which can close a false loop. Without
    /// `trustsRepeats`, such records get no arrows.
    ArrowFinder(const LogDraft& draft, bool trustsRepeats)
        : draft_(&draft), trustsRepeats_(trustsRepeats), trace_(draft.trace), warnings_(draft.warnings),
          messageOf_(trace_.eventIdLimit()), hosts_(trace_.laneCount()), covered_(trace_.laneCount()) {}

    /// The hosts take turns as they did in the files, which keeps the clocks that are being read near each other.
    void run() {
        for (std::size_t turn = 0; turn < trace_.eventIdLimit(); ++turn) {
            const ProcessId host = trace_.processOf(EventId(turn));
            const EventId event = trace_.process(host).events[hosts_[host].done++];
            if (draft_->records->has(event) && (trustsRepeats_ || trace_.stride(event) > 0)) {
                follow(host, event);
            }
        }
    }

    Trace& trace() { return trace_; }
    Warnings& warnings() { return warnings_; }

private:
    struct Offer {
        ProcessId host;
        Count count = 0;
    };

    struct Host {
        std::size_t done = 0;
        Table<ProcessId, Count> known; ///< The largest entries so far along its line.
        std::vector<ProcessId> heardOf;
    };

    [[nodiscard]] QString nameOf(ProcessId host) const { return fromUtf8(trace_.process(host).name); }

    void follow(ProcessId host, EventId record) {
        auto& [done, known, heardOf] = hosts_[host];
        known.resize(trace_.laneCount());
        draft_->records->readClock(record, clock_);
        offers_.clear();
        std::size_t kept = 0;
        for (const auto [other, count] : clock_) {
            kept += other != host && known[other] > 0 && count >= known[other] ? 1 : 0;
            if (other != host && count > known[other]) {
                offers_.push_back({.host = other, .count = count});
            }
        }
        if (kept < heardOf.size()) {
            warnOfFall(host, record);
        }
        for (const auto [other, count] : offers_) {
            if (std::exchange(known[other], count) == 0) {
                heardOf.push_back(other);
            }
        }
        known[host] = draft_->counters[record];
        if (!offers_.empty()) {
            drawArrows(host, record);
        }
    }

    void warnOfFall(ProcessId host, EventId record) {
        warnings_.add<faults::EntryFalls>([&] {
            const auto logged = [this](ProcessId other) {
                const auto entry = std::ranges::find(clock_, other, &Records::Entry::host);
                return entry != clock_.end() ? entry->count : 0;
            };
            const Table<ProcessId, Count>& known = hosts_[host].known;
            const ProcessId fallen = *std::ranges::min_element(
                hosts_[host].heardOf, {}, [&](ProcessId other) { return logged(other) >= known[other]; });
            return Warning{.fault = faultAt(*draft_->records, record,
                                            faults::EntryFalls{.host = nameOf(host),
                                                               .other = nameOf(fallen),
                                                               .from = known[fallen],
                                                               .to = logged(fallen)}),
                           .event = record};
        });
    }

    /// The first entry of `causeClock_` that the host lags behind, if any.
    [[nodiscard]] ProcessId newsFor(ProcessId host) const {
        const auto ahead = std::ranges::find_if(
            causeClock_, [&](Records::Entry entry) { return entry.count > hosts_[host].known[entry.host]; });
        return ahead != causeClock_.end() ? ahead->host : ProcessId();
    }

    /// Leaves in `causeClock_` what the event knows; a stand-in knows at least what the last record before it did.
    EventId readCause(ProcessId host, Offer offer) {
        const std::vector<EventId>& line = trace_.process(offer.host).events;
        const auto counterOf = [this](EventId event) { return draft_->counters[event]; };
        const bool isInPlace = offer.count <= line.size() && counterOf(line[offer.count - 1]) == offer.count &&
                               (offer.count == 1 || counterOf(line[offer.count - 2]) != offer.count);
        auto cause = isInPlace ? line.begin() + static_cast<std::ptrdiff_t>(offer.count - 1)
                               : std::ranges::lower_bound(line, offer.count, {}, counterOf);
        for (; trustsRepeats_ && cause + 1 != line.end() && counterOf(cause[1]) == offer.count; ++cause) {
            draft_->records->readClock(cause[1], causeClock_);
            if (newsFor(host)) {
                break;
            }
        }
        causeClock_.clear();
        if (const EventId witness = draft_->records->has(*cause) || cause == line.begin() ? *cause : cause[-1];
            draft_->records->has(witness)) {
            draft_->records->readClock(witness, causeClock_);
        }
        return *cause;
    }

    /// An offer that is already covered need not be read, as its coverer knows all that it does.
    void drawArrows(ProcessId host, EventId record) {
        causes_.clear();
        for (const Offer& offer : offers_) {
            covered_[offer.host] = 0;
        }
        for (const Offer& offer : offers_) {
            if (covered_[offer.host] >= offer.count) {
                continue;
            }
            causes_.emplace_back(offer, readCause(host, offer));
            for (const auto [other, count] : causeClock_) {
                covered_[other] = std::max(covered_[other], other != offer.host ? count : 0);
            }
        }
        for (const auto& [offer, cause] : causes_) {
            if (covered_[offer.host] < offer.count) {
                checkCause(host, record, offer);
                MessageId& message = messageOf_[cause];
                if (!message) {
                    message = trace_.addMessage(cause);
                }
                trace_.addReceipt(message, record);
            }
        }
    }

    void checkCause(ProcessId host, EventId record, Offer offer) {
        if (causes_.size() > 1) {
            readCause(host, offer);
        }
        if (const ProcessId ahead = newsFor(host)) {
            warnings_.add<faults::CauseKnowsMore>([&] {
                return Warning{.fault = faultAt(*draft_->records, record,
                                                faults::CauseKnowsMore{.host = nameOf(host),
                                                                       .causeHost = nameOf(offer.host),
                                                                       .causeCounter = offer.count,
                                                                       .third = nameOf(ahead)}),
                               .event = record};
            });
        }
    }

    const LogDraft* draft_;
    bool trustsRepeats_;
    Trace trace_;
    Warnings warnings_;
    Table<EventId, MessageId> messageOf_;
    Table<ProcessId, Host> hosts_;
    Table<ProcessId, Count> covered_;
    std::vector<Records::Entry> clock_;
    std::vector<Records::Entry> causeClock_;
    std::vector<Offer> offers_;
    std::vector<std::pair<Offer, EventId>> causes_;
};

[[noreturn]] void refuse(const LogDraft& draft, const Problem& problem) {
    const Cause cause = causeOf(problem, draft.trace);
    if (const auto* loop = std::get_if<CausalLoop>(&problem)) {
        throw FaultError(faultAt(*draft.records, std::ranges::min(loop->events),
                                 faults::ClockLoop{.events = cause.as<faults::CausalLoop>()->events}));
    }
    throw FaultError({.cause = cause});
}

} // namespace

Execution inferArrows(LogDraft& draft) {
    arrangeHosts(draft);
    draft.trace.preamble().notation.labels = LabelStyle::Brief;
    for (bool trustsRepeats = true;; trustsRepeats = false) {
        ArrowFinder finder(draft, trustsRepeats);
        finder.run();
        Result<Execution> execution = Execution::of(std::move(finder.trace()));
        if (execution) {
            draft.warnings = std::move(finder.warnings());
            return std::move(*execution);
        }
        if (!trustsRepeats || !draft.trace.performs("repeat")) {
            refuse(draft, execution.error());
        }
    }
}

} // namespace lightcone
