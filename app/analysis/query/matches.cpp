#include "analysis/query/matches.h"

#include "analysis/query/query_faults.h"
#include "analysis/query/query_text.h"
#include "analysis/query/seeker.h"
#include "analysis/query/term_tests.h"
#include "language/language.h"

namespace lightcone {
namespace {

std::expected<EventQuery, QueryFault> readQuery(const std::string& text) {
    std::expected<EventQuery, QueryError> read = EventQuery::read(text);
    if (!read) {
        const auto [kind, part] = read.error();
        const faults::BadQuery cause{.kind = kind, .part = fromUtf8(text.substr(part.start, part.length))};
        return std::unexpected(faultIn(text, part, cause));
    }
    for (const QueryTerm& term : read->terms()) {
        if (const Fallible<Seeker> seeker = attempt([&] { return Seeker(term); }); !seeker) {
            return std::unexpected(faultIn(text, term.part, seeker.error().cause));
        }
    }
    return std::move(*read);
}

class TermMatcher {
public:
    TermMatcher(const Analysis& analysis, std::string_view query, const StillWanted& isWanted)
        : analysis_(&analysis), query_(query), isWanted_(&isWanted) {}

    std::expected<Matches, QueryFault> run(const EventQuery& query) && {
        const Fallible<EventSet> events =
            attempt([&] { return query.select(everyEvent(), std::bind_front(&TermMatcher::match, this)); });
        if (!events) {
            return std::unexpected(faultIn(query_, part_, events.error().cause));
        }
        return Matches{.events = *events, .warnings = std::move(warnings_)};
    }

private:
    [[nodiscard]] EventSet everyEvent() const {
        const Trace& trace = analysis_->trace();
        EventSet all(trace.eventIdLimit());
        for (std::size_t index = 0; index < trace.eventIdLimit(); ++index) {
            if (const EventId event(index); trace.has(event)) {
                all.insert(event);
            }
        }
        return all;
    }

    [[nodiscard]] bool anyHasField(const std::string& field) const {
        const FieldColumn column(analysis_->trace(), normalName(fromUtf8(field)), language_);
        return std::ranges::any_of(analysis_->order().sorted(), [&](EventId event) {
            return column[event].has_value() || (*isWanted_ && !(*isWanted_)());
        });
    }

    EventSet match(const QueryTerm& term, const EventSet& among) {
        part_ = term.part;
        EventSet found =
            sweepEvents(analysis_->trace(), among, [&] { return testOfTerm(*analysis_, term, language_); }, *isWanted_);
        if (term.field && found.count() == 0 && !anyHasField(*term.field)) {
            warnings_.push_back(faultIn(query_, term.part, faults::NoSuchField{.field = fromUtf8(*term.field)}));
        }
        return found;
    }

    const Analysis* analysis_;
    std::string_view query_;
    const StillWanted* isWanted_;
    std::string_view language_ = currentLanguage().code;
    QueryPart part_; ///< Of the term that is being matched.
    std::vector<QueryFault> warnings_;
};

} // namespace

std::optional<QueryFault> misreadingOf(const QString& query) {
    const std::expected<EventQuery, QueryFault> read = readQuery(plainQuery(query));
    return read ? std::nullopt : std::optional(read.error());
}

std::expected<Matches, QueryFault> matchesOf(const Analysis& analysis, const QString& query,
                                             const StillWanted& isWanted) {
    const std::string text = plainQuery(query);
    const std::expected<EventQuery, QueryFault> read = readQuery(text);
    if (!read) {
        return std::unexpected(read.error());
    }
    return TermMatcher(analysis, text, isWanted).run(*read);
}

Fallible<Keys> keysOf(const Analysis& analysis, const EventSet& events, const QString& field) {
    if (field.isEmpty()) {
        return Keys();
    }
    Keys keys(FieldColumn(analysis.trace(), normalName(field), currentLanguage().code), events);
    if (keys.count() == 0 && events.count() > 0) {
        return std::unexpected(Fault{.cause = faults::NoMatchHasField{.field = field}});
    }
    return keys;
}

} // namespace lightcone
