#include "import/following/log_follower.h"

#include "base/file_faults.h"
#include "base/kept_stream.h"
#include "import/open.h"

namespace lightcone {

LogFollower::LogFollower(Source source, const Provenance& shown)
    : source_(std::move(source)), patience_(shown.warnings), labelSides_(shown.labelSides) {}

void LogFollower::takeAsRead(Instant now, const std::function<bool()>& areAsShown) {
    survey(now);
    isAsShown_ = areAsShown();
}

std::optional<LogFollower::News> LogFollower::look(Instant now, const Progress& progress) {
    // First, as only then is the size that the survey finds the last.
    hasEnded_ = source_.stream && source_.stream->hasEnded();
    const WatchedFile::News news = survey(now);
    isAsShown_ = isAsShown_ && news == WatchedFile::News::None;
    if (news == WatchedFile::News::Rewritten) {
        snapshot_ = {};
        const bool wasRewritten = std::exchange(isRewritten_, true);
        if (!wasRewritten) {
            return std::nullopt; // The writer gets a moment to finish, or picks would be lost with half of the records.
        }
    }
    if (isAsShown_) {
        return std::nullopt;
    }
    if (const Snapshot snapshot = snapshotAt(now); snapshot != snapshot_) {
        read(snapshot, progress);
    }
    return tell(now);
}

void LogFollower::repeat(bool wasRewritten) {
    toldWarnings_.reset();
    isRewritten_ = isRewritten_ || wasRewritten;
}

WatchedFile::News LogFollower::survey(Instant now) {
    using enum WatchedFile::News;
    const QStringList names = filesOf(source_);
    WatchedFile::News news = names != std::exchange(names_, names) ? Grown : None;
    std::map<QString, WatchedFile> former = std::exchange(files_, {});
    for (const QString& name : names) {
        WatchedFile& file = files_[name] = std::move(former[name]);
        former.erase(name);
        const WatchedFile::News own = file.look(source_, name, now);
        if (own == Rewritten) {
            log_.forget(name);
        }
        news = std::max(news, own);
    }
    for (const auto& [name, file] : former) {
        log_.forget(name);
        news = file.size() > 0 ? Rewritten : news;
    }
    return news;
}

Snapshot LogFollower::snapshotAt(Instant now) const {
    Snapshot snapshot{.files = names_};
    bool isSettled = true;
    for (const auto& [name, file] : files_) {
        snapshot.lengths[name] = hasEnded_ ? file.size() : file.readyLength(now);
        isSettled = isSettled && file.isQuietSince(now - Patience::length) && file.lineEnd() == file.size();
    }
    snapshot.labelSides = isSettled || hasEnded_ ? LabelSides() : labelSides_;
    return snapshot;
}

void LogFollower::read(const Snapshot& snapshot, const Progress& progress) {
    Source source = source_;
    source.snapshot = snapshot_ = snapshot;
    QHash<QString, qint64> lineEnds;
    for (const auto& [name, file] : files_) {
        if (const std::optional<qint64> end = file.lineEnd()) {
            lineEnds[name] = *end;
        }
    }
    latest_ = log_.read(source, lineEnds, progress);
    toldWarnings_.reset();
    isWaiting_ = !latest_ && (latest_.error().cause.is<faults::NoSuchFile>() || isYetToBegin(source));
    if (latest_) {
        latest_->provenance.source.snapshot = {};
        labelSides_ = latest_->provenance.labelSides;
    }
}

std::optional<LogFollower::News> LogFollower::tell(Instant now) {
    const bool isClosed = hasEnded_;
    if (isClosed && source_.stream->hasFailed()) {
        hasEnded_ = toldWarnings_.has_value(); // What did come is told first.
        if (hasEnded_) {
            return News{.reading = failure(faults::CannotRead{}, source_.paths.front())};
        }
    }
    if (!latest_) {
        failingSince_ = isWaiting_ ? now : failingSince_.value_or(now);
        const bool isDue = isClosed || now - failingSince_.value_or(now) >= Patience::length;
        const bool isTold = toldWarnings_ && !isClosed;
        if (isTold || !isDue) {
            return std::nullopt;
        }
        toldWarnings_ = 0;
        return News{.reading = latest_};
    }
    failingSince_.reset();
    // Half of a trace or a diagram is no earlier state of it.
    if (source_.stream && !isClosed && !latest_->provenance.isLog) {
        return std::nullopt;
    }
    Reading reading = *latest_;
    std::vector<Warning>& warnings = reading.provenance.warnings;
    if (reading.provenance.isLog && !isClosed) {
        warnings = patience_.sift(warnings, now);
    }
    const bool isTold = std::exchange(toldWarnings_, warnings.size()) == warnings.size();
    return isTold
               ? std::nullopt
               : std::optional(News{.reading = std::move(reading), .isRewritten = std::exchange(isRewritten_, false)});
}

} // namespace lightcone
