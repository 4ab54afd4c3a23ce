#pragma once

#include "base/fault.h"

#include <lightcone/query/query.h>

#include <QRegularExpression>

namespace lightcone {

/// Looks for a term's words or regular expression in a text, in any letter case. Throws `FaultError` for an expression
/// that is not valid, or too slow.
class Seeker {
public:
    explicit Seeker(const QueryTerm& term);

    [[nodiscard]] bool isIn(std::string_view text) const;

private:
    std::string bytes_; ///< With ASCII's letters small.
    QString words_;
    std::optional<QRegularExpression> regex_;
};

} // namespace lightcone
