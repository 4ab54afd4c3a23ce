#pragma once

#include <algorithm>
#include <cstddef>
#include <span>
#include <utility>
#include <vector>

namespace lightcone {

/// Undo and redo as a list of values and a cursor.
template <class State>
class History {
public:
    explicit History(State first) { states_.push_back(std::move(first)); }

    [[nodiscard]] const State& current() const { return states_[cursor_]; }
    /// What `redo` would bring back, or null.
    [[nodiscard]] const State* next() const { return canRedo() ? &states_[cursor_ + 1] : nullptr; }
    /// What `undo` would bring back, or null.
    [[nodiscard]] const State* previous() const { return canUndo() ? &states_[cursor_ - 1] : nullptr; }
    /// From the oldest to the current one.
    [[nodiscard]] std::span<const State> past() const { return std::span(states_).first(cursor_ + 1); }
    [[nodiscard]] bool canUndo() const { return cursor_ > 0; }
    [[nodiscard]] bool canRedo() const { return cursor_ + 1 < states_.size(); }

    /// Forgets what was undone.
    void push(State state) {
        states_.erase(at(cursor_ + 1), states_.end());
        states_.push_back(std::move(state));
        ++cursor_;
    }
    /// Takes the current one's place.
    void replace(State state) { states_[cursor_] = std::move(state); }
    /// Never the current one.
    void forgetOldest(std::size_t count) {
        count = std::min(count, cursor_);
        states_.erase(states_.begin(), at(count));
        cursor_ -= count;
    }
    void undo() { cursor_ -= canUndo() ? 1 : 0; }
    void redo() { cursor_ += canRedo() ? 1 : 0; }

private:
    auto at(std::size_t index) { return states_.begin() + static_cast<std::ptrdiff_t>(index); }

    std::vector<State> states_;
    std::size_t cursor_ = 0;
};

} // namespace lightcone
