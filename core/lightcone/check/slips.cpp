#include <lightcone/check/slips.h>

#include <algorithm>
#include <set>

namespace lightcone::check {
namespace {

class SlipFinder {
public:
    SlipFinder(Logbook& logbook, const Conventions& conventions)
        : logbook_(&logbook), conventions_(&conventions), forgotten_(logbook.execution().order().laneCount()) {}

    Slips find() && {
        for (const EventId event : logbook_->execution().timeline().events()) {
            if (logbook_->records().has(event)) {
                visit(event);
            }
        }
        for (const Finding& doubt : doubts_) {
            (misprints_.contains(doubt.event) ? slips_.findings : slips_.doubts).push_back(doubt);
        }
        return std::move(slips_);
    }

private:
    void visit(EventId record) {
        logbook_->read(record, step_);
        const std::optional<Finding> finding = judge(record, step_);
        if (!finding || followsFromCorrections(record, finding->kind)) {
            return;
        }
        (finding->kind == Kind::OddTick ? doubts_ : slips_.findings).push_back(*finding);
        const Clock& due = corrected_[record] = dueClock(step_, *conventions_);
        if (finding->kind == Kind::NoMerge && logbook_->records().arrows() == Records::Arrows::ByClocks) {
            Clock& forgotten = forgotten_[step_.counters.lane];
            forgotten.resize(due.size());
            std::ranges::transform(forgotten, due, forgotten.begin(), std::ranges::max);
        }
    }

    bool followsFromCorrections(EventId record, Kind kind) {
        logbook_->read(record, retried_, corrected_);
        if (judge(record, retried_)) {
            return false;
        }
        if (kind != Kind::OddTick) {
            // No unlogged event explains a leap that the next record takes back.
            misprints_.insert(step_.previous);
        }
        return true;
    }

    /// Arrows by clocks show neither a message from before an excerpt, nor one that tells again what was forgotten.
    [[nodiscard]] bool mayHaveHeard(const Step& step, std::size_t lane) const {
        const Clock& forgotten = forgotten_[step.counters.lane];
        return logbook_->records().arrows() == Records::Arrows::ByClocks &&
               (step.logged[lane] < logbook_->firstCounter(lane) ||
                (!forgotten.empty() && step.logged[lane] <= forgotten[lane]));
    }

    [[nodiscard]] std::optional<Finding> judgeOthers(EventId record, const Step& step) const {
        std::optional<Finding> raised;
        for (std::size_t lane = 0; lane < step.logged.size(); ++lane) {
            const Count merged = std::max(step.before[lane], step.carried[lane]);
            if (lane == step.own || step.logged[lane] == merged) {
                continue;
            }
            if (step.logged[lane] < (step.mayWait ? step.before[lane] : merged)) {
                return Finding{.kind = Kind::NoMerge, .event = record, .details = Slip{.lane = lane}};
            }
            if (!raised && step.logged[lane] > merged && step.counters.isExact && !mayHaveHeard(step, lane)) {
                raised = {.kind = Kind::ForeignTick, .event = record, .details = Slip{.lane = lane}};
            }
        }
        return raised;
    }

    [[nodiscard]] std::optional<Finding> judge(EventId record, const Step& step) const {
        if (std::optional<Finding> finding = judgeOthers(record, step)) {
            return finding;
        }
        Counters counters = step.counters;
        // A vector that knows more of this host than it does itself is another's slip, which it may take over or not.
        const bool mayIgnore = step.mayWait || !logbook_->isLamport();
        if (mayIgnore && counters.logged <= counters.carried) {
            counters.isExact = counters.isExact && counters.carried <= counters.before;
            counters.carried = 0;
        }
        const Tick tick = judgeTick(counters, *conventions_);
        if (tick == Tick::Right) {
            return std::nullopt;
        }
        const bool lagsMessage = logbook_->isLamport() && !step.senders.empty() && !step.mayWait &&
                                 counters.logged < counters.carried + (mustTick(counters, *conventions_) ? 1 : 0);
        const Kind missed = lagsMessage ? Kind::NoMerge : Kind::NoTick;
        return Finding{.kind = tick == Tick::Odd ? Kind::OddTick : missed,
                       .event = record,
                       .details = Slip{.lane = counters.lane}};
    }

    Logbook* logbook_;
    const Conventions* conventions_;
    Step step_;
    Step retried_;
    std::map<EventId, Clock> corrected_;
    std::vector<Clock> forgotten_; ///< For each lane, the most that it should have known at a slip.
    std::set<EventId> misprints_;
    std::vector<Finding> doubts_;
    Slips slips_;
};

} // namespace

Clock dueClock(const Step& step, const Conventions& conventions) {
    Clock due(step.logged.size());
    std::ranges::transform(step.before, step.carried, due.begin(), std::ranges::max);
    due[step.own] = dueCounter(step.counters, conventions);
    if (!step.counters.isExact) {
        std::ranges::transform(due, step.logged, due.begin(), std::ranges::max);
    }
    return due;
}

Slips findSlips(Logbook& logbook, const Conventions& conventions) {
    return SlipFinder(logbook, conventions).find();
}

} // namespace lightcone::check
