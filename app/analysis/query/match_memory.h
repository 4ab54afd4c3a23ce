#pragma once

#include "analysis/query/matches.h"

#include <deque>

namespace lightcone {

/// What the last few queries of one analysis came to, so that a worker can match and the window only look up.
/// Ask `analysis.get<MatchMemory>()`, from any thread.
class MatchMemory {
public:
    using Outcome = std::shared_ptr<const std::expected<Matches, QueryFault>>;

    explicit MatchMemory(const Analysis& analysis) : analysis_(&analysis) {}

    /// Null unless it has been matched lately, in the current language.
    [[nodiscard]] Outcome recall(const QString& query) const;
    /// Matches it if need be. Null if `isWanted` ended that early.
    Outcome match(const QString& query, const StillWanted& isWanted = {}) const;

    /// Null for no outcome, and for a fault.
    static EventSetPtr eventsOf(const Outcome& outcome);

private:
    struct Entry {
        QString query;
        std::string_view language;
        Outcome outcome;
    };

    const Analysis* analysis_;
    mutable std::mutex mutex_;
    mutable std::deque<Entry> entries_;
};

} // namespace lightcone
