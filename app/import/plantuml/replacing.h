#pragma once

#include <QRegularExpression>

namespace lightcone {

/// The text with `make(match)` in place of each match.
template <class Make>
QString replacing(const QString& text, const QRegularExpression& pattern, Make make) {
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
        result += QStringView(text).sliced(done, match.capturedStart() - done);
        result += make(match);
        done = match.capturedEnd();
    }
    return done == 0 ? text : result + text.sliced(done);
}

} // namespace lightcone
