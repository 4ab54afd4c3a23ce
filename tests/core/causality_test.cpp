#include "core/stating.h"
#include "support/laws.h"
#include "support/random_traces.h"
#include "support/reachability.h"

#include <lightcone/causality/chain.h>
#include <lightcone/causality/cones.h>

#include <algorithm>
#include <gtest/gtest.h>

namespace lightcone::testing {
namespace {

Relation modelled(const Reachability& model, EventId a, EventId b) {
    if (model.leads(a, b) || model.leads(b, a)) {
        return model.leads(a, b) ? Relation::Before : Relation::After;
    }
    return a == b ? Relation::Same : Relation::Concurrent;
}

void checkChain(const Execution& execution, const Reachability& model, EventId from, EventId to) {
    const Trace& trace = execution.trace();
    const Chain chain = shortestChain(execution.order(), from, to);
    RC_ASSERT(chain.empty() != model.leads(from, to));
    EventId reached = from;
    int messages = 0;
    for (const Link& link : chain) {
        RC_ASSERT(std::exchange(reached, link.to) == link.from);
        if (link.message) {
            ++messages;
            RC_ASSERT(trace.sender(link.message) == link.from);
            RC_ASSERT(std::ranges::count(trace.receipts(), Receipt{link.message, link.to}) > 0);
        } else {
            RC_ASSERT(model.messagesBetween(link.from, link.to) == 0);
        }
    }
    if (!chain.empty()) {
        RC_ASSERT(reached == to && messages == model.messagesBetween(from, to));
    }
}

} // namespace

TEST(CausalityTest, ConesAgreeWithReachability) {
    EXPECT_TRUE(holds([] {
        const Execution execution = randomExecution();
        const Reachability model(execution.trace());
        for (const EventId apex : model.events()) {
            const Cones cones(execution.order(), apex);
            std::map<Relation, std::size_t> counts;
            for (const EventId event : model.events()) {
                RC_ASSERT(cones.relationOf(event) == modelled(model, event, apex));
                ++counts[modelled(model, event, apex)];
            }
            for (const auto& [relation, count] : counts) {
                RC_ASSERT(cones.count(relation) == count);
            }
        }
    }));
}

TEST(CausalityTest, ChainsAreRealAndShortest) {
    EXPECT_TRUE(holds([] {
        const Execution execution = randomExecution();
        const Reachability model(execution.trace());
        for (const EventId from : model.events()) {
            for (const EventId to : model.events()) {
                checkChain(execution, model, from, to);
            }
        }
    }));
}

TEST(CausalityTest, AStretchOfOneLaneIsOneLink) {
    const Execution execution = stated("A: a\nA:\nA:\nA: b");
    EXPECT_EQ(shortestChain(execution.order(), eventCalled(execution, "a"), eventCalled(execution, "b")).size(), 1U);
}

TEST(CausalityTest, LoopsAreFoundExactlyAndNamedTruly) {
    EXPECT_TRUE(holds([] {
        const Execution execution = randomExecution();
        RC_PRE(!execution.order().sorted().empty());
        Trace trace = execution.trace();
        trace.addReceipt(trace.addMessage(oneOf(execution.order().sorted())), oneOf(execution.order().sorted()));
        const Reachability model(trace);
        const auto order = CausalOrder::of(trace);
        RC_ASSERT(order.has_value() ==
                  std::ranges::none_of(model.events(), [&](EventId e) { return model.leads(e, e); }));
        const std::vector<EventId> loop = order ? std::vector<EventId>() : std::get<CausalLoop>(order.error()).events;
        for (std::size_t index = 0; index < loop.size(); ++index) {
            RC_ASSERT(model.leads(loop[index], loop[(index + 1) % loop.size()]));
        }
    }));
}

TEST(CausalityTest, TimelineListsCausesFirst) {
    EXPECT_TRUE(holds([] {
        const Execution execution = randomExecution();
        const Reachability model(execution.trace());
        const Timeline& timeline = execution.timeline();
        RC_ASSERT(std::ranges::is_sorted(timeline.events(), {}, [&](EventId event) { return timeline.time(event); }));
        for (const EventId a : model.events()) {
            for (const EventId b : model.events()) {
                RC_ASSERT(!model.leads(a, b) || timeline.rank(a) < timeline.rank(b));
            }
        }
    }));
}

TEST(CausalityTest, UntimedEventsFollowButNeverOvertake) {
    const Execution execution = stated("A: a\nA: b at 500\nA: c send m\nA: d at 530\nB: e receive m");
    std::vector<Millis> times;
    for (const char* name : {"a", "b", "c", "d", "e"}) {
        times.push_back(execution.timeline().time(eventCalled(execution, name)));
    }
    EXPECT_EQ(times, std::vector<Millis>({100, 500, 530, 530, 630}));
}

} // namespace lightcone::testing
