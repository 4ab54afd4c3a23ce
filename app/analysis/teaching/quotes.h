#pragma once

#include "analysis/analysis.h"
#include "notation/references.h"

namespace lightcone {

/// What a reference stands for.
struct Quote {
    QString words = "?"; ///< As it is if an event has been removed, or has no such thing.
    std::optional<std::int64_t> number;
};

Quote quoteOf(const Analysis& analysis, const Remark& remark, const Reference& reference);
/// The remark as it is read in the current language. Whatever shows or exports a remark takes its words from here.
QString wordsOf(const Analysis& analysis, const Remark& remark);

} // namespace lightcone
