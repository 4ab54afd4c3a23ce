#pragma once

#include "import/log/layouts/layouts.h"

namespace lightcone {

/// How a run's files are to be read, as far as that is decided for all of them together.
struct LogPlan {
    /// `first` is the source's first file, which stays unread. Throws `FaultError`.
    static LogPlan of(const Source& source, const QStringList& files, QIODevice& first);

    LogLayout printout; ///< Empty unless they are one.
    std::optional<RecordText> disputed;
    ReadingShown shown;
};

/// Takes in a log's files, one after another, and makes a reading of them. Throws `FaultError`.
class LogIntake {
public:
    LogIntake(const Source& source, LogPlan plan) : LogIntake(source, std::move(plan), std::max(source.run, 1)) {}
    /// `run` stands in for the source's, and may be `LogBuilder::everyRun`.
    LogIntake(const Source& source, LogPlan plan, int run);
    /// Goes on from the same place, so that one can be concluded while the other reads on.
    LogIntake(const LogIntake& other);
    LogIntake& operator=(const LogIntake&) = delete;
    ~LogIntake() = default;

    [[nodiscard]] LogBuilder& builder() { return builder_; }

    /// Chooses its layout by the sample, and takes its header off the lines.
    void beginFile(const QString& file, std::string_view sample, LineReader& lines);
    void read(LineReader& lines);
    void endFile();
    /// See `LogBuilder::absorb`.
    void absorb(const LogIntake& later);
    [[nodiscard]] bool needsSamples() const { return !plan_.printout; }
    [[nodiscard]] qsizetype lines() const { return lines_; }

    Reading conclude(const Source& source) &&;
    std::vector<Execution> concludeEveryRun(const Progress& progress) &&;

private:
    void checkHasRecords() const;

    QString pattern_;
    LogPlan plan_;
    LogBuilder builder_;
    std::unique_ptr<LogScanner> scanner_;
    qsizetype lines_ = 0; ///< Of the last file.
    bool isCutShort_ = false;
    bool isEmpty_ = true;
};

/// Reads all of the files from start to end.
Reading readLog(const Source& source, const QStringList& files, LogPlan plan, QIODevice& first,
                const Progress& progress);
std::vector<Execution> readEveryRunOfLog(const Source& source, const QStringList& files, LogPlan plan, QIODevice& first,
                                         const Progress& progress);

/// Throws `FaultError` if a run's files, with so many bytes, are too large.
void checkLogSize(qint64 bytes);

} // namespace lightcone
