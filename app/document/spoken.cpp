#include "document/spoken.h"

#include "base/tr.h"
#include "language/language.h"

namespace lightcone {

Spoken speak(const Layout& layout, const Staging& staging, const Focus& part) {
    const Analysis& analysis = *layout.analysis;
    if (const auto* process = std::get_if<ProcessId>(&part)) {
        return {.name = fill(Tr::tr("Process %1"), analysis.nameOf(*process)),
                .description = fill(Tr::tr("Events: %1"), analysis.trace().process(*process).events.size())};
    }
    if (const auto* message = std::get_if<MessageId>(&part)) {
        QStringList name{fill(Tr::tr("Message %1"), analysis.nameOf(*message)),
                         printable(fromUtf8(analysis.trace().label(*message, currentLanguage().code)))};
        name.removeAll({});
        return {.name = name.join(", "), .description = spokenRoute(analysis, *message)};
    }
    const auto* event = std::get_if<EventId>(&part);
    return event != nullptr ? spokenEvent(layout, staging, *event) : Spoken();
}

std::vector<Focus> readingOrder(const Layout& layout) {
    const Analysis& analysis = *layout.analysis;
    std::vector<Focus> parts;
    std::vector<Focus> messages;
    for (const std::size_t lane : layout.sieve.lanes()) {
        parts.emplace_back(analysis.trace().processes()[lane]);
    }
    for (const EventId event : analysis.timeline().events()) {
        if (layout.sieve.passes(event)) {
            parts.emplace_back(event);
            std::ranges::copy(analysis.order().sends(event), std::back_inserter(messages));
        }
    }
    parts.insert(parts.end(), messages.begin(), messages.end());
    return parts;
}

} // namespace lightcone
