#include "support/laws.h"
#include "support/random_traces.h"

#include <lightcone/protocol/problem.h>

#include <algorithm>
#include <gtest/gtest.h>
#include <sstream>

namespace lightcone::testing {
namespace {

using protocol::Argument;
using protocol::Call;
using protocol::Observation;

constexpr std::size_t judgedProcesses = 3;

bool judgeFinds(std::string_view problem, std::string_view property, const std::vector<Observation>& history) {
    const protocol::Scenario scenario{.processes = std::vector<protocol::Participant>(judgedProcesses, {.tokens = 5})};
    const auto judge = protocol::findProblemKind(problem)->findProperty(property)->judge(scenario);
    std::vector isUp(judgedProcesses, true);
    for (const Observation& seen : history) {
        if (seen.input && (seen.input->name == "crash" || seen.input->name == "restart")) {
            isUp[seen.process] = seen.input->name == "restart";
        }
        if (judge->observe(seen)) {
            return true;
        }
    }
    return judge->conclude(isUp).has_value();
}

/// Steps such as "1<request 5" for an input and "2>vote yes" for an output, parted by commas.
std::vector<Observation> historyOf(const std::string& text) {
    std::vector<Observation> history;
    std::istringstream steps(text);
    for (std::string step; std::getline(steps >> std::ws, step, ',');) {
        std::istringstream words(step.substr(2));
        Call call;
        words >> call.name;
        for (std::string word; words >> word;) {
            call.arguments.push_back(std::isdigit(word[0]) != 0 ? Argument(std::int64_t{std::stoi(word)})
                                                                : Argument(word));
        }
        const auto process = static_cast<std::size_t>(step[0] - '1');
        history.push_back(step[1] == '<' ? Observation{.process = process, .input = call}
                                         : Observation{.process = process, .outputs = {call}});
    }
    return history;
}

/// The properties of multicast as their definitions read, with no thought for speed.
struct MulticastModel {
    using Messages = std::vector<std::int64_t>;

    std::array<Messages, judgedProcesses> sent;
    std::array<Messages, judgedProcesses> delivered;
    std::map<std::int64_t, Messages> sentBefore;
    std::map<std::int64_t, Messages> knownBefore;
    std::vector<Observation> history;

    void step() {
        const std::size_t process = below(judgedProcesses);
        if (sentBefore.empty() || below(5) == 0) {
            const auto message = static_cast<std::int64_t>(sentBefore.size());
            sentBefore[message] = knownBefore[message] = sent.at(process);
            std::ranges::copy(delivered.at(process), std::back_inserter(knownBefore[message]));
            sent.at(process).push_back(message);
            history.push_back({.process = process, .input = Call{.name = "multicast", .arguments = {message}}});
        } else if (const auto message = static_cast<std::int64_t>(below(sentBefore.size()));
                   std::ranges::count(delivered.at(process), message) == 0) {
            delivered.at(process).push_back(message);
            history.push_back({.process = process, .outputs = {{.name = "deliver", .arguments = {message}}}});
        }
    }

    [[nodiscard]] bool skips(const std::map<std::int64_t, Messages>& needs) const {
        return std::ranges::any_of(delivered, [&](const Messages& order) {
            return std::ranges::any_of(order, [&](std::int64_t message) {
                return std::ranges::any_of(needs.at(message), [&](std::int64_t earlier) {
                    return std::ranges::find(order, earlier) > std::ranges::find(order, message);
                });
            });
        });
    }

    [[nodiscard]] bool disagrees() const {
        std::set<std::pair<std::int64_t, std::int64_t>> pairs;
        for (const Messages& order : delivered) {
            for (std::size_t later = 0; later < order.size(); ++later) {
                for (std::size_t earlier = 0; earlier < later; ++earlier) {
                    pairs.emplace(order[earlier], order[later]);
                }
            }
        }
        return std::ranges::any_of(pairs, [&](const auto& pair) { return pairs.contains({pair.second, pair.first}); });
    }
};

} // namespace

TEST(JudgesTest, MulticastIsJudgedAsItIsDefined) {
    EXPECT_TRUE(holds(
        [] {
            MulticastModel model;
            for (std::size_t left = below(16); left > 0; --left) {
                model.step();
            }
            const bool lacksOne = std::ranges::any_of(
                model.delivered, [&](const auto& order) { return order.size() < model.sentBefore.size(); });
            RC_ASSERT(judgeFinds("multicast", "fifo", model.history) == model.skips(model.sentBefore));
            RC_ASSERT(judgeFinds("multicast", "causal", model.history) == model.skips(model.knownBefore));
            RC_ASSERT(judgeFinds("multicast", "total", model.history) == model.disagrees());
            RC_ASSERT(judgeFinds("multicast", "all-delivered", model.history) == lacksOne);
            RC_ASSERT(!judgeFinds("multicast", "once", model.history));
        },
        1500));
}

TEST(JudgesTest, EachPropertyBreaksWhereItShould) {
    struct Case {
        const char* problem;
        const char* property;
        const char* history;
        bool isBroken;
    };
    const std::vector<Case> cases{
        {"multicast", "once", "1<multicast x, 2>deliver x, 2>deliver x", true},
        {"multicast", "once", "2>deliver x", true},
        {"multicast", "all-delivered", "1<multicast x, 1>deliver x, 1<crash", false},
        {"multicast", "all-delivered", "1<multicast x, 2>deliver x, 1<crash", true},
        {"snapshot", "conserved", "1>record s 9, 2>record s 4, 1>caught s 2 2, 1>done s, 2>done s, 3>done s", false},
        {"snapshot", "conserved", "1>record s 9, 2>record s 4, 1>done s, 2>done s, 3>done s", true},
        {"snapshot", "conserved", "1>record s 9, 1>done s, 2>done s", false},
        {"snapshot", "finishes", "1<snapshot s, 1>done s, 2>done s", true},
        {"snapshot", "finishes", "1<snapshot s, 1>done s, 2>done s, 3<crash", false},
        {"mutex", "exclusion", "1<request 5, 1>enter, 2>enter", true},
        {"mutex", "exclusion", "1<request 5, 1>enter, 1<leave, 2>enter", false},
        {"mutex", "exclusion", "1<request 5, 1>enter, 1<crash, 2>enter", false},
        {"mutex", "exclusion", "1<request 5, 1>enter, 1>enter, 1<leave, 2>enter", true},
        {"mutex", "all-served", "1>enter, 1<request 5", true},
        {"mutex", "all-served", "1<request 5, 1<crash, 1<restart", false},
        {"election", "agreement", "1<elect, 1>leader 3, 2>leader 3, 3>leader 3", false},
        {"election", "agreement", "1<elect, 1>leader 3, 2>leader 2, 3>leader 3", true},
        {"election", "agreement", "1<elect, 1>leader 3, 3>leader 3", true},
        {"election", "agreement", "1<elect, 1>leader 3, 2>leader 3, 3<crash", false},
        {"election", "agreement", "3<crash, 1<elect, 1>leader 3, 2>leader 3", true},
        {"commit", "agreement", "1>decide commit, 2>decide abort", true},
        {"commit", "validity", "1>vote yes, 2>vote yes, 3>vote yes, 1>decide commit", false},
        {"commit", "validity", "1>vote yes, 2>vote yes, 1>decide commit", true},
        {"commit", "validity", "1>vote yes, 2>vote yes, 3>vote no, 3>vote yes, 1>decide commit", true},
        {"commit", "all-decide", "1>vote yes, 2>vote no", true},
        {"commit", "all-decide", "1>vote yes, 2>vote no, 1<crash", false},
        {"consensus", "one-leader", "1>leader 1, 2>leader 2, 1>leader 1", false},
        {"consensus", "one-leader", "1>leader 1, 2>leader 1", true},
        {"consensus", "agreement", "1>commit 1 x, 2>commit 2 y, 3>commit 1 x", false},
        {"consensus", "agreement", "1>commit 1 x, 1>commit 1 y", true},
    };
    for (const auto& [problem, property, history, isBroken] : cases) {
        EXPECT_EQ(judgeFinds(problem, property, historyOf(history)), isBroken) << property << ": " << history;
    }
}

} // namespace lightcone::testing
