#include <lightcone/query/letters.h>
#include <lightcone/query/query_tokens.h>

#include <array>

namespace lightcone {
namespace {

using TokenKind = QueryToken::Kind;

template <class Meaning>
using Spelling = std::pair<std::string_view, Meaning>;

/// Each before any that it starts with.
constexpr auto comparingSigns = std::to_array<Spelling<Comparison::Sign>>({
    {"==", Comparison::Sign::Equal},
    {"=", Comparison::Sign::Equal},
    {"!=", Comparison::Sign::Unequal},
    {"<=", Comparison::Sign::AtMost},
    {"<", Comparison::Sign::Less},
    {">=", Comparison::Sign::AtLeast},
    {">", Comparison::Sign::More},
});
constexpr auto joiningSigns = std::to_array<Spelling<TokenKind>>(
    {{"&&", TokenKind::And}, {"||", TokenKind::Or}, {"(", TokenKind::Open}, {")", TokenKind::Close}});
constexpr auto joiningWords =
    std::to_array<Spelling<TokenKind>>({{"and", TokenKind::And}, {"or", TokenKind::Or}, {"not", TokenKind::Not}});

template <class Spellings>
const Spellings::value_type* startOf(std::string_view text, const Spellings& spellings) {
    const auto found = std::ranges::find_if(spellings, [&](const auto& sign) { return text.starts_with(sign.first); });
    return found != spellings.end() ? &*found : nullptr;
}

class QueryScanner {
public:
    explicit QueryScanner(std::string_view text) : text_(text) { skipSpace(); }

    [[nodiscard]] bool atEnd() const { return at_ == text_.size(); }

    std::expected<QueryToken, QueryError> next() {
        const std::size_t start = at_;
        std::expected<QueryToken, QueryError> token = readToken();
        if (token) {
            token->term.part = {.start = start, .length = at_ - start};
        }
        skipSpace();
        return token;
    }

private:
    using Read = std::expected<QueryTerm, QueryError>;

    [[nodiscard]] std::string_view rest() const { return text_.substr(at_); }
    [[nodiscard]] bool endsTerm(std::size_t at) const {
        return at == text_.size() || isSpace(text_[at]) || startOf(text_.substr(at), joiningSigns) != nullptr;
    }
    [[nodiscard]] std::size_t afterSpace() const { return std::ranges::find_if_not(rest(), isSpace) - text_.begin(); }
    void skipSpace() { at_ = afterSpace(); }
    static std::unexpected<QueryError> fail(QueryError::Kind kind, std::size_t start, std::size_t end) {
        return std::unexpected(QueryError{.kind = kind, .part = {.start = start, .length = end - start}});
    }

    std::expected<QueryToken, QueryError> readToken() {
        const std::size_t start = at_;
        if (const auto* sign = startOf(rest(), joiningSigns)) {
            at_ += sign->first.size();
            return QueryToken{.kind = sign->second};
        }
        if (const auto* sign = startOf(rest(), comparingSigns)) {
            return fail(QueryError::Kind::NeedsField, start, start + sign->first.size());
        }
        if (rest().starts_with('!')) {
            ++at_;
            return QueryToken{.kind = TokenKind::Not};
        }
        Read term = rest().starts_with('/') ? readRegex() : readWords(false);
        if (term && !term->isRegex && startOf(text_.substr(afterSpace()), comparingSigns) != nullptr) {
            term = readComparison(std::move(term->text), start);
        }
        if (!term) {
            return std::unexpected(term.error());
        }
        const std::string_view spelling = text_.substr(start, at_ - start);
        if (spelling == "&" || spelling == "|") {
            return fail(QueryError::Kind::SingleSign, start, at_);
        }
        const auto* word = std::ranges::find_if(
            joiningWords, [&](const auto& joining) { return equalInAnyCase(spelling, joining.first); });
        return QueryToken{.kind = word != joiningWords.end() ? word->second : TokenKind::Term, .term = *term};
    }

    /// Where the sign that stands here comes again, or the end.
    [[nodiscard]] std::size_t closing() const {
        std::size_t end = at_ + 1;
        while (end < text_.size() && text_[end] != text_[at_]) {
            end += text_[end] == '\\' ? 2 : 1;
        }
        return std::min(end, text_.size());
    }

    Read readRegex() {
        const std::size_t start = at_;
        const std::size_t end = closing();
        if (end == text_.size()) {
            return fail(QueryError::Kind::OpenRegex, start, end);
        }
        if (!endsTerm(end + 1)) {
            return fail(QueryError::Kind::TextAfterRegex, start, end + 1);
        }
        at_ = end + 1;
        return QueryTerm{.text = std::string(text_.substr(start + 1, end - start - 1)), .isRegex = true};
    }

    /// A phrase, or a word. Only a value's word may hold comparing signs.
    Read readWords(bool isValue) {
        const std::size_t start = at_;
        if (rest().starts_with('"') || rest().starts_with('\'')) {
            return readPhrase();
        }
        while (!endsTerm(at_) && text_[at_] != '"' && (isValue || startOf(rest(), comparingSigns) == nullptr)) {
            ++at_;
        }
        return QueryTerm{.text = std::string(text_.substr(start, at_ - start))};
    }

    Read readPhrase() {
        const std::size_t end = closing();
        if (end == text_.size()) {
            return fail(QueryError::Kind::OpenQuote, at_, end);
        }
        QueryTerm phrase;
        for (std::size_t at = at_ + 1; at < end; ++at) {
            at += text_[at] == '\\' && (text_[at + 1] == '\\' || text_[at + 1] == text_[end]) ? 1 : 0;
            phrase.text += text_[at];
        }
        at_ = end + 1;
        return phrase;
    }

    Read readComparison(std::string field, std::size_t start) {
        skipSpace();
        const auto [spelling, sign] = *startOf(rest(), comparingSigns);
        at_ += spelling.size();
        const std::size_t signEnd = at_;
        skipSpace();
        if (endsTerm(at_) || startOf(rest(), comparingSigns) != nullptr) {
            return fail(QueryError::Kind::NeedsValue, start, signEnd);
        }
        // A path such as /api/users is a value too.
        const bool isRegex = rest().starts_with('/') && closing() < text_.size() && endsTerm(closing() + 1);
        Read term = isRegex ? readRegex() : readWords(true);
        if (isRegex && sign != Comparison::Sign::Equal && sign != Comparison::Sign::Unequal) {
            return fail(QueryError::Kind::OrderedRegex, start, at_);
        }
        if (term) {
            term->field = std::move(field);
            term->sign = sign;
        }
        return term;
    }

    std::string_view text_;
    std::size_t at_ = 0;
};

} // namespace

std::expected<std::vector<QueryToken>, QueryError> tokensOfQuery(std::string_view text) {
    std::vector<QueryToken> tokens;
    for (QueryScanner scanner(text); !scanner.atEnd();) {
        std::expected<QueryToken, QueryError> token = scanner.next();
        if (!token) {
            return std::unexpected(token.error());
        }
        tokens.push_back(std::move(*token));
    }
    return tokens;
}

} // namespace lightcone
