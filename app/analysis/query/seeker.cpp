#include "analysis/query/seeker.h"

#include "base/strings.h"
#include "import/log/log_faults.h"

#include <lightcone/query/letters.h>

namespace lightcone {
namespace {

/// Bytes of a sheaf where a match may lie.
struct SheafHit {
    std::size_t start = 0;
    std::size_t end = 0;
};

/// `firstFrom(start)` gives the next hit, which starts past the end if there is none.
template <class FirstFrom>
void followHits(const Seeker& seeker, const TextSheaf& sheaf, EventSet& found, FirstFrom firstFrom) {
    std::optional<SheafHit> hit;
    for (const TextSheaf::Leaf& leaf : sheaf.leaves) {
        if ((hit && hit->start > leaf.end) || found.contains(leaf.event)) {
            continue;
        }
        if (!hit || hit->start < leaf.start) {
            hit = firstFrom(leaf.start);
        }
        // A text's last line break starts no line, but here it does.
        const bool isCertain = hit->start < hit->end && hit->end <= leaf.end && !sheaf.textOf(leaf).ends_with('\n');
        if (isCertain || (hit->start <= leaf.end && seeker.isIn(sheaf.textOf(leaf)))) {
            found.insert(leaf.event);
        }
    }
}

} // namespace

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
    // Anchors of the whole text, looking around, verbs, and whatever never gives back what it took.
    static const QRegularExpression looksOutside(R"(\\[AGKRXZz]|\((?:\*|\?[^:])|[*+?}]\+)");
    ignoresNeighbours_ = !words_.contains(looksOutside);
}

bool Seeker::isIn(std::string_view text) const {
    const bool isPlain = isAllAscii(text);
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

void Seeker::findIn(const TextSheaf& sheaf, EventSet& found) const {
    constexpr std::size_t none = std::string::npos;
    const auto anywhere = [](std::size_t start) { return SheafHit{.start = start, .end = start}; };
    if (!ignoresNeighbours_ || !isAllAscii(sheaf.bytes)) {
        followHits(*this, sheaf, found, anywhere);
    } else if (regex_) {
        const QString letters = fromUtf8(sheaf.bytes);
        bool hasGivenUp = false; // The whole may take too many steps where no one text does.
        followHits(*this, sheaf, found, [&, &regex = *regex_](std::size_t start) {
            if (hasGivenUp) {
                return anywhere(start);
            }
            const QRegularExpressionMatch match =
                regex.match(letters, static_cast<qsizetype>(start), QRegularExpression::NormalMatch,
                            QRegularExpression::DontCheckSubjectStringMatchOption);
            hasGivenUp = !match.isValid();
            return match.hasMatch() ? SheafHit{.start = static_cast<std::size_t>(match.capturedStart()),
                                               .end = static_cast<std::size_t>(match.capturedEnd())}
                                    : anywhere(hasGivenUp ? start : none);
        });
    } else {
        std::string letters = sheaf.bytes;
        std::ranges::transform(letters, letters.begin(), [](char letter) { return smallLetter(letter); });
        followHits(*this, sheaf, found, [&](std::size_t from) {
            const std::size_t start = letters.find(bytes_, from);
            return SheafHit{.start = start, .end = start == none ? none : start + bytes_.size()};
        });
    }
}

} // namespace lightcone
