#pragma once

#include "diagram/layout/layout.h"

namespace lightcone {

/// Lays out a trace that is to take another's place, under the same clocks and filter. Any thread may use one.
struct Arranger {
    LayoutPtr replaced; ///< Null for a trace that starts afresh.
    Density density = Density::Roomy;
    bool isFleeting = false; ///< See `LayoutOptions`. It counts where a text is read again.
    QString query;           ///< Is matched on the way, so that its matches are known when the layout is shown.
    /// For a trace that starts afresh. Any other is arranged as the one that it replaces.
    Arrangement fresh = Arrangement::Diagram;

    /// A trace with ids of its own, such as one read from text.
    [[nodiscard]] LayoutPtr reread(Execution execution, const TimeAxis* spacing = nullptr) const;
    /// A trace with the ids of the one replaced.
    [[nodiscard]] LayoutPtr respaced(Execution execution, const TimeAxis* spacing) const;
    /// The same, differing from the layout replaced only where it must.
    [[nodiscard]] LayoutPtr edited(Execution execution) const;
};

/// Those that a trace is first shown with. Rows start with the clocks as they were logged, which need no computing.
Clocks openingClocks(const Trace& trace, Arrangement arrangement);

} // namespace lightcone
