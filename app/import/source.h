#pragma once

#include "base/fault.h"
#include "import/record_parts.h"

#include <QHash>
#include <QIODevice>

#include <functional>
#include <optional>

namespace lightcone {

class KeptStream;

/// By a file's name without its folder: whether its labels stand above their clocks.
using LabelSides = QHash<QString, bool>;

/// A log's files as they stood at one moment, while they are still being written.
struct Snapshot {
    QStringList files;
    QHash<QString, qint64> lengths; ///< How much of each is to be read.
    LabelSides labelSides;          ///< Presumed, as half a record at a file's end would tell the wrong one.

    bool operator==(const Snapshot&) const = default;
};

/// What to open.
struct Source {
    QStringList paths;              ///< Several, or a folder, are the logs of one run. "-" is standard input.
    std::optional<QByteArray> text; ///< Stands in for the contents of the only path.
    QString pattern;                ///< The layout of a log.
    int run = 0;          ///< Which of a log's executions or a page's diagrams, from 1; 0 if none was asked for.
    std::string dataType; ///< Stands in for a trace's own.
    std::optional<Correction> correction;     ///< Of how a log is read.
    bool splitsRestarts = false;              ///< Where a log's counters start again, another execution begins.
    std::shared_ptr<const KeptStream> stream; ///< What has come through the only path, which is a pipe.
    Snapshot snapshot;                        ///< If it has files, nothing else is read.

    [[nodiscard]] bool canBeReadAgain() const { return stream || paths != QStringList("-"); }
};

/// Hears how much has been read, from 0 to 1 or below 0 if that is unknown. Returns false to cancel.
using Progress = std::function<bool(double fraction)>;

/// The source's paths, with each folder replaced by its files, and each file once however many names it has.
QStringList filesOf(const Source& source);
/// One of those, unread. Throws `FaultError`.
std::unique_ptr<QIODevice> openFileOf(const Source& source, const QString& file);

} // namespace lightcone
