#include "notation/manuscript.h"

namespace lightcone {

Table<EventId, qsizetype> statementLinesOf(const Manuscript& manuscript, std::size_t events) {
    Table<EventId, qsizetype> lines(events);
    qsizetype number = 1;
    qsizetype counted = 0;
    for (const Manuscript::Line& line : manuscript.lines) {
        number += QStringView(manuscript.text).sliced(counted, line.start - counted).count(u'\n');
        counted = line.start;
        for (const EventId event : {EventId(line.subject.index), manuscript.receiverOn(line)}) {
            if (line.subject.kind == Subject::Kind::Event && lines.covers(event)) {
                lines[event] = number;
            }
        }
    }
    return lines;
}

} // namespace lightcone
