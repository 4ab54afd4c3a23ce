#pragma once

#include "analysis/analysis.h"
#include "base/fault.h"

#include <lightcone/causality/cut.h>

/// Reads the answers that are more than one number or vector. What cannot be read is a fault, and costs no try.
namespace lightcone {

struct NamedEvent {
    EventId event;
    QString rest; ///< What follows its name.
};

/// The event whose name starts the text, in any letter case.
Fallible<NamedEvent> readLeadingEvent(const Analysis& analysis, const QString& text);
/// Names with any spaces, commas or forward arrows between them. A name may itself hold those.
Fallible<std::vector<EventId>> readEvents(const Analysis& analysis, const QString& text);
/// Vectors of counts, one after another.
Fallible<std::vector<Cut>> readCuts(const Analysis& analysis, const QString& text);

namespace faults {

struct EventsLeftOut {
    QString names;
    [[nodiscard]] QString words() const { return fill(Tr::tr("Give every event. Still to place: %1."), names); }
};

struct HalfAnArrow {
    static QString words() { return Tr::tr("Each arrow needs two events: its sender, then its receiver."); }
};

struct ExpectedEvent {
    static QString words() { return Tr::tr("The name of an event is expected here."); }
};

} // namespace faults

} // namespace lightcone
