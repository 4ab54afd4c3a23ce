#include "import/line_reader.h"

#include "base/fault.h"
#include "base/file_faults.h"
#include "import/log/log_faults.h"

#include <QRegularExpression>

namespace lightcone {
namespace {

constexpr qint64 blockSize = 1 << 18;
constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";

/// Takes out what terminals and web pages leave in a log: colour codes and no-break spaces.
std::string undecorated(std::string_view text) {
    static const QRegularExpression colourCode(R"(\x1B\[[0-9;]*[mK])");
    return QString::fromLatin1(QByteArrayView(text))
        .remove(colourCode)
        .toLatin1()
        .replace("\xC2\xA0", " ")
        .toStdString();
}

/// A stray carriage return is no line end in a file that has line feeds.
char lineEndIn(const QByteArray& bytes) {
    const QByteArray start = bytes.left(blockSize);
    return start.count('\r') > (2 * start.count('\n')) + 1 ? '\r' : '\n';
}

bool mayBeDecorated(std::string_view text) {
    return text.contains('\x1B') || text.contains("\xC2\xA0");
}

} // namespace

std::string sampleOf(QIODevice& device) {
    const QByteArray bytes = device.peek(sampleBytes);
    QString text = QStringDecoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8))(bytes);
    // Lines must be counted here as a `LineReader` counts them.
    text = lineEndIn(bytes) == '\r' ? text.replace('\n', ' ').replace('\r', '\n') : text.replace("\r\n", "\n");
    return undecorated(text.toStdString());
}

bool endsLinesInFeeds(QIODevice& device) {
    const QByteArray start = device.peek(blockSize);
    return QStringConverter::encodingForData(start).value_or(QStringConverter::Utf8) == QStringConverter::Utf8 &&
           lineEndIn(start) == '\n';
}

LineReader::LineReader(QIODevice& device, std::function<void(qint64)> hear, qsizetype linesBefore)
    : device_(&device), hear_(std::move(hear)), line_(linesBefore) {
    const QByteArray start = linesBefore == 0 ? device.peek(blockSize) : QByteArray();
    if (const auto encoding = QStringConverter::encodingForData(start);
        encoding && encoding != QStringConverter::Utf8) {
        decoder_.emplace(*encoding);
    }
    ending_ = lineEndIn(start);
}

bool LineReader::refill() {
    if (device_ == nullptr) {
        return false;
    }
    buffer_.erase(0, std::exchange(start_, 0));
    if (buffer_.size() > longestLineInMiB << 20U) {
        throw FaultError(
            {.cause = faults::LineTooLong{.limitInMiB = longestLineInMiB}, .place = {.line = line_ + 1, .column = 1}});
    }
    const std::size_t had = buffer_.size();
    buffer_.resize(had + blockSize);
    const qint64 got = device_->read(&buffer_[had], blockSize);
    if (got < 0) {
        throw FaultError({.cause = faults::CannotRead{}});
    }
    buffer_.resize(had + got);
    if (decoder_) {
        buffer_.replace(
            had, got, QString((*decoder_)(QByteArrayView(buffer_).sliced(static_cast<qsizetype>(had)))).toStdString());
    }
    isPlain_ = !mayBeDecorated(buffer_);
    hear_(got);
    return got > 0;
}

std::optional<std::string_view> LineReader::nextPiece() {
    if (!std::string_view(buffer_).substr(start_).contains(ending_)) {
        refill();
    }
    std::string_view rest = std::string_view(buffer_).substr(start_);
    if (rest.size() < blockSize / 8 || rest.contains(ending_)) {
        return next();
    }
    start_ = buffer_.size();
    rest.remove_prefix(!isInLine_ && rest.starts_with(byteOrderMark) ? byteOrderMark.size() : 0);
    line_ += isInLine_ ? 0 : 1;
    isInLine_ = isCutShort_ = true;
    return rest;
}

std::optional<std::string_view> LineReader::next() {
    std::size_t end = buffer_.find(ending_, start_);
    while (end == std::string::npos) {
        const std::size_t searched = buffer_.size() - start_;
        end = refill() ? buffer_.find(ending_, searched) : buffer_.size();
    }
    if (start_ == buffer_.size()) {
        return std::nullopt;
    }
    std::string_view line = std::string_view(buffer_).substr(start_, end - start_);
    isCutShort_ = end == buffer_.size();
    start_ = std::min(end + 1, buffer_.size());
    line_ += isInLine_ ? 0 : 1;
    isInLine_ = false;
    // Merged files each bring their own.
    line.remove_prefix(line.starts_with(byteOrderMark) ? byteOrderMark.size() : 0);
    line.remove_suffix(line.ends_with('\r') ? 1 : 0);
    if (!isPlain_ && mayBeDecorated(line)) {
        return undecorated_ = undecorated(line);
    }
    return line;
}

} // namespace lightcone
