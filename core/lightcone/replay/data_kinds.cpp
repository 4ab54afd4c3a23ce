#include <lightcone/replay/demand.h>
#include <lightcone/replay/strategies.h>
#include <lightcone/trace/data_kind.h>

#include <algorithm>

namespace lightcone {
namespace {

double laneWeight(const Demand& demand) {
    return demand.lanes();
}

double fieldWeight(const Demand& demand) {
    return 20 * (demand.lanes() + demand.keys(ops::set));
}

/// Only a `put` can leave standing what it finds.
double siblingWeight(const Demand& demand) {
    return 20 * (demand.lanes() + demand.uses(ops::put));
}

std::vector<DataKind> makeDataKinds() {
    const Parameter value{.name = "value"};
    const Parameter amount{.name = "n", .range = limits::count};
    const Parameter index{.name = "index", .range = Range{.min = -limits::count.max, .max = limits::count.max}};
    const Parameter revision{.name = "revision", .range = limits::count};
    const Signature write{.name = ops::write, .parameters = {value}};
    const Signature set{.name = ops::set, .parameters = {{.name = "field"}, value}};
    const Signature increment{.name = ops::increment, .parameters = {amount}};
    const std::vector<Signature> onRegisters{write, {.name = ops::erase}};
    const std::vector<Signature> onSiblings{
        write,
        {.name = ops::read, .parameters = {{.name = "context"}}},
        {.name = ops::put, .parameters = {value, {.name = "context", .isOptional = true}}},
        {.name = ops::unite}};
    const std::vector<Signature> onRevisions{
        write,
        set,
        {.name = ops::cas, .parameters = {revision, value, {.name = "field", .isOptional = true}}},
        {.name = ops::get, .parameters = {{.name = "revision", .range = limits::count, .isOptional = true}}},
        {.name = ops::changes, .parameters = {revision}},
        {.name = ops::restart, .parameters = {{.name = "how", .choices = {"lose", "keep", "incarnate"}}}}};
    return {
        {.key = "lww",
         .operations = onRegisters,
         .replay = replayByWallClock,
         .weight = laneWeight,
         .clock = DataKind::Clock::Wall},
        {.key = "lww-hlc",
         .operations = onRegisters,
         .replay = replayByHybridClock,
         .weight = laneWeight,
         .clock = DataKind::Clock::Hybrid},
        {.key = "lww-lamport", .operations = onRegisters, .replay = replayByLamportClock, .weight = laneWeight},
        {.key = "siblings", .operations = onSiblings, .replay = replayPlainSiblings, .weight = siblingWeight},
        {.key = "siblings-dotted", .operations = onSiblings, .replay = replayDottedSiblings, .weight = siblingWeight},
        {.key = "siblings-pruned",
         .operations = onSiblings,
         .replay = replayPrunedSiblings,
         .weight =
             [](const Demand& demand) { return 20 * (demand.lanes() + demand.operations()) * demand.operations(); },
         .readsPrune = true},
        {.key = "record", .operations = {set}, .replay = replayRecord, .weight = fieldWeight},
        {.key = "record-lww", .operations = {set}, .replay = replayByHybridClock, .weight = fieldWeight},
        {.key = "revisions",
         .operations = onRevisions,
         .replay = replayRevisions,
         .weight =
             [](const Demand& demand) {
                 return fieldWeight(demand) + (100 * (demand.uses(ops::get) + demand.uses(ops::changes)));
             },
         .readsHome = true},
        {.key = "terms",
         .operations = {write, {.name = ops::elect}},
         .replay = replayTerms,
         .weight = laneWeight,
         .needs = ops::elect},
        {.key = "g-counter",
         .operations = {increment},
         .replay = replayCounter,
         .weight = laneWeight,
         .readsFloor = true},
        {.key = "pn-counter",
         .operations = {increment, {.name = ops::decrement, .parameters = {amount}}},
         .replay = replayCounter,
         .weight = laneWeight,
         .readsFloor = true},
        {.key = "or-set",
         .operations = {{.name = ops::add, .parameters = {value}}, {.name = ops::remove, .parameters = {value}}},
         .replay = replaySet,
         .weight =
             [](const Demand& demand) {
                 return demand.lanes() + std::min(demand.operations(), 2 * demand.keys(ops::add));
             }},
        {.key = "text",
         .operations = {{.name = ops::insert, .parameters = {index, value}},
                        {.name = ops::deleteText, .parameters = {index, amount}}},
         .replay = replayText,
         .weight = [](const Demand& demand) { return demand.lanes() + demand.letters(ops::insert); }},
    };
}

} // namespace

std::span<const DataKind> dataKinds() {
    static const std::vector<DataKind> all = makeDataKinds();
    return all;
}

const DataKind* findDataKind(std::string_view key) {
    const auto all = dataKinds();
    const auto found = std::ranges::find(all, key, &DataKind::key);
    return found == all.end() ? nullptr : &*found;
}

} // namespace lightcone
