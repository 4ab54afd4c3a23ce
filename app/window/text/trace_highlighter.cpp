#include "window/text/trace_highlighter.h"

#include "notation/reading/tokens.h"
#include "window/common/appearance.h"

namespace lightcone {

namespace {

QColor colourOf(Token::Kind kind, const Theme& theme) {
    switch (kind) {
    case Token::Kind::Keyword: return theme.before;
    case Token::Kind::Text: return theme.after;
    case Token::Kind::Number: return theme.concurrent;
    case Token::Kind::Operation: return theme.cut;
    case Token::Kind::Comment: return theme.muted;
    case Token::Kind::Process:
    case Token::Kind::Plain: break;
    }
    return theme.ink;
}

} // namespace

TraceHighlighter::TraceHighlighter(QTextDocument* text) : QSyntaxHighlighter(text) {
    connect(&Appearance::instance(), &Appearance::changed, this, &QSyntaxHighlighter::rehighlight);
}

void TraceHighlighter::highlightBlock(const QString& line) {
    for (const Token& token : tokensOf(line)) {
        QTextCharFormat look;
        look.setForeground(colourOf(token.kind, currentTheme()));
        look.setFontWeight(token.kind == Token::Kind::Process ? QFont::Bold : QFont::Normal);
        setFormat(static_cast<int>(token.start), static_cast<int>(token.size), look);
    }
}

} // namespace lightcone
