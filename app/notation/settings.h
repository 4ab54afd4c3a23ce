#pragma once

#include "notation/reading/scanner.h"

#include <lightcone/trace/trace.h>

#include <span>

namespace lightcone {

/// A statement that sets one thing for the whole trace, such as `title` or `ticks`.
struct Setting {
    QLatin1String keyword;
    /// Reads what follows the keyword.
    void (*read)(Scanner& scanner, Preamble& preamble);
    /// What follows the keyword; empty if there is nothing to say.
    QString (*spell)(const Preamble& preamble);
};

/// In the order in which a new file states them.
std::span<const Setting> settings();

/// Event kinds, separated by spaces or commas.
Ticks readTicks(Scanner& scanner);
QStringList spellTicks(Ticks ticks);
/// One or more translations.
Text readText(Scanner& scanner);

} // namespace lightcone
