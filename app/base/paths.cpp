#include "base/paths.h"

#include "base/file_faults.h"

#include <QHash>

#include <filesystem>

namespace lightcone {
namespace {

namespace fs = std::filesystem;

fs::path nativePath(const QString& path) {
    return path.toStdU16String();
}

bool namesNoFileOnDisk(const QString& path) {
    return path.isEmpty() || path == "-" || path.startsWith(":/");
}

/// A folder that does not exist stays as it is written, so that opening it fails as it should.
fs::path inRealFolder(const fs::path& path) {
    std::error_code error;
    fs::path absolute = fs::absolute(path, error);
    const bool endsInName = absolute.has_filename() && absolute.filename() != ".." && absolute.filename() != ".";
    const fs::path folder = fs::canonical(endsInName ? absolute.parent_path() : absolute, error);
    if (error) {
        return absolute;
    }
    return endsInName ? folder / absolute.filename() : folder;
}

/// Tells which of the files met so far a path names.
class FileSet {
public:
    /// Returns the path under which the file was first added, or nothing if it is new.
    QString add(const QString& path) {
        const QString real = resolvedPath(path == "-" ? "/dev/stdin" : path);
        if (const QString known = byRealPath_.value(real); !known.isEmpty()) {
            return known;
        }
        byRealPath_.insert(real, path);
        std::error_code error;
        if (const auto links = fs::hard_link_count(nativePath(real), error); error || links < 2) {
            return {};
        }
        for (const QString& other : hardLinked_) {
            if (fs::equivalent(nativePath(real), nativePath(other), error)) {
                return byRealPath_.value(other);
            }
        }
        hardLinked_ << real;
        return {};
    }

private:
    QHash<QString, QString> byRealPath_;
    QStringList hardLinked_;
};

} // namespace

QString resolvedPath(const QString& path) {
    if (namesNoFileOnDisk(path) || isStream(path)) {
        return path;
    }
    constexpr int mostLinks = 40;
    std::error_code error;
    fs::path real = inRealFolder(nativePath(path));
    for (int links = 0; links < mostLinks && fs::is_symlink(real, error); ++links) {
        real = inRealFolder(real.parent_path() / fs::read_symlink(real, error));
    }
    return QString::fromStdU16String(real.generic_u16string());
}

QString anchoredPath(const QString& path) {
    return namesNoFileOnDisk(path) ? path
                                   : QString::fromStdU16String(inRealFolder(nativePath(path)).generic_u16string());
}

bool isStream(const QString& path) {
    std::error_code error;
    return fs::is_other(nativePath(path), error);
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
