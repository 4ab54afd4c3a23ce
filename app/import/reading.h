#pragma once

#include "import/source.h"
#include "notation/manuscript.h"

#include <chrono>

namespace lightcone {

/// Something amiss or simplified in a file that opened all the same.
struct Warning {
    /// A notice only tells how the file was read, and counts as no problem.
    enum class Severity : std::uint8_t { Problem, Notice };

    Fault fault;
    EventId event;
    Severity severity = Severity::Problem;
    bool isOfOpenEnd = false; ///< Its file ends in the middle of a record, which a writer may yet finish.
};

/// One of the traces in a file of spans, as a list shows it.
struct RunSummary {
    QString id;
    QString root; ///< The service and the name of its first span without a parent.
    std::chrono::nanoseconds duration{};
    std::size_t spans = 0;
    std::size_t errors = 0;
};

/// Where a trace came from, if not from a file of its own format.
struct Provenance {
    Source source; ///< Has no path unless the trace was imported.
    int runs = 1;
    std::vector<Warning> warnings;
    bool isLog = false; ///< It records what happened, so editing it would falsify it.
    ReadingShown shown;
    QList<RunSummary> summaries; ///< One for each run if the source holds spans, else none.
    bool canSplit = false; ///< Its counters start again, and `Source::splitsRestarts` would part executions there.
    LabelSides labelSides; ///< As the ends of its files told them.

    [[nodiscard]] bool isImported() const { return !source.paths.isEmpty(); }
    /// Without the notices, and with those that were too many to list.
    [[nodiscard]] std::size_t problemCount() const;
};

/// What any reader makes of a source.
struct Reading {
    Execution execution;
    ManuscriptPtr manuscript = std::make_shared<const Manuscript>(); ///< Has no lines unless the source was a trace.
    Provenance provenance;

    static Reading of(Manuscript manuscript) {
        return {.execution = manuscript.execution,
                .manuscript = std::make_shared<const Manuscript>(std::move(manuscript))};
    }
};

} // namespace lightcone
