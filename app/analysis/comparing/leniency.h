#pragma once

#include "base/fault.h"

#include <lightcone/diff/masking.h>
#include <lightcone/trace/trace.h>

#include <QRegularExpression>

namespace lightcone {

/// What counts when runs are compared. The default is labels and processes' names, letter for letter.
struct Leniency {
    diff::Noise noise;
    bool ignoresInstances = false; ///< Those of one service, or whose names differ in ids and numbers, may swap.
    QStringList patterns;          ///< What these regular expressions match is left out.
    bool countsActions = false;    ///< What an event sends, receives and performs counts beside its label.

    /// Spans' durations and instances differ in every trace, and events that were not logged may have no labels.
    static Leniency suitedTo(const Trace& trace);

    bool operator==(const Leniency&) const = default;
};

/// Takes out of a text what a `Leniency` ignores. Throws `FaultError` for a pattern that is not valid, or too slow.
class Eraser {
public:
    explicit Eraser(const Leniency& leniency);

    [[nodiscard]] std::string erased(std::string_view text) const;

private:
    diff::Noise noise_;
    std::vector<QRegularExpression> patterns_;
};

} // namespace lightcone
