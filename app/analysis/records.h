#pragma once

#include "analysis/analysis.h"

/// A log's records in words.
namespace lightcone {

/// Some of its events came from a log or from spans.
inline bool hasRecords(const Trace& trace) {
    return trace.records().size() > 0 || trace.records().hasFields();
}

/// Users' UTF-8 on one line. Of more than any screen could show, it keeps the start.
QString oneLine(std::string_view words);
/// What a log got wrong is said in words; other operations are shown as they are typed.
QString wordsFor(const Operation& operation);
/// The event's label and its operations.
QString labelLine(const Trace& trace, EventId event);
/// "run.log:12", or nothing for an event that stood in no file.
QString placeOfRecord(const Trace& trace, EventId event);
/// Its name, and its name by its logged counter if that has another number.
QString namesOfRecord(const Analysis& analysis, EventId event);
/// A line each for its logged clock, its fields and its source.
QStringList detailsOfRecord(const Trace& trace, EventId event);
/// Its names, its label and its details.
QString describeRecord(const Analysis& analysis, EventId event);

} // namespace lightcone
