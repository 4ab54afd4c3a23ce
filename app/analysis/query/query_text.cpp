#include "analysis/query/query_text.h"

namespace lightcone {

std::string plainQuery(QString query) {
    static const QString typed = QStringLiteral("“”（）＝＜＞！\u00A0\u3000");
    static const QString plain = QStringLiteral("\"\"()=<>!  ");
    QChar closer;
    for (QChar& character : query) {
        const qsizetype index = typed.indexOf(character);
        const QChar meant = index < 0 ? character : plain[index];
        if (closer.isNull()) {
            closer = meant == u'"' ? QChar(character == u'"' ? u'"' : u'”') : QChar();
            character = meant;
        } else if (character == closer) {
            closer = QChar();
            character = meant;
        }
    }
    return query.toStdString();
}

QueryFault faultIn(std::string_view query, QueryPart part, Cause cause) {
    const auto characters = [](std::string_view bytes) { return fromUtf8(bytes).toUcs4().size(); };
    return {.fault = {.cause = std::move(cause),
                      .place = {.line = 1, .column = characters(query.substr(0, part.start)) + 1}},
            .length = characters(query.substr(part.start, part.length))};
}

} // namespace lightcone
