#include "import/log/messages/naming_choice.h"

#include <set>

namespace lightcone {
namespace {

/// The first records of every host, since each may have a file of its own.
std::vector<EventId> openingRecords(const Trace& trace) {
    constexpr std::size_t mostRecords = 3000;
    const std::size_t each = trace.eventIdLimit() <= mostRecords ? mostRecords : (mostRecords / trace.laneCount()) + 8;
    std::vector<EventId> records;
    for (const ProcessId host : trace.processes()) {
        const std::span<const EventId> line = trace.process(host).events;
        std::ranges::copy(line.first(std::min(line.size(), each)), std::back_inserter(records));
    }
    std::ranges::sort(records);
    return records;
}

/// Of equals, the earlier wins. A log in one of the usual layouts is held to the plainest places.
std::vector<Naming> namingsFor(const LogDraft& draft, std::span<const EventId> records) {
    using enum Naming::Place;
    constexpr std::size_t mostFields = 12;
    std::vector<Naming> namings{{.place = Id}, {.place = Quotation}};
    std::set<std::string_view> fields;
    for (const EventId record : records) {
        for (const auto& [name, value] : draft.records->fields(record)) {
            const WordRole role = roleOf(name);
            if (fields.size() < mostFields && (role == WordRole::Unknown || role == WordRole::Filler)) {
                fields.insert(name);
            }
        }
    }
    for (const std::string_view field : fields) {
        namings.push_back({.place = Field, .field = std::string(field)});
    }
    if (draft.isPrintout) {
        for (const Naming::Place place : {AllWords, TwoWords, FirstWord, LastWord, Number, Nowhere}) {
            namings.push_back({.place = place});
        }
    }
    if (draft.records->stamps() == Records::Stamps::Lamport) {
        namings.insert(namings.end() - 1, Naming{.place = Stamp});
    }
    return namings;
}

/// Some host's first records are lacking. Only the clocks tell what it had heard by then.
bool startsLate(const LogDraft& draft) {
    return std::ranges::any_of(draft.trace.processes(), [&](ProcessId host) {
        const std::vector<EventId>& line = draft.trace.process(host).events;
        return line.size() > 1 && std::ranges::all_of(line, [&](EventId record) { return draft.counters[record] > 2; });
    });
}

} // namespace

bool mayNameMessages(const LogDraft& draft) {
    if (draft.hasMessageGroups || draft.records->stamps() != Records::Stamps::Vector) {
        return true;
    }
    if (draft.restart || startsLate(draft)) {
        return false;
    }
    const std::vector<EventId> records = openingRecords(draft.trace);
    return draft.isPrintout || std::ranges::any_of(namingsFor(draft, records), [&](const Naming& naming) {
               const Mentions mentions(draft, records, naming);
               std::set<std::uint32_t> sent;
               for (const MessageMention& send : mentions.sends()) {
                   sent.insert(send.name);
               }
               const auto found = std::ranges::count_if(
                   mentions.receives(), [&](const MessageMention& receive) { return sent.contains(receive.name); });
               return !sent.contains(0) && sent.size() == mentions.sends().size() &&
                      2 * found > std::ssize(mentions.receives());
           });
}

std::optional<NamedMessages> chooseMessages(LoggedClocks& clocks) {
    const LogDraft& draft = clocks.draft();
    if (draft.hasMessageGroups) {
        return NamedMessages(clocks, clocks.all(), {});
    }
    const auto isGood = [&](const NamedMessages& messages) {
        return draft.isPrintout ? messages.isCredible() : messages.isPlainAndTelling();
    };
    const std::vector<EventId> opening = openingRecords(draft.trace);
    const bool isWhole = opening.size() == clocks.all().size();
    std::optional<NamedMessages> best;
    for (const Naming& naming : namingsFor(draft, opening)) {
        // A sample lacks some of its receives' sends, so it can only rank the namings.
        NamedMessages messages(clocks, isWhole ? clocks.all() : opening, naming);
        if ((isWhole ? isGood(messages) : messages.isPromising()) && (!best || messages.rank() > best->rank())) {
            best.emplace(std::move(messages));
        }
    }
    if (best && !isWhole) {
        best.emplace(NamedMessages(clocks, clocks.all(), best->naming()));
    }
    return best && isGood(*best) ? std::move(best) : std::nullopt;
}

} // namespace lightcone
