#include "import/log/layouts/javascript_regex.h"

#include <QRegularExpression>

namespace lightcone {
namespace {

class RegexTranslator {
public:
    explicit RegexTranslator(QString pattern) : rest_(std::move(pattern)) {}

    TranslatedRegex translate() && {
        while (!rest_.isEmpty()) {
            const QString piece = isInClass_ ? nextInClass() : next();
            result_.pattern += piece;
        }
        return std::move(result_);
    }

private:
    QString take(qsizetype size) {
        QString taken = rest_.left(size);
        rest_.remove(0, size);
        return taken;
    }

    QString replace(qsizetype size, const QString& with) {
        rest_.remove(0, size);
        return with;
    }

    QString groupName(const QString& own) {
        static const QRegularExpression plain(R"(^[A-Za-z_]\w{0,31}$)");
        if (own.contains(plain)) {
            return own;
        }
        const QString standIn = result_.ownNames.key(own, "renamed_" + QString::number(result_.ownNames.size()));
        result_.ownNames.insert(standIn, own);
        return standIn;
    }

    QString next() {
        static const QRegularExpression named(R"(^(\(\?<|\\k<)([\p{L}\p{M}\p{N}_$]+)>)");
        if (const QRegularExpressionMatch group = named.match(rest_); group.hasMatch()) {
            return replace(group.capturedLength(), group.captured(1) + groupName(group.captured(2)) + '>');
        }
        if (rest_.startsWith("[]")) {
            return replace(2, "(?:(?!))");
        }
        if (rest_.startsWith("[^]")) {
            return replace(3, R"([\s\S])");
        }
        if (rest_.startsWith('[')) {
            isInClass_ = true;
            followsSet_ = false;
            // PCRE would take `[:a:]`, `[.a.]` and `[=a=]` for POSIX's signs.
            const QString opening = take(rest_.startsWith("[^") ? 2 : 1);
            return !rest_.isEmpty() && QStringView(u":.=").contains(rest_.front()) ? opening + '\\' + take(1) : opening;
        }
        return rest_.startsWith('\\') ? escape() : take(1);
    }

    QString nextInClass() {
        static const QRegularExpression posix(R"(^\[:\^?[a-z]+:\])");
        static const QRegularExpression set(R"(^-?\\[dDsSwW])");
        const bool followedSet = std::exchange(followsSet_, rest_.startsWith('\\') && rest_.contains(set));
        // A hyphen beside a set such as \w makes no range.
        if (rest_.startsWith('-') && (followedSet || rest_.contains(set))) {
            return '\\' + take(1);
        }
        if (rest_.startsWith('[')) {
            const QRegularExpressionMatch name = posix.match(rest_);
            return name.hasMatch() ? take(name.capturedLength()) : '\\' + take(1);
        }
        isInClass_ = !rest_.startsWith(']');
        return rest_.startsWith('\\') ? escape() : take(1);
    }

    QString codePoint(const QRegularExpressionMatch& match) {
        const char32_t first = match.captured(1).toUInt(nullptr, 16);
        const char32_t point = match.hasCaptured(2) ? QChar::surrogateToUcs4(static_cast<char16_t>(first),
                                                                             match.captured(2).toUShort(nullptr, 16))
                                                    : first;
        return replace(match.capturedLength(), "\\x{" + QString::number(point, 16) + '}');
    }

    QString escape() {
        static const QRegularExpression unicode(
            R"(^\\u(?i)(?|(d[89ab][\da-f]{2})\\u(d[c-f][\da-f]{2})|([\da-f]{4})|\{([\da-f]{1,6})\}))");
        static const QRegularExpression plainLetter(
            R"(^\\(?:[aeijlmquyCFIJLMOTUY]|x(?![\da-fA-F]{2}|\{)|c(?![a-zA-Z])|[pPo](?!\{)|[gk](?![<{'\d])))");
        static const QString spaces =
            R"(\t-\r \xA0\x{1680}\x{2000}-\x{200A}\x{2028}\x{2029}\x{202F}\x{205F}\x{3000}\x{FEFF})";
        static const QString others =
            R"(\x00-\x08\x0E-\x1F!-\x9F\xA1-\x{167F}\x{1681}-\x{1FFF}\x{200B}-\x{2027}\x{202A}-\x{202E}\x{2030}-\x{205E}\x{2060}-\x{2FFF}\x{3001}-\x{FEFE}\x{FF00}-\x{10FFFF})";
        if (const QRegularExpressionMatch match = unicode.match(rest_); match.hasMatch()) {
            return codePoint(match);
        }
        if (rest_.contains(plainLetter)) {
            return take(2).mid(1);
        }
        if (rest_.startsWith("\\s")) {
            return replace(2, isInClass_ ? spaces : '[' + spaces + ']');
        }
        if (rest_.startsWith("\\S")) {
            return replace(2, isInClass_ ? others : "[^" + spaces + ']');
        }
        return rest_.startsWith("\\v") ? replace(2, "\\x0B") : take(2);
    }

    QString rest_;
    TranslatedRegex result_;
    bool isInClass_ = false;
    bool followsSet_ = false;
};

} // namespace

TranslatedRegex fromJavaScript(const QString& pattern) {
    return RegexTranslator(pattern).translate();
}

} // namespace lightcone
