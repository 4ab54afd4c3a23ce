#pragma once

#include <lightcone/query/comparison.h>
#include <lightcone/query/event_set.h>

#include <expected>
#include <functional>
#include <span>

namespace lightcone {

/// Bytes of a query's text.
struct QueryPart {
    std::size_t start = 0;
    std::size_t length = 0;

    bool operator==(const QueryPart&) const = default;
};

struct QueryError {
    enum class Kind : std::uint8_t {
        Empty,
        OpenQuote,
        OpenRegex,
        TextAfterRegex,
        OpenBracket,
        StrayBracket,
        NeedsTerm, ///< Beside the part, which is a joining word or a bracket.
        NeedsField,
        NeedsValue,
        OrderedRegex, ///< As in `size</1+/`.
        SingleSign,   ///< & or |.
        TooManyTerms,
    };

    Kind kind = Kind::Empty;
    QueryPart part;
};

/// Words or a regular expression to seek, or to set against a field.
struct QueryTerm {
    std::optional<std::string> field;
    Comparison::Sign sign = Comparison::Sign::Equal;
    std::string text;
    bool isRegex = false;
    QueryPart part;
};

/// Terms joined by `and`, `or`, `not` and brackets. What a term matches is for the caller to say, since that needs
/// Unicode's letter cases and regular expressions.
class EventQuery {
public:
    static constexpr std::size_t mostTerms = 1000;

    static std::expected<EventQuery, QueryError> read(std::string_view text);

    [[nodiscard]] std::span<const QueryTerm> terms() const { return terms_; }
    /// Those of `among` that a term matches. The others cannot change the outcome.
    using TermMatches = std::function<EventSet(const QueryTerm& term, const EventSet& among)>;
    /// `all` is what `not` takes from.
    [[nodiscard]] EventSet select(const EventSet& all, const TermMatches& matches) const;

private:
    class Builder;
    /// By how tightly each binds.
    enum class Step : std::uint8_t { Bracket, Or, And, Not, Term };

    std::vector<QueryTerm> terms_;
    std::vector<Step> joinsBefore_; ///< For each term after the first, the `And` or `Or` before it.
    std::vector<Step> steps_;       ///< Each after its operands.
};

} // namespace lightcone
