#include "system/descriptors.h"

#include <array>
#include <cstdio>
#include <fcntl.h>
#include <io.h>
#include <string>
#include <windows.h>

namespace lightcone::os {
namespace {

int descriptorOf(HANDLE file, int access) {
    return file == INVALID_HANDLE_VALUE ? -1
                                        : _open_osfhandle(reinterpret_cast<std::intptr_t>(file), access | _O_BINARY);
}

/// Null if that stream leads to a file or a pipe.
HANDLE consoleAt(DWORD stream) {
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(stream), &mode) != FALSE ? GetStdHandle(stream) : nullptr;
}

} // namespace

void prepareStandardStreams() {
    // A windowed program inherits a console's handles but not the console. Without it, they take no writing.
    if (GetStdHandle(STD_OUTPUT_HANDLE) != nullptr) {
        AttachConsole(ATTACH_PARENT_PROCESS);
    }
    for (std::FILE* stream : {stdin, stdout, stderr}) {
        if (_fileno(stream) >= 0) {
            _setmode(_fileno(stream), _O_BINARY);
        }
    }
}

bool isTerminal(int descriptor) {
    return _isatty(descriptor) != 0;
}

bool writeText(std::FILE* stream, std::string_view text) {
    static const std::array consoles{consoleAt(STD_OUTPUT_HANDLE), consoleAt(STD_ERROR_HANDLE)};
    HANDLE console = stream == stdout ? consoles[0] : consoles[1];
    if (console == nullptr) {
        return std::fwrite(text.data(), 1, text.size(), stream) == text.size();
    }
    // The C library would feed it a byte at a time, which breaks Vietnamese and Chinese letters up.
    std::wstring wide(text.size(), L'\0');
    wide.resize(MultiByteToWideChar(CP_UTF8, 0, text.data(), static_cast<int>(text.size()), wide.data(),
                                    static_cast<int>(wide.size())));
    return wide.empty() || WriteConsoleW(console, wide.data(), wide.size(), nullptr, nullptr) != FALSE;
}

int openForReading(const std::filesystem::path& path) {
    return descriptorOf(CreateFileW(path.c_str(), GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                                    nullptr, OPEN_EXISTING, FILE_ATTRIBUTE_NORMAL, nullptr),
                        _O_RDONLY);
}

int openNameless() {
    // The C library's own goes in the root of the drive, where only an administrator may write.
    std::array<wchar_t, MAX_PATH + 1> folder{};
    std::array<wchar_t, MAX_PATH + 1> name{};
    const bool hasName =
        GetTempPathW(folder.size(), folder.data()) != 0 && GetTempFileNameW(folder.data(), L"lc", 0, name.data()) != 0;
    return hasName ? descriptorOf(CreateFileW(name.data(), GENERIC_READ | GENERIC_WRITE, 0, nullptr, CREATE_ALWAYS,
                                              FILE_ATTRIBUTE_TEMPORARY | FILE_FLAG_DELETE_ON_CLOSE, nullptr),
                                  _O_RDWR)
                   : -1;
}

std::int64_t readSome(int descriptor, std::span<char> bytes) {
    return _read(descriptor, bytes.data(), static_cast<unsigned>(bytes.size()));
}

bool isPinned(const std::filesystem::path& path) {
    HANDLE alone = CreateFileW(path.c_str(), DELETE, 0, nullptr, OPEN_EXISTING, FILE_ATTRIBUTE_NORMAL, nullptr);
    if (alone == INVALID_HANDLE_VALUE) {
        return GetLastError() == ERROR_SHARING_VIOLATION;
    }
    CloseHandle(alone);
    return false;
}

} // namespace lightcone::os
