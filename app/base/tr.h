#pragma once

#include <QCoreApplication>
#include <QStringList>

#include <concepts>

namespace lightcone {

/// The one translation context: a sentence is translated once, wherever it is shown.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Tr)
};

/// Words that are translated when they are shown, and so follow a switch of language.
using Phrase = QString (*)();

inline QString asText(const QString& text) {
    return text;
}

inline QString asText(std::integral auto number) {
    return QString::number(number);
}

/// Fills %1, %2, ... in one pass, so that a % in users' words stays what it is.
template <class... Values>
QString fill(const QString& sentence, const Values&... values) {
    return sentence.arg(asText(values)...);
}

/// "A, B and C". A long list is cut short and says how many are left.
QString listOf(QStringList items);
/// Sentences one after another, spaced as the language does.
QString paragraphOf(const QStringList& sentences);

} // namespace lightcone
