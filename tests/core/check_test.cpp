#include "support/laws.h"
#include "support/random_traces.h"
#include "support/reachability.h"

#include <lightcone/check/check.h>

#include <algorithm>
#include <gtest/gtest.h>
#include <set>

namespace lightcone::testing {
namespace {

using check::Clock;
using check::Kind;

/// A program that keeps its clocks by some course's rules, and may slip once.
struct Student {
    Rules rules;
    bool isLamport = false;
    std::vector<Count> steps;
    EventId slipsAt;
    Kind slip = Kind::NoMerge;
    bool onlyMisprints = false; ///< It goes on from the right clock.

    [[nodiscard]] Clock next(Clock clock, const Clock& carried, std::size_t lane, bool ticks) const {
        Count& own = clock[isLamport ? 0 : lane];
        const Count step = ticks ? steps[lane] : 0;
        const Count tickedFirst = std::max(own + step, carried[isLamport ? 0 : lane] + (ticks && isLamport ? 1 : 0));
        std::ranges::transform(clock, carried, clock.begin(), std::ranges::max);
        own = rules.order == ReceiveOrder::TickFirst ? tickedFirst : own + step;
        return clock;
    }

    [[nodiscard]] Clock slipped(const Clock& before, const Clock& carried, std::size_t lane, bool ticks) const {
        Clock clock =
            next(before, slip == Kind::NoMerge ? Clock(before.size()) : carried, lane, ticks && slip != Kind::NoTick);
        clock[(lane + 1) % clock.size()] += slip == Kind::ForeignTick ? 1 : 0;
        return clock;
    }

    /// The execution with its log, and whether the slip changed a clock.
    [[nodiscard]] std::pair<Execution, bool> run(const Execution& execution) const {
        const CausalOrder& order = execution.order();
        Trace trace = execution.trace();
        const Clock zeros(isLamport ? 1 : order.laneCount());
        std::map<EventId, Clock> held{{EventId(), zeros}};
        std::map<EventId, Clock> printed;
        bool differs = false;
        for (const EventId event : order.sorted()) {
            Clock carried = zeros;
            for (const MessageId message : order.receives(event)) {
                std::ranges::transform(carried, held[order.sender(message)], carried.begin(), std::ranges::max);
            }
            const Clock& before = held[order.previous(event)];
            const Clock right = next(before, carried, order.lane(event), order.ticks(event, rules.ticks));
            printed[event] =
                event == slipsAt ? slipped(before, carried, order.lane(event), order.ticks(event, rules.ticks)) : right;
            held[event] = onlyMisprints ? right : printed[event];
            differs = differs || printed[event] != right;
        }
        auto records = std::make_shared<Records>();
        records->setArrows(Records::Arrows::ByNames);
        records->setStamps(isLamport ? Records::Stamps::Lamport : Records::Stamps::Vector);
        for (const auto& [event, clock] : printed) {
            std::vector<Records::Entry> entries;
            entries.reserve(clock.size());
            for (std::size_t lane = 0; lane < clock.size(); ++lane) {
                entries.push_back(
                    {.host = isLamport ? trace.processOf(event) : trace.processes()[lane], .count = clock[lane]});
            }
            records->add(event, entries);
        }
        trace.setRecords(records);
        return {Execution::of(std::move(trace)).value(), differs};
    }
};

Student anyStudent(const Execution& execution, bool isLamport) {
    Student student{.rules = {.ticks = oneOf(check::tickChoices),
                              .order = below(2) == 0 ? ReceiveOrder::MergeFirst : ReceiveOrder::TickFirst},
                    .isLamport = isLamport};
    for (std::size_t lane = 0; lane < execution.order().laneCount(); ++lane) {
        student.steps.push_back(isLamport ? 1 + below(3) : 1);
    }
    return student;
}

check::Claim saysNothing(EventId /*event*/) {
    return check::Claim::Nothing;
}

TEST(Check, ARightLogHasNoFindingsUnderAnyRules) {
    EXPECT_TRUE(holds(
        [] {
            const Execution execution = randomExecution();
            const Student student = anyStudent(execution, below(2) == 0);
            const Execution log = student.run(execution).first;
            RC_ASSERT(check::inspect(log, saysNothing, {.ticks = student.rules.ticks}).findings.empty());
            const check::Report fitted = check::inspect(log, saysNothing);
            RC_ASSERT(fitted.findings.empty());
            RC_ASSERT(student.isLamport || fitted.doubts.empty());
        },
        600));
}

TEST(Check, OneSlipIsOneFindingAtItsRecord) {
    int planted = 0;
    EXPECT_TRUE(holds(
        [&] {
            const Execution execution = randomExecution();
            const CausalOrder& order = execution.order();
            RC_PRE(order.laneCount() > 1 && !order.sorted().empty());
            Student student = anyStudent(execution, false);
            student.slipsAt = oneOf(order.sorted());
            student.slip = oneOf(std::vector{Kind::NoMerge, Kind::NoTick, Kind::ForeignTick});
            student.onlyMisprints = below(2) == 0;
            // A first record at 0 may be how the program starts.
            RC_PRE(student.slip != Kind::NoTick || order.previous(student.slipsAt));
            const auto [log, differs] = student.run(execution);
            const auto findings = check::inspect(log, saysNothing, {.ticks = student.rules.ticks}).findings;
            RC_ASSERT(findings.size() == (differs ? 1U : 0U));
            for (const check::Finding& finding : findings) {
                RC_ASSERT(finding.event == student.slipsAt && finding.kind == student.slip);
            }
            planted += differs ? 1 : 0;
        },
        600));
    EXPECT_GT(planted, 150);
}

/// Each process's first receipt of each message.
std::vector<Receipt> firstReceipts(const Execution& execution) {
    const CausalOrder& order = execution.order();
    const std::span<const Receipt> all = execution.trace().receipts();
    std::vector<Receipt> firsts;
    std::ranges::copy_if(all, std::back_inserter(firsts), [&](Receipt one) {
        return std::ranges::none_of(all, [&](Receipt other) {
            return other.message == one.message && order.lane(other.event) == order.lane(one.event) &&
                   order.position(other.event) < order.position(one.event);
        });
    });
    return firsts;
}

/// Every two first receipts on one process, the earlier first.
std::vector<std::pair<Receipt, Receipt>> receiptPairs(const Execution& execution) {
    const CausalOrder& order = execution.order();
    const std::vector<Receipt> firsts = firstReceipts(execution);
    std::vector<std::pair<Receipt, Receipt>> pairs;
    for (const Receipt early : firsts) {
        for (const Receipt late : firsts) {
            if (order.lane(early.event) == order.lane(late.event) &&
                order.position(early.event) < order.position(late.event)) {
                pairs.emplace_back(early, late);
            }
        }
    }
    return pairs;
}

std::set<EventId> tooEarly(const Execution& execution, check::Order order) {
    std::set<EventId> events;
    for (const check::Finding& finding : check::inspect(execution, saysNothing, {.order = order}).findings) {
        events.insert(finding.event);
    }
    return events;
}

TEST(Check, FifoAndCausalOrderAgreeWithComparingEveryPair) {
    EXPECT_TRUE(holds(
        [] {
            const Execution execution = randomExecution();
            const Trace& trace = execution.trace();
            const Reachability model(trace);
            std::set<EventId> fifo;
            std::set<EventId> causal;
            for (const auto& [early, late] : receiptPairs(execution)) {
                const EventId first = trace.sender(late.message);
                const EventId second = trace.sender(early.message);
                if (first != second && model.leads(first, second)) {
                    causal.insert(early.event);
                    fifo.insert(trace.processOf(first) == trace.processOf(second) ? early.event : EventId());
                }
            }
            fifo.erase(EventId());
            RC_ASSERT(tooEarly(execution, check::Order::Fifo) == fifo);
            RC_ASSERT(tooEarly(execution, check::Order::Causal) == causal);
        },
        500));
}

TEST(Check, TotalOrderIsBrokenJustWhereTwoProcessesDisagree) {
    EXPECT_TRUE(holds(
        [] {
            Trace trace;
            const ProcessId source = trace.addProcess("source");
            std::vector<MessageId> messages(2 + below(4));
            std::ranges::generate(messages, [&] { return trace.addMessage(trace.addEvent(source)); });
            for (std::size_t left = 2 + below(3); left > 0; --left) {
                const ProcessId process = trace.addProcess("p" + std::to_string(left));
                std::vector<MessageId> heard = messages;
                std::swap(heard[below(heard.size())], heard[below(heard.size())]);
                for (const MessageId message : std::span(heard).subspan(below(2))) {
                    trace.addReceipt(message, trace.addEvent(process));
                }
            }
            const Execution execution = Execution::of(trace).value();
            const auto pairs = receiptPairs(execution);
            std::set<EventId> disputed;
            for (const auto& [early, late] : pairs) {
                if (std::ranges::any_of(pairs, [&](const auto& other) {
                        return other.first.message == late.message && other.second.message == early.message;
                    })) {
                    disputed.insert(early.event);
                }
            }
            const std::set<EventId> found = tooEarly(execution, check::Order::Total);
            RC_ASSERT(found.empty() == disputed.empty());
            RC_ASSERT(std::ranges::includes(disputed, found));
        },
        500));
}

} // namespace
} // namespace lightcone::testing
