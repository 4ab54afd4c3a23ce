#pragma once

#include "base/fault.h"

#include <QByteArray>
#include <QIODevice>

#include <functional>
#include <memory>

namespace lightcone {

inline constexpr qint64 largestFileInMiB = 256;
inline constexpr qint64 largestLogInMiB = 8192;

/// A file for reading, or standard input for "-". It keeps nobody from writing to the file or rotating it.
Fallible<std::unique_ptr<QIODevice>> openFile(const QString& path);
/// All that is left of it. A fault names no file.
Fallible<QByteArray> readAll(QIODevice& file);
/// Throws `FaultError`.
void writeBytes(QIODevice& device, QByteArrayView bytes);
/// Replaces the file in one step: after a failure, the old one is still whole. A pipe or a device is written to, and a
/// file that the system will not let go is overwritten once all is ready. `write` may throw `FaultError`.
Fallible<void> writeFile(const QString& path, const std::function<void(QIODevice&)>& write);
Fallible<void> writeFile(const QString& path, const QByteArray& bytes);
/// UTF-8, or the encoding that a byte order mark names. Every line ends in a line feed alone.
Fallible<QString> decodeText(const QByteArray& bytes);
Place placeOf(QStringView text, qsizetype offset);

} // namespace lightcone
