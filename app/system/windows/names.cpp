// MinGW's std::filesystem knows neither links nor network shares, so these ask Windows itself.
#include "system/names.h"

#include <algorithm>
#include <memory>
#include <windows.h>

namespace lightcone::os {
namespace {

using Glimpse = std::unique_ptr<void, decltype(&CloseHandle)>;

/// Of a file or a folder. It asks for no access, so nobody's lock is in its way.
Glimpse glimpseOf(const std::wstring& path) {
    HANDLE file = CreateFileW(path.c_str(), 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                              OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr);
    return {file == INVALID_HANDLE_VALUE ? nullptr : file, CloseHandle};
}

std::wstring fullPathOf(const std::u16string& path) {
    const std::wstring given(path.begin(), path.end());
    std::wstring full(UNICODE_STRING_MAX_CHARS, L'\0');
    full.resize(GetFullPathNameW(given.c_str(), full.size(), full.data(), nullptr));
    return full.empty() ? given : full;
}

std::optional<std::wstring> finalPathOf(const std::wstring& path) {
    constexpr std::wstring_view local = LR"(\\?\)";
    constexpr std::wstring_view shared = LR"(\\?\UNC\)";
    const Glimpse file = glimpseOf(path);
    std::wstring real(UNICODE_STRING_MAX_CHARS, L'\0');
    real.resize(file ? GetFinalPathNameByHandleW(file.get(), real.data(), real.size(), 0) : 0);
    if (real.starts_with(shared)) {
        return LR"(\\)" + real.substr(shared.size());
    }
    return real.starts_with(local) ? std::optional(real.substr(local.size())) : std::nullopt;
}

std::u16string withSlashes(const std::wstring& path) {
    std::u16string spelled(path.begin(), path.end());
    std::ranges::replace(spelled, u'\\', u'/');
    return spelled;
}

} // namespace

std::u16string inRealFolder(const std::u16string& path) {
    const std::wstring full = fullPathOf(path);
    const std::size_t name = full.rfind(L'\\') + 1;
    const std::optional<std::wstring> folder = finalPathOf(full.substr(0, name));
    return withSlashes(folder ? *folder + (folder->ends_with(L'\\') ? L"" : L"\\") + full.substr(name) : full);
}

std::u16string realPath(const std::u16string& path) {
    const std::optional<std::wstring> real = finalPathOf(fullPathOf(path));
    return real ? withSlashes(*real) : inRealFolder(path);
}

std::optional<FileIdentity> identityOf(const std::u16string& path) {
    const Glimpse file = glimpseOf(fullPathOf(path));
    BY_HANDLE_FILE_INFORMATION facts{};
    GetFileInformationByHandle(file.get(), &facts);
    // It stays 0 for a missing file, and on the network drives that do not number theirs.
    const std::uint64_t number = (std::uint64_t{facts.nFileIndexHigh} << 32U) | facts.nFileIndexLow;
    return number != 0 ? std::optional(FileIdentity(facts.dwVolumeSerialNumber, number)) : std::nullopt;
}

} // namespace lightcone::os
