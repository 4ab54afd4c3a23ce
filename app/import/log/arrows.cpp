#include "import/log/arrows.h"

#include "base/fault.h"
#include "base/strings.h"
#include "import/log/host_lines.h"
#include "import/log/log_faults.h"
#include "import/log/loop_repair.h"
#include "import/log/messages/named_arrows.h"
#include "import/log/printouts/printout_faults.h"
#include "import/log/repeats.h"
#include "notation/trace_faults.h"

namespace lightcone {
namespace {

/// What to make of records that repeat their host's counter. The more trust, the more is explained; the less, the
/// surer it is that the arrows close no false loop.
enum class Repeats : std::uint8_t {
    MaySend,        ///< Neither sends nor receives need tick, so a repeat can be the record that another host cites.
    MayReceive,     ///< A clock cites the first record with that counter.
    MayReceiveNews, ///< A host that restarts repeats its counters with unrelated clocks, and those get no arrows.
    Ignored,
};

/// Each entry that rises offers that host's record as a cause; those that no other offer covers become arrows.
class ArrowFinder {
public:
    ArrowFinder(const LogDraft& draft, Repeats repeats)
        : draft_(&draft), repeats_(repeats), hasRepeats_(draft.trace.performs("repeat")),
          receivesWithoutTick_(hasRepeats_ && someRepeatHasNews(draft)), trace_(draft.trace), warnings_(draft.warnings),
          messageOf_(trace_.eventIdLimit()), hosts_(trace_.laneCount()), covered_(trace_.laneCount()) {}

    /// The hosts take turns as they did in the files, which keeps the clocks that are being read near each other.
    void run() {
        for (std::size_t turn = 0; turn < trace_.eventIdLimit(); ++turn) {
            const ProcessId host = trace_.processOf(EventId(turn));
            const EventId event = trace_.process(host).events[hosts_[host].done];
            ++hosts_[host].done;
            if (draft_->records->has(event) && (repeats_ != Repeats::Ignored || trace_.stride(event) > 0)) {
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

    struct Sender {
        Offer offer;
        const EventId* event = nullptr; ///< On its host's line.
        ProcessId ahead;                ///< An entry in which it knows more than the receiver, if any.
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
        if (kept < heardOf.size() && repeats_ == Repeats::MayReceiveNews && trace_.stride(record) == 0) {
            return;
        }
        if (kept < heardOf.size()) {
            warnOfFall(host, record);
        }
        for (const auto [other, count] : offers_) {
            if (known[other] == 0) {
                heardOf.push_back(other);
            }
            known[other] = count;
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

    /// The host's records with the offer's counter: one, unless the counter repeats.
    [[nodiscard]] std::span<const EventId> recordsOf(Offer offer) const {
        const std::span<const EventId> line = trace_.process(offer.host).events;
        const auto counterOf = [this](EventId event) { return draft_->counters[event]; };
        if (!hasRepeats_ && offer.count <= line.size() && counterOf(line[offer.count - 1]) == offer.count) {
            return line.subspan(offer.count - 1, 1);
        }
        return std::ranges::equal_range(line, offer.count, {}, counterOf);
    }

    /// Leaves in `causeClock_` what the event knows; a stand-in knows at least what the last record before it did.
    void readCause(ProcessId host, const EventId* cause) {
        const bool isFirst = cause == trace_.process(host).events.data();
        const EventId witness = draft_->records->has(*cause) || isFirst ? *cause : cause[-1];
        causeClock_.clear();
        if (draft_->records->has(witness)) {
            draft_->records->readClock(witness, causeClock_);
        }
    }

    /// The first record with the offer's counter or, where a send may not tick, the last that knows just the same.
    const EventId* citedBy(Offer offer) {
        const std::span<const EventId> records = recordsOf(offer);
        const EventId* cause = records.data();
        for (; repeats_ == Repeats::MaySend && cause != &records.back() && !receivesWithoutTick_; ++cause) {
            if (!haveSameClock(*draft_->records, cause[0], cause[1])) {
                break;
            }
        }
        return cause;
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
            const EventId* cited = citedBy(offer);
            readCause(offer.host, cited);
            causes_.push_back({.offer = offer, .event = cited, .ahead = newsFor(host)});
            for (const auto [other, count] : causeClock_) {
                covered_[other] = std::max(covered_[other], other != offer.host ? count : 0);
            }
        }

        std::erase_if(causes_, [this](const Sender& cause) { return covered_[cause.offer.host] >= cause.offer.count; });
        if (causes_.size() > 1 && hasRepeats_ && repeats_ == Repeats::MaySend) {
            preferOneRepeat(host);
        }
        for (const Sender& cause : causes_) {
            checkCause(host, record, cause);
            MessageId& message = messageOf_[*cause.event];
            if (!message) {
                message = trace_.addMessage(*cause.event);
            }
            trace_.addReceipt(message, record);
        }
    }

    /// One message explains a record better than several, if some repeat knew all of the news and no more.
    void preferOneRepeat(ProcessId host) {
        constexpr std::size_t mostTried = 64;
        const auto isCovered = [this](const Sender& cause) {
            return std::ranges::any_of(causeClock_, [&](Records::Entry entry) {
                return entry.host == cause.offer.host && entry.count >= cause.offer.count;
            });
        };
        for (const Sender& cause : causes_) {
            const std::span<const EventId> repeats = recordsOf(cause.offer).subspan(1);
            for (const EventId& repeat : repeats.first(std::min(repeats.size(), mostTried))) {
                readCause(cause.offer.host, &repeat);
                if (!newsFor(host) && std::ranges::all_of(causes_, isCovered)) {
                    causes_ = {{.offer = cause.offer, .event = &repeat}};
                    return;
                }
            }
        }
    }

    void checkCause(ProcessId host, EventId record, const Sender& sender) {
        if (sender.ahead) {
            warnings_.add<faults::CauseKnowsMore>([&] {
                const faults::CauseKnowsMore cause{.host = nameOf(host),
                                                   .causeHost = nameOf(sender.offer.host),
                                                   .causeCounter = sender.offer.count,
                                                   .third = nameOf(sender.ahead)};
                return Warning{.fault = faultAt(*draft_->records, record, cause), .event = record};
            });
        }
    }

    const LogDraft* draft_;
    Repeats repeats_;
    bool hasRepeats_;
    bool receivesWithoutTick_;
    Trace trace_;
    Warnings warnings_;
    Table<EventId, MessageId> messageOf_;
    Table<ProcessId, Host> hosts_;
    Table<ProcessId, Count> covered_;
    std::vector<Records::Entry> clock_;
    std::vector<Records::Entry> causeClock_;
    std::vector<Offer> offers_;
    std::vector<Sender> causes_;
};

Execution executionOfLog(Trace trace) {
    Result<Execution> execution = Execution::of(std::move(trace));
    if (!execution) {
        throw FaultError({.cause = faults::TraceTooLarge{}}); // Its loops have been cut, so only its size can be amiss.
    }
    return std::move(*execution);
}

Execution inferFromClocks(LogDraft& draft) {
    arrangeHosts(draft);
    for (const Repeats repeats : {Repeats::MaySend, Repeats::MayReceive, Repeats::MayReceiveNews, Repeats::Ignored}) {
        ArrowFinder finder(draft, repeats);
        finder.run();
        const Result<Execution> execution = Execution::of(std::move(finder.trace()));
        if (execution) {
            draft.warnings = std::move(finder.warnings());
            return explainRepeats(*execution, draft.warnings);
        }
        if (!std::holds_alternative<CausalLoop>(execution.error())) {
            throw FaultError({.cause = causeOf(execution.error(), draft.trace)});
        }
        if (!draft.trace.performs("repeat")) {
            break;
        }
    }
    return executionOfLog(drawAroundLoops(draft));
}

} // namespace

Execution inferArrows(LogDraft& draft) {
    draft.trace.preamble().notation.labels = LabelStyle::Brief;
    std::optional<Trace> named = drawNamedArrows(draft);
    Execution execution = named ? executionOfLog(std::move(*named)) : inferFromClocks(draft);
    if (const std::optional<Fault>& restart = draft.restart; restart) {
        draft.warnings
            .withdraw<faults::RepeatedCounter, faults::CounterNotStarted, faults::EntryFalls, faults::CauseKnowsMore,
                      faults::ClockLoop, faults::ClocksDisagree, faults::Gap, faults::RepeatedLines>();
        draft.warnings.add<faults::RunRestarts>([&] { return Warning{.fault = *restart}; });
    }
    return execution;
}

} // namespace lightcone
