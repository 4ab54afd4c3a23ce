#include "core/stating.h"
#include "support/laws.h"
#include "support/random_traces.h"

#include <lightcone/lattice/census.h>
#include <lightcone/lattice/cut_cursor.h>
#include <lightcone/lattice/detection.h>
#include <lightcone/lattice/graph.h>

#include <gtest/gtest.h>
#include <set>

namespace lightcone::testing {
namespace {

using CutCounts = std::vector<std::size_t>;
using CutTest = std::function<bool(const CutCounts&)>;

/// Every row of counts that has no orphan, in lexical order.
std::vector<CutCounts> cutsByBruteForce(const Execution& execution) {
    const CausalOrder& order = execution.order();
    std::vector<CutCounts> cuts;
    Cut cut{CutCounts(order.laneCount())};
    for (std::size_t lane = 1; lane > 0;) {
        const auto isOrphan = [&](Receipt receipt) {
            return cut.contains(order, receipt.event) && !cut.contains(order, order.sender(receipt.message));
        };
        if (std::ranges::none_of(execution.trace().receipts(), isOrphan)) {
            cuts.push_back(cut.counts);
        }
        for (lane = order.laneCount(); lane > 0 && cut.counts[lane - 1] == order.laneSize(lane - 1); --lane) {
            cut.counts[lane - 1] = 0;
        }
        if (lane > 0) {
            ++cut.counts[lane - 1];
        }
    }
    return cuts;
}

/// From the first cut to the last, by way of those that the test allows.
std::uint64_t pathsByBruteForce(const std::vector<CutCounts>& cuts, const CutTest& allows) {
    std::map<CutCounts, std::uint64_t> paths{{cuts.front(), 1}};
    for (CutCounts cut : cuts) {
        const std::uint64_t own = paths[cut] * (allows(cut) ? 1 : 0);
        paths[cut] = own;
        for (std::size_t& count : cut) {
            ++count;
            paths[cut] += own;
            --count;
        }
    }
    return paths[cuts.back()];
}

Execution unconnectedLanes(std::size_t lanes, std::size_t length) {
    Trace trace;
    for (std::size_t lane = 0; lane < lanes; ++lane) {
        const ProcessId process = trace.addProcess("P" + std::to_string(lane));
        for (std::size_t count = 0; count < length; ++count) {
            trace.addEvent(process);
        }
    }
    return Execution::of(trace).value();
}

/// The first event of the first lane tells the first of every other.
Execution lanesAfterAMulticast(std::size_t lanes, std::size_t length) {
    Trace trace = unconnectedLanes(lanes, length + 1).trace();
    const MessageId message = trace.addMessage(trace.lane(0).events[0]);
    for (std::size_t lane = 1; lane < lanes; ++lane) {
        trace.removeEvent(trace.lane(lane).events.back());
        trace.addReceipt(message, trace.lane(lane).events[0]);
    }
    return Execution::of(trace).value();
}

std::string censusInDigits(const Execution& execution, const lattice::Limits& limits = {}) {
    const lattice::Census census = lattice::censusOf(execution, limits);
    return (census.cuts ? census.cuts->digits() : "?") + ' ' +
           (census.linearisations ? census.linearisations->digits() : "?");
}

TEST(Lattice, HasJustTheCutsAndPathsThatBruteForceFinds) {
    const auto law = [] {
        const Execution execution = randomExecution({.rules = true});
        const std::vector<CutCounts> cuts = cutsByBruteForce(execution);
        const std::uint64_t paths = pathsByBruteForce(cuts, [](const CutCounts&) { return true; });
        RC_ASSERT(censusInDigits(execution) == std::to_string(cuts.size()) + ' ' + std::to_string(paths));

        const lattice::Lattice whole(execution);
        std::vector<CutCounts> listed;
        for (lattice::CutCursor cursor(whole); !cursor.atEnd(); cursor.advance()) {
            cursor.forEach([&](lattice::Counts cut) { listed.emplace_back(cut.begin(), cut.end()); });
        }
        RC_ASSERT(listed == cuts);

        RC_ASSERT(!lattice::Graph::of(execution, cuts.size() - 1));
        const lattice::Graph graph = lattice::Graph::of(execution, cuts.size()).value_or(lattice::Graph());
        RC_ASSERT(graph.nodes().size() == cuts.size());
        const Cut some{oneOf(cuts)};
        RC_ASSERT(graph.nodes()[graph.find(some)].cut == some);
        const std::vector<EventId> order = lattice::orderThrough(execution, some.frontier(execution.trace()));
        RC_ASSERT(std::ranges::count(graph.pathOf(order), graph.find(some)) == 1);
    };
    EXPECT_TRUE(holds(law));
}

TEST(Lattice, CountsPastSixtyFourBits) {
    const std::string hundredChooseFifty = "100891344545564193334812497256";
    EXPECT_EQ(censusInDigits(unconnectedLanes(2, 50)), "2601 " + hundredChooseFifty);
    EXPECT_EQ(censusInDigits(lanesAfterAMulticast(2, 50)), "2602 " + hundredChooseFifty);
    // 2^70, and 25!
    EXPECT_TRUE(censusInDigits(unconnectedLanes(70, 1)).starts_with("1180591620717411303424 "));
    EXPECT_EQ(censusInDigits(unconnectedLanes(25, 1)), "33554432 15511210043330985984000000");
    // By the sweep, and by the formula.
    EXPECT_EQ(lattice::censusOf(lanesAfterAMulticast(3, 30)).linearisations,
              lattice::censusOf(unconnectedLanes(3, 30)).linearisations);
    EXPECT_EQ(censusInDigits(Execution()), "1 1");
}

TEST(Lattice, GivesWhatItCanPastALimit) {
    const Execution execution = lanesAfterAMulticast(3, 9);
    EXPECT_EQ(censusInDigits(execution, {.countingSteps = 1001}), "1001 227873431500");
    EXPECT_EQ(censusInDigits(execution, {.countingSteps = 1000}), "1001 ?");
    EXPECT_EQ(censusInDigits(execution, {.countingSteps = 50}), "? ?");
    EXPECT_EQ(lattice::censusOf(execution, {.countedEvents = 27}).passed, lattice::Census::Limit::Events);
    EXPECT_EQ(lattice::censusOf(execution, {.cells = 83}).passed, lattice::Census::Limit::Cells);
    EXPECT_EQ(censusInDigits(lanesAfterAMulticast(30, 30), {.goesOn = [] { return false; }}), "? ?");
}

/// Each lane has an `x` of 0, 1 or 2 at every count.
struct RandomVariables {
    explicit RandomVariables(const Execution& execution) {
        for (std::size_t lane = 0; lane < execution.order().laneCount(); ++lane) {
            lattice::Variables::Lane made{.names = {"P" + std::to_string(lane)},
                                          .length = execution.order().laneSize(lane)};
            std::vector<int>& own = xs.emplace_back();
            for (std::size_t count = 0; count <= made.length; ++count) {
                own.push_back(count > 0 && below(3) == 0 ? own.back() : static_cast<int>(below(3)));
                made.set(count, "x", std::to_string(own.back()));
            }
            variables->lanes.push_back(std::move(made));
        }
    }

    std::shared_ptr<lattice::Variables> variables = std::make_shared<lattice::Variables>();
    std::vector<std::vector<int>> xs;
};

std::pair<std::string, CutTest> randomConditionOn(const std::vector<std::vector<int>>& xs) {
    const std::size_t a = below(xs.size());
    const std::size_t b = below(xs.size());
    const std::size_t c = below(xs.size());
    const auto name = [](std::size_t lane) { return "P" + std::to_string(lane) + ".x"; };
    const auto x = [&xs](const CutCounts& cut, std::size_t lane) { return xs[lane][cut[lane]]; };
    const auto nonZero = [&xs, x](const CutCounts& cut) {
        std::size_t count = 0;
        for (std::size_t lane = 0; lane < xs.size(); ++lane) {
            count += x(cut, lane) > 0 ? 1 : 0;
        }
        return count;
    };
    const std::vector<std::pair<std::string, CutTest>> forms{
        {name(a) + " > 0 and " + name(b) + " != 1 && " + name(c),
         [=](const CutCounts& cut) { return x(cut, a) > 0 && x(cut, b) != 1 && x(cut, c) > 0; }},
        {"all(x > 0)", [=](const CutCounts& cut) { return nonZero(cut) == cut.size(); }},
        {"count(x) = 2", [=](const CutCounts& cut) { return nonZero(cut) == 2; }},
        {"abs(" + name(a) + '-' + name(b) + ") - " + name(c) + " >= 1",
         [=](const CutCounts& cut) { return std::abs(x(cut, a) - x(cut, b)) - x(cut, c) >= 1; }},
        {name(a) + " + 1 < " + name(b) + " or not " + name(c) + " <= 1 and !" + name(a),
         [=](const CutCounts& cut) { return x(cut, a) + 1 < x(cut, b) || (x(cut, c) > 1 && x(cut, a) == 0); }}};
    return oneOf(forms);
}

TEST(Detection, AgreesWithBruteForceAndProvesItsAnswers) {
    std::set<std::tuple<bool, bool, bool>> seen;
    const auto law = [&seen] {
        const Execution execution = randomExecution();
        RC_PRE(execution.order().laneCount() > 0U);
        const std::vector<CutCounts> cuts = cutsByBruteForce(execution);
        const RandomVariables random(execution);
        for (int round = 0; round < 4; ++round) {
            const auto [text, test] = randomConditionOn(random.xs);
            const lattice::Condition condition = lattice::Condition::read(text, random.variables).value();
            const lattice::Detection found = lattice::detect(execution, condition);
            const bool possibly = std::ranges::any_of(cuts, test);
            const bool definitely = pathsByBruteForce(cuts, std::not_fn(test)) == 0;
            RC_ASSERT(found.possibly == possibly && found.witness.has_value() == possibly);
            RC_ASSERT(found.definitely == definitely && found.avoiding.has_value() != definitely);
            seen.emplace(condition.conjuncts().has_value(), possibly, definitely);
            if (found.witness) {
                RC_ASSERT(std::ranges::binary_search(cuts, found.witness->counts) && test(found.witness->counts));
            }
            Cut cut{cuts.front()};
            for (const EventId event : found.avoiding.value_or(std::vector<EventId>())) {
                std::size_t& count = cut.counts[execution.order().lane(event)];
                RC_ASSERT(count == execution.order().position(event));
                ++count;
                RC_ASSERT(std::ranges::binary_search(cuts, cut.counts) && !test(cut.counts) && !condition.holds(cut));
            }
            RC_ASSERT(definitely || cut.counts == cuts.back());
        }
    };
    EXPECT_TRUE(holds(law, 150));
    EXPECT_EQ(seen.size(), 6U); // Never, possibly and definitely, by both methods.
}

TEST(Detection, LeavesOpenOnlyWhatIsPastItsLimit) {
    const Execution execution = unconnectedLanes(3, 20);
    auto variables = std::make_shared<lattice::Variables>();
    for (const char* name : {"A", "B", "C"}) {
        variables->lanes.push_back({.names = {name}, .length = 20});
        for (std::size_t count = 0; count <= 20; ++count) {
            variables->lanes.back().set(count, "n", std::to_string(count));
        }
    }
    const auto answers = [&](const char* text) {
        const lattice::Detection found = lattice::detect(execution, lattice::Condition::read(text, variables).value(),
                                                         {.countingSteps = 500, .searchSteps = 500});
        const auto sign = [](std::optional<bool> answer) { return answer ? std::to_string(*answer ? 1 : 0) : "?"; };
        return sign(found.possibly) + sign(found.definitely);
    };
    EXPECT_EQ(answers("sum(n) = 30"), "1?");
    EXPECT_EQ(answers("sum(n) = 99"), "?0");
    EXPECT_EQ(answers("A.n + B.n = 30"), "11");
    EXPECT_EQ(answers("all(n = 19)"), "10");
}

} // namespace
} // namespace lightcone::testing
