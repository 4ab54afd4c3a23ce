#include "analysis/clocks/vector_column.h"

#include "analysis/marks.h"
#include "base/strings.h"
#include "base/tr.h"

#include <lightcone/practice/mistakes.h>

#include <QJsonArray>

namespace lightcone {
namespace {

using Brackets = std::pair<std::string_view, std::string_view>;

Brackets bracketsOf(VectorStyle style) {
    static constexpr std::array<Brackets, 4> brackets{{{"[", "]"}, {"(", ")"}, {"⟨", "⟩"}, {"{", "}"}}};
    return brackets.at(std::to_underlying(style));
}

/// Each with a comma after it. A long log has hundreds of millions, so they are written in place.
void appendEntries(std::string& words, std::span<const Count> entries) {
    constexpr std::size_t longest = 21;
    const std::size_t start = words.size();
    words.resize_and_overwrite(start + (longest * entries.size()), [&](char* bytes, std::size_t /*size*/) {
        char* next = bytes + start;
        for (const Count entry : entries) {
            next = std::to_chars(next, next + longest, entry).ptr;
            *next++ = ',';
        }
        return static_cast<std::size_t>(next - bytes);
    });
}

/// `writeEntry(lane)` appends each number.
template <class WriteEntry>
void writeVector(const Trace& trace, StampText& text, WriteEntry writeEntry) {
    const VectorStyle style = trace.preamble().notation.vectors;
    const auto [opening, closing] = bracketsOf(style);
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
    const VectorStyle style = analysis().trace().preamble().notation.vectors;
    if (isWide_ && style != VectorStyle::Named) {
        writeWide(event, style, text);
        return;
    }
    writeVector(analysis().trace(), text, [&](std::size_t lane) {
        const std::size_t start = text.words.size();
        text.append(stamps_.entry(event, lane));
        if (lane == analysis().order().lane(event)) {
            text.ownStart = start;
            text.ownEnd = text.words.size();
        }
    });
}

void VectorColumn::writeWide(EventId event, VectorStyle style, StampText& text) const {
    const VectorClock vector = stamps_[event];
    const std::size_t lane = analysis().order().lane(event);
    const auto [opening, closing] = bracketsOf(style);
    text.words += opening;
    appendEntries(text.words, vector.entries().first(lane));
    text.ownStart = text.words.size();
    text.ownEnd = text.ownStart + digitsIn(vector[lane]);
    appendEntries(text.words, vector.entries().subspan(lane));
    text.words.pop_back();
    text.words += closing;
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

std::string VectorColumn::jsonBytes(EventId event) const {
    std::string words = "[";
    appendEntries(words, stamps_[event].entries());
    words.back() = ']';
    return words;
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
