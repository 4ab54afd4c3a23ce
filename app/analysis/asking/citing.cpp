#include "analysis/asking/citing.h"

#include "base/tr.h"
#include "language/language.h"

#include <lightcone/ask/likeness.h>

#include <QFileInfo>

namespace lightcone {
namespace {

QString shownWordsOf(const Analysis& analysis, EventId event) {
    return briefly(fromUtf8(ask::wordsOf(analysis.execution(), event, currentLanguage().code)));
}

} // namespace

QString placeOf(const Analysis& analysis, EventId event) {
    const Records& records = analysis.trace().records();
    const auto [file, line] = records.position(event);
    if (line == 0) {
        return analysis.nameOf(event);
    }
    return records.position(EventId(0)).file == records.position(EventId(records.size() - 1)).file
               ? fill(Tr::tr("line %1"), line)
               : fill("%1:%2", printable(QFileInfo(fromUtf8(file)).fileName()), line);
}

QString citationOf(const Analysis& analysis, EventId event) {
    const QString name = analysis.nameOf(event);
    const QString place = placeOf(analysis, event);
    const QString words = shownWordsOf(analysis, event);
    return (place == name ? name : fill("%1 (%2)", name, place)) + (words.isEmpty() ? QString() : ": " + words);
}

QString glimpseOf(const Analysis& analysis, EventId event) {
    const QString words = shownWordsOf(analysis, event);
    return words.isEmpty() ? placeOf(analysis, event) : fill("%1 (%2)", words, placeOf(analysis, event));
}

QString briefly(const QString& words) {
    constexpr qsizetype longest = 200;
    if (words.size() <= longest) {
        return printable(words);
    }
    return printable(words.first(words[longest].isLowSurrogate() ? longest - 1 : longest)) + "…";
}

} // namespace lightcone
