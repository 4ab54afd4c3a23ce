#pragma once

#include <lightcone/query/query.h>

namespace lightcone {

struct QueryToken {
    enum class Kind : std::uint8_t { Term, And, Or, Not, Open, Close };

    Kind kind = Kind::Term;
    QueryTerm term; ///< Every token has its `part`.
};

std::expected<std::vector<QueryToken>, QueryError> tokensOfQuery(std::string_view text);

} // namespace lightcone
