#include <lightcone/causality/draft.h>
#include <lightcone/causality/group_edits.h>

#include <algorithm>

namespace lightcone::edits {
namespace {

using Copies = std::map<EventId, EventId>;

/// Without what belongs to one place alone: a cut, and a bar whose end is not copied.
EventLook lookOfCopy(EventLook look, const Copies& copies) {
    look.cuts.clear();
    std::erase_if(look.bars, [&](const Bar& bar) { return !copies.contains(bar.until); });
    for (Bar& bar : look.bars) {
        bar.until = copies.at(bar.until);
    }
    return look;
}

void copyMessage(const Execution& before, MessageId message, const Copies& copies, Trace& trace) {
    const auto receivers = before.order().receivers(message);
    const auto isCopied = [&](EventId event) { return copies.contains(event); };
    if (!receivers.empty() && std::ranges::none_of(receivers, isCopied)) {
        return;
    }
    const MessageId copy = trace.addMessage(copies.at(before.trace().sender(message)));
    trace.setLabel(copy, before.trace().label(message));
    trace.setHeading(copy, before.trace().heading(message));
    trace.setLook(copy, before.trace().look(message));
    for (const EventId receiver : receivers) {
        if (isCopied(receiver)) {
            trace.addReceipt(copy, copies.at(receiver));
        }
    }
}

} // namespace

Result<Execution> shift(const Execution& before, std::span<const EventId> events, Millis by) {
    Draft draft(before);
    for (const EventId event : events) {
        draft.place(event, before.order().position(event), before.timeline().time(event) + by);
    }
    return std::move(draft).settle();
}

Result<Execution> removeAll(const Execution& before, std::span<const EventId> events) {
    Draft draft(before);
    draft.trace().removeEvents(events);
    return std::move(draft).settle();
}

Result<Execution> duplicate(const Execution& before, std::span<const EventId> events) {
    if (events.empty()) {
        return before;
    }
    const Trace& old = before.trace();
    const Timeline& timeline = before.timeline();
    std::vector originals(events.begin(), events.end());
    std::ranges::sort(originals, {}, [&](EventId event) { return timeline.rank(event); });
    const Millis delay =
        timeline.time(timeline.events().back()) + Timeline::defaultGap - timeline.time(originals.front());
    Draft draft(before);
    Copies copies;
    for (const EventId event : originals) {
        const ProcessId process = old.processOf(event);
        copies[event] = draft.eventAt(Spot{
            .process = process, .position = old.process(process).events.size(), .time = timeline.time(event) + delay});
    }
    for (const EventId event : originals) {
        const auto operations = old.operations(event);
        draft.trace().setLabel(copies[event], old.label(event));
        draft.trace().setOperations(copies[event], {operations.begin(), operations.end()});
        draft.trace().setLook(copies[event], lookOfCopy(old.look(event), copies));
        for (const MessageId message : before.order().sends(event)) {
            copyMessage(before, message, copies, draft.trace());
        }
    }
    return std::move(draft).settle();
}

} // namespace lightcone::edits
