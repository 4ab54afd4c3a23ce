#include <lightcone/query/query.h>
#include <lightcone/query/query_tokens.h>

namespace lightcone {
namespace {

/// The events for which the second operand of an `and` or an `or` decides.
EventSet leftOpen(EventSet among, const EventSet& first, bool needsBoth) {
    if (needsBoth) {
        among.keepShared(first);
    } else {
        among.remove(first);
    }
    return among;
}

} // namespace

/// Holds each joining word back until one that binds less tightly comes.
class EventQuery::Builder {
public:
    std::optional<QueryError> add(QueryToken token) {
        using Kind = QueryToken::Kind;
        const QueryPart part = token.term.part;
        const bool startsOperand = token.kind == Kind::Term || token.kind == Kind::Not || token.kind == Kind::Open;
        if (!startsOperand && !hasOperand_) {
            return QueryError{.kind = QueryError::Kind::NeedsTerm, .part = part};
        }
        if (startsOperand && hasOperand_) {
            join(Step::And, part);
        }
        hasOperand_ = token.kind == Kind::Term || token.kind == Kind::Close;
        switch (token.kind) {
        case Kind::Term: return addTerm(std::move(token.term));
        case Kind::Close: return close(part);
        case Kind::And:
        case Kind::Or: join(token.kind == Kind::And ? Step::And : Step::Or, part); break;
        case Kind::Not:
        case Kind::Open:
            held_.push_back({.step = token.kind == Kind::Not ? Step::Not : Step::Bracket, .part = part});
            break;
        }
        return std::nullopt;
    }

    std::expected<EventQuery, QueryError> finish() && {
        if (!hasOperand_) {
            return std::unexpected(held_.empty()
                                       ? QueryError{}
                                       : QueryError{.kind = QueryError::Kind::NeedsTerm, .part = held_.back().part});
        }
        release(Step::Or);
        if (!held_.empty()) {
            return std::unexpected(QueryError{.kind = QueryError::Kind::OpenBracket, .part = held_.back().part});
        }
        return std::move(query_);
    }

private:
    struct Held {
        Step step = Step::Bracket;
        QueryPart part;
    };

    std::optional<QueryError> addTerm(QueryTerm term) {
        if (query_.terms_.size() == mostTerms) {
            return QueryError{.kind = QueryError::Kind::TooManyTerms, .part = term.part};
        }
        query_.terms_.push_back(std::move(term));
        query_.steps_.push_back(Step::Term);
        return std::nullopt;
    }

    std::optional<QueryError> close(QueryPart part) {
        release(Step::Or);
        if (held_.empty()) {
            return QueryError{.kind = QueryError::Kind::StrayBracket, .part = part};
        }
        held_.pop_back();
        return std::nullopt;
    }

    void join(Step step, QueryPart part) {
        release(step);
        query_.joinsBefore_.push_back(step);
        held_.push_back({.step = step, .part = part});
    }

    void release(Step loosest) {
        for (; !held_.empty() && held_.back().step >= loosest; held_.pop_back()) {
            query_.steps_.push_back(held_.back().step);
        }
    }

    EventQuery query_;
    std::vector<Held> held_;
    bool hasOperand_ = false;
};

std::expected<EventQuery, QueryError> EventQuery::read(std::string_view text) {
    std::expected<std::vector<QueryToken>, QueryError> tokens = tokensOfQuery(text);
    if (!tokens) {
        return std::unexpected(tokens.error());
    }
    Builder builder;
    for (QueryToken& token : *tokens) {
        const std::optional<QueryError> error = builder.add(std::move(token));
        if (error) {
            return std::unexpected(*error);
        }
    }
    return std::move(builder).finish();
}

EventSet EventQuery::select(const EventSet& all, const TermMatches& matches) const {
    std::vector<EventSet> operands;
    std::vector<EventSet> undecided{all}; // And one for each second operand that has begun.
    std::size_t term = 0;
    for (const Step step : steps_) {
        if (step == Step::Term) {
            if (term > 0) {
                undecided.push_back(leftOpen(undecided.back(), operands.back(), joinsBefore_[term - 1] == Step::And));
            }
            operands.push_back(matches(terms_[term], undecided.back()));
            ++term;
            continue;
        }
        const EventSet last = std::move(operands.back());
        operands.pop_back();
        if (step == Step::Not) {
            operands.emplace_back(undecided.back()).remove(last);
            continue;
        }
        undecided.pop_back();
        if (step == Step::And) {
            operands.back().keepShared(last);
        } else {
            operands.back().add(last);
        }
    }
    return std::move(operands.back());
}

} // namespace lightcone
