#pragma once

#include "import/following/growing_log.h"
#include "import/following/patience.h"

namespace lightcone {

/// Looks at a log's files whenever it is asked to, and reads what has changed. It goes by their names and holds none
/// of them open in between, so they may be rotated, removed and made again. One thread at a time may use it.
class LogFollower {
public:
    struct News {
        Fallible<Reading> reading;
        bool isRewritten = false; ///< Some of what the last reading had is no longer in the files.
    };

    /// `shown` is that of the reading which the user has.
    LogFollower(Source source, const Provenance& shown);

    /// Notes how the files stand. If they are then still those of the shown reading, it reads none until one changes.
    void takeAsRead(Instant now, const std::function<bool()>& areAsShown);
    /// Nothing if there is nothing new to tell. A fault is told once, when it has lasted.
    std::optional<News> look(Instant now, const Progress& progress = {});
    /// The last news was lost, so the next look is to give it again unless it has newer.
    void repeat(bool wasRewritten);

    /// It has no files, or nothing in them yet that could be a record.
    [[nodiscard]] bool isWaiting() const { return isWaiting_; }
    /// Its pipe has been closed, and all that came through it has been told.
    [[nodiscard]] bool hasEnded() const { return hasEnded_; }
    [[nodiscard]] qint64 scanned() const { return log_.scanned(); }

private:
    WatchedFile::News survey(Instant now);
    [[nodiscard]] Snapshot snapshotAt(Instant now) const;
    void read(const Snapshot& snapshot, const Progress& progress);
    std::optional<News> tell(Instant now);

    Source source_;
    QStringList names_;
    std::map<QString, WatchedFile> files_;
    GrowingLog log_;
    Patience patience_;
    LabelSides labelSides_;
    Snapshot snapshot_; ///< That of `latest_`.
    Fallible<Reading> latest_;
    std::optional<std::size_t> toldWarnings_; ///< Nothing until `latest_` has been told.
    std::optional<Instant> failingSince_;
    bool isAsShown_ = false;
    bool isRewritten_ = false;
    bool isWaiting_ = false;
    bool hasEnded_ = false;
};

} // namespace lightcone
