#include "system/descriptors.h"

#include <cerrno>
#include <cstdio>
#include <fcntl.h>
#include <unistd.h>

namespace lightcone::os {

void prepareStandardStreams() {}

bool isTerminal(int descriptor) {
    return isatty(descriptor) != 0;
}

bool writeText(std::FILE* stream, std::string_view text) {
    return std::fwrite(text.data(), 1, text.size(), stream) == text.size();
}

int openForReading(const std::filesystem::path& path) {
    return open(path.c_str(), O_RDONLY | O_CLOEXEC);
}

int openNameless() {
    std::FILE* stream = std::tmpfile();
    if (stream == nullptr) {
        return -1;
    }
    const int descriptor = dup(fileno(stream));
    std::fclose(stream);
    return descriptor;
}

std::int64_t readSome(int descriptor, std::span<char> bytes) {
    for (;;) {
        const std::int64_t got = read(descriptor, bytes.data(), bytes.size());
        if (got >= 0 || errno != EINTR) {
            return got;
        }
    }
}

bool isPinned(const std::filesystem::path&) {
    return false;
}

} // namespace lightcone::os
