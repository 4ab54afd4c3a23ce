#pragma once

#include "diagram/layout/layout.h"

namespace lightcone {

/// One column of the table of records.
struct RecordColumn {
    enum class Kind : std::uint8_t { Event, Line, Source, Label, Field, Clock };

    Kind kind = Kind::Label;
    QString field;
    const ClockKind* clock = nullptr;

    [[nodiscard]] QString title() const;
    [[nodiscard]] QString textOf(const Layout& layout, EventId event) const;
    bool operator==(const RecordColumn&) const = default;
};

/// The event, where it stood, its label, those fields and the layout's clocks.
std::vector<RecordColumn> columnsOf(const Layout& layout, const QStringList& fields);
/// Up to that many events from the start of the run, and as many from all over it.
std::vector<EventId> sampleOf(const Analysis& analysis, std::size_t count);
/// The fields of those events' records, then each `name=value` in their labels.
QStringList fieldsAmong(const Trace& trace, std::span<const EventId> events);
/// The few that are worth a column: short ones that most records have, and that say more than the host or the label.
QStringList usualFields(const Layout& layout);

} // namespace lightcone
