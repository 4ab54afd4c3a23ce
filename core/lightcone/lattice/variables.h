#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace lightcone::lattice {

/// What each process holds along its lane: values by name, each of which lasts until the next.
class Variables {
public:
    struct Change {
        std::size_t count = 0;            ///< It holds once that many of the lane's events have happened.
        std::optional<std::string> value; ///< None unsets it.
    };
    using History = std::vector<Change>;

    struct Lane {
        std::vector<std::string> names; ///< That the process goes by.
        std::size_t length = 0;
        std::map<std::string, History, std::less<>> histories;

        /// A variable's counts come in rising order. Of two values at one count, the later stands.
        void set(std::size_t count, std::string_view name, std::optional<std::string_view> value);
    };

    std::vector<Lane> lanes;

    /// Null while it is unset.
    static const std::string* valueAt(const History& history, std::size_t count);
};

} // namespace lightcone::lattice
