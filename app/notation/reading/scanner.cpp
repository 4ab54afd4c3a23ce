#include "notation/reading/scanner.h"

#include "base/file_faults.h"
#include "notation/reading/syntax_faults.h"

#include <QLocale>
#include <QRegularExpression>

#include <algorithm>

namespace lightcone {
namespace {

/// The ASCII sign that an input method or a word processor replaced.
char32_t asTyped(char32_t character) {
    switch (character) {
    case U'’': return U'\'';
    case U'–':
    case U'—':
    case U'−': return U'-';
    case U'【': return U'[';
    case U'】': return U']';
    case U'、': return U',';
    default: break;
    }
    const bool fullWidth = character >= U'！' && character <= U'～';
    return fullWidth && !QChar::isLetterOrNumber(character) ? character - (U'！' - U'!') : character;
}

bool isCurlyQuote(char32_t character) {
    return character == U'“' || character == U'”' || character == U'„';
}

/// The language part of a tag such as zh-CN, or nothing if the word is not shaped like a tag.
QString languageIn(const QString& word) {
    static const QRegularExpression shape("^([a-z]{2,3})([-_][a-z0-9]{2,8})*$");
    return shape.match(word.toLower()).captured(1);
}

} // namespace

bool isNameCharacter(char32_t character) {
    return QChar::isLetterOrNumber(character) || character == U'_' || character == U'.' || character == U'\'' ||
           (character > 0x7F && QChar::isMark(character));
}

Scanner::Scanner(QStringView line, qsizetype offset) : line_(line), lineOffset_(offset) {
    skipSpace();
}

char32_t Scanner::peek() const {
    if (next_ == line_.size()) {
        return 0;
    }
    const QChar unit = line_[next_];
    if (unit.isHighSurrogate() && next_ + 1 < line_.size()) {
        return QChar::surrogateToUcs4(unit, line_[next_ + 1]);
    }
    return unit.unicode() < 0x80 ? unit.unicode() : asTyped(unit.unicode());
}

void Scanner::advance() {
    next_ += QChar::requiresSurrogates(peek()) ? 2 : 1;
}

void Scanner::skipSpace() {
    constexpr char32_t zeroWidthSpace = 0x200B;
    while (QChar::isSpace(peek()) || peek() == zeroWidthSpace || peek() == QChar::ByteOrderMark) {
        advance();
    }
}

void Scanner::skipSign() {
    advance();
    skipSpace();
}

bool Scanner::accept(char sign) {
    if (!at(sign)) {
        return false;
    }
    skipSign();
    return true;
}

void Scanner::expect(char sign) {
    if (!accept(sign)) {
        fail(faults::ExpectedSign{.sign = QString(QLatin1Char(sign))});
    }
}

bool Scanner::acceptArrow() {
    Scanner ahead = *this;
    const char32_t first = ahead.peek();
    if (first != U'→' && first != U'-') {
        return false;
    }
    ahead.advance();
    if (first == U'-' && !ahead.accept('>')) {
        return false;
    }
    *this = ahead;
    skipSpace();
    return true;
}

bool Scanner::acceptKeyword(QLatin1String keyword) {
    if (!line_.sliced(next_).startsWith(keyword, Qt::CaseInsensitive)) {
        return false;
    }
    Scanner ahead = *this;
    ahead.next_ += keyword.size();
    if (isNameCharacter(ahead.peek())) {
        return false;
    }
    *this = ahead;
    skipSpace();
    return true;
}

void Scanner::expectEnd() const {
    if (!atEnd()) {
        failUnexpected();
    }
}

QString Scanner::run(bool withSigns) {
    const qsizetype start = next_;
    while (isNameCharacter(peek()) || (withSigns && (at('-') || at('+')))) {
        advance();
    }
    QString word = line_.sliced(start, next_ - start).toString();
    for (QChar& unit : word) {
        const bool wideDigit = withSigns && unit >= u'０' && unit <= u'９';
        unit = wideDigit ? QChar(u'0' + unit.digitValue()) : QChar(asTyped(unit.unicode()));
    }
    skipSpace();
    return word;
}

bool Scanner::atString() const {
    return at('"') || isCurlyQuote(peek());
}

std::optional<QString> Scanner::quoted() {
    if (!atString() && !at('`')) {
        return std::nullopt;
    }
    const qsizetype start = offset();
    const QChar opening = line_[next_++];
    const bool curly = isCurlyQuote(opening.unicode());
    QString words;
    int nested = 0; // Curly quotes that were opened inside a curly string.
    for (; next_ < line_.size(); ++next_) {
        QChar unit = line_[next_];
        if (unit == u'\\' && next_ + 1 < line_.size()) {
            unit = line_[next_ + 1];
            if (!QStringView(u"n\\\"`“”").contains(unit)) {
                fail(faults::BadEscape{.escape = line_.sliced(next_, 2).toString()});
            }
            unit = unit == u'n' ? u'\n' : unit;
            ++next_;
        } else if (curly && unit == u'“' && opening == u'“') {
            ++nested;
        } else if (curly ? isCurlyQuote(unit.unicode()) && nested-- == 0 : unit == opening) {
            ++next_;
            skipSpace();
            return words;
        }
        words += unit;
    }
    throw ReadError(start, faults::OpenString{});
}

std::int64_t Scanner::number(Range range) {
    static const QRegularExpression shape("^[-+]?[0-9]+$");
    const Scanner start = *this;
    const QString digits = signedWord();
    bool fits = false;
    const std::int64_t value = digits.toLongLong(&fits);
    if (!fits && !shape.match(digits).hasMatch()) {
        start.fail(faults::ExpectedNumber{});
    }
    if (!fits || !range.contains(value)) {
        start.fail(faults::OutOfRange{.value = digits, .min = range.min, .max = range.max});
    }
    return value;
}

std::size_t Scanner::choice(const QStringList& choices) {
    const Scanner start = *this;
    const qsizetype index = choices.indexOf(signedWord().toLower());
    if (index < 0) {
        start.fail(faults::ExpectedChoice{.choices = choices.join(", ")});
    }
    return static_cast<std::size_t>(index);
}

bool Scanner::atText() const {
    Scanner ahead = *this;
    const QString tag = ahead.signedWord();
    // A word that is no known language is an event's name, typed with no space before its label.
    return ahead.atString() && (tag.isEmpty() || (ahead.next_ == next_ + tag.size() &&
                                                  QLocale::codeToLanguage(languageIn(tag)) != QLocale::AnyLanguage));
}

void Scanner::translation(Text& text) {
    const Scanner start = *this;
    const QString tag = signedWord();
    if (!atString() || (!tag.isEmpty() && languageIn(tag).isEmpty())) {
        start.fail(faults::ExpectedText{});
    }
    Translation translation{.language = tag.toLower().toStdString(),
                            .words = quoted().value_or(QString()).toStdString()};
    if (std::ranges::count(text.translations, translation.language, &Translation::language) > 0) {
        start.fail(faults::TwoTexts{});
    }
    text.translations.push_back(std::move(translation));
}

void Scanner::fail(const Cause& cause) const {
    const bool atControl = next_ < line_.size() && QChar::category(peek()) == QChar::Other_Control;
    throw ReadError(offset(), atControl ? faults::NotText{} : cause);
}

void Scanner::failUnexpected() const {
    constexpr qsizetype longestQuoted = 40;
    const QStringView rest = line_.sliced(next_).left(longestQuoted);
    fail(faults::Unexpected{.found = rest.first(std::ranges::find(rest, u' ') - rest.begin()).toString()});
}

} // namespace lightcone
