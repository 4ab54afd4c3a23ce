#pragma once

#include <QByteArray>
#include <QString>

#include <span>

namespace lightcone {

struct ZipEntry {
    QString path; ///< With `/` between folders. No two may be the same.
    QByteArray bytes;
};

/// An archive of at least one entry, in that order. The same entries always give the same bytes. Throws `FaultError`.
QByteArray zipped(std::span<const ZipEntry> entries);

} // namespace lightcone
