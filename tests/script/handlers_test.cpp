#include "script/data_rows.h"
#include "support/laws.h"
#include "support/scripting.h"
#include "support/suite.h"

#include <lightcone/protocol/run.h>

#include <future>

namespace lightcone::testing {

class HandlersTest : public QObject {
    Q_OBJECT

    using Stimulus = protocol::Stimulus;

private slots:
    static void claimsAreRead() {
        const auto loaded =
            loadProtocol(scriptOf("problem, channels, promises = 'mutex', 'fifo', {'exclusion'}\n"
                                  "flaws, timeouts, synchronous, quiet = {'rush'}, 2.0, true, {'beat'}\n"
                                  "function receive.knock() end\n"
                                  "if me == 3 then function receive.beat() end end\n"),
                         threeProcesses());
        const protocol::Claims& claims = loaded->claims();
        using Names = std::vector<std::string>;
        QCOMPARE(claims.problem, protocol::findProblemKind("mutex"));
        QCOMPARE(claims.channels, protocol::Channels::Fifo);
        QCOMPARE(claims.promises, Names{"exclusion"});
        QCOMPARE(claims.flaws, Names{"rush"});
        QCOMPARE(claims.timeouts, 2U);
        QVERIFY(claims.isSynchronous);
        QCOMPARE(claims.quietKinds, Names{"beat"});
        QCOMPARE(claims.kinds, (Names{"beat", "knock"}));
    }

    static void eachProcessHasItsOwnTopLevel() {
        protocol::Scenario scenario = threeProcesses();
        scenario.processes[1].tokens = 7;
        scenario.links = {{.from = 1, .to = 2}, {.from = 0, .to = 1}};
        scenario.flaws = {"forget-vote"};
        const auto loaded =
            loadProtocol(scriptOf("local after = me % n + 1\n"
                                  "function start() state = {after, peers, sources, tokens, flaw} end\n"),
                         scenario);
        QCOMPARE(spellData(loaded->react(1, {}, {}).memory.state), R"({3, {3}, {1}, 7, {["forget-vote"] = true}})");
        QCOMPARE(spellData(loaded->react(2, {}, {}).memory.state), R"({1, {}, {2}, 0, {["forget-vote"] = true}})");
    }

    static void effectsKeepTheirOrderAndBodiesAreCopied() {
        const auto loaded = loadProtocol(scriptOf("function receive.x(from, body) disk = {from, body} end\n"
                                                  "function timer.t() end\n"
                                                  "function input.multicast(m)\n"
                                                  "  local body = {}\n"
                                                  "  send(1.0, 'x', body)\n"
                                                  "  body.m = m\n"
                                                  "  broadcast('x', body)\n"
                                                  "  output('deliver', 4 / 2)\n"
                                                  "  hint('queued', m)\n"
                                                  "  set_timer('t', 30)\n"
                                                  "  cancel_timer('t')\n"
                                                  "end\n"),
                                         threeProcesses());
        const std::string body = startWith("state.m = 'hi'").memory.state;
        const std::vector<protocol::Effect> expected{protocol::Send{.to = 0, .kind = "x"},
                                                     protocol::Send{.to = 0, .kind = "x", .body = body},
                                                     protocol::Send{.to = 2, .kind = "x", .body = body},
                                                     protocol::Output{{.name = "deliver", .arguments = {2}}},
                                                     protocol::Hint{{.name = "queued", .arguments = {"hi"}}},
                                                     protocol::SetTimer{.name = "t", .delay = 30},
                                                     protocol::CancelTimer{.name = "t"}};
        QVERIFY(
            loaded->react(1, {}, {.kind = Stimulus::Kind::Input, .name = "multicast", .arguments = {"hi"}}).effects ==
            expected);
        QCOMPARE(spellData(loaded->react(0, {}, {.kind = Stimulus::Kind::Message, .name = "x", .from = 2}).memory.disk),
                 "{3, {}}");
    }

    static void equalTablesHaveEqualBytes() {
        QCOMPARE(startWith("state.a = 1 state.a = nil").memory.state, "");
        QCOMPARE(startWith("state = {'x', 'y', a = 1, b = {}}").memory.state,
                 startWith("state.b = {} state[2.0] = 'y' state.a = 1 state[1] = 'x'").memory.state);
        QVERIFY(startWith("state.a = 1").memory.state != startWith("state.a = 1.0").memory.state);
    }

    static void dataSurvivesAStepAndItsOwnLiteral() {
        const auto idle = loadProtocol(scriptOf(""), threeProcesses());
        QVERIFY(holds([&] {
            const auto scalar = [] {
                return *rc::gen::element<std::string>("1", "2", "3", "0", "-1", "0.5", "-1e300", "math.huge", "true",
                                                      "false", "math.maxinteger", "''", "'a'", "'end'", "'\\0\"\\255'",
                                                      "'é'");
            };
            std::string body = "local all = {state}";
            for (int count = *rc::gen::inRange(0, 30); count > 0; --count) {
                const bool nests = *rc::gen::inRange(0, 4) == 0;
                body += " all[#all + 1] = {} all[1 + " + std::to_string(*rc::gen::inRange(0, 50)) + " % (#all - 1)][" +
                        scalar() + "] = " + (nests ? "all[#all]" : scalar() + " all[#all] = nil");
            }
            const protocol::Memory memory = startWith(QString::fromStdString(body)).memory;
            RC_ASSERT(idle->react(0, memory, {}).memory.state == memory.state);
            RC_ASSERT(startWith("state = " + spellData(memory.state)).memory.state == memory.state);
        }));
    }

    static void rowsHavePaths() {
        const std::vector<DataRow> expected{{.key = "log", .path = "log"},
                                            {.depth = 1, .key = "[1]", .path = "log[1]"},
                                            {.depth = 2, .key = "v", .value = R"("x")", .path = "log[1].v"},
                                            {.key = R"(["my term"])", .value = "2.0", .path = R"(["my term"])"}};
        QVERIFY(rowsOf(startWith("state = {['my term'] = 2.0, log = {{v = 'x'}}}").memory.state) == expected);
        QVERIFY(rowsOf("").empty());
    }

    static void aCallLeavesNothingBehindEvenIfItFails() {
        const auto loaded = loadProtocol(scriptOf("local words = ('a b c'):gmatch('%a')\n"
                                                  "function start() state.word = words() end\n"
                                                  "function timer.bad() words() leak = 1 while true do end end\n"),
                                         threeProcesses());
        const protocol::Reaction first = loaded->react(0, {}, {});
        QVERIFY(!attempt([&] { loaded->react(0, {}, {.kind = Stimulus::Kind::Timer, .name = "bad"}); }));
        const protocol::Reaction again = loaded->react(0, {}, {});
        QCOMPARE(spellData(again.memory.state), R"({word = "a"})");
        QCOMPARE(again.work, first.work);
    }

    static void whatIsPutBackIsNotRemembered() {
        QCOMPARE(spellData(startWith("scratch = 1 state.x = scratch scratch = nil").memory.state), "{x = 1}");
    }

    static void workCountsLibraryAndData() {
        const std::uint64_t idle = startWith("").work;
        QVERIFY(idle < 500); // It takes no inventory.
        QVERIFY(startWith("for i = 1, 10000 do end").work > idle + 9'000);
        QVERIFY(startWith("table.move({}, 1, 10000, 2)").work > idle + 9'000);
        const protocol::Memory large = startWith("for i = 1, 10000 do state[i] = i end").memory;
        QVERIFY(loadProtocol(scriptOf(""), threeProcesses())->react(0, large, {}).work > idle + 9'000);
    }

    static void linesRunAreThoseOfTheCall() {
        const protocol::Script script = scriptOf("local function twice(x)\n"
                                                 "  return 2 * x\n"
                                                 "end\n"
                                                 "function start()\n"
                                                 "  if me == 1 then\n"
                                                 "    state.x = twice(#peers)\n"
                                                 "  end\n"
                                                 "end");
        QCOMPARE(linesRun(script, threeProcesses(), 0, {}, {}), (std::vector{2, 5, 6, 8}));
        QCOMPARE(linesRun(script, threeProcesses(), 1, {}, {}), (std::vector{5, 8}));
        QVERIFY(linesRun(scriptOf("not Lua"), threeProcesses(), 0, {}, {}).empty());
    }

    static void threadsRunTheirOwnProtocols() {
        const auto finalState = [] {
            protocol::Scenario scenario = threeProcesses();
            scenario.until = 20'000;
            const auto raft = loadProtocol(protocolLoader({}).find({.name = "raft"}), scenario);
            return protocol::simulate(scenario, *raft).steps.back().reaction.memory;
        };
        auto other = std::async(std::launch::async, finalState);
        const protocol::Memory own = finalState();
        QVERIFY(!own.state.empty() && own == other.get());
    }
};

LIGHTCONE_SUITE(HandlersTest)

} // namespace lightcone::testing

#include "handlers_test.moc"
