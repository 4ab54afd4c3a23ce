#pragma once

#include <lightcone/protocol/search/reactions.h>

namespace lightcone::protocol::search {

/// The judges of the properties in question, as one automaton over ids. It starts in the state 0.
class Jury {
public:
    Jury(const Scenario& scenario, std::vector<const Property*> properties, const Reactions& reactions);

    /// An observation. The input is a call, or `noId`.
    Id idOf(Id process, Id input, Ids outputs);
    /// Making it sooner, before what another process does, could hide a breach.
    [[nodiscard]] bool races(Id observation) const { return races_[observation]; }

    /// A state in which a property is broken stays as it is.
    Id after(Id state, Id observation) {
        return state >= firstBroken ? state : next_.get(state, observation, [&] { return judge(state, observation); });
    }
    /// Null if none is.
    [[nodiscard]] const Property* brokenIn(Id state) const {
        return state >= firstBroken ? properties_[state - firstBroken] : nullptr;
    }
    [[nodiscard]] bool judgesEnds() const { return std::ranges::any_of(properties_, &Property::isFinal); }
    [[nodiscard]] const Property* brokenAtEnd(Id state, const std::vector<bool>& isUp) const;

private:
    using Judges = std::vector<std::unique_ptr<Judge>>;

    static constexpr Id firstBroken = noId - 1000;

    [[nodiscard]] Observation observationOf(Id id) const;
    Id judge(Id state, Id observation);
    Id idOf(Judges judges);

    std::vector<const Property*> properties_;
    const Reactions* reactions_;
    Allowance* allowance_;
    Pool<Id> observations_;
    std::vector<bool> races_;
    Pool<char> summaries_;
    std::pmr::deque<Judges> states_;
    Memo next_;
};

} // namespace lightcone::protocol::search
