#include "analysis/clocks/vector_column.h"

#include "analysis/marks.h"
#include "base/strings.h"
#include "base/tr.h"

#include <lightcone/practice/mistakes.h>

#include <QJsonArray>

namespace lightcone {
namespace {

/// `writeEntry(lane)` appends each number.
template <class WriteEntry>
void writeVector(const Trace& trace, StampText& text, WriteEntry writeEntry) {
    using Brackets = std::pair<std::string_view, std::string_view>;
    static constexpr std::array<Brackets, 4> brackets{{{"[", "]"}, {"(", ")"}, {"⟨", "⟩"}, {"{", "}"}}};
    const VectorStyle style = trace.preamble().notation.vectors;
    const auto [opening, closing] = brackets.at(std::to_underlying(style));
    text.words += opening;
    for (std::size_t lane = 0; lane < trace.laneCount(); ++lane) {
        if (lane > 0) {
            text.words += ',';
        }
        if (style == VectorStyle::Named) {
            text.words.append(lane > 0 ? " " : "").append(trace.lane(lane).name).append(":");
        }
        writeEntry(lane);
    }
    text.words += closing;
}

} // namespace

VectorColumn::VectorColumn(const Analysis& analysis) : ClockColumn(analysis), stamps_(analysis.execution()) {
    constexpr std::size_t mostLetters = 32;
    constexpr std::size_t fewestWide = 6;
    std::size_t letters = 0;
    for (std::size_t lane = 0; lane < stamps_.width(); ++lane) {
        letters += 1 + digitsIn(analysis.order().laneSize(lane));
    }
    isWide_ = stamps_.width() >= fewestWide && letters > mostLetters;
}

void VectorColumn::writeBrief(EventId event, StampText& text) const {
    constexpr std::size_t mostRisen = 2;
    if (!isWide_) {
        write(event, text);
        return;
    }
    const CausalOrder& order = analysis().order();
    const EventId previous = order.previous(event);
    text.words += '{';
    text.ownStart = text.words.size();
    text.append(stamps_.entry(event, order.lane(event)));
    text.ownEnd = text.words.size();
    std::size_t risen = 0;
    for (std::size_t lane = 0; lane < stamps_.width() && !order.receives(event).empty(); ++lane) {
        if (lane != order.lane(event) && stamps_.entry(event, lane) > (previous ? stamps_.entry(previous, lane) : 0) &&
            ++risen <= mostRisen) {
            text.words.append(", ").append(analysis().trace().lane(lane).name) += ':';
            text.append(stamps_.entry(event, lane));
        }
    }
    if (risen > mostRisen) {
        text.words += ", +";
        text.append(risen - mostRisen);
    }
    text.words += '}';
}

void VectorColumn::write(EventId event, StampText& text) const {
    writeVector(analysis().trace(), text, [&](std::size_t lane) {
        const std::size_t start = text.words.size();
        text.append(stamps_.entry(event, lane));
        if (lane == analysis().order().lane(event)) {
            text.ownStart = start;
            text.ownEnd = text.words.size();
        }
    });
}

QString VectorColumn::arithmetic(EventId event) const {
    const Trace& trace = analysis().trace();
    const std::size_t lane = analysis().order().lane(event);
    const Inputs<VectorClock> inputs = inputsOf(analysis().execution(), stamps_, event);
    VectorClock clock = inputs.own;
    const auto tick = [&] {
        const VectorClock earlier = clock;
        const Count stride = trace.stride(event);
        return fill("%1 + %2 → %3", analysis().laneName(lane), stride,
                    spellVector(trace, clock.tick(lane, stride), &earlier));
    };
    const auto merge = [&] {
        const VectorClock earlier = clock;
        QStringList terms{spellVector(trace, earlier)};
        for (const VectorClock& carried : inputs.carried) {
            terms << spellVector(trace, carried);
            clock.merge(carried);
        }
        return inputs.carried.empty() ? terms.front()
                                      : fill("max(%1) = %2", terms.join(", "), spellVector(trace, clock, &earlier));
    };
    if (!analysis().order().ticks(event, trace.preamble().rules.ticks)) {
        return fill(Tr::tr("%1, with no tick"), merge());
    }
    const bool ticksFirst = !inputs.carried.empty() && trace.preamble().rules.order == ReceiveOrder::TickFirst;
    const QString first = ticksFirst ? tick() : merge();
    return fill(Tr::tr("%1, then %2"), first, ticksFirst ? merge() : tick());
}

std::size_t VectorColumn::shape(EventId event) const {
    if (isWide_) {
        const CausalOrder& order = analysis().order();
        return order.receives(event).empty() ? digitsIn(stamps_.entry(event, order.lane(event))) : 0;
    }
    std::size_t digits = 0;
    for (std::size_t lane = 0; lane < stamps_.width(); ++lane) {
        digits += digitsIn(stamps_.entry(event, lane));
    }
    return (digits << 8U) + digitsIn(stamps_.entry(event, analysis().order().lane(event)));
}

QJsonValue VectorColumn::json(EventId event) const {
    QJsonArray entries;
    for (std::size_t lane = 0; lane < stamps_.width(); ++lane) {
        entries.append(static_cast<qint64>(stamps_.entry(event, lane)));
    }
    return entries;
}

QString spellVector(const Trace& trace, const VectorClock& vector, const VectorClock* earlier) {
    StampText text;
    QString spelled;
    const auto take = [&text] { return printable(fromUtf8(std::exchange(text.words, {}))); };
    writeVector(trace, text, [&](std::size_t lane) {
        const bool changed = earlier != nullptr && (*earlier)[lane] != vector[lane];
        spelled += take() + (changed ? marks::strong(asText(vector[lane])) : asText(vector[lane]));
    });
    return spelled + take();
}

} // namespace lightcone
