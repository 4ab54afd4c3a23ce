#include "analysis/teaching/quotes.h"

#include "analysis/clocks/lamport_column.h"
#include "analysis/clocks/value_column.h"
#include "analysis/marks.h"
#include "analysis/times.h"
#include "analysis/verdicts/cut_verdict.h"
#include "analysis/verdicts/findings.h"
#include "analysis/verdicts/verdict.h"
#include "base/tr.h"
#include "language/language.h"
#include "language/own_words.h"

#include <lightcone/causality/edits.h>
#include <lightcone/practice/mistakes.h>

#include <QJsonArray>
#include <QRegularExpression>

namespace lightcone {
namespace {

Quote quoteNumber(std::int64_t number) {
    return {.words = asText(number).replace('-', "−"), .number = number};
}

Quote quoteTime(const Trace& trace, Millis time) {
    return {.words = timeText(trace, time), .number = time};
}

/// Words that spell a number can stand in a sum.
Quote quoteWords(const QString& words) {
    bool isNumber = false;
    const std::int64_t number = words.toLongLong(&isNumber);
    return {.words = printable(words), .number = isNumber ? std::optional(number) : std::nullopt};
}

/// The parts of "(a,(b,c))" or "[a,b]".
QStringList entriesOfStamp(const QString& stamp) {
    QStringList entries{QString()};
    int depth = 0;
    for (const QChar sign : QStringView(stamp).mid(1, stamp.size() - 2)) {
        depth += (sign == u'(' ? 1 : 0) - (sign == u')' ? 1 : 0);
        if (sign == u',' && depth == 0) {
            entries << QString();
        } else {
            entries.back() += sign;
        }
    }
    return entries;
}

Quote quoteLamport(const Analysis& analysis, EventId event, Portion portion) {
    const auto& column = analysis.get<LamportColumn>();
    StampText pair;
    switch (portion) {
    case Portion::Whole: return quoteNumber(column.stamps()[event]);
    case Portion::Own: return quoteNumber(inputsOf(analysis.execution(), column.stamps(), event).own);
    case Portion::Pair: column.write(event, pair, TieStyle::Pair); return {.words = printable(fromUtf8(pair.words))};
    default: return {};
    }
}

Quote quoteShares(const Analysis& analysis, EventId event) {
    const std::vector<Part> parts = analysis.get<ValueColumn>().insidesAt(event).parts;
    QStringList shares;
    for (const ProcessId process : analysis.trace().processes()) {
        const auto share = std::ranges::find_if(parts, [&](const Part& part) {
            return part.kind == Part::Kind::Share && part.words == analysis.trace().process(process).name;
        });
        shares << (share == parts.end() ? "0" : fromUtf8(share->notation).mid(1));
    }
    return {.words = '[' + shares.join(',') + ']'};
}

/// The largest entry for the event's own process in the vectors of its siblings.
Quote quoteVersion(const Analysis& analysis, EventId event) {
    const QString name = analysis.names().of(analysis.trace().processOf(event));
    const QRegularExpression entry("[{ ]" + QRegularExpression::escape(name) + R"(:(\d+))");
    std::int64_t version = 0;
    for (const Part& part : analysis.get<ValueColumn>().insidesAt(event).parts) {
        version = std::max<std::int64_t>(version, entry.match(fromUtf8(part.notation)).captured(1).toLongLong());
    }
    return quoteNumber(version);
}

Quote quoteValue(const Analysis& analysis, EventId event, Portion portion) {
    static const QRegularExpression badge(R"(^[#T](?:\d+\.)?(\d+))");
    const auto& column = analysis.get<ValueColumn>();
    const QJsonValue value = column.json(event);
    if (value.isDouble() && (portion == Portion::Whole || portion == Portion::Plain)) {
        return quoteNumber(value.toInteger());
    }
    const QString shown = column.plain(event);
    const QRegularExpressionMatch revision = badge.match(shown);
    switch (portion) {
    case Portion::Whole: return {.words = shown};
    case Portion::Plain:
        return value.isString() ? quoteWords(inOwnWords(analysis.trace(), value.toString())) : Quote{.words = shown};
    case Portion::Revision: return revision.hasMatch() ? quoteWords(revision.captured(1)) : Quote();
    case Portion::Version: return quoteVersion(analysis, event);
    case Portion::Shares: return quoteShares(analysis, event);
    default: return {};
    }
}

Quote quoteEntry(const ClockColumn& column, EventId event, const Term& term) {
    const QJsonArray numbers = column.json(event).toArray();
    const QJsonValue number = numbers.at(term.number - 1);
    if (term.query == Query::Vector) {
        return number.isDouble() ? quoteNumber(number.toInteger()) : Quote();
    }
    const QStringList entries = entriesOfStamp(column.text(event));
    if (entries.size() < 2 || term.number > entries.size()) {
        return {};
    }
    return {.words = entries[term.number - 1],
            .number = number.isDouble() ? std::optional<std::int64_t>(number.toInteger()) : std::nullopt};
}

Quote quoteStamp(const Analysis& analysis, EventId event, const Term& term) {
    static constexpr std::array keys{"lamport", "vector", "wall", "monotonic", "hlc", "truetime", "itc", "value"};
    const ClockKind& clock = *findClock(keys.at(std::to_underlying(term.query)));
    if (!clock.suits(analysis.trace())) {
        return {};
    }
    const ClockColumn& column = clock.column(analysis);
    if (term.portion == Portion::Working) {
        return {.words = marks::removed(column.arithmetic(event))};
    }
    if (term.query == Query::Lamport || term.query == Query::Value) {
        return (term.query == Query::Value ? quoteValue : quoteLamport)(analysis, event, term.portion);
    }
    const QJsonValue stamp = column.json(event);
    if (term.portion == Portion::Sum && term.query == Query::Vector) {
        const QJsonArray entries = stamp.toArray();
        std::int64_t sum = 0;
        for (const QJsonValueConstRef entry : entries) {
            sum += entry.toInteger();
        }
        return quoteNumber(sum);
    }
    if (term.portion != Portion::Whole) {
        return term.portion == Portion::Entry ? quoteEntry(column, event, term) : Quote();
    }
    return {.words = column.text(event),
            .number = stamp.isDouble() ? std::optional<std::int64_t>(stamp.toInteger()) : std::nullopt};
}

/// The arguments of all its operations count in one row.
Quote quoteArgument(const Trace& trace, EventId event, std::int64_t place) {
    QStringList arguments;
    for (const Operation& operation : trace.operations(event)) {
        std::ranges::transform(inOwnWords(trace, operation).arguments, std::back_inserter(arguments), fromUtf8);
    }
    return quoteWords(arguments.value(place - 1, "?"));
}

/// All of it, or the number that stands in that place among its numbers.
Quote quoteLabel(const QString& label, std::int64_t place) {
    static const QRegularExpression between("[^0-9]+");
    return quoteWords(place == 0 ? label : label.split(between, Qt::SkipEmptyParts).value(place - 1, "?"));
}

Quote quoteEvents(const Analysis& analysis, const std::vector<EventId>& events, const Term& term) {
    const Trace& trace = analysis.trace();
    const CausalOrder& order = analysis.order();
    const EventId event = events.front();
    const ProcessId process = trace.processOf(event);
    switch (term.query) {
    case Query::Name: return {.words = analysis.nameOf(event)};
    case Query::Time: return quoteTime(trace, analysis.timeline().time(event));
    case Query::Skew: return quoteNumber(trace.process(process).clocks.skew);
    case Query::Drift: return quoteNumber(trace.process(process).clocks.drift);
    case Query::Position: return quoteNumber(static_cast<std::int64_t>(order.position(event)) + 1);
    case Query::Argument: return quoteArgument(trace, event, std::max<std::int64_t>(term.number, 1));
    case Query::Label: return quoteLabel(fromUtf8(trace.label(event, currentLanguage().code)), term.number);
    case Query::Process: return {.words = analysis.nameOf(process)};
    case Query::Sent:
        return order.sends(event).empty() ? Quote() : Quote{.words = listOf(analysis.namesOf(order.sends(event)))};
    case Query::Relate: return {.words = judge(analysis, event, events.back()).formula};
    case Query::Verdict: return {.words = titleOf(relate(order, event, events.back())).toLower()};
    case Query::Before:
        return {.words = relate(order, event, events.back()) == Relation::Before
                             ? Tr::tr("Yes", "it happens before")
                             : Tr::tr("No", "it does not happen before")};
    case Query::Cut: return {.words = judge(analysis, Cut::through(order, events)).title.toLower()};
    default: return quoteStamp(analysis, event, term);
    }
}

Quote quoteTerm(const Analysis& analysis, const Remark& remark, const Term& term) {
    if (term.query == Query::Number) {
        return quoteNumber(term.number);
    }
    std::vector<EventId> events;
    for (const NameInText& name : term.events) {
        events.push_back(referentOf(remark, name, analysis.trace()));
        if (!events.back()) {
            return {};
        }
    }
    const std::optional<Ticks> ticks = term.ticks ? term.ticks : remark.ticks;
    if (ticks && term.query <= Query::Value && *ticks != analysis.trace().preamble().rules.ticks) {
        return quoteEvents(Analysis(withTicks(analysis.execution(), *ticks)), events, term);
    }
    return quoteEvents(analysis, events, term);
}

/// Such as "L(a1) = ".
QString echoOf(const Analysis& analysis, const Remark& remark, const Term& term) {
    QStringList names;
    for (const NameInText& name : term.events) {
        const EventId event = referentOf(remark, name, analysis.trace());
        names << (event ? analysis.nameOf(event) : "?");
    }
    const QString entry = term.portion == Portion::Entry ? '[' + asText(term.number) + ']' : QString();
    return keywordOf(term.query) + '(' + names.join(", ") + ')' + entry + " = ";
}

} // namespace

Quote quoteOf(const Analysis& analysis, const Remark& remark, const Reference& reference) {
    constexpr Range addable{.min = -10'000'000'000'000'000, .max = 10'000'000'000'000'000};
    if (reference.isSingle()) {
        return quoteTerm(analysis, remark, reference.terms.front());
    }
    std::int64_t sum = 0;
    int readings = 0; // A reading and a duration make a reading; two readings differ by a duration.
    for (const Term& term : reference.terms) {
        const std::optional<std::int64_t> number = quoteTerm(analysis, remark, term).number;
        if (!number || !addable.contains(*number)) {
            return {};
        }
        const int sign = term.isSubtracted ? -1 : 1;
        sum += sign * *number;
        readings += term.query == Query::Wall || term.query == Query::Time ? sign : 0;
    }
    if (std::abs(sum) > std::numeric_limits<std::int64_t>::max() / reference.factor) {
        return {};
    }
    return readings == 1 && !reference.isScaled() ? quoteTime(analysis.trace(), sum)
                                                  : quoteNumber(sum * reference.factor / reference.divisor);
}

QString wordsOf(const Analysis& analysis, const Remark& remark) {
    QString words;
    for (const auto& [prose, reference] : passagesOf(remark, remark.text.in(currentLanguage().code))) {
        QStringList lines = prose.split('\n');
        std::ranges::transform(lines, lines.begin(), printable);
        words += lines.join('\n');
        if (reference) {
            words += reference->echoes ? echoOf(analysis, remark, reference->terms.front()) : QString();
            words += quoteOf(analysis, remark, *reference).words;
        }
    }
    return words;
}

} // namespace lightcone
