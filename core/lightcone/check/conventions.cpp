#include <lightcone/check/conventions.h>

#include <algorithm>

namespace lightcone::check {
namespace {

Count afterTick(const Counters& counters, const Conventions& conventions) {
    const Count step = conventions.stepOf(counters.lane);
    return conventions.rules.order == ReceiveOrder::TickFirst ? std::max(counters.before + step, counters.carried + 1)
                                                              : std::max(counters.before, counters.carried) + step;
}

/// Each lane's least rise, which events that were not logged cannot inflate. Receives count only where nothing else
/// does, as their rise depends on the order of merge and tick.
std::vector<Count> stepsOf(std::span<const Counters> all, std::size_t lanes) {
    using Evidence = std::pair<bool, Count>;
    constexpr Evidence none{true, std::numeric_limits<Count>::max()};
    std::vector<Evidence> least(lanes, none);
    for (const Counters& counters : all) {
        const Count merged = std::max(counters.before, counters.carried);
        if (counters.logged > merged && counters.isExact) {
            least[counters.lane] = std::min(least[counters.lane], {counters.role.receives, counters.logged - merged});
        }
    }
    std::vector<Count> steps;
    steps.reserve(lanes);
    for (const Evidence& evidence : least) {
        steps.push_back(evidence == none ? 1 : evidence.second);
    }
    return std::ranges::all_of(steps, [](Count step) { return step == 1; }) ? std::vector<Count>() : steps;
}

/// The lanes that begin with a tick to 0 outnumber those that begin with a tick to more. A first receive is left out,
/// since forgetting its tick is the commonest slip.
bool startsAtZero(std::span<const Counters> all, Ticks ticks) {
    std::ptrdiff_t lead = 0;
    for (const Counters& counters : all) {
        if (counters.isFirst && !counters.role.receives && ticks.at(counters.role.sends, false)) {
            lead += counters.logged == 0 ? 1 : -1;
        }
    }
    return lead > 0;
}

} // namespace

bool mustTick(const Counters& counters, const Conventions& conventions) {
    const auto [sends, receives, isUnsure, isExempt] = counters.role;
    if (isExempt || (conventions.countsFromZero && counters.isFirst && counters.logged + counters.carried == 0)) {
        return false;
    }
    return isUnsure ? conventions.rules.ticks == Ticks{} : conventions.rules.ticks.at(sends, receives);
}

Count dueCounter(const Counters& counters, const Conventions& conventions) {
    const Count merged = std::max(counters.before, counters.carried);
    const bool choseTo = (counters.role.isUnsure || counters.role.isExempt) && counters.logged > merged;
    return choseTo || mustTick(counters, conventions) ? afterTick(counters, conventions) : merged;
}

Tick judgeTick(const Counters& counters, const Conventions& conventions) {
    const Count merged = std::max(counters.before, counters.carried);
    if (counters.logged < merged + (mustTick(counters, conventions) ? 1 : 0)) {
        return Tick::Missed;
    }
    return !counters.isExact || counters.logged == dueCounter(counters, conventions) ? Tick::Right : Tick::Odd;
}

Conventions bestFit(Logbook& logbook, std::optional<Ticks> ticks) {
    std::vector<Counters> all;
    all.reserve(logbook.records().size());
    Step step;
    for (const EventId event : logbook.execution().timeline().events()) {
        if (logbook.records().has(event)) {
            logbook.read(event, step);
            all.push_back(step.counters);
        }
    }
    Conventions tried;
    if (logbook.isLamport()) {
        tried.steps = stepsOf(all, logbook.execution().order().laneCount());
    }
    Conventions best;
    std::ptrdiff_t fewest = std::numeric_limits<std::ptrdiff_t>::max();
    for (const Ticks choice : ticks ? std::span<const Ticks>(&*ticks, 1) : std::span<const Ticks>(tickChoices)) {
        tried.countsFromZero = startsAtZero(all, choice);
        for (const ReceiveOrder order : {ReceiveOrder::MergeFirst, ReceiveOrder::TickFirst}) {
            tried.rules = {.ticks = choice, .order = order};
            const auto misfits =
                std::ranges::count_if(all, [&](const Counters& one) { return judgeTick(one, tried) != Tick::Right; });
            if (misfits < fewest) {
                fewest = misfits;
                best = tried;
            }
        }
    }
    return best;
}

} // namespace lightcone::check
