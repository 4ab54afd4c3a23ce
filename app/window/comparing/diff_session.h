#pragma once

#include "import/reading.h"
#include "window/comparing/errand.h"

namespace lightcone {

/// One of the two runs of a comparison.
struct ComparedRun {
    QString name;
    AnalysisPtr analysis; ///< Null until it has been read.
    Source source;        ///< Has no path if this very run cannot be read again.
    int runs = 1;         ///< How many executions that has.
    std::vector<Fault> problems;
    std::size_t problemCount = 0;
    /// How it stands to the document from which the comparison was started.
    enum class Tie : std::uint8_t { None, Snapshot, Followed };
    Tie tie = Tie::None;

    static ComparedRun of(QString name, AnalysisPtr analysis, Source source, const Provenance& provenance);
    [[nodiscard]] int run() const { return std::max(source.run, 1); }
};

using RunDiffPtr = std::shared_ptr<const RunDiff>;

/// Two runs, what counts of them, and their differences, which workers keep up to date.
class DiffSession : public QObject {
    Q_OBJECT
public:
    DiffSession(diff::Both<ComparedRun> runs, Leniency leniency);

    [[nodiscard]] const ComparedRun& run(diff::Side side) const { return runs_[side]; }
    [[nodiscard]] const Leniency& leniency() const { return leniency_; }
    /// The latest that has been worked out. Null if there is none, or if that failed.
    [[nodiscard]] const RunDiffPtr& compared() const { return compared_; }
    /// Empty unless a file's executions are being grouped.
    [[nodiscard]] const std::vector<RunGroup>& groups() const { return groups_; }
    /// Why the last thing that was asked for could not be done.
    [[nodiscard]] const std::optional<Fault>& fault() const { return fault_; }
    [[nodiscard]] bool isBusy() const;

    void setLeniency(Leniency leniency);
    void swap();
    /// Reads other files on that side, in the layout of the other side's log if they have it.
    void open(diff::Side side, const QStringList& paths);
    void chooseExecution(diff::Side side, int run);
    /// Groups the executions of the second run's source, and shows the odd one.
    void groupExecutions();
    /// Sets the group's first execution against its usual one.
    void chooseGroup(std::size_t index);
    /// What the followed run has become.
    void follow(const AnalysisPtr& analysis);
    /// Another document has taken that one's place.
    void untie();

signals:
    void changed();

private:
    /// A side that is yet to be read.
    struct Wish {
        QString name;
        std::vector<Source> readings; ///< The first that works.
    };

    static ComparedRun read(const Wish& wish, const GoesOn& goesOn);
    void wishExecution(diff::Side side, const ComparedRun& file, int run);
    void compare();
    void regroup();

    diff::Both<ComparedRun> runs_;
    diff::Both<std::optional<Wish>> wishes_;
    Leniency leniency_;
    RunDiffPtr compared_;
    std::optional<Fault> fault_;
    std::optional<ComparedRun> grouped_;
    std::shared_ptr<const std::vector<Execution>> executions_; ///< Of that, once they have been read.
    std::vector<RunGroup> groups_;
    Errand comparing_;
    Errand grouping_;
};

} // namespace lightcone
