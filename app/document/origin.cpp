#include "document/origin.h"

#include "base/kept_stream.h"
#include "base/paths.h"

#include <QDateTime>
#include <QDir>

#include <filesystem>

namespace lightcone {

QString fingerprintOf(const Source& source) {
    if (source.stream) {
        return QString::number(source.stream->size());
    }
    QStringList marks;
    for (const QString& path : source.text ? QStringList() : filesOf(source)) {
        if (const QFileInfo file(resolvedPath(path)); file.isFile()) {
            marks << QString::number(file.lastModified().toMSecsSinceEpoch()) << QString::number(file.size());
        }
    }
    return marks.join(' ');
}

QStringList pathsBehind(const Source& source) {
    constexpr int mostLinks = 40;
    QStringList paths;
    for (QString path : source.stream ? QStringList() : source.paths + filesOf(source)) {
        for (int links = 0; links <= mostLinks; ++links) {
            path = anchoredPath(path);
            paths << path << QFileInfo(path).path(); // Folders too, since replacing a file ends the watch on it.
            std::error_code error;
            const std::filesystem::path link = path.toStdU16String();
            const std::filesystem::path target = std::filesystem::read_symlink(link, error);
            if (error) {
                break;
            }
            path = QString::fromStdU16String((link.parent_path() / target).generic_u16string());
        }
    }
    paths.removeDuplicates();
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    return paths;
}

Origin::Origin(Source source, bool isImported, QString fingerprint) {
    if (source.text || (source.paths.contains("-") && !source.stream) || source.paths.contains("")) {
        return;
    }
    for (QString& path : source.paths) {
        path = anchoredPath(path);
    }
    fileName_ = source.stream ? QString() : QFileInfo(source.paths.value(0)).fileName();
    isImported_ = isImported || source.stream;
    source_ = std::move(source);
    fingerprint_ = std::move(fingerprint);
}

Origin Origin::at(const QString& path) {
    const Source source{.paths = {path}};
    return {source, false, fingerprintOf(source)};
}

Origin Origin::detached() const {
    Origin named;
    named.fileName_ = fileName_;
    return named;
}

bool Origin::isStale() const {
    const QString now = fingerprintOf(source_);
    return !now.isEmpty() && now != fingerprint_;
}

} // namespace lightcone
