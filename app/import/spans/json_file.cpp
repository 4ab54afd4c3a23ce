#include "import/spans/json_file.h"

#include "base/file_faults.h"

#include <QStringDecoder>

#include <simdjson.h>

namespace lightcone::spans {
namespace {

QByteArray bytesOfSpans(QIODevice& device) {
    constexpr qint64 largestInMiB = 2048;
    constexpr qint64 block = 1 << 16;
    QByteArray bytes;
    for (qint64 got = 1; got > 0;) {
        const qsizetype had = bytes.size();
        if (had + device.bytesAvailable() > largestInMiB << 20) {
            throw FaultError({.cause = faults::FileTooLarge{.limitInMiB = largestInMiB}});
        }
        bytes.reserve(had == 0 ? device.bytesAvailable() + (2 * block) : 0);
        bytes.resize(had + std::max(block, device.bytesAvailable()));
        got = device.read(bytes.data() + had, bytes.size() - had);
        if (got < 0) {
            throw FaultError({.cause = faults::CannotRead{}});
        }
        bytes.resize(had + got);
    }
    return bytes;
}

} // namespace

JsonFile::JsonFile(QString name, QIODevice& device) : name_(std::move(name)), bytes_(bytesOfSpans(device)) {
    // Stray bytes become U+FFFD, as in a log.
    if (const auto marked = QStringConverter::encodingForData(bytes_);
        marked || !simdjson::validate_utf8(bytes_.constData(), static_cast<std::size_t>(bytes_.size()))) {
        bytes_ = QString(QStringDecoder(marked.value_or(QStringConverter::Utf8))(bytes_)).toUtf8();
    }
    const auto size = static_cast<std::size_t>(bytes_.size());
    bytes_.append(simdjson::SIMDJSON_PADDING, ' ');
    text_ = {bytes_.constData(), size};
}

bool JsonFile::holds(const char* at) const {
    return std::less_equal()(text_.data(), at) && std::less_equal()(at, text_.data() + text_.size());
}

Place JsonFile::advanced(Place place, std::size_t from, std::size_t to) const {
    for (std::size_t index = from; index < to; ++index) {
        const auto byte = static_cast<unsigned char>(text_[index]);
        if (byte == '\n' || (byte == '\r' && !text_.substr(index).starts_with("\r\n"))) {
            place = {.line = place.line + 1, .column = 1};
        } else if ((byte & 0xC0U) != 0x80) {
            ++place.column;
        }
    }
    return place;
}

Fault JsonFile::faultAt(const char* at, Cause cause) {
    constexpr std::size_t step = 1U << 14U;
    const auto offset = static_cast<std::size_t>(at - text_.data());
    while (milestones_.size() <= offset / step) {
        milestones_.push_back(advanced(milestones_.back(), (milestones_.size() - 1) * step, milestones_.size() * step));
    }
    return {.cause = std::move(cause),
            .place = advanced(milestones_[offset / step], offset / step * step, offset),
            .file = name_};
}

} // namespace lightcone::spans
