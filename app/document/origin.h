#pragma once

#include "import/source.h"

namespace lightcone {

/// Changes whenever one of its files is written. Empty if it has none.
QString fingerprintOf(const Source& source);

/// The files and folders whose changes can change what the source reads: each link on the way, and what it leads to.
QStringList pathsBehind(const Source& source);

/// The files that a document was last read from or saved to, and how they stood then.
class Origin {
public:
    Origin() = default;
    Origin(Source source, bool isImported, QString fingerprint);
    /// A trace file as it stands now. No path gives no origin.
    static Origin at(const QString& path);

    /// Where Save writes. Empty if it must ask, as it must for whatever was imported.
    [[nodiscard]] QString path() const { return isImported_ ? QString() : source_.paths.value(0); }
    /// Has no path if there is no file to read again.
    [[nodiscard]] const Source& source() const { return source_; }
    /// Empty if it never had a file.
    [[nodiscard]] const QString& fileName() const { return fileName_; }
    /// Remembers only its name.
    [[nodiscard]] Origin detached() const;

    [[nodiscard]] const QString& fingerprint() const { return fingerprint_; }
    /// Another program has written to it since.
    [[nodiscard]] bool isStale() const;

private:
    Source source_;
    QString fileName_;
    bool isImported_ = false;
    QString fingerprint_;
};

} // namespace lightcone
