#pragma once

#include "import/log/log_builder.h"
#include "import/log/printouts/stamp_text.h"

#include <map>
#include <optional>

namespace lightcone {

/// Reads what a pattern's `clock` group holds where that is no JSON object, but spelled as in a printout.
class SpeltClocks {
public:
    /// Returns whether the text is a vector clock. It must outlive the `learn` or `add` that follows.
    bool read(std::string_view text);
    /// Hears the file's first records ahead of `add`, to tell which entry of a list is whose.
    void learn(const std::string& host);
    /// Nothing if no entry can be the host's.
    std::optional<EventId> add(const std::string& host, LogBuilder& builder, qsizetype line);

private:
    struct Survey {
        std::size_t records = 0;
        std::vector<Count> last;
        std::vector<std::size_t> rises; ///< By entry.
    };

    std::optional<std::size_t> placeOf(const std::string& host);
    ProcessId hostOfMap(const std::string& host, LogBuilder& builder, qsizetype line) const;

    std::vector<printouts::StampEntry> stamp_;
    std::map<std::string, Survey> surveys_;
    std::map<std::string, std::size_t> places_;
    std::vector<ProcessId> columns_;
    std::vector<Records::Entry> entries_;
};

} // namespace lightcone
