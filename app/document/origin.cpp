#include "document/origin.h"

#include "base/paths.h"

#include <QDateTime>
#include <QDir>

namespace lightcone {

QString fingerprintOf(const Source& source) {
    QStringList marks;
    for (const QString& path : filesOf(source)) {
        if (const QFileInfo file(path); file.isFile()) {
            marks << QString::number(file.lastModified().toMSecsSinceEpoch()) << QString::number(file.size());
        }
    }
    return marks.join(' ');
}

Origin::Origin(Source source, bool isImported, QString fingerprint) {
    if (source.text || source.paths.contains("-") || source.paths.contains("")) {
        return;
    }
    for (QString& path : source.paths) {
        path = anchoredPath(path);
    }
    source_ = std::move(source);
    isImported_ = isImported;
    fingerprint_ = std::move(fingerprint);
}

Origin Origin::at(const QString& path) {
    const Source source{.paths = {path}};
    return {source, false, fingerprintOf(source)};
}

QFileInfo Origin::file() const {
    return QFileInfo(source_.paths.value(0));
}

bool Origin::isStale() const {
    const QString now = fingerprintOf(source_);
    return !now.isEmpty() && now != fingerprint_;
}

} // namespace lightcone
