#include <lightcone/lattice/variables.h>

#include <algorithm>

namespace lightcone::lattice {

void Variables::Lane::set(std::size_t count, std::string_view name, std::optional<std::string_view> value) {
    auto found = histories.find(name);
    if (found == histories.end()) {
        found = histories.emplace(name, History()).first;
    }
    History& history = found->second;
    if (history.empty() || history.back().value != value) {
        history.push_back({.count = count, .value = std::optional<std::string>(value)});
    }
}

const std::string* Variables::valueAt(const History& history, std::size_t count) {
    const auto next = std::ranges::upper_bound(history, count, {}, &Change::count);
    if (next == history.begin()) {
        return nullptr;
    }
    const std::optional<std::string>& value = std::prev(next)->value;
    return value ? &*value : nullptr;
}

} // namespace lightcone::lattice
