#include "analysis/checking/explainer.h"

#include "analysis/asking/citing.h"
#include "analysis/clocks/logged_column.h"
#include "analysis/course_rules.h"
#include "base/tr.h"

#include <lightcone/protocol/enactment.h>

#include <algorithm>
#include <array>
#include <utility>

namespace lightcone {
namespace {

struct FindingName {
    const char* key;
    Phrase title;
};

/// In the order of `check::Kind`.
constexpr auto findingNames = std::to_array<FindingName>({
    {"no-merge", [] { return Tr::tr("No merge"); }},
    {"no-tick", [] { return Tr::tr("No tick"); }},
    {"foreign-tick", [] { return Tr::tr("Foreign tick"); }},
    {"odd-tick", [] { return Tr::tr("Odd tick"); }},
    {"fifo", [] { return Tr::tr("Out of FIFO order"); }},
    {"causal", [] { return Tr::tr("Out of causal order"); }},
    {"total", [] { return Tr::tr("Out of total order"); }},
    {"before", [] { return Tr::tr("Exception to the rule"); }},
    {"race", [] { return Tr::tr("Race"); }},
});

/// A query that is one phrase is cited in quotes already.
QString withoutOwnQuotes(const QString& query) {
    const bool isPhrase = query.startsWith('"') && query.indexOf('"', 1) == query.size() - 1 && query.size() > 2;
    return isPhrase ? query.sliced(1, query.size() - 2) : query;
}

} // namespace

QString keyOf(check::Kind kind) {
    return findingNames.at(std::to_underlying(kind)).key;
}

QString titleOf(check::Kind kind) {
    return findingNames.at(std::to_underlying(kind)).title();
}

Explainer::Explainer(const Inspection& inspection)
    : inspection_(&inspection), analysis_(&inspection.analysis()),
      conventions_(inspection.report().conventions.value_or(check::Conventions())),
      logbook_(analysis_->execution(), claimsOf(analysis_->trace())) {}

Explanation Explainer::explain(const check::Finding& finding) {
    return std::visit([&](const auto& details) { return this->explain(finding, details); }, finding.details);
}

QString Explainer::placeOf(EventId event) const {
    return lightcone::placeOf(*analysis_, event);
}

QString Explainer::spell(const check::Clock& clock) const {
    return spellAsLogged(analysis_->trace(), clock);
}

Explanation Explainer::explain(const check::Finding& finding, const check::Slip& slip) {
    logbook_.read(finding.event, step_);
    const check::Clock due = check::dueClock(step_, conventions_);
    return {.title = titleOf(finding.kind),
            .sentence = sentenceOf(finding, slip.lane, due),
            .brief = {fill(Tr::tr("logged %1"), spell(step_.logged)), fill(Tr::tr("due %1"), spell(due))},
            .logged = spell(step_.logged),
            .due = spell(due),
            .arithmetic = arithmeticOf(due)};
}

QString Explainer::sentenceOf(const check::Finding& finding, std::size_t lane, const check::Clock& due) const {
    const QString host = analysis_->laneName(step_.counters.lane);
    const QString other = analysis_->laneName(lane);
    const std::size_t entry = logbook_.isLamport() ? 0 : lane;
    QStringList sends;
    for (const EventId sender : step_.senders) {
        sends << placeOf(sender);
    }
    if (finding.kind == check::Kind::NoTick) {
        return step_.logged[entry] < step_.before[entry]
                   ? fill(Tr::tr("%1’s own counter falls from %2 to %3, and a clock never goes back."), host,
                          step_.before[entry], step_.logged[entry])
                   : fill(Tr::tr("%1 must raise its own counter at this event, and leaves it at %2."), host,
                          step_.logged[entry]);
    }
    if (finding.kind == check::Kind::OddTick) {
        return fill(Tr::tr("%1’s own counter goes from %2 to %3, and the rules give %4."), host, step_.before[entry],
                    step_.logged[entry], due[entry]);
    }
    if (finding.kind == check::Kind::ForeignTick) {
        return fill(Tr::tr("%1 raises the entry of %2 to %3, and no message told it so. A process ticks only its own "
                           "entry."),
                    host, other, step_.logged[entry]);
    }
    if (logbook_.isLamport()) {
        return fill(Tr::tr("%1 receives a message stamped %2 (%3), and its clock does not catch up. A receive takes "
                           "the larger of the two stamps."),
                    host, step_.carried[entry], listOf(sends));
    }
    return step_.carried[entry] > step_.before[entry]
               ? fill(Tr::tr("%1 receives a message (%2) that has %3 for %4, and logs %5. A receive takes the larger "
                             "of each entry."),
                      host, listOf(sends), step_.carried[entry], other, step_.logged[entry])
               : fill(Tr::tr("%1’s entry for %2 falls from %3 to %4. A clock keeps the larger of each entry."), host,
                      other, step_.before[entry], step_.logged[entry]);
}

QString Explainer::arithmeticOf(const check::Clock& due) const {
    const bool merges = !step_.senders.empty();
    const check::Counters& counters = step_.counters;
    const bool ticks = check::dueCounter(counters, conventions_) > std::max(counters.before, counters.carried);
    check::Clock clock(due.size());
    std::ranges::transform(step_.before, step_.carried, clock.begin(), std::ranges::max);
    const QString merged = merges ? fill("max(%1, %2)", spell(step_.before), spell(step_.carried)) : spell(clock);
    const QString outcome = merges ? merged + " = " + spell(clock) : merged;
    clock[step_.own] = check::dueCounter(counters, conventions_);
    const Count step = conventions_.stepOf(counters.lane);
    QString words;
    if (!ticks) {
        words = fill(Tr::tr("%1, with no tick"), outcome);
    } else if (!logbook_.isLamport()) {
        words =
            fill(Tr::tr("%1, then %2"), outcome, fill("%1 + 1 → %2", analysis_->laneName(counters.lane), spell(clock)));
    } else if (merges && conventions_.rules.order == ReceiveOrder::TickFirst) {
        words = fill("max(%1 + %2, %3 + 1) = %4", counters.before, step, counters.carried, spell(clock));
    } else {
        words = fill("%1 + %2 = %3", merged, step, spell(clock));
    }
    return clock == due ? words : fill(Tr::tr("%1 at least, as the log lacks a cause"), words);
}

QString Explainer::nameOf(check::Parcel parcel) const {
    const Trace& trace = analysis_->trace();
    if (!parcel.message) {
        const std::optional<protocol::Call>& input = trace.enactment()->stepOf(parcel.sender).input;
        return input ? printable(fromUtf8(protocol::textOf(input->arguments.front()))) : QString();
    }
    // A name made up here would mean nothing to the author of a log.
    return trace.name(parcel.message).empty() && trace.records().position(parcel.sender).line > 0
               ? fill(Tr::tr("the message of %1"), placeOf(parcel.sender))
               : analysis_->nameOf(parcel.message);
}

Explanation Explainer::explain(const check::Finding& finding, const check::EarlyDelivery& delivery) const {
    const auto hostOf = [this](EventId event) { return analysis_->nameOf(analysis_->trace().processOf(event)); };
    const QString early = nameOf(delivery.delivered);
    const QString awaited = nameOf(delivery.awaited);
    const QString firstSend = placeOf(delivery.awaited.sender);
    const QString secondSend = placeOf(delivery.delivered.sender);
    QString reason;
    if (finding.kind == check::Kind::Total) {
        reason = fill(Tr::tr("%1 delivers %2 first (%3), and all must keep one order."), hostOf(delivery.witness),
                      awaited, placeOf(delivery.witness));
    } else if (finding.kind == check::Kind::Fifo) {
        reason = fill(Tr::tr("%1 sent %2 first (%3), and %4 later (%5)."), hostOf(delivery.awaited.sender), awaited,
                      firstSend, early, secondSend);
    } else {
        reason = fill(Tr::tr("The sending of %1 (%2) happens before that of %3 (%4)."), awaited, firstSend, early,
                      secondSend);
    }
    return {.title = titleOf(finding.kind),
            .sentence =
                paragraphOf({fill(Tr::tr("%1 delivers %2 before %3."), hostOf(finding.event), early, awaited), reason}),
            .brief = {fill(Tr::tr("%1 overtakes %2"), early, awaited)}};
}

QString Explainer::keyWordsOf(const check::Finding& finding) const {
    const Ruling& ruling = inspection_->rulings()[finding.rule];
    const Keys::Key key = ruling.keys.of(finding.event);
    return key && !ruling.rule.same.isEmpty() ? briefly(ruling.rule.same + '=' + fromUtf8(ruling.keys.value(key)))
                                              : QString();
}

Explanation Explainer::explain(const check::Finding& finding, const check::Unprepared& lack) const {
    const EventRule& rule = inspection_->rulings()[finding.rule].rule;
    const QString name = analysis_->nameOf(finding.event);
    const QString cause = rule.causes ? briefly(withoutOwnQuotes(rule.causes->query)) : QString();
    const QString key = keyWordsOf(finding);
    QStringList sentences;
    if (!key.isEmpty()) {
        sentences << fill(Tr::tr("%1 has no “%2” with %3 in its past."), name, cause, key);
    } else if (rule.same.isEmpty()) {
        sentences << fill(Tr::tr("%1 has no “%2” in its past."), name, cause);
    } else {
        sentences << fill(Tr::tr("%1 has no field “%2”, so no “%3” can share it."), name, printable(rule.same), cause);
    }
    if (lack.stray) {
        sentences << fill(lack.isStrayLater ? Tr::tr("One comes after it (%1).")
                                            : Tr::tr("One is concurrent with it (%1)."),
                          placeOf(lack.stray));
    }
    if (lack.hasGapInPast) {
        sentences << Tr::tr("The log lacks some records of that past.");
    }
    return {.title = titleOf(finding.kind),
            .sentence = paragraphOf(sentences),
            .brief = {fill(Tr::tr("no “%1” in its past"), cause)}};
}

Explanation Explainer::explain(const check::Finding& finding, const check::Rivalry& rivalry) const {
    const QString name = analysis_->nameOf(finding.event);
    const QString rival = analysis_->nameOf(rivalry.rival);
    const QString place = placeOf(rivalry.rival);
    const QString cited = place == rival ? rival : fill("%1 (%2)", rival, place);
    const QString key = keyWordsOf(finding);
    QStringList sentences{key.isEmpty()
                              ? fill(Tr::tr("%1 is concurrent with %2."), name, cited)
                              : fill(Tr::tr("%1 is concurrent with %2, and both have %3."), name, cited, key)};
    if (rivalry.rivals > 1) {
        sentences << fill(Tr::tr("Earlier matches that race with it: %1."), rivalry.rivals);
    }
    return {.title = titleOf(finding.kind), .sentence = paragraphOf(sentences), .brief = {name + " ∥ " + rival}};
}

QString Explainer::rules() const {
    if (!inspection_->report().conventions) {
        return {};
    }
    QStringList steps;
    for (std::size_t lane = 0; lane < conventions_.steps.size(); ++lane) {
        steps << analysis_->laneName(lane) + " = " + asText(conventions_.steps[lane]);
    }
    QStringList sentences{
        fill(inspection_->options().ticks ? Tr::tr("Rules as given: %1 tick.")
                                          : Tr::tr("Rules that fit best: %1 tick."),
             listTicks(conventions_.rules.ticks)),
        conventions_.rules.order == ReceiveOrder::TickFirst ? Tr::tr("A receive ticks first, then merges.") : QString(),
        conventions_.countsFromZero ? Tr::tr("Counters start at 0.") : QString(),
        steps.isEmpty() ? QString() : fill(Tr::tr("Lamport step: %1."), listOf(steps))};
    sentences.removeAll({});
    return paragraphOf(sentences);
}

QString Explainer::verdict() const {
    if (!inspection_->findings().empty()) {
        return fill(Tr::tr("Findings: %1"), inspection_->findings().size());
    }
    if (!inspection_->rulings().empty()) {
        return Tr::tr("No findings, and every rule holds");
    }
    const bool hasClocks = inspection_->report().conventions.has_value();
    if (inspection_->options().order) {
        return hasClocks ? Tr::tr("No findings in the clocks or in the order of delivery")
                         : Tr::tr("No findings in the order of delivery");
    }
    return hasClocks ? Tr::tr("No findings in the clocks") : Tr::tr("No logged clocks to check");
}

QString Explainer::doubts() const {
    const std::vector<check::Finding>& doubts = inspection_->report().doubts;
    return doubts.empty() ? QString()
                          : fill(Tr::tr("Counters that rise by another amount than is due: %1, first at %2. Events "
                                        "that were not logged may explain them."),
                                 doubts.size(), placeOf(doubts.front().event));
}

} // namespace lightcone
