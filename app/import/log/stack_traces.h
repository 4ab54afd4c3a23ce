#pragma once

#include <string>
#include <string_view>

namespace lightcone {

/// Gathers lines of a log that are no record, which may be a stack trace.
class SpareLines {
public:
    /// As the file has it, with its indent.
    void add(std::string_view line);
    void clear();

    /// One of the lines is a frame as Java, JavaScript, C#, Python, Go, Ruby, Rust or gdb print it.
    [[nodiscard]] bool isStackTrace() const { return hasFrame_; }
    /// With line feeds between them. A very long one is cut short.
    [[nodiscard]] std::string_view text() const { return text_; }

private:
    std::string text_;
    bool hasFrame_ = false;
};

} // namespace lightcone
