#include "import/log/stack_traces.h"

#include "import/line_reader.h"

#include <algorithm>
#include <array>

namespace lightcone {
namespace {

bool isStackFrame(std::string_view line) {
    constexpr auto openings = std::to_array<std::string_view>({"Traceback (", "Caused by: ", "goroutine ", "#0 "});
    constexpr auto indented = std::to_array<std::string_view>({"at ", "File \"", "from ", "/"});
    const std::string_view words = trimmed(line);
    const auto starts = [&](std::string_view opening) { return words.starts_with(opening); };
    const bool isIndented = line.starts_with(' ') || line.starts_with('\t');
    return std::ranges::any_of(openings, starts) || (isIndented && std::ranges::any_of(indented, starts)) ||
           (starts("at ") && words.ends_with(')'));
}

} // namespace

void SpareLines::add(std::string_view line) {
    constexpr std::size_t mostBytes = 1U << 16U;
    hasFrame_ = hasFrame_ || isStackFrame(line);
    if (text_.size() + line.size() < mostBytes) {
        text_.append(text_.empty() ? "" : "\n").append(line.substr(0, line.find_last_not_of('\r') + 1));
    }
}

void SpareLines::clear() {
    text_.clear();
    hasFrame_ = false;
}

} // namespace lightcone
