#include "base/files.h"

#include "base/file_faults.h"
#include "base/paths.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QSaveFile>
#include <QStringDecoder>

#include <algorithm>

namespace lightcone {

Fallible<std::unique_ptr<QIODevice>> openFile(const QString& path) {
    auto file = std::make_unique<QFile>(path);
    const bool isOpen = path == "-" ? file->open(stdin, QIODevice::ReadOnly) : file->open(QIODevice::ReadOnly);
    if (isOpen) {
        return file;
    }
    const Cause cause = QFileInfo::exists(resolvedPath(path)) ? Cause(faults::CannotRead{}) : faults::NoSuchFile{};
    return failure(QFileInfo(path).isDir() ? faults::IsFolder{} : cause, path);
}

Fallible<QByteArray> readAll(QIODevice& file) {
    constexpr qint64 block = 1 << 20;
    QByteArray bytes;
    for (qint64 got = 1; got > 0;) {
        if (std::max<qint64>(file.size(), bytes.size()) > largestFileInMiB * block) {
            return std::unexpected(Fault{.cause = faults::FileTooLarge{.limitInMiB = largestFileInMiB}});
        }
        const qsizetype had = bytes.size();
        bytes.resize(had + block);
        got = file.read(bytes.data() + had, block);
        if (got < 0) {
            return std::unexpected(Fault{.cause = faults::CannotRead{}});
        }
        bytes.truncate(had + got);
    }
    return bytes;
}

void writeBytes(QIODevice& device, QByteArrayView bytes) {
    const qint64 written = device.write(bytes.data(), bytes.size());
    if (written != bytes.size()) {
        throw FaultError({.cause = faults::WriteFailed{}});
    }
}

Fallible<void> writeFile(const QString& path, const std::function<void(QIODevice&)>& write) {
    const QString real = resolvedPath(path);
    if (QFileInfo(real).isDir()) {
        return failure(faults::IsFolder{}, path);
    }
    QFile stream(real);
    QSaveFile replacement(real);
    QFileDevice& file = isStream(real) ? static_cast<QFileDevice&>(stream) : replacement;
    // What is still a link after resolving is part of a loop of links.
    const bool isOpen = (&file == &stream || !QFileInfo(real).isSymLink()) && file.open(QIODevice::WriteOnly);
    if (!isOpen) {
        return failure(
            QFileInfo(QFileInfo(real).path()).isDir() ? Cause(faults::CannotWrite{}) : faults::NoSuchFolder{}, path);
    }
    return attempt(
        [&] {
            write(file);
            // Qt 6.4's commit() overlooks a failure in its own last flush.
            const bool isWritten = file.flush() && (&file == &stream || replacement.commit());
            if (!isWritten) {
                throw FaultError({.cause = faults::WriteFailed{}});
            }
        },
        path);
}

Fallible<void> writeFile(const QString& path, const QByteArray& bytes) {
    return writeFile(path, [&](QIODevice& file) { writeBytes(file, bytes); });
}

Fallible<QString> decodeText(const QByteArray& bytes) {
    QStringDecoder decoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
                           QStringConverter::Flag::Stateless);
    QString text = decoder(bytes);
    text.replace("\r\n", "\n").replace('\r', '\n');
    const auto* const bad = std::ranges::find_if(std::as_const(text), [&](QChar character) {
        return character.isNull() || (character == QChar::ReplacementCharacter && decoder.hasError());
    });
    if (bad != text.cend() || decoder.hasError()) {
        return std::unexpected(Fault{.cause = faults::NotText{}, .place = placeOf(text, bad - text.cbegin())});
    }
    return text;
}

Place placeOf(QStringView text, qsizetype offset) {
    const QStringView before = text.first(offset);
    const QStringView line = before.sliced(before.lastIndexOf(u'\n') + 1);
    return {.line = before.count(u'\n') + 1,
            .column = std::ranges::count_if(line, [](QChar unit) { return !unit.isLowSurrogate(); }) + 1};
}

} // namespace lightcone
