#pragma once

#include "import/line_reader.h"
#include "import/log/log_builder.h"

/// The ways in which a log can lay its records out. Each reads the rest of one file.
namespace lightcone {

/// `=== any name ===`
constexpr bool isRunDelimiter(std::string_view line) {
    return line.starts_with("===") && line.ends_with("===") && line.find_first_not_of("= ") != std::string_view::npos;
}

/// A clock with its own host beside it, somewhere in a line.
struct Sighting {
    std::string_view host;
    std::string_view before; ///< Up to the clock.
    std::string_view after;
    std::string_view lead; ///< If the host stands just before the clock, what precedes it.
    bool isBare = false;   ///< The host and the clock end the line.
};
/// Leaves the clock in `clock`. The host is empty if the line has a clock but names none of its hosts.
std::optional<Sighting> sightClock(std::string_view line, ClockText& clock);

/// A line with host and clock, and its label on the line after or before.
void readTwoLineRecords(LineReader& lines, LogBuilder& builder);
/// Host, clock and label on one line.
void readOneLineRecords(LineReader& lines, LogBuilder& builder);

bool isJsonRecord(std::string_view line);
void readJsonRecords(LineReader& lines, LogBuilder& builder);

/// Regular expressions as ShiViz takes them.
struct LogPattern {
    QString record;
    QString delimiter; ///< Empty for the usual one.
    bool isHeader = false;
};
/// Fails if the pattern is not valid, or too slow.
bool matchesSome(const LogPattern& pattern, std::string_view sample);
void readPatternRecords(const LogPattern& pattern, std::string_view sample, LineReader& lines, LogBuilder& builder);

} // namespace lightcone
