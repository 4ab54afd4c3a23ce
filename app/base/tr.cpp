#include "base/tr.h"

namespace lightcone {

QString listOf(QStringList items) {
    constexpr qsizetype mostListed = 8;
    if (items.size() > mostListed) {
        items = items.first(mostListed - 1) << fill(Tr::tr("%1 more"), items.size() - mostListed + 1);
    }
    if (items.size() < 2) {
        return items.value(0);
    }
    const QString last = items.takeLast();
    return fill(Tr::tr("%1 and %2"), items.join(Tr::tr(", ", "between the items of a list")), last);
}

QString paragraphOf(const QStringList& sentences) {
    QString paragraph;
    for (const QString& sentence : sentences) {
        paragraph = paragraph.isEmpty() || sentence.isEmpty()
                        ? paragraph + sentence
                        : fill(Tr::tr("%1 %2", "one sentence after another"), paragraph, sentence);
    }
    return paragraph;
}

} // namespace lightcone
