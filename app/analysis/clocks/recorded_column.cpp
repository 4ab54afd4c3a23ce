#include "analysis/clocks/recorded_column.h"

#include "analysis/marks.h"
#include "base/tr.h"

namespace lightcone {

RecordedColumn::RecordedColumn(const Analysis& analysis)
    : ClockColumn(analysis), times_(spans::recordedTimesOf(analysis.trace())) {
    const auto events = analysis.timeline().events();
    const auto first = std::ranges::find_if(events, [this](EventId event) { return times_[event].has_value(); });
    origin_ = first != events.end() ? *first : EventId();
    for (const spans::Skew& skew : spans::findSkews(analysis.trace(), times_)) {
        skews_.emplace(std::pair(skew.sender, skew.receiver), skew.facts);
    }
}

std::optional<spans::Nanos> RecordedColumn::between(EventId from, EventId to) const {
    const std::optional<spans::Nanos> first = from ? times_[from] : std::nullopt;
    const std::optional<spans::Nanos> second = to ? times_[to] : std::nullopt;
    return first && second ? std::optional(*second - *first) : std::nullopt;
}

void RecordedColumn::write(EventId event, StampText& text) const {
    const std::optional<spans::Nanos> reading = between(origin_, event);
    text.words += reading ? spans::millisText(*reading) : "?";
}

QJsonValue RecordedColumn::json(EventId event) const {
    const std::optional<spans::Nanos> reading = between(origin_, event);
    return reading ? QJsonValue(std::chrono::duration<double, std::milli>(*reading).count()) : QJsonValue();
}

QString RecordedColumn::arithmetic(EventId event) const {
    return times_[event] ? fill(Tr::tr("%1 ms after the time of %2, as this instance’s own clock recorded it"),
                                marks::strong(text(event)), analysis().nameOf(origin_))
                         : Tr::tr("No time was recorded.");
}

Claim RecordedColumn::claim(EventId a, EventId b, Relation relation) const {
    const std::optional<spans::Nanos> change = between(a, b);
    if (!change || *change == spans::Nanos::zero()) {
        return {.words = change ? Tr::tr("Equal readings tell no order.") : Tr::tr("No time was recorded.")};
    }
    Claim claim = claimOfTotalOrder(analysis(), a, b, 0 <=> change->count(), relation);
    if (analysis().order().lane(a) == analysis().order().lane(b)) {
        claim.duration = spans::lengthText(std::chrono::abs(*change));
    }
    return claim;
}

QString RecordedColumn::objection(EventId sender, EventId receiver) const {
    const spans::Nanos early = between(receiver, sender).value_or(spans::Nanos::zero());
    if (early <= spans::Nanos::zero()) {
        return {};
    }
    const QString words = fill(Tr::tr("arrives %1 ms “before” it left"), fromUtf8(spans::millisText(early)));
    const auto skew = skews_.find({sender, receiver});
    return skew != skews_.end() ? words + '\n' + printable(skew->second.bound()) : words;
}

} // namespace lightcone
