#include "base/files.h"

#include "base/file_faults.h"
#include "base/paths.h"
#include "system/descriptors.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QSaveFile>
#include <QStringDecoder>

#include <algorithm>

namespace lightcone {
namespace {

constexpr qint64 mebibyte = 1 << 20;

bool adopt(QFile& file, int descriptor, QIODevice::OpenMode mode) {
    return descriptor >= 0 && file.open(descriptor, mode, QFile::AutoCloseHandle);
}

bool openForReading(QFile& file, const QString& path) {
    if (path == "-") {
        return file.open(0, QIODevice::ReadOnly); // Given `stdin`, Qt on Windows takes the end of a pipe for an error.
    }
    return path.startsWith(':') ? file.open(QIODevice::ReadOnly)
                                : adopt(file, os::openForReading(path.toStdU16String()), QIODevice::ReadOnly);
}

/// All that can fail comes first: the content is made elsewhere, and the file is given room for it.
void overwrite(const QString& path, const std::function<void(QIODevice&)>& write) {
    QFile file(path);
    const bool isOpen = file.open(QIODevice::ReadWrite | QIODevice::ExistingOnly);
    if (!isOpen) {
        throw FaultError({.cause = faults::HeldByAnother{}});
    }
    QFile draft;
    const bool hasDraft = adopt(draft, os::openNameless(), QIODevice::ReadWrite);
    if (hasDraft) {
        write(draft);
    }
    const bool isReady = hasDraft && draft.flush() && draft.seek(0) && file.resize(std::max(file.size(), draft.size()));
    if (!isReady) {
        throw FaultError({.cause = faults::WriteFailed{}});
    }
    bool isWritten = true;
    while (isWritten && !draft.atEnd()) {
        isWritten = file.write(draft.read(mebibyte)) > 0;
    }
    isWritten = isWritten && file.flush() && file.resize(draft.size());
    if (!isWritten) {
        throw FaultError({.cause = faults::OverwriteFailed{}});
    }
}

} // namespace

Fallible<std::unique_ptr<QIODevice>> openFile(const QString& path) {
    if (path != "-" && QFileInfo(path).isDir()) {
        return failure(faults::IsFolder{}, path);
    }
    auto file = std::make_unique<QFile>(path);
    const bool isOpen = openForReading(*file, path);
    if (isOpen) {
        return file;
    }
    return failure(QFileInfo::exists(resolvedPath(path)) ? Cause(faults::CannotRead{}) : faults::NoSuchFile{}, path);
}

Fallible<QByteArray> readAll(QIODevice& file) {
    QByteArray bytes;
    for (qint64 got = 1; got > 0;) {
        if (std::max<qint64>(file.size(), bytes.size()) > largestFileInMiB * mebibyte) {
            return std::unexpected(Fault{.cause = faults::FileTooLarge{.limitInMiB = largestFileInMiB}});
        }
        const qsizetype had = bytes.size();
        bytes.resize(had + mebibyte);
        got = file.read(bytes.data() + had, mebibyte);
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
    if (!isStream(real) && os::isPinned(real.toStdU16String())) {
        return attempt([&] { overwrite(real, write); }, path);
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
