#include "analysis/clocks/physical_columns.h"

#include "analysis/marks.h"
#include "analysis/times.h"
#include "base/tr.h"

#include <lightcone/causality/round_trips.h>

namespace lightcone {
namespace {

struct RoundTrips {
    explicit RoundTrips(const Analysis& analysis) : byReply(findRoundTrips(analysis.trace(), analysis.order())) {}

    std::map<EventId, RoundTrip> byReply;
};

QString namedTerm(Millis amount, const QString& name) {
    return amount == 0 ? QString() : termText(amount) + ' ' + name;
}

QString sumText(const QString& trueTime, const QString& terms, const QString& result) {
    return terms.isEmpty() ? fill(Tr::tr("%1, the true time"), marks::strong(result))
                           : trueTime + terms + " = " + marks::strong(result);
}

} // namespace

QString durationText(const Analysis& analysis, EventId a, EventId b, Millis change) {
    if (analysis.order().lane(a) != analysis.order().lane(b)) {
        return {};
    }
    return asText(analysis.order().position(a) < analysis.order().position(b) ? change : -change).replace('-', "−") +
           " ms";
}

void WallColumn::write(EventId event, StampText& text) const {
    writeTime(analysis().trace(), stamps_.wall(event), text);
}

QString WallColumn::arithmetic(EventId event) const {
    const Trace& trace = analysis().trace();
    const Millis now = analysis().timeline().time(event);
    const Millis skew = trace.process(trace.processOf(event)).clocks.skew;
    const QString terms = namedTerm(stamps_.monotonic(event) - now, Tr::tr("drift")) + namedTerm(skew, Tr::tr("skew")) +
                          namedTerm(stamps_.wall(event) - stamps_.monotonic(event) - skew, Tr::tr("corrections"));
    const QString sum = sumText(timeText(trace, now), terms, text(event));
    const auto exchange = stamps_.exchanges().find(event);
    return exchange == stamps_.exchanges().end() ? sum : paragraphOf({explainExchange(event, exchange->second), sum});
}

QString WallColumn::explainExchange(EventId event, const NtpExchange& exchange) const {
    const Trace& trace = analysis().trace();
    const std::size_t server = analysis().order().lane(analysis().get<RoundTrips>().byReply.at(event).replySent);
    const Millis real = stamps_.wallAt(server, analysis().timeline().time(event)) - exchange.replyReceived;
    const QString sum = fill("((%1 − %2) + (%3 − %4)) / 2", timeText(trace, exchange.requestReceived),
                             timeText(trace, exchange.requestSent), timeText(trace, exchange.replySent),
                             timeText(trace, exchange.replyReceived));
    return fill(Tr::tr("NTP estimates %1 = %2 ms; the real offset is %3 ms."), sum,
                marks::strong(signedText(exchange.offset()) + " ± " + asText(exchange.errorBound())), signedText(real));
}

Claim WallColumn::claim(EventId a, EventId b, Relation relation) const {
    Claim claim = claimOfTime(analysis(), a, b, stamps_.wall(a) <=> stamps_.wall(b), relation);
    claim.duration = durationText(analysis(), a, b, stamps_.wall(b) - stamps_.wall(a));
    return claim;
}

QString WallColumn::objection(EventId sender, EventId receiver) const {
    const Millis early = receiver ? stamps_.wall(sender) - stamps_.wall(receiver) : 0;
    return early > 0 ? fill(Tr::tr("arrives %1 ms “before” it left"), early) : QString();
}

QString MonotonicColumn::arithmetic(EventId event) const {
    const Millis now = analysis().timeline().time(event);
    return sumText(asText(now), namedTerm(stamps_->monotonic(event) - now, Tr::tr("drift")), text(event));
}

Claim MonotonicColumn::claim(EventId a, EventId b, Relation relation) const {
    if (analysis().order().lane(a) != analysis().order().lane(b)) {
        return {.words = Tr::tr("Readings from two machines cannot be compared.")};
    }
    Claim claim = claimOfTime(analysis(), a, b, stamps_->monotonic(a) <=> stamps_->monotonic(b), relation);
    claim.duration = durationText(analysis(), a, b, stamps_->monotonic(b) - stamps_->monotonic(a));
    return claim;
}

} // namespace lightcone
