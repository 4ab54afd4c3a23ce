#include "import/log/messages/named_arrows.h"

#include "import/log/log_faults.h"
#include "import/log/messages/naming_choice.h"

#include <array>

namespace lightcone {
namespace {

/// A name that is used again cannot name a message in a trace, so there it is a label.
void addNamedMessages(Trace& trace, const NamedMessages& messages, std::span<const RecordLink> links) {
    Table<EventId, MessageId> messageOf(trace.eventIdLimit());
    std::vector<bool> isReceived(trace.eventIdLimit());
    for (const RecordLink& link : links) {
        isReceived[link.send.index()] = true;
    }
    for (const MessageMention& send : messages.mentions().sends()) {
        const std::string_view name = messages.naming().givesNames() ? messages.mentions().name(send.name) : "";
        const bool isUnique = messages.pairing().sendsOfName[send.name] == 1;
        const MessageId message = trace.addMessage(send.record, isUnique ? name : "");
        messageOf[send.record] = message;
        if (!isUnique && !name.empty()) {
            trace.setLabel(message, Text::plain(name));
        }
        if (!isReceived[send.record.index()]) {
            trace.setHeading(message, send.peer);
        }
    }
    drawLinks(trace, links, messageOf);
}

/// A kind of event that never raises its host's counter does not tick in this course.
Ticks ticksShown(const LoggedClocks& clocks, const NamedMessages& messages) {
    enum Kind : std::uint8_t { Local, Send, Receive };
    Table<EventId, Kind> kinds(clocks.all().size());
    for (const MessageMention& send : messages.mentions().sends()) {
        kinds[send.record] = Send;
    }
    for (const RecordLink& link : messages.pairing().links) {
        kinds[link.receive] = Receive;
    }
    std::array<std::size_t, 3> records{};
    std::array<std::size_t, 3> ticked{};
    for (const EventId record : clocks.all()) {
        const EventId previous = clocks.previous(record);
        ++records.at(kinds[record]);
        ticked.at(kinds[record]) += clocks.counter(record) > (previous ? clocks.counter(previous) : 0) ? 1 : 0;
    }
    const auto ticks = [&](Kind kind) { return ticked.at(kind) > 0 || records.at(kind) < 2; };
    const Ticks shown{.local = ticks(Local), .send = ticks(Send), .receive = ticks(Receive)};
    return clocks.stamps() != Records::Stamps::None && (shown.local || shown.send || shown.receive) ? shown : Ticks();
}

void warnOfPairing(LogDraft& draft, const NamedMessages& messages, std::span<const RecordLink> looped) {
    for (const MessageMention& receive : messages.pairing().unsent) {
        // A guessed verb with a name that nobody sends may be no receive at all: "got the lock".
        const bool isSure = draft.hasMessageGroups || receive.peer;
        if (isSure) {
            draft.warnAt(receive.record, faults::ReceiveUnsent{});
        }
    }
    for (const RecordLink& link : looped) {
        draft.warnAt(link.receive, faults::MessageLoop{});
    }
    if (messages.firstMisfit()) {
        draft.warnAt(messages.firstMisfit(), faults::ClocksDisagree{}, Warning::Severity::Notice);
    }
}

} // namespace

std::optional<Trace> drawNamedArrows(LogDraft& draft) {
    if (!mayNameMessages(draft)) {
        return std::nullopt;
    }
    LoggedClocks clocks(draft);
    const bool hasVectors = clocks.stamps() == Records::Stamps::Vector;
    const std::optional<NamedMessages> messages = chooseMessages(clocks);
    if (!messages && hasVectors) {
        return std::nullopt;
    }
    std::vector<RecordLink> links = messages ? messages->pairing().links : std::vector<RecordLink>();
    const std::vector<RecordLink> looped = cutLoops(clocks, links);
    if (!looped.empty() && hasVectors && !draft.hasMessageGroups) {
        return std::nullopt;
    }
    draft.records->setArrows(Records::Arrows::ByNames);
    if (!messages) {
        draft.warnAt(EventId(0), faults::NoMessageNamed{});
        return takeAsWritten(draft, clocks);
    }
    warnOfPairing(draft, *messages, looped);
    draft.trace.preamble().rules.ticks = ticksShown(clocks, *messages);
    Trace trace = takeAsWritten(draft, clocks);
    addNamedMessages(trace, *messages, links);
    return trace;
}

} // namespace lightcone
