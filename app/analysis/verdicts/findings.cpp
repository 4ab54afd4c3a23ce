#include "analysis/verdicts/findings.h"

#include "analysis/times.h"
#include "base/tr.h"

#include <lightcone/replay/replay.h>
#include <lightcone/trace/data_kind.h>

#include <QJsonArray>
#include <QJsonObject>

namespace lightcone {
namespace {

constexpr qsizetype longestQuoted = 120;

QString clipped(QString words, qsizetype most) {
    if (words.size() > most) {
        words.truncate(most - (words[most - 1].isHighSurrogate() ? 1 : 0));
        words += "…";
    }
    return words;
}

struct ValueSpeller {
    QString operator()(std::monostate /*none*/) const { return "∅"; }
    QString operator()(std::int64_t number) const { return asText(number).replace('-', "−"); }
    QString operator()(const std::string& words) const { return '"' + fromUtf8(words) + '"'; }
    QString operator()(const std::vector<std::string>& list) const {
        QStringList items;
        for (const std::string& item : list) {
            items << (item.empty() || item.contains(',') ? (*this)(item) : fromUtf8(item));
        }
        return '{' + items.join(", ") + '}';
    }
    QString operator()(const Fields& fields) const {
        QStringList items;
        for (const auto& [name, words] : fields) {
            items << (name.empty() ? (*this)(words) : fromUtf8(name) + ": " + fromUtf8(words));
        }
        return '{' + items.join(", ") + '}';
    }
};

struct ValueToJson {
    QJsonValue operator()(std::monostate /*none*/) const { return QJsonValue::Null; }
    QJsonValue operator()(std::int64_t number) const { return static_cast<qint64>(number); }
    QJsonValue operator()(const std::string& words) const { return fromUtf8(words); }
    QJsonValue operator()(const std::vector<std::string>& list) const {
        QJsonArray items;
        std::ranges::transform(list, std::back_inserter(items), *this);
        return items;
    }
    QJsonValue operator()(const Fields& fields) const {
        QJsonObject object;
        for (const auto& [name, words] : fields) {
            object.insert(fromUtf8(name), fromUtf8(words));
        }
        return object;
    }
};

QString whyLost(const Analysis& analysis, const Finding& finding, QString own, QString rival) {
    if (clockOfDataType(analysis.trace().preamble().dataType) == DataKind::Clock::Wall) {
        own = timeText(analysis.trace(), own.toLongLong());
        rival = timeText(analysis.trace(), rival.toLongLong());
    }
    const QString loser = analysis.nameOf(finding.subject);
    const QString winner = analysis.nameOf(finding.rival);
    const Millis lead = analysis.timeline().time(finding.subject) - analysis.timeline().time(finding.rival);
    return paragraphOf(
        {own == rival
             ? fill(Tr::tr("%1 is lost to %2, which had not seen it: both are stamped %3, and the later process wins."),
                    loser, winner, own)
             : fill(Tr::tr("%1 is lost to %2, which had not seen it: stamp %3 beats %4."), loser, winner, rival, own),
         lead > 0 ? fill(Tr::tr("Yet %1 was written %2 ms later."), loser, lead) : QString(),
         finding.kind == Finding::Kind::LostToItsPast ? fill(Tr::tr("%1 had even seen %2."), loser, winner)
                                                      : QString()});
}

} // namespace

QString spellValue(const Value& value, qsizetype mostLetters) {
    return printable(clipped(std::visit(ValueSpeller(), value), mostLetters));
}

QJsonValue jsonOf(const Value& value) {
    return std::visit(ValueToJson(), value);
}

QString describe(const Analysis& analysis, const Finding& finding) {
    using enum Finding::Kind;
    const auto detail = [&](std::size_t index) {
        return printable(clipped(fromUtf8(finding.details.at(index)), 4 * longestQuoted));
    };
    const auto value = [&](std::size_t index) { return inOwnWords(analysis.trace(), detail(index)); };
    const QString place = analysis.nameOf(analysis.trace().processOf(finding.event));
    const QString subject = analysis.nameOf(finding.subject ? finding.subject : finding.event);
    switch (finding.kind) {
    case LostToItsPast:
    case LostToStamp: return whyLost(analysis, finding, detail(0), detail(1));
    case LostToTerm:
        return fill(Tr::tr("%1 is lost to %2, which had not seen it and leads term %3."), subject,
                    analysis.nameOf(finding.rival), detail(0));
    case FalseSibling:
        return fill(Tr::tr("“%1” of %2 is a false sibling: %3 had seen it."), value(0), subject,
                    analysis.nameOf(finding.rival));
    case BelowFloor:
        return fill(Tr::tr("At %1 the counter is %2, below its floor of %3."), subject, detail(0), detail(1))
            .replace(" -", " −");
    case Committed: return fill(Tr::tr("%1 takes revision %2."), subject, detail(0));
    case SwapFailed:
        return fill(Tr::tr("The swap of %1 fails: it expects revision %2 and finds %3."), subject, detail(0),
                    detail(1));
    case Snapshot: return fill(Tr::tr("%1 reads revision %2: %3."), subject, detail(0), value(1));
    case Changes: return fill(Tr::tr("%1 lists the changes since revision %2: %3."), subject, detail(0), value(1));
    case NoRevision:
        return fill(Tr::tr("%1 asks for revision %2, but %3 has only reached %4."), subject, detail(0), place,
                    detail(1));
    case StaleCache:
        return fill(Tr::tr("%1 keeps old data: its revision %2 is no lower than the %3 of the newer data from %4."),
                    place, detail(0), detail(1), subject);
    case StaleTerm:
        return fill(Tr::tr("%1 is in term %2, and rejects what %3 sent in term %4."), place, detail(1), subject,
                    detail(0));
    case Deposed: return fill(Tr::tr("%1 meets the leader of term %2 and steps down."), place, detail(0));
    case NotLeader: break;
    }
    return fill(Tr::tr("The write of %1 is refused: %2 does not lead term %3."), subject, place, detail(0));
}

bool isHarm(const Finding& finding) {
    using enum Finding::Kind;
    return finding.isLoss() || finding.kind == FalseSibling || finding.kind == BelowFloor || finding.kind == StaleCache;
}

QString describeEnd(const Analysis& analysis, const Replay& replay) {
    if (replay.hasConverged()) {
        return replay.finals.empty()
                   ? QString()
                   : fill(Tr::tr("Converged: every replica ends with %1."),
                          inOwnWords(analysis.trace(), spellValue(replay.finals.front(), longestQuoted)));
    }
    QStringList holdings;
    for (std::size_t lane = 0; lane < replay.finals.size(); ++lane) {
        holdings << analysis.laneName(lane) + " = " +
                        inOwnWords(analysis.trace(), spellValue(replay.finals[lane], longestQuoted));
    }
    return fill(Tr::tr("Not converged: %1."), listOf(holdings));
}

Strategies::Strategies(const Analysis& analysis) {
    for (const std::string_view type : rivalTypes(analysis.trace())) {
        Showing& row = rows.emplace_back(Showing{.type = type});
        const Replay result = replay(analysis.execution(), type, [&](EventId /*event*/, const Replica& replica) {
            row.siblings = std::max(row.siblings, replica.siblings());
        });
        QStringList finals;
        for (const Value& value : result.finals) {
            finals << spellValue(value, longestQuoted);
        }
        finals.removeDuplicates();
        row.finals = finals.join(" ≠ ");
        row.lost = listOf(analysis.namesOf(result.lost()));
        row.falseSiblings = std::ranges::count(result.findings, Finding::Kind::FalseSibling, &Finding::kind);
    }
}

} // namespace lightcone
