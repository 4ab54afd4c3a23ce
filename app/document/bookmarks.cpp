#include "document/bookmarks.h"

#include "analysis/namesakes.h"

namespace lightcone {

Bookmarks Bookmarks::carried(const Analysis& from, const Analysis& to) && {
    const Namesakes carry(from, to);
    const auto carryAll = [&](auto& ids) {
        std::ranges::transform(ids, ids.begin(), std::cref(carry));
        std::erase_if(ids, [](auto id) { return !id; });
    };
    const EventId event = carry(selection.focused<EventId>());
    const ProcessId process = carry(selection.focused<ProcessId>());
    const MessageId message = carry(selection.focused<MessageId>());
    selection.focus = message ? Focus(message) : Focus();
    selection.focus = process ? Focus(process) : selection.focus;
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

Highlight highlightFor(const Analysis& analysis, const Selection& selection) {
    return selection.isConcealed ? Highlight{.picked = selection.picked} : Highlight::of(analysis, selection.picked);
}

} // namespace lightcone
