#pragma once

#include "analysis/analysis.h"

#include <lightcone/ask/race_groups.h>

namespace lightcone {

/// The races among a query's matches, in groups and in words. Any thread may make one.
class RaceReport {
public:
    /// `keys` are those of the field `same`, which may be empty.
    RaceReport(AnalysisPtr analysis, const EventSet& matches, QString same, Keys keys,
               const std::stop_token& stop = {});
    Q_DISABLE_COPY_MOVE(RaceReport)
    ~RaceReport() = default;

    [[nodiscard]] const Analysis& analysis() const { return *analysis_; }
    [[nodiscard]] const ask::Races& races() const { return races_; }
    [[nodiscard]] const ask::RaceGroups& groups() const { return groups_; }
    [[nodiscard]] const Keys& keys() const { return keys_; }
    [[nodiscard]] bool isKeyed() const { return !same_.isEmpty(); }

    [[nodiscard]] QString verdict() const;
    /// What was looked at, and what had to be left out.
    [[nodiscard]] QString scope() const;
    [[nodiscard]] QString wordsOf(ask::Likeness::Kind kind) const;
    /// "key=cart"
    [[nodiscard]] QString wordsOf(Keys::Key key) const;
    /// Its count, and its key or how many it has.
    [[nodiscard]] QString sizeOf(const ask::RaceGroup& group) const;

private:
    AnalysisPtr analysis_;
    QString same_;
    Keys keys_;
    std::size_t matches_ = 0;
    std::size_t keyless_ = 0;
    ask::Races races_;
    ask::Likeness likeness_;
    ask::RaceGroups groups_;
};

} // namespace lightcone
