#include "document/bookmarks.h"

#include "analysis/namesakes.h"

namespace lightcone {

Bookmarks Bookmarks::carried(const Analysis& from, const Analysis& to) && {
    const auto carry = [&](auto id) { return namesakeOf(id, from, to); };
    const auto carryAll = [&](auto& ids) {
        std::ranges::transform(ids, ids.begin(), carry);
        std::erase_if(ids, [](auto id) { return !id; });
    };
    const EventId event = carry(selection.focused<EventId>());
    const ProcessId process = carry(selection.focused<ProcessId>());
    selection.focus = process ? Focus(process) : Focus();
    selection.focus = event ? Focus(event) : selection.focus;
    carryAll(selection.picked);
    carryAll(selection.group);
    carryAll(filter.hidden);
    filter.from = carry(filter.from);
    filter.to = carry(filter.to);
    if (cutFrontier) {
        carryAll(*cutFrontier);
    }
    return std::move(*this);
}

} // namespace lightcone
