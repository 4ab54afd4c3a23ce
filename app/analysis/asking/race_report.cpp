#include "analysis/asking/race_report.h"

#include "analysis/asking/citing.h"
#include "analysis/asking/pasts.h"
#include "base/tr.h"
#include "language/language.h"

#include <algorithm>

namespace lightcone {

RaceReport::RaceReport(AnalysisPtr analysis, const EventSet& matches, QString same, Keys keys,
                       const std::stop_token& stop)
    : analysis_(std::move(analysis)), same_(std::move(same)), keys_(std::move(keys)), matches_(matches.count()),
      keyless_(std::ranges::count_if(matches.events(), [this](EventId event) { return !keys_.of(event); })),
      races_(analysis_->execution(), analysis_->get<CausalPasts>().stamps, matches, keys_, stop),
      likeness_(analysis_->execution(), races_.events(), keys_, currentLanguage().code),
      groups_(races_, likeness_, stop) {}

QString RaceReport::verdict() const {
    if (matches_ == 0) {
        return Tr::tr("No event matches");
    }
    return races_.count() == 0 ? Tr::tr("No races") : fill(Tr::tr("Races: %1"), races_.count());
}

QString RaceReport::scope() const {
    if (matches_ == 0) {
        return {};
    }
    QStringList sentences{fill(Tr::tr("Matching events: %1. In a race: %2."), matches_, races_.roster().size())};
    if (keyless_ > 0) {
        sentences << fill(Tr::tr("Left out, as they have no “%1”: %2."), printable(same_), keyless_);
    }
    return paragraphOf(sentences);
}

QString RaceReport::wordsOf(ask::Likeness::Kind kind) const {
    if (!kind) {
        return Tr::tr("(rarer labels)");
    }
    return likeness_.words(kind).empty() ? Tr::tr("(no label)") : briefly(fromUtf8(likeness_.words(kind)));
}

QString RaceReport::wordsOf(Keys::Key key) const {
    return briefly(same_ + '=' + fromUtf8(keys_.value(key)));
}

QString RaceReport::sizeOf(const ask::RaceGroup& group) const {
    QString pairs = fill(Tr::tr("Pairs: %1"), group.count);
    if (!isKeyed()) {
        return pairs;
    }
    return pairs + " · " +
           (group.keyCount == 1 ? wordsOf(group.shares.front().key)
                                : fill(Tr::tr("values of %1: %2"), printable(same_), group.keyCount));
}

} // namespace lightcone
