#pragma once

#include <lightcone/trace/trace.h>

#include <variant>

namespace lightcone {

/// What the keyboard and the Edit menu act on.
using Focus = std::variant<std::monostate, ProcessId, EventId, MessageId>;

struct Selection {
    std::vector<EventId> picked; ///< None, one for its cones, or two for their verdict.
    Focus focus;
    bool isConcealed = false;   ///< The picks and the cut are shown, but nothing that follows from them.
    std::vector<EventId> group; ///< To be moved, styled, copied or deleted together.

    /// After a click on the event: it joins a single pick, undoes its own, or starts again.
    [[nodiscard]] Selection afterPicking(EventId event) const;
    /// What a command on the event acts on: the event, then the rest of the group if it is in that.
    [[nodiscard]] std::vector<EventId> groupOf(EventId event) const;
    /// Without what the trace no longer has.
    [[nodiscard]] Selection within(const Trace& trace) const;

    /// The focus if it is of that kind, else none.
    template <class Key>
    [[nodiscard]] Key focused() const {
        return std::holds_alternative<Key>(focus) ? std::get<Key>(focus) : Key();
    }

    bool operator==(const Selection&) const = default;
};

} // namespace lightcone
