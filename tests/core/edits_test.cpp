#include "core/stating.h"
#include "support/laws.h"
#include "support/random_traces.h"
#include "support/reachability.h"

#include <gtest/gtest.h>

namespace lightcone::testing {
namespace {

Millis timeOf(const Execution& execution, const char* name) {
    return execution.timeline().time(eventCalled(execution, name));
}

} // namespace

TEST(EditsTest, OnlyWhatDependsOnAMoveIsPushed) {
    EXPECT_TRUE(holds(
        [] {
            const Execution before = randomExecution();
            RC_PRE(!before.order().sorted().empty());
            const EventId moved = oneOf(before.order().sorted());
            const auto after = edits::move(before, moved, below(8), static_cast<Millis>(below(1500)));
            RC_PRE(after.has_value());
            const Reachability model(after->trace());
            for (const EventId event : model.events()) {
                const Millis shift = after->timeline().time(event) - before.timeline().time(event);
                RC_ASSERT(event == moved || shift == 0 || (shift > 0 && model.leads(moved, event)));
            }
        },
        300));
}

TEST(EditsTest, MovingASendPushesItsReceive) {
    const Execution before = stated(statedCart);
    const Execution after = edits::move(before, eventCalled(before, "a2"), 1, 600).value();
    EXPECT_EQ(timeOf(after, "a2"), 600);
    EXPECT_EQ(timeOf(after, "b1"), 640);
    EXPECT_EQ(timeOf(after, "b2"), 680);
    EXPECT_EQ(timeOf(after, "c2"), 200);
}

TEST(EditsTest, DeletingKeepsTheOthersInPlace) {
    const Execution before = stated(statedCart);
    const Execution after = edits::remove(before, eventCalled(before, "a2")).value();
    EXPECT_TRUE(after.trace().messages().empty());
    EXPECT_EQ(timeOf(after, "b1"), 300);
}

TEST(EditsTest, DeletingTheOnlyReceiveLosesTheMessage) {
    const Execution before = stated(statedCart);
    const Trace after = edits::remove(before, eventCalled(before, "b1")).value().trace();
    EXPECT_TRUE(after.receipts().empty());
    EXPECT_EQ(after.heading(after.messages().front()), after.findProcess("B"));
}

TEST(EditsTest, StartVectorsFollowTheirProcesses) {
    Execution execution = stated("process A vector [1,2,3]\nprocess B\nprocess C");
    const ProcessId a = execution.trace().findProcess("A");
    execution = edits::move(execution, a, 2).value();
    EXPECT_EQ(execution.trace().process(a).clocks.vector, std::vector<Count>({2, 3, 1}));
    execution = edits::remove(edits::addProcess(execution, "D").value(), execution.trace().findProcess("C")).value();
    EXPECT_EQ(execution.trace().process(a).clocks.vector, std::vector<Count>({2, 1, 0}));
}

TEST(EditsTest, ImpossibleEditsAreRefused) {
    const Execution before = stated(statedCart);
    EXPECT_TRUE(std::holds_alternative<CausalLoop>(
        edits::send(before, eventCalled(before, "b2"), eventCalled(before, "a1"), "back").error()));
    EXPECT_TRUE(std::holds_alternative<NameTaken>(edits::addProcess(before, "B").error()));
    EXPECT_TRUE(
        std::holds_alternative<NameTaken>(edits::describe(before, eventCalled(before, "a1"), "b1", {}).error()));
    EXPECT_TRUE(std::holds_alternative<EmptyName>(edits::rename(before, before.trace().processes()[0], "").error()));
}

TEST(EditsTest, RetypingOneLanguageKeepsTheOthers) {
    const Text text{{{.language = "en", .words = "milk"}, {.language = "zh-cn", .words = "牛奶"}}};
    EXPECT_EQ(text.in("vi"), "milk");
    EXPECT_EQ(text.retyped("vi", "sữa").translations.size(), 3U);
    EXPECT_EQ(text.retyped("zh", "奶").in("zh"), "奶");
    EXPECT_EQ(text.retyped("zh", "奶").in("en"), "milk");
    EXPECT_EQ(Text::plain("milk").retyped("vi", "sữa"), Text::plain("sữa"));
}

} // namespace lightcone::testing
