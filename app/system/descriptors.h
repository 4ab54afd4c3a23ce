#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <span>
#include <string_view>

/// What differs between operating systems. A descriptor is the C library's, and -1 is none.
namespace lightcone::os {

/// Makes the standard streams carry bytes unchanged, to wherever the caller has led them.
void prepareStandardStreams();
bool isTerminal(int descriptor);
/// To `stdout` or `stderr`, in whole characters of UTF-8. Returns whether all of it was taken.
bool writeText(std::FILE* stream, std::string_view text);
/// Others may write to the file, rename it or remove it meanwhile.
int openForReading(const std::filesystem::path& path);
/// A new file for reading and writing, which goes with the program however that ends.
int openNameless();
/// Waits only for the first byte. Returns how many came: 0 at the end, and -1 after an error.
std::int64_t readSome(int descriptor, std::span<char> bytes);
/// Another program has the file open, and the system therefore lets no other file take its name.
bool isPinned(const std::filesystem::path& path);

} // namespace lightcone::os
