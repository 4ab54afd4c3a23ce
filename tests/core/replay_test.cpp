#include "core/stating.h"
#include "support/laws.h"
#include "support/random_traces.h"
#include "support/reachability.h"

#include <lightcone/clocks/lamport_stamps.h>
#include <lightcone/clocks/physical_stamps.h>
#include <lightcone/replay/replay.h>
#include <lightcone/trace/data_kind.h>

#include <algorithm>
#include <array>
#include <gtest/gtest.h>

namespace lightcone::testing {
namespace {

/// A random trace with at most one operation an event, and what plain reachability says of it.
struct DataHistory {
    Execution execution;
    Reachability paths{execution.trace()};

    /// `make(number, past)` gives the operation of the event with that number, after those in its past.
    template <class Make>
    static DataHistory of(const char* type, Make make) {
        const Execution plain = randomExecution({.physical = true});
        Trace trace = plain.trace();
        trace.preamble().dataType = type;
        const Reachability paths(trace);
        for (const EventId event : plain.timeline().events()) {
            std::vector<Operation> past;
            for (const auto& [other, operations] : trace.operations()) {
                if (other != event && paths.leads(other, event)) {
                    past.push_back(operations.front());
                }
            }
            trace.setOperations(event, below(3) == 0
                                           ? std::vector<Operation>()
                                           : std::vector<Operation>{make(std::to_string(event.index()), past)});
        }
        return {.execution = Execution::of(trace).value()};
    }

    [[nodiscard]] const Operation& operation(EventId event) const {
        return execution.trace().operations(event).front();
    }
    [[nodiscard]] bool isBefore(EventId a, EventId b) const { return a != b && paths.leads(a, b); }
    /// The events at or before it whose operation has that name.
    [[nodiscard]] std::vector<EventId> doing(std::string_view name, EventId event) const {
        std::vector<EventId> found;
        std::ranges::copy_if(execution.timeline().events(), std::back_inserter(found), [&](EventId other) {
            return execution.trace().performs(other, name) && (other == event || isBefore(other, event));
        });
        return found;
    }
    template <class Model>
    Replay expect(Model model) const {
        return replay(execution, execution.trace().preamble().dataType, [&](EventId event, const Replica& replica) {
            RC_ASSERT(static_cast<bool>(replica.value(Replica::whole) == Value(model(event))));
        });
    }
    /// The sorted values of the `name` operations at or before the event that no `undoer` there `undoes`.
    template <class Undoes>
    std::vector<std::string> survivors(EventId event, const char* name, const char* undoer, Undoes undoes) const {
        std::vector<std::string> values;
        for (const EventId write : doing(name, event)) {
            if (std::ranges::none_of(doing(undoer, event), [&](EventId other) { return undoes(other, write); })) {
                values.push_back(operation(write).arguments.front());
            }
        }
        std::ranges::sort(values);
        return values;
    }
};

using Past = std::vector<Operation>;
Operation writing(const std::string& name, const Past& /*past*/) {
    return {.name = "write", .arguments = {name}};
}

struct TreeLetter {
    std::tuple<Count, std::size_t> id;
    EventId event;
    std::size_t parent = 0; ///< 0 is the start of the text.
    std::vector<EventId> deleters;
};

/// The letters that the event sees, by a walk of the tree in which later children come first.
std::vector<std::size_t> walk(const DataHistory& history, const std::vector<TreeLetter>& letters, EventId event) {
    const auto isSeen = [&](EventId other) { return other == event || history.isBefore(other, event); };
    std::vector<std::size_t> visible;
    for (std::vector<std::size_t> stack{0}; !stack.empty();) {
        const std::size_t top = stack.back();
        stack.pop_back();
        if (top > 0 && std::ranges::none_of(letters[top].deleters, isSeen)) {
            visible.push_back(top);
        }
        const auto first = std::ssize(stack);
        for (std::size_t child = 1; child < letters.size(); ++child) {
            if (letters[child].parent == top && isSeen(letters[child].event)) {
                stack.push_back(child);
            }
        }
        std::ranges::sort(stack.begin() + first, stack.end(), {}, [&](std::size_t child) { return letters[child].id; });
    }
    return visible;
}

} // namespace

TEST(ReplayTest, TheLargestStampWinsAndUnseenLosersAreLost) {
    EXPECT_TRUE(holds([] {
        const DataHistory history = DataHistory::of("lww", writing);
        const CausalOrder& order = history.execution.order();
        const PhysicalStamps clocks(history.execution);
        const auto stamp = [&](EventId event) {
            return std::tuple(clocks.wall(event), order.lane(event), order.position(event));
        };
        const auto best = [&](const std::vector<EventId>& writes) {
            return writes.empty() ? EventId() : std::ranges::max(writes, {}, stamp);
        };
        std::set<EventId> lost;
        const Replay result = history.expect([&](EventId event) {
            std::vector<EventId> met;
            order.forEachCause(event, [&](EventId cause) { met.push_back(best(history.doing("write", cause))); });
            std::erase(met, EventId());
            const EventId merged = best(met);
            const EventId kept = best(history.doing("write", event));
            std::ranges::copy_if(met, std::inserter(lost, lost.end()),
                                 [&](EventId write) { return write != merged && !history.isBefore(write, merged); });
            if (history.execution.trace().performs(event, "write") && kept != event) {
                lost.insert(event);
            }
            return kept ? Value(history.operation(kept).arguments.front()) : Value();
        });
        RC_ASSERT(static_cast<bool>(result.lost() == std::vector(lost.begin(), lost.end())));
    }));
}

TEST(ReplayTest, SiblingsAreTheWritesThatNoOtherHadSeen) {
    EXPECT_TRUE(holds([] {
        const DataHistory history = DataHistory::of(below(2) == 0 ? "siblings" : "siblings-dotted", writing);
        const Replay result = history.expect([&](EventId event) {
            return history.survivors(event, "write", "write",
                                     [&](EventId other, EventId write) { return history.isBefore(write, other); });
        });
        RC_ASSERT(result.findings.empty());
    }));
}

TEST(ReplayTest, DotsKeepExactlyWhatNoContextCovers) {
    EXPECT_TRUE(holds([] {
        const DataHistory history = DataHistory::of("siblings-dotted", [](const std::string& name, Past past) {
            std::erase_if(past, [](const Operation& operation) { return operation.name != "read"; });
            return past.empty() || below(3) == 0
                       ? Operation{.name = "read", .arguments = {name}}
                       : Operation{.name = "put", .arguments = {name, oneOf(past).arguments.front()}};
        });
        const Replay result = history.expect([&](EventId event) {
            return history.survivors(event, "put", "put", [&](EventId other, EventId write) {
                return history.isBefore(write, EventId(std::stoul(history.operation(other).arguments.back())));
            });
        });
        RC_ASSERT(result.findings.empty());
    }));
}

TEST(ReplayTest, ACounterCountsEachOperationInItsPastOnce) {
    EXPECT_TRUE(holds([] {
        const DataHistory history = DataHistory::of("pn-counter", [](const std::string& name, const Past& /*past*/) {
            return Operation{.name = below(2) == 0 ? "increment" : "decrement", .arguments = {name}};
        });
        history.expect([&](EventId event) {
            std::int64_t sum = 0;
            for (const auto& [name, sign] : {std::pair("increment", 1), std::pair("decrement", -1)}) {
                for (const EventId other : history.doing(name, event)) {
                    sum += sign * static_cast<std::int64_t>(other.index());
                }
            }
            return sum;
        });
    }));
}

TEST(ReplayTest, AnAddStandsUnlessARemoveHadSeenIt) {
    EXPECT_TRUE(holds([] {
        const DataHistory history = DataHistory::of("or-set", [](const std::string& /*name*/, const Past& /*past*/) {
            return Operation{.name = below(2) == 0 ? "add" : "remove",
                             .arguments = {oneOf(std::array{"z", "é", "𝒜", "！"})}};
        });
        history.expect([&](EventId event) {
            auto values = history.survivors(event, "add", "remove", [&](EventId remove, EventId add) {
                return history.isBefore(add, remove) &&
                       history.operation(add).arguments == history.operation(remove).arguments;
            });
            values.erase(std::ranges::unique(values).begin(), values.end());
            return values;
        });
    }));
}

TEST(ReplayTest, TextFollowsTheTreeOfInserts) {
    EXPECT_TRUE(holds([] {
        const DataHistory history = DataHistory::of("text", [](const std::string& name, const Past& /*past*/) {
            const std::string place = std::to_string(below(5));
            return below(4) == 0
                       ? Operation{.name = "delete", .arguments = {place, "1"}}
                       : Operation{.name = "insert", .arguments = {place, {static_cast<char>('A' + std::stoi(name))}}};
        });
        const Trace& trace = history.execution.trace();
        const LamportStamps times = lamportStamps(history.execution);
        std::vector<TreeLetter> letters(1);
        history.expect([&](EventId event) {
            const std::vector<std::size_t> before = walk(history, letters, event);
            const std::size_t place =
                trace.operations(event).empty()
                    ? 0
                    : std::min(std::stoul(history.operation(event).arguments.front()), before.size());
            if (trace.performs(event, "insert")) {
                letters.push_back({.id = {times[event], history.execution.order().lane(event)},
                                   .event = event,
                                   .parent = place > 0 ? before[place - 1] : 0});
            } else if (trace.performs(event, "delete") && place < before.size()) {
                letters[before[place]].deleters.push_back(event);
            }
            std::string text;
            for (const std::size_t letter : walk(history, letters, event)) {
                text += history.operation(letters[letter].event).arguments.back();
            }
            return text;
        });
    }));
}

TEST(ReplayTest, EveryTypeHasAStrategy) {
    const Execution execution = stated("A: send m\nB: receive m");
    for (const std::string_view type : dataTypes()) {
        EXPECT_TRUE(isReplayable(execution.trace(), type) && replay(execution, type).hasConverged());
    }
    EXPECT_EQ(dataTypes().size(), dataKinds().size());
}

TEST(ReplayTest, TypesKeepTheirPublishedOrder) {
    const std::vector<std::string_view> first{
        "lww",   "lww-hlc", "lww-lamport", "siblings",  "siblings-dotted", "siblings-pruned", "revisions",
        "terms", "record",  "record-lww",  "g-counter", "pn-counter",      "or-set",          "text"};
    std::vector<std::string_view> types = dataTypes();
    types.resize(first.size());
    EXPECT_EQ(types, first);
    EXPECT_EQ(findSignature("set")->dataTypes, (std::vector<std::string_view>{"record", "record-lww", "revisions"}));
}

} // namespace lightcone::testing
