#include "analysis/clocks/lamport_column.h"

#include "analysis/marks.h"
#include "base/tr.h"

#include <lightcone/practice/mistakes.h>

namespace lightcone {

void LamportColumn::write(EventId event, StampText& text) const {
    write(event, text, analysis().trace().preamble().notation.ties);
}

void LamportColumn::write(EventId event, StampText& text, TieStyle ties) const {
    const Trace& trace = analysis().trace();
    const std::size_t lane = analysis().order().lane(event);
    switch (ties) {
    case TieStyle::None: text.append(stamps_[event]); break;
    case TieStyle::Pair:
        text.words += '(';
        text.append(stamps_[event]);
        text.words += ',' + trace.lane(lane).name + ')';
        break;
    case TieStyle::Decimal:
        text.append(stamps_[event]);
        // Padded, or the tenth process's 3.10 would read as less than the second's 3.2.
        text.words +=
            '.' + std::string(std::to_string(trace.laneCount()).size() - std::to_string(lane + 1).size(), '0');
        text.append(lane + 1);
        break;
    }
}

QString LamportColumn::arithmetic(EventId event) const {
    const Trace& trace = analysis().trace();
    const auto [own, carried] = inputsOf(analysis().execution(), stamps_, event);
    const bool ticks = analysis().order().ticks(event, trace.preamble().rules.ticks);
    const bool ticksFirst = ticks && !carried.empty() && trace.preamble().rules.order == ReceiveOrder::TickFirst;
    const QString step = " + " + asText(trace.process(trace.processOf(event)).clocks.step);
    QStringList terms{asText(own) + (ticksFirst ? step : "")};
    for (const Count stamp : carried) {
        terms << asText(stamp) + (ticksFirst ? " + 1" : "");
    }
    const QString merged = carried.empty() ? terms.front() : "max(" + terms.join(", ") + ')';
    const QString result = " = " + marks::strong(asText(stamps_[event]));
    if (!ticks) {
        return fill(Tr::tr("%1, with no tick"), carried.empty() ? merged : merged + result);
    }
    return merged + (ticksFirst ? "" : step) + result;
}

} // namespace lightcone
