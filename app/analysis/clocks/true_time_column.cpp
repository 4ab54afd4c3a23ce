#include "analysis/clocks/true_time_column.h"

#include "analysis/marks.h"
#include "analysis/times.h"
#include "base/tr.h"

#include <QJsonArray>

namespace lightcone {

void TrueTimeColumn::write(EventId event, StampText& text) const {
    const auto [earliest, latest] = physical_->interval(event);
    text.words += '[';
    writeTime(analysis().trace(), earliest, text);
    text.words += ',';
    const std::size_t start = text.words.size();
    writeTime(analysis().trace(), latest, text);
    if (waits_.end(event)) {
        text.ownStart = start;
        text.ownEnd = text.words.size();
    }
    text.words += ']';
}

void TrueTimeColumn::writeBrief(EventId event, StampText& text) const {
    write(event, text);
    text.isAlarming = !isHonest(event);
    text.words += text.isAlarming ? " !" : "";
}

QJsonValue TrueTimeColumn::json(EventId event) const {
    const auto [earliest, latest] = physical_->interval(event);
    return QJsonArray{static_cast<qint64>(earliest), static_cast<qint64>(latest)};
}

QString TrueTimeColumn::arithmetic(EventId event) const {
    const Trace& trace = analysis().trace();
    const Millis now = analysis().timeline().time(event);
    const Millis wall = physical_->wall(event);
    const Millis latest = physical_->interval(event).latest;
    QString sum = fill("%1 ± %2 = %3", timeText(trace, wall), latest - wall, marks::strong(text(event)));
    if (const std::optional<Millis> end = waits_.end(event)) {
        sum =
            fill(Tr::tr("%1; commits at %2 and waits %3 ms"), sum, marks::strong(timeText(trace, latest)), *end - now);
    }
    return isHonest(event)
               ? sum
               : fill(Tr::tr("%1, but the clock is %2 ms off, more than it admits"), sum, std::abs(wall - now));
}

Claim TrueTimeColumn::claim(EventId a, EventId b, Relation relation) const {
    const TrueTimeInterval first = physical_->interval(a);
    const TrueTimeInterval second = physical_->interval(b);
    const Timeline& timeline = analysis().timeline();
    const std::optional<Millis> firstEnd = waits_.end(a);
    const std::optional<Millis> secondEnd = waits_.end(b);
    // Commit stamps promise an order when one commit knew of the other, or began after its wait.
    const bool areOrderedCommits =
        firstEnd && secondEnd &&
        (relation != Relation::Concurrent || *firstEnd <= timeline.time(b) || *secondEnd <= timeline.time(a));
    Claim claim{.words = Tr::tr("The intervals overlap.")};
    if (areOrderedCommits || first.isBefore(second) || second.isBefore(first)) {
        claim = claimOfTime(analysis(), a, b, first.latest <=> second.latest, relation);
    }
    if (areOrderedCommits) {
        claim.words =
            paragraphOf({fill(Tr::tr("The commit stamps are %1 and %2."), timeText(analysis().trace(), first.latest),
                              timeText(analysis().trace(), second.latest)),
                         claim.words});
    }
    claim.duration = durationText(analysis(), a, b, second.latest - first.latest)
                         .replace(" ms", " ± " + asText(first.latest - first.earliest) + " ms");
    return claim;
}

QString TrueTimeColumn::objection(EventId sender, EventId /*receiver*/) const {
    return waits_.waitingAt(sender) ? Tr::tr("leaves during the commit wait") : QString();
}

std::vector<TimeSpan> TrueTimeColumn::spans(EventId event) const {
    const auto [earliest, latest] = physical_->interval(event);
    std::vector<TimeSpan> spans{{.from = earliest, .to = latest}};
    if (const std::optional<Millis> end = waits_.end(event)) {
        spans.push_back({.kind = TimeSpan::Kind::Wait, .from = analysis().timeline().time(event), .to = *end});
    }
    return spans;
}

} // namespace lightcone
