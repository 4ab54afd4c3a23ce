#include "support/laws.h"
#include "support/random_traces.h"

#include <lightcone/diff/alignment.h>
#include <lightcone/diff/masking.h>

#include <algorithm>
#include <gtest/gtest.h>
#include <random>

namespace lightcone::testing {
namespace {

using diff::Side;
using Symbols = std::vector<diff::Symbol>;

std::size_t commonLength(const Symbols& first, const Symbols& second) {
    std::vector<std::size_t> row(second.size() + 1);
    for (const diff::Symbol symbol : first) {
        const std::vector<std::size_t> above = row;
        for (std::size_t place = 0; place < second.size(); ++place) {
            row[place + 1] = symbol == second[place] ? above[place] + 1 : std::max(row[place], above[place + 1]);
        }
    }
    return row.back();
}

Symbols randomSymbols(std::size_t length, std::size_t alphabet, std::size_t seed) {
    std::minstd_rand dice(seed + 1);
    Symbols symbols(length);
    std::ranges::generate(symbols, [&] { return dice() % alphabet; });
    return symbols;
}

/// Processes have one kind for each name, or all the same.
diff::Outline randomOutline(const Trace& trace, bool isOneKind) {
    diff::Outline outline;
    for (diff::Symbol lane = 0; lane < trace.laneCount(); ++lane) {
        outline.push_back({.kind = isOneKind ? 0 : lane,
                           .events = randomSymbols(trace.lane(lane).events.size(), 1 + below(3), below(1000)),
                           .name = lane});
    }
    return outline;
}

void checkRows(const Execution& run, const diff::Alignment& alignment, Side side) {
    const auto isOnSide = [side](diff::Row row) { return static_cast<bool>(row[side]); };
    RC_ASSERT(std::ranges::count_if(alignment.rows, isOnSide) == std::ssize(run.order().sorted()));
    for (const EventId event : run.order().sorted()) {
        const std::uint32_t row = alignment.rowOf[side][event];
        RC_ASSERT(alignment.rows.at(row)[side] == event);
        run.order().forEachCause(event, [&](EventId cause) { RC_ASSERT(alignment.rowOf[side][cause] < row); });
        const EventId beside = alignment.rows[row][opposite(side)];
        RC_ASSERT(!beside || alignment.isAlone(side, event) || alignment.twins[side][event] == beside);
    }
}

Symbols keptSymbols(const Execution& run, const diff::Outline& outline, const diff::Alignment& alignment, Side side,
                    std::size_t lane) {
    Symbols kept;
    for (std::size_t place = 0; lane < outline.size() && place < outline[lane].events.size(); ++place) {
        if (!alignment.isAlone(side, run.trace().lane(lane).events[place])) {
            kept.push_back(outline[lane].events[place]);
        }
    }
    return kept;
}

TEST(Diff, theSubsequenceIsCommonAndAsLongAsTheWholeTableSays) {
    EXPECT_TRUE(holds(
        [] {
            const std::size_t alphabet = oneOf(std::array<std::size_t, 5>{1, 2, 3, 12, 200});
            const std::size_t longest = oneOf(std::array<std::size_t, 3>{6, 30, 300});
            const Symbols first = randomSymbols(below(longest), alphabet, below(100'000));
            Symbols second = below(2) == 0 ? first : randomSymbols(below(longest), alphabet, below(100'000));
            for (std::size_t edits = below(6); edits > 0 && !second.empty(); --edits) {
                second.erase(second.begin() + below(second.size()));
                second.insert(second.begin() + below(second.size() + 1), below(3), below(alphabet + 1));
            }
            // With no table to fall back on, the search does it all.
            const auto matches = commonSubsequence(first, second, diff::Effort{.sureLength = 1000 * below(2)})
                                     .value_or(std::vector<diff::Match>());
            RC_ASSERT(matches.size() == commonLength(first, second));
            diff::Match next;
            for (const diff::Match match : matches) {
                RC_ASSERT(match.first >= next.first && match.second >= next.second);
                RC_ASSERT(first.at(match.first) == second.at(match.second));
                next = {.first = match.first + 1, .second = match.second + 1};
            }
        },
        1000));
}

TEST(Diff, pastItsLimitOnlyFewDifferencesOrRareSymbolsGetAnAnswer) {
    const diff::Effort little{.sureLength = 100, .steps = 20'000};
    const Symbols first = randomSymbols(2000, 4, 1);
    EXPECT_FALSE(commonSubsequence(first, randomSymbols(2000, 4, 2), little));
    Symbols second = first;
    second.erase(second.begin() + 1500);
    second.erase(second.begin() + 100);
    EXPECT_TRUE(commonSubsequence(first, second, little));
    std::ranges::generate(second, [next = diff::Symbol{0}]() mutable { return next++; });
    EXPECT_TRUE(commonSubsequence(second, Symbols(second.rbegin(), second.rend()), little));
    EXPECT_FALSE(commonSubsequence(first, randomSymbols(2000, 4, 2), diff::Effort{.goesOn = [] { return false; }}));
}

TEST(Diff, theFewestAreLeftOutAndRowsKeepBothCausalOrders) {
    EXPECT_TRUE(holds(
        [] {
            const diff::Both<Execution> runs{.first = randomExecution(), .second = randomExecution()};
            const diff::Both<diff::Outline> outlines{.first = randomOutline(runs.first.trace(), false),
                                                     .second = randomOutline(runs.second.trace(), false)};
            const diff::Alignment alignment = align(runs, outlines).value();
            for (std::size_t lane = 0; lane < alignment.lanes.size(); ++lane) {
                const Symbols kept = keptSymbols(runs.first, outlines.first, alignment, Side::First, lane);
                RC_ASSERT(kept == keptSymbols(runs.second, outlines.second, alignment, Side::Second, lane));
                if (lane < std::min(outlines.first.size(), outlines.second.size())) {
                    RC_ASSERT(kept.size() == commonLength(outlines.first[lane].events, outlines.second[lane].events));
                }
            }
            checkRows(runs.first, alignment, Side::First);
            checkRows(runs.second, alignment, Side::Second);
        },
        300));
}

TEST(Diff, runsShareAGroupExactlyIfNothingDiffers) {
    EXPECT_TRUE(holds([] {
        const Execution run = randomExecution();
        const bool isOneKind = below(2) == 0;
        Trace turned = run.trace();
        std::vector<diff::Outline> outlines{randomOutline(turned, isOneKind)};
        outlines.push_back(below(3) == 0 ? randomOutline(turned, isOneKind) : outlines.front());
        RC_PRE(turned.laneCount() > 0U);
        turned.moveProcess(turned.processes().front(), turned.laneCount() - 1);
        std::ranges::rotate(outlines.back(), outlines.back().begin() + 1);
        outlines.back().front().name = outlines.back().back().name;
        const diff::Alignment alignment = diff::align({.first = run, .second = Execution::of(turned).value()},
                                                      {.first = outlines.front(), .second = outlines.back()})
                                              .value();
        const bool differs = std::ranges::any_of(alignment.rows, [&](diff::Row row) { return alignment.differs(row); });
        RC_ASSERT(groupAlike(outlines).size() == (differs ? 2U : 1U));
    }));
}

TEST(Diff, eachKindOfNoiseIsMaskedAndNothingElse) {
    const auto shown = [](std::string_view text, diff::Noise noise) {
        std::string words = masked(text, noise);
        std::ranges::replace(words, '\0', '#');
        return words;
    };
    EXPECT_EQ(shown("x=-1.5, node-3 v2.", {.numbers = true}), "x=#, node-# v#.");
    EXPECT_EQ(shown("0x1F @3fa9c1 facade 12 550e8400-e29b-41d4-a716-446655440000 deadbeefs", {.ids = true}),
              "# @# facade 12 # deadbeefs");
    EXPECT_EQ(shown("2024-01-02T03:04:05.678+07:00 9:15:00,123 (12.5 ms) 3µs 1700000000123 5 sends", {.times = true}),
              "# # (#) # # 5 sends");
}

} // namespace
} // namespace lightcone::testing
