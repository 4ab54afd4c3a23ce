#pragma once

#include "base/fault.h"

#include <lightcone/causality/cut.h>
#include <lightcone/clocks/vector_clock.h>

namespace lightcone {

/// A vector as a person types it: 2 1 0, [2,1,0], (2,1,0), ⟨2,1,0⟩ or {A:2, B:1}.
struct TypedVector {
    QStringList names; ///< One an entry, or none.
    std::vector<Count> entries;

    /// With its entries in the order of `order`, and zeros for those not named. Unnamed entries must be as many.
    [[nodiscard]] Fallible<VectorClock> over(const QStringList& order) const;
};

/// For stamps, which grow past the numbers that a trace may state.
inline constexpr Range anyStamp{.min = 0, .max = std::numeric_limits<std::int64_t>::max()};

Fallible<TypedVector> readTypedVector(const QString& text, Range range = anyStamp);
/// A stamp shows names bare, and may be typed as shown. This quotes the longest of them that ends before each colon.
QString withNamesQuoted(const QString& text, const QStringList& names);
/// Over those processes, whose names need no quotes.
Fallible<VectorClock> readVectorOver(const QString& text, const QStringList& order, Range range = anyStamp);
Fallible<std::int64_t> readTypedNumber(const QString& text, Range range);
/// The cut with those counts, if the trace has one.
Fallible<Cut> cutOf(const Trace& trace, std::span<const Count> counts);

} // namespace lightcone
