#include "analysis/query/match_memory.h"

#include "language/language.h"

namespace lightcone {

MatchMemory::Outcome MatchMemory::recall(const QString& query) const {
    const std::scoped_lock reading(mutex_);
    const auto found = std::ranges::find_if(
        entries_, [&](const Entry& entry) { return entry.query == query && entry.language == currentLanguage().code; });
    return found != entries_.end() ? found->outcome : nullptr;
}

MatchMemory::Outcome MatchMemory::match(const QString& query, const StillWanted& isWanted) const {
    constexpr std::size_t mostKept = 8;
    if (Outcome known = recall(query)) {
        return known;
    }
    const std::string_view language = currentLanguage().code;
    auto outcome = std::make_shared<Outcome::element_type>(matchesOf(*analysis_, query, isWanted));
    if (isWanted && !isWanted()) {
        return nullptr;
    }
    const std::scoped_lock writing(mutex_);
    entries_.push_front({.query = query, .language = language, .outcome = outcome});
    entries_.resize(std::min(entries_.size(), mostKept));
    return outcome;
}

EventSetPtr MatchMemory::eventsOf(const Outcome& outcome) {
    return outcome && *outcome ? EventSetPtr(outcome, &(*outcome)->events) : nullptr;
}

} // namespace lightcone
