#pragma once

#include "import/line_reader.h"
#include "import/log/log_builder.h"

namespace lightcone {

/// Finds the records in a file's lines, for a builder. The lines may come in any number of lots, so a file that grows
/// need not be read again. Throws `FaultError`.
class LogScanner {
public:
    LogScanner() = default;
    LogScanner& operator=(const LogScanner&) = delete;
    virtual ~LogScanner() = default;

    /// Takes all the lines that are left. It may keep some back until it has seen what follows them.
    virtual void read(LineReader& lines) = 0;
    /// The file ends here.
    virtual void finish() = 0;
    /// One that goes on from the same place, for a copy of the builder.
    [[nodiscard]] virtual std::unique_ptr<LogScanner> copyFor(LogBuilder& builder) const = 0;

protected:
    LogScanner(const LogScanner&) = default;
};

/// One way to read a file as records.
using LogLayout = std::function<std::unique_ptr<LogScanner>(LogBuilder& builder)>;

/// The start of a file, on which layouts are tried.
struct LogSample {
    std::string_view text;
    bool isWhole = true;
};

/// Whether the line after a record is its label even if it looks like a record itself.
enum class NextLine : std::uint8_t { MayBeRecord, GuessedLabel, Label };

/// A line with host and clock, and its label on the line after or before.
LogLayout twoLineLayout(NextLine next);
/// Host, clock and label on one line: a layout for each way to tell which names and clocks in a line are its own.
std::vector<LogLayout> oneLineLayouts(const LogSample& sample);
/// An object for each record: a layout for each pair of keys that may hold its host and its clock.
std::vector<LogLayout> jsonLayouts(const LogSample& sample);

/// Adds the layouts that `make(followsCounters)` gives. One that follows the counters gives a record to another of its
/// hosts, if that one's counter is due and the usual one's is not. On a tie that is preferred only for a file that
/// may hold surprises beyond its sample.
template <class Make>
void addBothWays(std::vector<LogLayout>& layouts, const LogSample& sample, Make make) {
    layouts.push_back(make(!sample.isWhole));
    layouts.push_back(make(sample.isWhole));
}

} // namespace lightcone
