#include "import/log/clock_rules.h"

namespace lightcone {
namespace {

class RuleJudge {
public:
    explicit RuleJudge(const LogDraft& draft)
        : draft_(&draft), clocks_(draft.records->size()), lines_(draft.trace.laneCount()),
          scratch_(draft.trace.laneCount()) {
        for (const ProcessId host : draft.trace.processes()) {
            lines_[host] = draft.trace.process(host).events;
            std::ranges::stable_sort(lines_[host], {}, [&](EventId record) { return draft.counters[record]; });
            for (const EventId record : lines_[host]) {
                draft.records->readClock(record, clocks_[record]);
            }
        }
    }

    Misfit judge() {
        Misfit misfit;
        for (const ProcessId host : draft_->trace.processes()) {
            misfit.hosts += lines_[host].empty() ? 0 : 1;
            misfit.absentHosts += lines_[host].empty() && draft_->cited[host] > 0 ? 1 : 0;
            misfit.breaches += lines_[host] == draft_->trace.process(host).events ? 0 : outOfOrder;
            EventId previous;
            for (const EventId record : lines_[host]) {
                misfit.breaches += breachesOf(host, record, previous);
                previous = record;
            }
        }
        return misfit;
    }

private:
    static constexpr std::size_t outOfOrder = 1;
    static constexpr std::size_t receiveWithoutTick = 1;
    static constexpr std::size_t gap = 2;
    static constexpr std::size_t forgetting = 2;
    static constexpr std::size_t repeat = 3;

    /// The record knows nothing that the one in `scratch_` does not.
    [[nodiscard]] bool isKnown(EventId record) const {
        return std::ranges::all_of(clocks_[record],
                                   [this](Records::Entry entry) { return entry.count <= scratch_[entry.host]; });
    }

    [[nodiscard]] Count sumOf(EventId record) const {
        Count sum = 0;
        for (const auto [host, count] : record ? std::span(clocks_[record]) : std::span<const Records::Entry>()) {
            sum += count;
        }
        return sum;
    }

    [[nodiscard]] bool citesWhatItLacks(ProcessId own, EventId record) const {
        constexpr std::size_t mostChecked = 16; // Of a wide clock, or each record would cost its square.
        const auto counterOf = [this](EventId event) { return draft_->counters[event]; };
        return std::ranges::any_of(
            std::span(clocks_[record]).first(std::min(clocks_[record].size(), mostChecked)), [&](Records::Entry entry) {
                const auto cited = std::ranges::lower_bound(lines_[entry.host], entry.count, {}, counterOf);
                return entry.host != own && entry.count > 0 && cited != lines_[entry.host].end() &&
                       counterOf(*cited) == entry.count && !isKnown(*cited);
            });
    }

    std::size_t breachesOf(ProcessId own, EventId record, EventId previous) {
        for (const auto [host, count] : clocks_[record]) {
            scratch_[host] = count;
        }
        const Count last = previous ? draft_->counters[previous] : 0;
        const bool forgets = previous && !isKnown(previous);
        std::size_t breaches = (forgets ? forgetting : 0) + (citesWhatItLacks(own, record) ? forgetting : 0);
        if (draft_->counters[record] == last) {
            breaches += !forgets && sumOf(record) > sumOf(previous) ? receiveWithoutTick : repeat;
        } else if (draft_->counters[record] > last + 1) {
            breaches += gap;
        }
        for (const auto [host, count] : clocks_[record]) {
            scratch_[host] = 0;
        }
        return breaches;
    }

    const LogDraft* draft_;
    Table<EventId, std::vector<Records::Entry>> clocks_;
    Table<ProcessId, std::vector<EventId>> lines_; ///< By counter.
    Table<ProcessId, Count> scratch_;
};

} // namespace

Misfit misfitOf(const LogDraft& draft) {
    return RuleJudge(draft).judge();
}

} // namespace lightcone
