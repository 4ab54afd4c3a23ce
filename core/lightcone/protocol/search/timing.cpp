#include <lightcone/protocol/search/timetable.h>
#include <lightcone/protocol/search/timing.h>

namespace lightcone::protocol::search {
namespace {

/// Between two things whose order matters, so that a diagram shows it.
constexpr Millis leastGap = 50;
/// A longer schedule simply takes its steps one after another.
constexpr std::size_t mostArranged = 500;

class Timing {
public:
    explicit Timing(const Ledger& ledger) : ledger_(&ledger), table_(ledger.end() + 1) {
        for (const auto& [key, copies] : ledger.packets) {
            std::ranges::copy(copies, std::back_inserter(packets_));
        }
        for (const auto& [key, timer] : ledger.timers) {
            timers_.push_back(timer);
        }
        std::ranges::stable_sort(packets_, {}, &Ledger::Wait::to);
        keepOrder();
        if (ledger.end() <= mostArranged) {
            preferUsual(packets_, true);
            preferUsual(timers_, false);
            preferUsual(timers_, true);
            preferUsual(packets_, false);
        }
    }

    [[nodiscard]] Millis timeOf(std::size_t moment) const { return table_.timeOf(moment); }

    [[nodiscard]] Millis lengthOf(const Ledger::Wait& wait) const {
        const Millis between = timeOf(wait.to) - timeOf(wait.from);
        if (wait.comesDue) {
            return between;
        }
        return wait.usual > between ? wait.usual : between + leastGap;
    }

private:
    static bool isOrdered(const Ledger::Moment& earlier, const Ledger::Moment& later) {
        return earlier.process == later.process || (earlier.isObserved && later.races) || earlier.waitsForAll ||
               later.waitsForAll;
    }

    void keep(std::size_t from, std::size_t to, Millis least) {
        table_.keepIfPossible({{.from = from, .to = to, .least = least}});
    }

    /// Every distance here points forwards in the schedule, so all can be kept.
    void keepOrder() {
        const std::vector<Ledger::Moment>& moments = ledger_->moments;
        const bool isArranged = moments.size() <= mostArranged;
        for (std::size_t later = 1; later < moments.size(); ++later) {
            keep(0, later, Scenario::usualLatency);
            for (std::size_t earlier = isArranged ? 1 : later - 1; earlier < later; ++earlier) {
                if (!isArranged || isOrdered(moments[earlier], moments[later])) {
                    keep(earlier, later, leastGap);
                }
            }
            keep(later, ledger_->end(), 0);
        }
        for (const Ledger::Wait& packet : packets_) {
            keep(packet.from, packet.to, packet.comesDue ? leastGap : 0);
        }
    }

    /// Each wait that can be as long as usual saves a line.
    void preferUsual(const std::vector<Ledger::Wait>& waits, bool comesDue) {
        for (const auto& [from, to, isDue, usual] : waits) {
            if (isDue && comesDue) {
                table_.keepIfPossible(
                    {{.from = from, .to = to, .least = usual}, {.from = to, .to = from, .least = -usual}});
            } else if (!isDue && !comesDue) {
                keep(to, from, leastGap - usual);
            }
        }
    }

    const Ledger* ledger_;
    Timetable table_;
    std::vector<Ledger::Wait> packets_;
    std::vector<Ledger::Wait> timers_;
};

} // namespace

Scenario scenarioOf(const Ledger& ledger, const Scenario& setting) {
    const Timing timing(ledger);
    Scenario scenario{.processes = setting.processes,
                      .links = setting.links,
                      .channels = setting.channels,
                      .flaws = setting.flaws,
                      .until = timing.timeOf(ledger.end())};
    for (const auto& [moment, call, tenure] : ledger.inputs) {
        scenario.inputs.push_back(
            {.process = ledger.moments[moment].process, .call = call, .at = timing.timeOf(moment)});
        if (tenure) {
            scenario.inputs.back().call.arguments[0] = timing.lengthOf(*tenure);
        }
    }
    std::ranges::stable_sort(scenario.inputs, {}, &Input::at);
    for (const auto& [key, copies] : ledger.packets) {
        std::vector<Millis> lengths;
        for (const Ledger::Wait& copy : copies) {
            lengths.push_back(timing.lengthOf(copy));
        }
        if (lengths != std::vector{Scenario::usualLatency}) {
            scenario.packets[key] = lengths;
        }
    }
    for (const auto& [key, timer] : ledger.timers) {
        if (timing.lengthOf(timer) != timer.usual) {
            scenario.timers[key] = timing.lengthOf(timer);
        }
    }
    return scenario;
}

} // namespace lightcone::protocol::search
