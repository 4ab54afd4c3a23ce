#include "import/source.h"

#include "base/paths.h"

#include <QDir>

namespace lightcone {

QStringList filesOf(const Source& source) {
    if (source.text) {
        return source.paths;
    }
    QStringList files;
    for (const QString& path : source.paths) {
        const QStringList names =
            path.isEmpty() ? QStringList() : QDir(resolvedPath(path)).entryList(QDir::Files, QDir::Name);
        for (const QString& name : names) {
            files << path + (path.endsWith('/') ? "" : "/") + name;
        }
        if (names.isEmpty()) {
            files << path;
        }
    }
    return distinctFiles(files);
}

} // namespace lightcone
