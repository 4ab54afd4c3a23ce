#pragma once

#include "import/source.h"

#include <QDateTime>

#include <chrono>

namespace lightcone {

using Instant = std::chrono::steady_clock::time_point;

/// One file of a log, as it stood when it was last looked at. It is open only during a look.
class WatchedFile {
public:
    enum class News : std::uint8_t { None, Grown, Rewritten };

    /// One that is missing or unreadable counts as empty.
    News look(const Source& source, const QString& path, Instant now);

    [[nodiscard]] qint64 size() const { return size_; }
    /// Where its last whole line ends. Nothing if its lines cannot be told by their bytes.
    [[nodiscard]] std::optional<qint64> lineEnd() const { return hasFeeds_ ? std::optional(lineEnd_) : std::nullopt; }
    /// Its whole lines. Once no more of them come, also the last one without its end, to its last whole character.
    [[nodiscard]] qint64 readyLength(Instant now) const;
    [[nodiscard]] bool isQuietSince(Instant then) const { return lastByte_ <= then; }

private:
    [[nodiscard]] bool isContinuedBy(QIODevice& file) const;
    void takeIn(QIODevice& file, qint64 size);

    qint64 size_ = 0;
    QDateTime modified_;
    QByteArray start_; ///< A few of its first bytes, and of its last, by which another file of that name is told.
    QByteArray end_;
    bool hasFeeds_ = true;
    qint64 lineEnd_ = 0;
    Instant lastByte_;
    std::optional<Instant> lastLine_; ///< Nothing if it has gained none since it was found.
};

} // namespace lightcone
