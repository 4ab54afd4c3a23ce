#pragma once

#include <lightcone/protocol/problem.h>
#include <lightcone/protocol/search/tables.h>

namespace lightcone::protocol::search {

/// One choice of the search.
struct Move {
    /// A duplicate delivers a message and leaves a copy of it in flight. `Crash` and `Restart` are the search's own.
    enum class Kind : std::uint8_t { Start, Input, Release, Timer, Crash, Restart, Deliver, Duplicate, Lose };

    Kind kind = Kind::Start;
    std::uint16_t process = 0; ///< For a message, its receiver.
    Id what = 0;               ///< The message, the timer's name, or which of that process's inputs.

    [[nodiscard]] bool takesMessage() const { return kind >= Kind::Deliver; }
    [[nodiscard]] bool delivers() const { return kind == Kind::Deliver || kind == Kind::Duplicate; }
    /// No schedule ends while such a move can be made.
    [[nodiscard]] bool isOwed() const { return kind == Kind::Input || kind == Kind::Release || kind == Kind::Deliver; }
    /// Tells it from the other moves of its process.
    [[nodiscard]] Id key() const { return (what << 4U) | static_cast<Id>(kind); }

    bool operator==(const Move&) const = default;
};

/// It begins with every process's start.
using Schedule = std::vector<Move>;

struct Failure {
    const Property* property = nullptr;
    Schedule schedule;
};

} // namespace lightcone::protocol::search
