#pragma once

#include <lightcone/protocol/search/model.h>

namespace lightcone::protocol::search {

/// A schedule so far, with its story: who was given something and who output something new, in order and without the
/// details. Countless schedules tell one story, and a deep failure is a rare story.
class Trail {
public:
    Trail(const Model& model, State start) : state_(std::move(start)), moves_(model.starts()) {}

    [[nodiscard]] const State& state() const { return state_; }
    [[nodiscard]] const Schedule& moves() const { return moves_; }
    [[nodiscard]] std::uint64_t story() const { return story_; }
    /// How many inputs, timers and faults it has used up.
    [[nodiscard]] std::size_t spent() const { return spent_; }
    /// Grows with what it has spent, and shrinks a little with what it has to show for it.
    [[nodiscard]] double handicap() const { return handicap_; }

    /// Returns the messages that the move sends.
    Ids extend(Model& model, Move move);

private:
    void tell(std::size_t process, const Call& call);

    State state_;
    Schedule moves_;
    std::vector<Id> outputs_;
    std::uint64_t story_ = 0;
    std::uint64_t lastTold_ = 0;
    std::size_t spent_ = 0;
    double handicap_ = 1;
};

} // namespace lightcone::protocol::search
