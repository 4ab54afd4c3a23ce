#pragma once

#include "import/log/log_intake.h"

namespace lightcone {

/// Reads ever longer snapshots of a source, and gives what `openSource` would. Of a log it scans only the new lines.
/// Each file is taken in apart, as any of them may grow, and copies of those intakes are finished and joined.
class GrowingLog {
public:
    /// Every file of the snapshot starts as it did in the last one. `lineEnds` has where each one's last whole line
    /// ends; if it lacks one, all is read again.
    Fallible<Reading> read(const Source& source, const QHash<QString, qint64>& lineEnds, const Progress& progress);
    /// The file no longer starts as it did.
    void forget(const QString& file);
    /// How many bytes it has scanned for records, over all readings.
    [[nodiscard]] qint64 scanned() const { return scanned_; }

private:
    struct Part {
        std::unique_ptr<LogIntake> intake;
        qint64 sampled = 0; ///< The bytes that its layout was chosen by.
        qint64 taken = 0;
    };

    void plan(const Source& source);
    Reading resume(const Source& source, const Source& wholeLines, const LogPlan& plan);
    /// The file's intake, copied and ended. `earlier` has the files before it, if there are any.
    std::unique_ptr<LogIntake> catchUp(const QString& file, const Source& source, const Source& wholeLines,
                                       const LogPlan& plan, LogIntake* earlier);
    void hear(qint64 bytes);

    std::vector<std::pair<QString, qint64>> samples_; ///< What the plan was made from.
    std::optional<LogPlan> plan_;                     ///< Nothing if the source is no log.
    std::map<QString, Part> parts_;
    const Progress* progress_ = nullptr;
    qint64 scanned_ = 0;
};

} // namespace lightcone
