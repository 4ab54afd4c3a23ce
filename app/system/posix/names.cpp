#include "system/names.h"

#include <filesystem>
#include <sys/stat.h>

namespace lightcone::os {

namespace fs = std::filesystem;

std::u16string inRealFolder(const std::u16string& path) {
    std::error_code error;
    const fs::path absolute = fs::absolute(path, error);
    const bool endsInName = absolute.has_filename() && absolute.filename() != ".." && absolute.filename() != ".";
    const fs::path folder = fs::canonical(endsInName ? absolute.parent_path() : absolute, error);
    if (error) {
        return absolute.generic_u16string();
    }
    return (endsInName ? folder / absolute.filename() : folder).generic_u16string();
}

std::u16string realPath(const std::u16string& path) {
    constexpr int mostLinks = 40;
    std::error_code error;
    fs::path real = inRealFolder(path);
    for (int links = 0; links < mostLinks && fs::is_symlink(real, error); ++links) {
        real = inRealFolder((real.parent_path() / fs::read_symlink(real, error)).u16string());
    }
    return real.u16string();
}

std::optional<FileIdentity> identityOf(const std::u16string& path) {
    struct stat facts{};
    const bool exists = stat(fs::path(path).c_str(), &facts) == 0;
    return exists ? std::optional(FileIdentity(facts.st_dev, facts.st_ino)) : std::nullopt;
}

} // namespace lightcone::os
