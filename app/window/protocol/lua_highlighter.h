#pragma once

#include <QSyntaxHighlighter>

namespace lightcone {

/// Colours a script in the current theme.
class LuaHighlighter final : public QSyntaxHighlighter {
public:
    explicit LuaHighlighter(QTextDocument* text);

protected:
    void highlightBlock(const QString& line) override;

private:
    /// Colours a long string or comment from `start`, and returns where it ends, which may be on a later line.
    qsizetype colourLong(const QString& line, qsizetype start, qsizetype inside, int state);
};

} // namespace lightcone
