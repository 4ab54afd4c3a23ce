#include "support/laws.h"
#include "support/random_traces.h"
#include "support/reachability.h"

#include <lightcone/ask/motif_search.h>
#include <lightcone/ask/race_groups.h>
#include <lightcone/ask/rules.h>
#include <lightcone/ask/shapes.h>

#include <algorithm>
#include <gtest/gtest.h>
#include <set>

namespace lightcone::testing {
namespace {

using Happening = std::set<EventId>;

Execution withVerbsAndKeys(const Execution& execution) {
    Trace trace = execution.trace();
    for (const EventId event : execution.order().sorted()) {
        trace.setLabel(event, oneOf(std::vector<std::string>{"get ", "put ", "del "}) + std::to_string(below(50)) +
                                  oneOf(std::vector{" key=x", " key=y", " key=y", ""}));
    }
    return Execution::of(trace).value();
}

/// A random run with random keys, and the plain answers to questions about it.
struct AskedRun {
    Execution execution = withVerbsAndKeys(randomExecution({.rules = true}));
    const Trace& trace = execution.trace();
    Reachability model{trace};
    VectorStamps pasts = VectorStamps::standard(execution);
    bool isKeyed = below(2) == 0;
    Keys keys = isKeyed ? Keys(FieldColumn(trace, "key"), some(0)) : Keys();

    /// Leaves out about that many in four.
    [[nodiscard]] EventSet some(std::size_t leftOut) const {
        EventSet events(trace.eventIdLimit());
        for (const EventId event : model.events()) {
            if (below(4) >= leftOut) {
                events.insert(event);
            }
        }
        return events;
    }
    [[nodiscard]] std::string verbOf(EventId event) const { return std::string(trace.label(event, {}).substr(0, 3)); }
    [[nodiscard]] bool share(EventId a, EventId b) const {
        const std::string_view label = trace.label(a, {});
        return !isKeyed || (label.contains('=') && trace.label(b, {}).ends_with(label.substr(label.size() - 2)));
    }
    [[nodiscard]] bool precedes(EventId a, EventId b) const { return a != b && model.leads(a, b); }
    [[nodiscard]] std::multiset<EventPair> races(const EventSet& events) const {
        std::multiset<EventPair> pairs;
        for (const EventId a : events.events()) {
            for (const EventId b : events.events()) {
                if (execution.timeline().rank(a) < execution.timeline().rank(b) && share(a, b) && !precedes(a, b)) {
                    pairs.emplace(a, b);
                }
            }
        }
        return pairs;
    }
};

std::multiset<EventPair> bagOf(const std::vector<EventPair>& pairs) {
    return {pairs.begin(), pairs.end()};
}

std::set<Happening> happeningsOf(const ask::Instances& instances) {
    std::set<Happening> all;
    for (std::size_t index = 0; index < instances.size(); ++index) {
        all.emplace(instances[index].begin(), instances[index].end());
    }
    RC_ASSERT(all.size() == instances.size());
    return all;
}

TEST(Ask, RacesAreTheConcurrentPairsThatShareAKey) {
    EXPECT_TRUE(holds([] {
        const AskedRun run;
        const EventSet events = run.some(1);
        const ask::Races races(run.execution, run.pasts, events, run.keys);
        const auto expected = run.races(events);
        RC_ASSERT(races.count() == expected.size());
        RC_ASSERT(bagOf(races.firstPairs(1000)) == expected);
        RC_ASSERT(races.firstPairs(3).size() == std::min<std::size_t>(3, expected.size()));
        std::map<EventId, std::size_t> rivals;
        Happening racing;
        for (const auto& [early, late] : expected) {
            ++rivals[late];
            racing.insert({early, late});
        }
        RC_ASSERT(std::ranges::equal(races.events().events(), racing));
        const auto findings = ask::findingsOf(races);
        RC_ASSERT(findings.size() == rivals.size());
        for (const check::Finding& finding : findings) {
            const auto rivalry = std::get<check::Rivalry>(finding.details);
            RC_ASSERT(rivalry.rivals == rivals[finding.event] && expected.contains({rivalry.rival, finding.event}));
        }
    }));
}

TEST(Ask, EveryRaceIsInTheOneGroupOfItsLabels) {
    EXPECT_TRUE(holds([] {
        const AskedRun run;
        const EventSet events = run.some(1);
        const ask::Races races(run.execution, run.pasts, events, run.keys);
        const ask::Likeness likeness(run.execution, races.events(), run.keys);
        const ask::RaceGroups groups(races, likeness);
        const auto kindsOf = [&](EventPair pair) {
            const auto kindOf = [&](EventId event) {
                const std::string label(run.trace.label(event, {}));
                return run.verbOf(event) + (run.isKeyed || !label.contains('=') ? ' ' : label.back());
            };
            return std::multiset{kindOf(pair.first), kindOf(pair.second)};
        };
        std::map<std::multiset<std::string>, std::multiset<EventPair>> expected;
        for (const EventPair& pair : run.races(events)) {
            expected[kindsOf(pair)].insert(pair);
        }
        RC_ASSERT(groups.all().size() == expected.size());
        for (const ask::RaceGroup& group : groups.all()) {
            const auto& pairs = expected[kindsOf(group.example)];
            RC_ASSERT(group.count == pairs.size() && pairs.contains(group.example));
            RC_ASSERT(likeness.words(group.first).starts_with(run.verbOf(group.example.first)));
            RC_ASSERT(bagOf(groups.firstPairs(group, {}, 1000)) == pairs);
            std::vector<EventPair> byKey;
            for (const auto& [key, count] : group.shares) {
                const auto some = groups.firstPairs(group, key, 1000);
                RC_ASSERT(some.size() == count && run.keys.of(some.front().first) == key);
                byKey.insert(byKey.end(), some.begin(), some.end());
            }
            RC_ASSERT(bagOf(byKey) == pairs && group.keyCount == group.shares.size());
        }
    }));
}

TEST(Ask, TooManyKindsOfLabelStillAddUp) {
    constexpr std::size_t each = 150;
    Trace trace;
    EventSet events(2 * each);
    for (const char* name : {"A", "B"}) {
        const ProcessId process = trace.addProcess(name);
        for (std::size_t index = 0; index < each; ++index) {
            const EventId event = trace.addEvent(process);
            trace.setLabel(event, std::string(index + 1, 'z'));
            events.insert(event);
        }
    }
    const Execution execution = Execution::of(trace).value();
    const VectorStamps pasts = VectorStamps::standard(execution);
    const ask::Races races(execution, pasts, events, {});
    const ask::RaceGroups groups(races, ask::Likeness(execution, events, {}));
    std::uint64_t total = 0;
    for (const ask::RaceGroup& group : groups.all()) {
        total += group.count;
    }
    EXPECT_EQ(total, each * each);
    EXPECT_FALSE(groups.all().front().first);
    EXPECT_EQ(groups.firstPairs(groups.all().front(), {}, 10'000).size(), 23U * 23U);
}

TEST(Ask, WhatDiffersEachTimeIsBlanked) {
    EXPECT_EQ(ask::blanked("put #3f9 on node12"), "put # on node#");
    EXPECT_EQ(ask::blanked("v=-1.5 at 10:00:07 [1, 2, 3]"), "v=# at # [#]");
    EXPECT_EQ(ask::blanked("id 550e8400-beef-41d4-a716-446655440000 写入3次"), "id # 写入#次");
    Trace trace;
    const ProcessId process = trace.addProcess("A");
    EventSet events(20);
    for (char user = 'g'; user < 'g' + 20; ++user) {
        const EventId event = trace.addEvent(process);
        trace.setLabel(event, std::string(user % 2 == 0 ? "op=get" : "op=put") + " user=" + user + " ok");
        events.insert(event);
    }
    const ask::Likeness likeness(Execution::of(trace).value(), events, {});
    EXPECT_EQ(likeness.count(), 2U);
    EXPECT_EQ(likeness.words(likeness.find("op=put user=new ok")), "op=put user=# ok");
}

TEST(Ask, AnExceptionHasNoCauseOfItsKeyInItsPast) {
    EXPECT_TRUE(holds([] {
        const AskedRun run;
        const EventSet causes = run.some(3);
        const EventSet effects = run.some(1);
        std::vector<EventId> expected = effects.events();
        std::erase_if(expected, [&](EventId effect) {
            return std::ranges::any_of(causes.events(), [&](EventId cause) {
                return run.share(cause, effect) && run.precedes(cause, effect);
            });
        });
        const auto findings = ask::findUnprepared(run.execution, run.pasts, causes, effects, run.keys);
        RC_ASSERT(std::ranges::equal(findings, expected, {}, &check::Finding::event));
        for (const check::Finding& finding : findings) {
            if (const auto lack = std::get<check::Unprepared>(finding.details); lack.stray) {
                RC_ASSERT(causes.contains(lack.stray) && run.share(lack.stray, finding.event));
                RC_ASSERT(lack.isStrayLater == run.precedes(finding.event, lack.stray));
            }
        }
    }));
}

/// Clients call servers in bursts, of which the first few get no answer.
struct Calls {
    Trace trace;
    std::set<Happening> answered;
    std::set<Happening> unanswered;

    Calls() = default;
    /// With ids, calls overlap and are answered in any order.
    explicit Calls(bool haveIds) {
        const std::vector clients{trace.addProcess("c"), trace.addProcess("d")};
        const std::vector servers{trace.addProcess("s"), trace.addProcess("t")};
        for (std::size_t id = 0, bursts = below(8); bursts > 0; --bursts) {
            const ProcessId client = oneOf(clients);
            const ProcessId server = oneOf(servers);
            std::vector<EventPair> burst(1 + below(3));
            std::ranges::generate(burst, [&] { return send(client, server, "id=" + std::to_string(++id)); });
            std::swap(burst.front(), burst[haveIds ? below(burst.size()) : 0]);
            const std::size_t dropped = below(burst.size() + 1);
            for (std::size_t index = 0; index < burst.size(); ++index) {
                const auto [from, to] = burst[index];
                if (index < dropped) {
                    unanswered.insert({from, to});
                } else {
                    const auto [back, home] = send(server, client, std::string(trace.label(from, {})));
                    answered.insert({from, to, back, home});
                }
            }
        }
    }

    EventPair send(ProcessId from, ProcessId to, const std::string& label) {
        const EventId sender = trace.addEvent(from);
        const EventId receiver = trace.addEvent(to);
        trace.setLabel(sender, label);
        trace.addReceipt(trace.addMessage(sender), receiver);
        return {sender, receiver};
    }
};

TEST(Ask, PlantedCallsAreFoundWithTheirAnswers) {
    EXPECT_TRUE(holds([] {
        const bool haveIds = below(2) == 0;
        const Calls calls(haveIds);
        const ask::Talk talk(Execution::of(calls.trace).value());
        EventSet all(calls.trace.eventIdLimit());
        std::ranges::for_each(talk.execution().order().sorted(), [&](EventId event) { all.insert(event); });
        const ask::ShapeTerms terms{.keys = haveIds ? Keys(FieldColumn(calls.trace, "id"), all) : Keys()};
        RC_ASSERT(happeningsOf(ask::findShape(talk, ask::Shape::Exchange, terms)) == calls.answered);
        RC_ASSERT(happeningsOf(ask::findShape(talk, ask::Shape::Unanswered, terms)) == calls.unanswered);
    }));
}

TEST(Ask, ARoundIsABroadcastThatEnoughPeersAnswer) {
    EXPECT_TRUE(holds([] {
        Calls calls;
        const ProcessId leader = calls.trace.addProcess("leader");
        const std::vector peers{calls.trace.addProcess("a"), calls.trace.addProcess("b"), calls.trace.addProcess("c")};
        const ask::ShapeTerms terms{.several = 2 + below(2)};
        std::set<Happening> expected;
        for (std::size_t rounds = below(6); rounds > 0; --rounds) {
            Happening events;
            for (const ProcessId peer : peers) {
                const auto [from, to] = calls.send(leader, peer, {});
                events.insert({from, to});
            }
            const std::size_t answers = below(peers.size() + 1);
            for (const ProcessId peer : std::span(peers).first(answers)) {
                const auto [from, to] = calls.send(peer, leader, {});
                events.insert({from, to});
            }
            if (answers >= terms.several) {
                expected.insert(events);
            }
        }
        const ask::Talk talk(Execution::of(calls.trace).value());
        RC_ASSERT(happeningsOf(ask::findShape(talk, ask::Shape::Round, terms)) == expected);
    }));
}

/// A process's messages as letters: capitals for sends to that peer, and small ones for receives.
struct Chatter {
    Trace trace;
    ProcessId hub = trace.addProcess("hub");
    std::string letters;
    std::vector<EventPair> arrows;

    Chatter() {
        const std::vector peers{trace.addProcess("a"), trace.addProcess("b"), trace.addProcess("c")};
        for (std::size_t left = below(20); left > 0; --left) {
            const std::size_t peer = below(3);
            const bool sends = below(2) == 0;
            letters += static_cast<char>((sends ? 'A' : 'a') + peer);
            trace.addEvent(hub);
            const EventId own = trace.addEvent(hub);
            const EventId other = trace.addEvent(peers[peer]);
            trace.addReceipt(trace.addMessage(sends ? own : other), sends ? other : own);
            arrows.emplace_back(own, other);
        }
    }

    [[nodiscard]] std::set<Happening> fans(std::string_view alphabet, std::size_t several) const {
        std::set<Happening> found;
        for (std::size_t start = 0, end = 0; start < letters.size(); start = std::max(end, start + 1)) {
            Happening events;
            for (end = start; alphabet.contains(letters[end]) && letters.find(letters[end], start) == end; ++end) {
                events.insert({arrows[end].first, arrows[end].second});
            }
            if (end - start >= several) {
                found.insert(events);
            }
        }
        return found;
    }
};

TEST(Ask, BroadcastsAndGathersAreRunsOfDifferentPeers) {
    EXPECT_TRUE(holds([] {
        const Chatter chatter;
        const ask::Talk talk(Execution::of(chatter.trace).value());
        const ask::ShapeTerms terms{.several = 2 + below(2)};
        RC_ASSERT(happeningsOf(findShape(talk, ask::Shape::Broadcast, terms)) == chatter.fans("ABC", terms.several));
        RC_ASSERT(happeningsOf(findShape(talk, ask::Shape::Gather, terms)) == chatter.fans("abc", terms.several));
    }));
}

/// Tries every tuple of events against the picked ones themselves.
struct Lookalikes {
    const AskedRun& run;
    std::vector<EventId> picked;
    bool wantsLikeLabels = false;
    std::size_t leeway = 0;

    [[nodiscard]] bool hasArrow(EventId from, EventId to) const {
        return std::ranges::any_of(run.trace.receipts(), [&](Receipt receipt) {
            return (!to || receipt.event == to) && (!from || run.trace.sender(receipt.message) == from);
        });
    }
    [[nodiscard]] bool talks(EventId event) const { return hasArrow(event, {}) || hasArrow({}, event); }
    [[nodiscard]] bool follows(EventId a, EventId b) const {
        return run.trace.processOf(a) == run.trace.processOf(b) && run.precedes(a, b);
    }
    [[nodiscard]] std::size_t gap(EventId a, EventId b) const {
        return std::ranges::count_if(run.model.events(),
                                     [&](EventId one) { return follows(a, one) && follows(one, b) && talks(one); });
    }
    [[nodiscard]] bool mayExtend(const std::vector<EventId>& tuple, EventId event) const {
        const EventId model = picked[tuple.size()];
        const auto wordsOf = [&](EventId one) { return ask::blanked(run.trace.label(one, {})); };
        bool fits = talks(model) == talks(event) && (!wantsLikeLabels || wordsOf(model) == wordsOf(event));
        for (std::size_t step = 0; fits && step < tuple.size(); ++step) {
            const EventId before = picked[step];
            const bool isNext = follows(before, model) && std::ranges::none_of(picked, [&](EventId one) {
                                    return follows(before, one) && follows(one, model);
                                });
            fits = (follows(before, model) ? follows(tuple[step], event)
                                           : run.trace.processOf(tuple[step]) != run.trace.processOf(event)) &&
                   (!hasArrow(before, model) || hasArrow(tuple[step], event)) &&
                   (!isNext || gap(tuple[step], event) <= gap(before, model) + leeway);
        }
        return fits;
    }
    [[nodiscard]] std::vector<std::vector<EventId>> all() const {
        std::vector<std::vector<EventId>> tuples(1);
        for (std::size_t step = 0; step < picked.size(); ++step) {
            for (const std::vector<EventId>& tuple : std::exchange(tuples, {})) {
                for (const EventId event : run.model.events()) {
                    if (mayExtend(tuple, event)) {
                        tuples.emplace_back(tuple).push_back(event);
                    }
                }
            }
        }
        return tuples;
    }
};

/// One or two arrows, and perhaps an event with none, in the timeline's order.
std::vector<EventId> randomPick(const AskedRun& run) {
    Happening picked;
    for (std::size_t left = run.trace.receipts().empty() ? 0 : 1 + below(2); left > 0; --left) {
        const Receipt receipt = oneOf(run.trace.receipts());
        picked.insert({receipt.event, run.trace.sender(receipt.message)});
    }
    std::vector<EventId> events;
    for (const EventId event : run.execution.timeline().events()) {
        if (picked.contains(event) || (ask::isQuiet(run.execution.order(), event) && below(12) == 0)) {
            events.push_back(event);
        }
    }
    return events;
}

TEST(Ask, APickedShapeIsFoundWhereverItCanBegin) {
    int tried = 0;
    EXPECT_TRUE(holds(
        [&] {
            const AskedRun run;
            const Lookalikes model{
                .run = run, .picked = randomPick(run), .wantsLikeLabels = below(3) == 0, .leeway = below(3)};
            const auto motif = ask::Motif::of(run.execution, model.picked);
            if (!motif) {
                return;
            }
            ++tried;
            const ask::Likeness likeness(run.execution, run.some(0), {});
            const EventSet touches = run.some(below(4));
            const auto found = happeningsOf(ask::findMotif(
                run.execution, *motif,
                {.likeness = model.wantsLikeLabels ? &likeness : nullptr, .touches = touches, .leeway = model.leeway}));
            std::set<Happening> possible;
            Happening beginnings;
            Happening begun;
            for (const std::vector<EventId>& tuple : model.all()) {
                const Happening events(tuple.begin(), tuple.end());
                if (std::ranges::any_of(tuple, [&](EventId event) { return touches.contains(event); })) {
                    possible.insert(events);
                    beginnings.insert(tuple.front());
                    begun.insert(found.contains(events) ? tuple.front() : EventId());
                }
            }
            begun.erase(EventId());
            RC_ASSERT(std::ranges::includes(possible, found));
            RC_ASSERT(begun == beginnings && found.size() <= beginnings.size());
        },
        300));
    EXPECT_GT(tried, 60);
}

} // namespace
} // namespace lightcone::testing
