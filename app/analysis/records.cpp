#include "analysis/records.h"

#include "base/tr.h"
#include "language/language.h"
#include "notation/logged.h"
#include "notation/writing/spelling.h"

#include <QFileInfo>

namespace lightcone {

QString oneLine(std::string_view words) {
    constexpr std::size_t mostBytes = 2000;
    std::size_t end = std::min(words.size(), mostBytes);
    while (end > 0 && end < words.size() && (static_cast<unsigned char>(words[end]) & 0xC0U) == 0x80U) {
        --end;
    }
    return printable(fromUtf8(words.substr(0, end))) + (end < words.size() ? "…" : "");
}

QString wordsFor(const Operation& operation) {
    if (operation.name == ops::missing) {
        return '(' + fill(Tr::tr("%1 missing"), operation.number(0).value_or(0)) + ')';
    }
    return operation.name == ops::repeat ? Tr::tr("counter repeated") : spellOperation(operation);
}

QString labelLine(const Trace& trace, EventId event) {
    QString line = oneLine(trace.label(event, currentLanguage().code));
    for (const Operation& operation : trace.operations(event)) {
        line += (line.isEmpty() ? "" : " · ") + printable(wordsFor(operation));
    }
    return line;
}

QString placeOfRecord(const Trace& trace, EventId event) {
    const auto [file, line] = trace.records().position(event);
    return line > 0 ? fill("%1:%2", printable(QFileInfo(fromUtf8(file)).fileName()), line) : QString();
}

QString namesOfRecord(const Analysis& analysis, EventId event) {
    const std::optional<Count> counter = loggedCounter(analysis.trace(), event);
    if (!counter || *counter == analysis.order().position(event) + 1) {
        return analysis.nameOf(event);
    }
    return fill("%1 (%2@%3)", analysis.nameOf(event), analysis.nameOf(analysis.trace().processOf(event)), *counter);
}

QStringList detailsOfRecord(const Trace& trace, EventId event) {
    QStringList lines;
    if (trace.records().has(event) && trace.records().stamps() != Records::Stamps::None) {
        lines << fill(Tr::tr("%1: %2"), Tr::tr("Logged"), spellLoggedClock(trace, event));
    }
    for (const auto& [name, value] : trace.records().fields(event)) {
        lines << fill(Tr::tr("%1: %2"), oneLine(name), oneLine(value));
    }
    if (const QString source = placeOfRecord(trace, event); !source.isEmpty()) {
        lines << source;
    }
    return lines;
}

QString describeRecord(const Analysis& analysis, EventId event) {
    QStringList lines{namesOfRecord(analysis, event), labelLine(analysis.trace(), event)};
    lines << detailsOfRecord(analysis.trace(), event);
    lines.removeAll(QString());
    return lines.join('\n');
}

} // namespace lightcone
