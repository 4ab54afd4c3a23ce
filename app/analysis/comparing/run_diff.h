#pragma once

#include "analysis/analysis.h"
#include "analysis/comparing/label_pieces.h"
#include "analysis/comparing/leniency.h"

#include <lightcone/diff/alignment.h>

namespace lightcone {

namespace faults {

struct RunsTooUnlike {
    QString process;
    [[nodiscard]] QString words() const {
        return fill(Tr::tr("The runs differ too much on %1. Beyond %2 events a process, about %3 may differ. Ignore "
                           "what always differs, or compare shorter runs."),
                    process, diff::Effort().sureLength, 20'000);
    }
};

} // namespace faults

/// Asked now and then. False gives up, with the fault `Cancelled`.
using GoesOn = std::function<bool()>;

/// Two runs, aligned.
class RunDiff {
public:
    /// Throws `FaultError`.
    RunDiff(diff::Both<AnalysisPtr> runs, const Leniency& leniency, const GoesOn& goesOn = diff::alwaysGoOn);

    [[nodiscard]] const Analysis& run(diff::Side side) const { return *runs_[side]; }
    [[nodiscard]] const diff::Alignment& alignment() const { return alignment_; }
    /// The events that only that run has, in the order of rows.
    [[nodiscard]] const std::vector<EventId>& only(diff::Side side) const { return only_[side]; }
    /// The rows that hold those.
    [[nodiscard]] const std::vector<std::uint32_t>& differingRows() const { return differingRows_; }
    /// Of those, each one that is not right below another.
    [[nodiscard]] std::span<const std::uint32_t> stretches() const { return stretches_; }
    /// Its whole label, and what it did if that counts. A stand-in says what it is.
    [[nodiscard]] QString wordsOf(diff::Side side, EventId event) const;
    /// Those words of one event of a row that has two, with what the other's lack marked.
    [[nodiscard]] std::vector<LabelPiece> piecesOf(diff::Side side, diff::Row row) const;
    /// Its name, how it stands to the other run, its words and the details of its record, on several lines.
    [[nodiscard]] QString describe(diff::Side side, EventId event) const;
    /// The other run has both events, and a message between them.
    [[nodiscard]] bool sharesArrow(diff::Side side, EventId sender, EventId receiver) const;
    /// How many events only each has, or that they agree.
    [[nodiscard]] QString summary() const;

private:
    diff::Both<AnalysisPtr> runs_;
    Leniency leniency_;
    diff::Both<std::vector<std::string>> names_;
    diff::Alignment alignment_;
    diff::Both<std::vector<EventId>> only_;
    std::vector<std::uint32_t> differingRows_;
    std::vector<std::uint32_t> stretches_;
};

/// Executions between which a `RunDiff` finds no difference.
struct RunGroup {
    std::vector<int> runs; ///< From 1, rising.
    /// The one to compare them with: of the largest group that begins as they do, or else of the largest of all.
    int usual = 0;
    std::size_t kindred = 0; ///< The size of the largest group that begins as they do, which may be this one.
    std::size_t events = 0;
    std::size_t processes = 0;
    QString opening; ///< The first label.

    /// Most of its kind are otherwise.
    [[nodiscard]] bool isRare() const { return 2 * runs.size() <= kindred; }
    bool operator==(const RunGroup&) const = default;

    /// As a row of a table.
    static QStringList titles();
    [[nodiscard]] QStringList cells() const;
};

/// The largest group first. Throws `FaultError`.
std::vector<RunGroup> groupRuns(std::span<const Execution> runs, const Leniency& leniency,
                                const GoesOn& goesOn = diff::alwaysGoOn);
/// The group that is smallest beside its kindred, and of such the last. There must be one.
std::size_t oddestOf(std::span<const RunGroup> groups);
QString summaryOf(std::span<const RunGroup> groups);

} // namespace lightcone
