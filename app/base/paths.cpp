#include "base/paths.h"

#include "base/file_faults.h"
#include "system/names.h"

#include <filesystem>
#include <map>
#include <variant>

namespace lightcone {
namespace {

bool namesNoFileOnDisk(const QString& path) {
    return path.isEmpty() || path == "-" || path.startsWith(":/");
}

/// Tells which of the files met so far a path names.
class FileSet {
public:
    /// Returns the path under which the file was first added, or nothing if it is new.
    QString add(const QString& path) {
        const QString real = resolvedPath(path == "-" ? "/dev/stdin" : path);
        const std::optional<os::FileIdentity> identity = os::identityOf(real.toStdU16String());
        const auto [known, isNew] = firstPaths_.try_emplace(identity ? Key(*identity) : Key(real), path);
        return isNew ? QString() : known->second;
    }

private:
    using Key = std::variant<os::FileIdentity, QString>; ///< A file that is still to be made has only its real path.

    std::map<Key, QString> firstPaths_;
};

} // namespace

QString resolvedPath(const QString& path) {
    return namesNoFileOnDisk(path) || isStream(path) ? path
                                                     : QString::fromStdU16String(os::realPath(path.toStdU16String()));
}

QString anchoredPath(const QString& path) {
    return namesNoFileOnDisk(path) ? path : QString::fromStdU16String(os::inRealFolder(path.toStdU16String()));
}

bool isStream(const QString& path) {
    std::error_code error;
    return std::filesystem::is_other(path.toStdU16String(), error);
}

QStringList distinctFiles(const QStringList& paths) {
    FileSet files;
    QStringList distinct;
    for (const QString& path : paths) {
        const QString twin = files.add(path);
        if (twin.isEmpty()) {
            distinct << path;
        }
    }
    return distinct;
}

Fallible<void> checkOutputs(const QStringList& outputs, const QStringList& inputs) {
    FileSet files;
    for (const QString& input : inputs) {
        files.add(input);
    }
    for (const QString& output : outputs) {
        const QString twin = isStream(output) ? QString() : files.add(output);
        if (!twin.isEmpty()) {
            return failure(inputs.contains(twin) ? Cause(faults::IsSource{}) : faults::SameOutput{.other = twin},
                           output);
        }
    }
    return {};
}

} // namespace lightcone
