#pragma once

#include "analysis/analysis.h"
#include "base/shortening.h"
#include "diagram/scene/typeface.h"

/// A log's names and labels in little room, each kept apart from those around it.
namespace lightcone {

struct TextRoom {
    double width = 0;
    double size = typeface::baseSize;
    typeface::Weight weight = typeface::Weight::Regular;

    [[nodiscard]] double widthOf(const QString& words) const { return typeface::width(words, weight, size); }
    [[nodiscard]] QString fit(const QString& words, const QStringList& rivals = {}) const;
};

QString shortLaneName(const Analysis& analysis, std::size_t lane, const TextRoom& room);
/// Its number stays whole.
QString shortEventName(const Analysis& analysis, EventId event, const TextRoom& room);
/// `wordsOf(event)`, told apart from those of the events that are listed near it.
QString shortAmongNeighbours(const Analysis& analysis, EventId event, const std::function<QString(EventId)>& wordsOf,
                             const TextRoom& room);
QString shortLabel(const Analysis& analysis, EventId event, const TextRoom& room);

} // namespace lightcone
