#include "import/following/watched_file.h"

#include "base/kept_stream.h"
#include "import/line_reader.h"

#include <QFileInfo>

namespace lightcone {
namespace {

constexpr qint64 comparedBytes = 4096;

QByteArray bytesBetween(QIODevice& file, qint64 from, qint64 to) {
    return file.seek(from) ? file.read(to - from) : QByteArray();
}

/// How many bytes at the end are only the start of a UTF-8 character.
qsizetype halfCharacterIn(const QByteArray& bytes) {
    for (qsizetype back = 1; back <= std::min<qsizetype>(3, bytes.size()); ++back) {
        if (const int ones = std::countl_one(static_cast<unsigned char>(bytes[bytes.size() - back])); ones != 1) {
            return ones > back ? back : 0;
        }
    }
    return 0;
}

} // namespace

WatchedFile::News WatchedFile::look(const Source& source, const QString& path, Instant now) {
    const QFileInfo info(source.stream ? QString() : path);
    const qint64 onDisk = info.isFile() ? info.size() : 0;
    const qint64 size = source.stream ? source.stream->size() : onDisk;
    if (size == size_ && (size == 0 || info.lastModified() == modified_)) {
        return News::None;
    }
    const auto file = attempt([&] { return openFileOf(source, path); });
    const bool isNew = size_ == 0;
    const bool hasGrown = isNew || (file && size > size_ && isContinuedBy(**file));
    if (!hasGrown) {
        *this = {};
    }
    if (!file) {
        return isNew ? News::None : News::Rewritten;
    }
    const qint64 lineEndBefore = lineEnd_;
    takeIn(**file, size);
    modified_ = info.lastModified();
    lastByte_ = now;
    if (hasGrown && !isNew && lineEnd_ > lineEndBefore) {
        lastLine_ = now;
    }
    return hasGrown ? News::Grown : News::Rewritten;
}

bool WatchedFile::isContinuedBy(QIODevice& file) const {
    return bytesBetween(file, 0, start_.size()) == start_ && bytesBetween(file, size_ - end_.size(), size_) == end_;
}

void WatchedFile::takeIn(QIODevice& file, qint64 size) {
    constexpr qint64 step = 1 << 16;
    if (size_ < sampleBytes) {
        start_ = bytesBetween(file, 0, std::min(size, comparedBytes));
        hasFeeds_ = file.seek(0) && endsLinesInFeeds(file);
    }
    end_ = bytesBetween(file, std::max<qint64>(size - comparedBytes, 0), size);
    for (qint64 to = size; to > size_; to -= step) {
        const qint64 from = std::max(to - step, size_);
        if (const qsizetype feed = bytesBetween(file, from, to).lastIndexOf('\n'); feed >= 0) {
            lineEnd_ = from + feed + 1;
            break;
        }
    }
    size_ = size;
}

qint64 WatchedFile::readyLength(Instant now) const {
    using namespace std::chrono_literals;
    if (!hasFeeds_) {
        return size_;
    }
    return lastLine_ && now - *lastLine_ < 300ms ? lineEnd_ : size_ - halfCharacterIn(end_);
}

} // namespace lightcone
