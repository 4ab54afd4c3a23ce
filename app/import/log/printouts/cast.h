#pragma once

#include "import/log/log_builder.h"
#include "import/log/printouts/hosts.h"
#include "import/log/printouts/wording.h"

namespace lightcone::printouts {

/// The hosts of a printout as it is read, and which entry of a clock is whose. A list's entry is cited before its host
/// has a record, or even a name, so it has a stand-in name until then.
class Cast {
public:
    Cast(const Wording& wording, LogBuilder& builder) : wording_(&wording), builder_(&builder) {}

    /// For a copy, which goes on with a copy of the builder.
    void setBuilder(LogBuilder& builder) { builder_ = &builder; }
    /// Spreads a stamp over the entries; a Lamport stamp is entry 0.
    void readClock(std::span<const StampEntry> stamp, std::vector<Count>& clock);
    /// The entry of the host with that id, if it is known or the clock can tell. Hosts with Lamport stamps count up.
    std::optional<std::size_t> entryOf(std::string_view id, std::span<const Count> clock);
    [[nodiscard]] bool knows(std::size_t entry) const { return entry < members_.size() && members_[entry].isNamed; }
    /// At the first record of the entry's host. `name` is empty if it has none.
    void introduce(std::size_t entry, std::string_view id, std::string_view name, qsizetype line);
    ProcessId processOf(std::size_t entry, qsizetype line);

private:
    struct Member {
        std::string key; ///< Empty unless the clocks are maps.
        ProcessId process;
        bool isNamed = false;
    };

    std::size_t entryOfKey(std::string_view key);
    [[nodiscard]] std::optional<std::size_t> entryOfStranger(std::string_view id, std::span<const Count> clock) const;
    [[nodiscard]] std::string standInName(std::size_t entry) const;

    const Wording* wording_;
    LogBuilder* builder_;
    std::vector<Member> members_;
    std::map<std::string, std::size_t, std::less<>> entriesOfIds_;
    std::map<std::string, std::size_t, std::less<>> entriesOfKeys_;
    std::string noun_ = "P"; ///< What the hosts' names have before their numbers.
};

} // namespace lightcone::printouts
