#include "analysis/query/seeker.h"

#include "base/strings.h"
#include "import/log/log_faults.h"

#include <lightcone/query/letters.h>

namespace lightcone {

Seeker::Seeker(const QueryTerm& term) : bytes_(term.text), words_(normalised(fromUtf8(term.text))) {
    std::ranges::transform(bytes_, bytes_.begin(), smallLetter);
    if (!term.isRegex) {
        return;
    }
    const QRegularExpression& regex =
        regex_.emplace("(*LIMIT_MATCH=100000)" + words_, QRegularExpression::CaseInsensitiveOption |
                                                             QRegularExpression::MultilineOption |
                                                             QRegularExpression::UseUnicodePropertiesOption);
    if (!regex.isValid()) {
        throw FaultError({.cause = faults::BadPattern{.reason = regex.errorString()}});
    }
}

bool Seeker::isIn(std::string_view text) const {
    const bool isPlain = std::ranges::all_of(text, isAscii);
    if (isPlain && !regex_) {
        return bytes_.empty() || !std::ranges::search(text, bytes_, {}, smallLetter).empty();
    }
    const QString letters = isPlain ? fromUtf8(text) : normalised(fromUtf8(text));
    if (!regex_) {
        return letters.contains(words_, Qt::CaseInsensitive);
    }
    const QRegularExpressionMatch match = regex_->match(letters);
    if (!match.isValid()) {
        throw FaultError({.cause = faults::PatternTooSlow{}});
    }
    return match.hasMatch();
}

} // namespace lightcone
