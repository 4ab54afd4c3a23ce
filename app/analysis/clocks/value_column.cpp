#include "analysis/clocks/value_column.h"

#include "analysis/marks.h"
#include "analysis/verdicts/findings.h"
#include "base/tr.h"
#include "notation/writing/spelling.h"

#include <lightcone/replay/replay.h>

namespace lightcone {
namespace {

/// Its replica is that of the event before it.
bool leavesDataAlone(const Analysis& analysis, EventId event) {
    const CausalOrder& order = analysis.order();
    return order.previous(event) && order.receives(event).empty() && analysis.trace().operations(event).empty();
}

/// Uncut, and so made only when JSON asks for them.
struct WholeValues {
    explicit WholeValues(const Analysis& analysis) : indexOf(analysis.order().eventIdLimit()) {
        replay(analysis.execution(), analysis.trace().preamble().dataType, [&](EventId event, const Replica& replica) {
            if (leavesDataAlone(analysis, event)) {
                indexOf[event] = indexOf[analysis.order().previous(event)];
            } else {
                indexOf[event] = static_cast<std::uint32_t>(values.size());
                values.push_back(replica.value(Replica::whole));
            }
        });
    }

    std::vector<Value> values;
    Table<EventId, std::uint32_t> indexOf;
};

} // namespace

ValueColumn::ValueColumn(const Analysis& analysis) : ClockColumn(analysis), briefOf_(analysis.order().eventIdLimit()) {
    constexpr qsizetype longest = 40;
    const CausalOrder& order = analysis.order();
    result_ =
        replay(analysis.execution(), analysis.trace().preamble().dataType, [&](EventId event, const Replica& replica) {
            if (leavesDataAlone(analysis, event)) {
                briefOf_[event] = briefOf_[order.previous(event)];
                return;
            }
            const std::string badge = replica.badge();
            briefOf_[event] = static_cast<std::uint32_t>(briefs_.size());
            briefs_.push_back({.words = badge + (badge.empty() ? "" : " ") +
                                        spellValue(replica.value(longest), longest).toStdString(),
                               .isAmiss = replica.isAmiss()});
        });
    for (const Finding& finding : result_.findings) {
        if (finding.isLoss()) {
            casualties_.push_back({.event = finding.subject, .rival = finding.rival, .since = finding.event});
        }
    }
}

bool ValueColumn::fits(const Trace& trace) {
    return !trace.preamble().dataType.empty() && isReplayable(trace, trace.preamble().dataType);
}

ValueColumn::Insides ValueColumn::insidesAt(EventId event) const {
    Insides insides;
    replay(
        analysis().execution(), analysis().trace().preamble().dataType, [&](EventId current, const Replica& replica) {
            if (current == event) {
                insides = {
                    .value = replica.value(Replica::whole), .parts = replica.insides(), .metadata = replica.metadata()};
            }
        });
    return insides;
}

QString ValueColumn::plain(EventId event) const {
    return inOwnWords(analysis().trace(), fromUtf8(briefs_[briefOf_[event]].words));
}

void ValueColumn::write(EventId event, StampText& text) const {
    const Brief& brief = briefs_[briefOf_[event]];
    text.ownStart = text.words.size();
    text.words.append(analysis().trace().preamble().words.empty() ? brief.words : plain(event).toStdString());
    text.words.append(brief.isAmiss ? " !" : "");
    text.ownEnd = text.words.size();
    text.isAlarming = brief.isAmiss;
}

QJsonValue ValueColumn::json(EventId event) const {
    const auto& whole = analysis().get<WholeValues>();
    return jsonOf(whole.values[whole.indexOf[event]]);
}

std::span<const Finding> ValueColumn::findingsAt(EventId event) const {
    const Timeline& timeline = analysis().timeline();
    return std::ranges::equal_range(result_.findings, timeline.rank(event), {},
                                    [&](const Finding& finding) { return timeline.rank(finding.event); });
}

QString ValueColumn::arithmetic(EventId event) const {
    constexpr std::size_t mostTold = 4;
    const CausalOrder& order = analysis().order();
    QStringList inputs;
    order.forEachCause(event, [&](EventId cause) { inputs << plain(cause); });
    QStringList steps = inputs.size() > 1 ? QStringList(fill(Tr::tr("merge(%1)"), inputs.join("; "))) : inputs;
    for (const Operation& operation : analysis().trace().operations(event)) {
        if (!findSignature(operation.name)->dataTypes.empty()) {
            steps << printable(spellOperation(inOwnWords(analysis().trace(), operation)));
        }
    }
    const bool isUnchanged = steps.isEmpty() || steps == QStringList(plain(event));
    const QString sum = (isUnchanged ? "" : steps.join(", ") + " → ") + marks::strong(plain(event));
    QStringList sentences;
    const auto findings = findingsAt(event);
    for (const Finding& finding : findings.first(std::min(findings.size(), mostTold))) {
        sentences << describe(analysis(), finding);
    }
    return sentences.isEmpty() ? sum : sum + " · " + paragraphOf(sentences);
}

QString ValueColumn::objection(EventId sender, EventId receiver) const {
    for (const Finding& finding : receiver ? findingsAt(receiver) : std::span<const Finding>()) {
        if (finding.subject == sender && finding.kind == Finding::Kind::StaleTerm) {
            return Tr::tr("rejected: stale term");
        }
        if (finding.subject == sender && finding.kind == Finding::Kind::StaleCache) {
            return Tr::tr("newer, but ignored");
        }
    }
    return {};
}

} // namespace lightcone
