#pragma once

#include <lightcone/protocol/search/commutation.h>

namespace lightcone::protocol::search {

/// Visits every state, depth first.
///
/// To reduce, it first makes a move that looks as if it could go first. On the way back it knows all that each process
/// can receive from there on, which settles whether the other moves are needed. Nothing is known of a state that is
/// still open, so a cycle turns the reduction off for all that leads to it.
class Sweep {
public:
    /// It keeps the result's count of states, and what it says of ends, up to date.
    Sweep(Model& model, const State& start, bool reduces, SearchResult& result);

    /// Goes on until the allowance's work reaches that much, it is done, or it finds a failure.
    std::optional<Failure> advance(std::uint64_t until);
    [[nodiscard]] bool isDone() const { return open_.empty(); }
    /// Of the ends so far, if the model keeps outputs.
    [[nodiscard]] std::vector<Outcome> outcomes() const;

private:
    /// A state on the path, whose moves are the last of `moves_`.
    struct Visit {
        Id state = 0;
        std::uint32_t moves = 0;
        std::uint32_t next = 0;
        std::uint32_t needed = 0; ///< How many of its moves will do if the first can go first; 0 if none looks so.
    };

    Id idOf(const State& state);
    void load(Id id);
    void open(Id id);
    void noteQuiet();
    std::uint32_t putLikelyMoveFirst();
    void comeBack(Id from);
    void close();
    [[nodiscard]] Move moveOf(const Visit& visit, std::size_t index) const {
        return moves_[moves_.size() - visit.moves + index];
    }
    [[nodiscard]] Schedule path() const;

    Model* model_;
    SearchResult* result_;
    std::size_t width_; ///< Of a state's bags: one for each process, or none.
    Bags bags_;
    Commutation commutation_;
    Pool<std::uint8_t> states_;
    std::pmr::deque<Id> futures_; ///< Each state's bags.
    std::pmr::vector<Visit> open_;
    std::pmr::vector<Move> moves_;
    std::pmr::vector<Id> gathered_; ///< The bags of the open states, from the moves made so far.
    Pool<Id> ends_;                 ///< Each process's outputs.
    std::pmr::vector<Id> endLocals_;
    State current_; ///< The last open one.
    State next_;
    std::vector<Move> listed_;
    std::vector<Id> inboxes_;
    std::vector<std::uint8_t> bytes_;
};

} // namespace lightcone::protocol::search
