#pragma once

#include <lightcone/trace/units.h>

#include <algorithm>
#include <deque>
#include <string>
#include <string_view>
#include <vector>

namespace lightcone {

/// A vector clock as a log spells it: a JSON object from host to counter, forgiving a trailing comma, escaped, single
/// or no quotes, and `=` for `:`. It is reused from record to record, and points into the text that it last read.
class ClockText {
public:
    struct Entry {
        std::string_view host;
        Count count = 0;
    };

    /// Reads the clock that starts the text. Returns its length, or 0 if there is none.
    std::size_t read(std::string_view text);
    [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }

    /// 0 if it has no such entry.
    [[nodiscard]] Count countOf(std::string_view host) const {
        const auto entry = std::ranges::find(entries_, host, &Entry::host);
        return entry != entries_.end() ? entry->count : 0;
    }
    [[nodiscard]] bool names(std::string_view host) const {
        return std::ranges::find(entries_, host, &Entry::host) != entries_.end();
    }

private:
    bool readHost(std::string_view& rest, std::string_view& host);

    std::vector<Entry> entries_;
    std::deque<std::string> unescaped_;
};

} // namespace lightcone
