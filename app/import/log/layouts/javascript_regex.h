#pragma once

#include <QHash>
#include <QString>

namespace lightcone {

/// A regular expression of JavaScript's, which is what ShiViz takes, in PCRE's syntax.
/// What only PCRE gives a use to, such as `\h`, `\p{L}` and `[[:digit:]]`, keeps that use.
struct TranslatedRegex {
    QString pattern;
    QHash<QString, QString> ownNames; ///< Of the groups whose names PCRE would refuse, by their stand-ins.
};

TranslatedRegex fromJavaScript(const QString& pattern);

} // namespace lightcone
