#include "analysis/teaching/mentions.h"

#include "analysis/protocols/standings.h"

#include <lightcone/causality/round_trips.h>

namespace lightcone {
namespace {

struct Synchronisations {
    explicit Synchronisations(const Analysis& analysis) : byReply(findRoundTrips(analysis.trace(), analysis.order())) {}

    std::map<EventId, RoundTrip> byReply;
};

/// Chinese leaves no space between words, so its characters do not lengthen a name.
bool lengthensName(QChar character) {
    return character.isLetterOrNumber() && character.script() != QChar::Script_Han;
}

bool standsIn(const QString& words, const QString& name) {
    for (qsizetype at = words.indexOf(name); at >= 0; at = words.indexOf(name, at + 1)) {
        const qsizetype end = at + name.size();
        if ((at == 0 || !lengthensName(words[at - 1])) && (end == words.size() || !lengthensName(words[end]))) {
            return true;
        }
    }
    return false;
}

void addCauses(const Analysis& analysis, const Step& step, const Clocks& clocks, Mentions& mentions) {
    for (const MessageId message : analysis.order().receives(step.event)) {
        mentions.insert(analysis.order().sender(message));
    }
    const auto& trips = analysis.get<Synchronisations>().byReply;
    if (const auto trip = trips.find(step.event); trip != trips.end()) {
        mentions.insert({trip->second.requestSent, trip->second.requestReceived, trip->second.replySent});
    }
    for (const ClockKind* clock : clocks) {
        for (const Casualty& casualty : clock->column(analysis).casualties()) {
            if (casualty.since == step.event) {
                mentions.insert({casualty.event, casualty.rival});
            }
        }
    }
}

void addNamed(const Analysis& analysis, std::size_t played, const QString& words, Mentions& mentions) {
    for (const EventId event : analysis.timeline().events().first(played)) {
        if (standsIn(words, analysis.nameOf(event))) {
            mentions.insert(event);
        }
        for (const MessageId message : analysis.order().sends(event)) {
            if (standsIn(words, analysis.nameOf(message))) {
                mentions.insert(event);
                std::ranges::copy_if(analysis.order().receivers(message), std::inserter(mentions, mentions.end()),
                                     [&](EventId receiver) { return analysis.timeline().rank(receiver) < played; });
            }
        }
    }
}

} // namespace

Mentions mentionsOf(const Analysis& analysis, const Step& step, const Narration& said, const Clocks& clocks) {
    // Beyond this, a search for every name would be felt at each step.
    constexpr std::size_t mostSought = 5000;
    Mentions mentions(step.named.begin(), step.named.end());
    if (step.event) {
        mentions.insert(step.event);
        addCauses(analysis, step, clocks, mentions);
    }
    for (const Standing& broken :
         step.remark == nullptr ? newlyBroken(analysis, step.played) : std::vector<Standing>()) {
        mentions.insert(broken.events.begin(), broken.events.end());
    }
    if (step.played <= mostSought) {
        addNamed(analysis, step.played, (QStringList{said.headline, said.remark} + said.details).join('\n'), mentions);
    }
    return mentions;
}

} // namespace lightcone
