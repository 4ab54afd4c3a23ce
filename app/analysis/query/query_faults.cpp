#include "analysis/query/query_faults.h"

namespace lightcone::faults {

QString BadQuery::words() const {
    using Kind = QueryError::Kind;
    switch (kind) {
    case Kind::Empty: return Tr::tr("The query is empty.");
    case Kind::OpenQuote: return Tr::tr("This phrase has no closing quote.");
    case Kind::OpenRegex: return Tr::tr("This regular expression has no closing /. To seek a path, put it in quotes.");
    case Kind::TextAfterRegex:
        return fill(Tr::tr("Text follows the regular expression %1. To seek a path, put it in quotes."), part);
    case Kind::OpenBracket: return Tr::tr("This bracket is not closed.");
    case Kind::StrayBracket: return Tr::tr("This bracket closes nothing.");
    case Kind::NeedsTerm:
        return fill(Tr::tr("A term is missing beside “%1”. To seek that itself, put it in quotes."), part);
    case Kind::NeedsField: return fill(Tr::tr("“%1” needs a field’s name before it."), part);
    case Kind::NeedsValue: return fill(Tr::tr("“%1” needs a value after it."), part);
    case Kind::OrderedRegex: return Tr::tr("A regular expression goes with = or != only.");
    case Kind::SingleSign: return fill(Tr::tr("Write “%1%1” to join terms, or put “%1” in quotes."), part);
    case Kind::TooManyTerms: return fill(Tr::tr("A query can have up to %1 terms."), EventQuery::mostTerms);
    }
    return {};
}

} // namespace lightcone::faults
