#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>

/// Which file a path names. Results are absolute, with forward slashes. A folder that does not exist stays as it is
/// written, so that opening it fails as it should.
namespace lightcone::os {

/// With the links in its folder followed.
std::u16string inRealFolder(const std::u16string& path);
/// With every link followed.
std::u16string realPath(const std::u16string& path);

/// Its disk and its number there, which all of a file's names share, in whatever letter case. None if it is missing.
using FileIdentity = std::pair<std::uint64_t, std::uint64_t>;
std::optional<FileIdentity> identityOf(const std::u16string& path);

} // namespace lightcone::os
