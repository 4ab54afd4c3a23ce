#include "diagram/layout/short_words.h"

#include "analysis/records.h"

namespace lightcone {
namespace {

template <class WordsAt>
QString shortAmong(std::size_t index, std::size_t count, WordsAt wordsAt, const TextRoom& room) {
    constexpr std::size_t onEachSide = 12;
    QString words = wordsAt(index);
    if (room.widthOf(words) <= room.width) {
        return words;
    }
    QStringList rivals;
    for (std::size_t other = index - std::min(index, onEachSide); other < std::min(count, index + onEachSide + 1);
         ++other) {
        rivals << wordsAt(other);
    }
    return room.fit(words, rivals);
}

} // namespace

QString TextRoom::fit(const QString& words, const QStringList& rivals) const {
    return shortened(words, rivals, width, [this](const QString& part) { return widthOf(part); });
}

QString shortLaneName(const Analysis& analysis, std::size_t lane, const TextRoom& room) {
    return shortAmong(
        lane, analysis.trace().laneCount(), [&](std::size_t other) { return analysis.laneName(other); }, room);
}

QString shortEventName(const Analysis& analysis, EventId event, const TextRoom& room) {
    const QString name = analysis.nameOf(event);
    const std::size_t lane = analysis.order().lane(event);
    const QString host = analysis.laneName(lane);
    if (!name.startsWith(host)) {
        return room.fit(name);
    }
    const QString number = name.sliced(host.size());
    TextRoom rest = room;
    // Room for the lane's longest number, so that the host reads the same in all of its events.
    const QString last = (number.startsWith('.') ? "." : "") + QString::number(analysis.order().laneSize(lane));
    rest.width -= std::max(room.widthOf(number), room.widthOf(last));
    return shortLaneName(analysis, lane, rest) + number;
}

QString shortAmongNeighbours(const Analysis& analysis, EventId event, const std::function<QString(EventId)>& wordsOf,
                             const TextRoom& room) {
    const auto events = analysis.timeline().events();
    return shortAmong(
        analysis.timeline().rank(event), events.size(), [&](std::size_t rank) { return wordsOf(events[rank]); }, room);
}

QString shortLabel(const Analysis& analysis, EventId event, const TextRoom& room) {
    return shortAmongNeighbours(
        analysis, event, [&](EventId other) { return labelLine(analysis.trace(), other); }, room);
}

} // namespace lightcone
