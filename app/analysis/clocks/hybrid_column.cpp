#include "analysis/clocks/hybrid_column.h"

#include "analysis/marks.h"
#include "analysis/times.h"
#include "base/tr.h"

#include <QJsonArray>

namespace lightcone {

void HybridColumn::write(EventId event, StampText& text) const {
    text.words += '(';
    writeTime(analysis().trace(), stamps_[event].wall, text);
    text.words += ',';
    text.append(stamps_[event].counter);
    text.words += ')';
}

void HybridColumn::writeBrief(EventId event, StampText& text) const {
    write(event, text);
    if (leadAt(event) > 0) {
        text.words += " +";
        text.append(leadAt(event));
    }
}

QJsonValue HybridColumn::json(EventId event) const {
    return QJsonArray{static_cast<qint64>(stamps_[event].wall), static_cast<qint64>(stamps_[event].counter)};
}

QString HybridColumn::arithmetic(EventId event) const {
    const Trace& trace = analysis().trace();
    const CausalOrder& order = analysis().order();
    QStringList walls{timeText(trace, order.previous(event) ? stamps_[order.previous(event)].wall : 0)};
    for (const MessageId message : order.receives(event)) {
        walls << timeText(trace, stamps_[order.sender(message)].wall);
    }
    walls << fill(Tr::tr("wall %1"), timeText(trace, physical_->wall(event)));
    const auto [wall, counter] = stamps_[event];
    const QString sum = fill("max(%1) = %2, c = %3 → %4", walls.join(", "), timeText(trace, wall),
                             counter > 0 ? asText(counter - 1) + " + 1" : "0", marks::strong(text(event)));
    return leadAt(event) > 0 ? fill(Tr::tr("%1, %2 ms ahead of its wall clock"), sum, leadAt(event)) : sum;
}

Claim HybridColumn::claim(EventId a, EventId b, Relation relation) const {
    Claim claim = claimOfTotalOrder(analysis(), a, b, stamps_[a] <=> stamps_[b], relation);
    claim.duration = durationText(analysis(), a, b, stamps_[b].wall - stamps_[a].wall);
    return claim;
}

} // namespace lightcone
