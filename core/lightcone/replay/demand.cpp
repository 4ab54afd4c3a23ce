#include <lightcone/replay/demand.h>

#include <set>

namespace lightcone {
namespace {

template <class Visit>
void forEachUse(const Trace& trace, std::string_view name, Visit visit) {
    for (const auto& [event, operations] : trace.operations()) {
        for (const Operation& operation : operations) {
            if (operation.name == name) {
                visit(operation);
            }
        }
    }
}

} // namespace

double Demand::operations() const {
    std::size_t count = 0;
    for (const auto& [event, performed] : trace_->operations()) {
        count += performed.size();
    }
    return static_cast<double>(count);
}

double Demand::uses(std::string_view name) const {
    double count = 0;
    forEachUse(*trace_, name, [&](const Operation& /*operation*/) { ++count; });
    return count;
}

double Demand::keys(std::string_view name) const {
    std::set<std::string_view> found;
    forEachUse(*trace_, name, [&](const Operation& operation) { found.insert(operation.arguments.front()); });
    return static_cast<double>(found.size());
}

double Demand::letters(std::string_view name) const {
    std::size_t bytes = 0;
    forEachUse(*trace_, name, [&](const Operation& operation) { bytes += operation.arguments.back().size(); });
    return static_cast<double>(bytes);
}

} // namespace lightcone
