#pragma once

#include <lightcone/trace/ids.h>
#include <lightcone/trace/operation.h>

#include <functional>

namespace lightcone {

class Demand;
class Execution;
class Replica;
struct Replay;

/// One row of the table of data types, which the checks, the replay and a program's menus all read.
struct DataKind {
    enum class Clock : std::uint8_t { None, Wall, Hybrid };

    std::string_view key; ///< The value of `data`.
    /// Types that share an operation's name share its signature. `Signature::dataTypes` is left empty here.
    std::vector<Signature> operations;
    Replay (*replay)(const Execution& execution, const std::function<void(EventId, const Replica&)>& watch) = nullptr;
    /// About the most entries that one merge or operation touches.
    double (*weight)(const Demand& demand) = nullptr;
    /// Without this operation in a trace, the type has nothing to show there.
    std::string_view needs;
    /// The physical clock that the type is there to show, and that belongs beside its values.
    Clock clock = Clock::None;
    bool readsPrune = false;
    bool readsFloor = false;
    bool readsHome = false;
};

std::span<const DataKind> dataKinds();
/// Null if there is none, as for a trace without data.
const DataKind* findDataKind(std::string_view key);
/// The clock of the type with that key, if there is such a type.
inline DataKind::Clock clockOfDataType(std::string_view key) {
    const DataKind* kind = findDataKind(key);
    return kind != nullptr ? kind->clock : DataKind::Clock::None;
}

} // namespace lightcone
