#include "window/protocol/lua_highlighter.h"

#include "window/common/appearance.h"

#include <QRegularExpression>

namespace lightcone {
namespace {

QColor colourOfLua(const QString& token, const Theme& theme) {
    static const QStringList keywords =
        QString("and break do else elseif end false for function goto if in local nil not or repeat return then true "
                "until while")
            .split(' ');
    static const QStringList given =
        QString("me n peers sources tokens flaw state disk send broadcast output hint set_timer cancel_timer")
            .split(' ');
    if (token.startsWith("--")) {
        return theme.muted;
    }
    if (token.front() == u'"' || token.front() == u'\'') {
        return theme.after;
    }
    if (token.front().isDigit()) {
        return theme.concurrent;
    }
    if (keywords.contains(token)) {
        return theme.before;
    }
    return given.contains(token) ? theme.cut : theme.ink;
}

} // namespace

LuaHighlighter::LuaHighlighter(QTextDocument* text) : QSyntaxHighlighter(text) {
    connect(&Appearance::instance(), &Appearance::changed, this, &QSyntaxHighlighter::rehighlight);
}

// A line that ends inside a long bracket has as its state twice the bracket's level, and one more for a comment.
qsizetype LuaHighlighter::colourLong(const QString& line, qsizetype start, qsizetype inside, int state) {
    const QString closing = ']' + QString(state / 2, u'=') + ']';
    const qsizetype found = line.indexOf(closing, inside);
    const qsizetype end = found < 0 ? line.size() : found + closing.size();
    setFormat(static_cast<int>(start), static_cast<int>(end - start),
              state % 2 == 1 ? currentTheme().muted : currentTheme().after);
    setCurrentBlockState(found < 0 ? state : -1);
    return end;
}

void LuaHighlighter::highlightBlock(const QString& line) {
    // A long bracket, a comment, a string of either kind, a number, or a name with the dot that makes it a field.
    static const QRegularExpression token(
        R"((--)?\[(=*)\[|--.*|"(?:[^"\\]++|\\.)*+"?|'(?:[^'\\]++|\\.)*+'?|\d[\w.]*|\.\.+|[.:]?[A-Za-z_]\w*)");
    setCurrentBlockState(-1);
    qsizetype at = previousBlockState() >= 0 ? colourLong(line, 0, 0, previousBlockState()) : 0;
    for (auto match = token.match(line, at); match.hasMatch(); match = token.match(line, at)) {
        at = match.capturedEnd();
        if (match.hasCaptured(2)) {
            const int state = static_cast<int>(2 * match.capturedLength(2)) + (match.hasCaptured(1) ? 1 : 0);
            at = colourLong(line, match.capturedStart(), at, state);
        } else {
            setFormat(static_cast<int>(match.capturedStart()), static_cast<int>(match.capturedLength()),
                      colourOfLua(match.captured(), currentTheme()));
        }
    }
}

} // namespace lightcone
