#pragma once

#include "base/fault.h"

#include <lightcone/trace/text.h>
#include <lightcone/trace/units.h>

#include <exception>
#include <optional>

namespace lightcone {

/// Thrown while reading a trace, and caught before it leaves the reader.
struct ReadError : std::exception {
    ReadError(qsizetype where, Cause cause) : offset(where), fault{.cause = std::move(cause)} {}

    qsizetype offset;
    Fault fault;
};

bool isNameCharacter(char32_t character);

/// Reads the words, numbers and strings of one line of a trace file, whichever keyboard typed them.
/// It is a small value: copy it to look ahead.
class Scanner {
public:
    /// `offset` is where the line starts in its file.
    explicit Scanner(QStringView line, qsizetype offset = 0);

    /// Where the next token starts in the file.
    [[nodiscard]] qsizetype offset() const { return lineOffset_ + next_; }
    /// Nothing but a comment is left.
    [[nodiscard]] bool atEnd() const { return next_ == line_.size() || peek() == U'#'; }
    [[nodiscard]] bool at(char sign) const { return peek() == static_cast<char32_t>(sign); }
    bool accept(char sign);
    void expect(char sign);
    bool acceptArrow();
    void skipSign();
    /// Takes the next word if it is that one, in any letter case.
    bool acceptKeyword(QLatin1String keyword);
    void expectEnd() const;

    /// Empty if no word is next.
    QString word() { return run(false); }
    /// A word that may hold signs, as `merge-first` and `-2000` do.
    QString signedWord() { return run(true); }
    /// A string in straight, curly or back quotes.
    std::optional<QString> quoted();
    std::int64_t number(Range range);
    /// The index of the next word among `choices`.
    std::size_t choice(const QStringList& choices);

    /// A string, or a language tag joined to one, is next.
    [[nodiscard]] bool atText() const;
    /// Adds one translation to `text`.
    void translation(Text& text);

    [[noreturn]] void fail(const Cause& cause) const;
    [[noreturn]] void failUnexpected() const;

private:
    [[nodiscard]] char32_t peek() const;
    [[nodiscard]] bool atString() const;
    void advance();
    void skipSpace();
    QString run(bool withSigns);

    QStringView line_;
    qsizetype lineOffset_;
    qsizetype next_ = 0;
};

} // namespace lightcone
