#include <lightcone/protocol/problems/problems.h>

namespace lightcone::protocol {
namespace {

class OneLeaderATerm {
public:
    explicit OneLeaderATerm(const Scenario& /*scenario*/) {}

    std::optional<Breach> output(const Observation& seen, const Call& call) {
        if (call.name != "leader") {
            return {};
        }
        const Witness first = leaders_.emplace(call.arguments[0], Witness::of(seen)).first->second;
        if (first.process == seen.process) {
            return {};
        }
        return Breach{.kind = Breach::Kind::TwoLeaders,
                      .processes = {first.process, seen.process},
                      .values = {call.arguments[0]},
                      .steps = {first.step, seen.step}};
    }

    void summarise(Summary& summary) const {
        for (const auto& [term, leader] : leaders_) {
            summary << term << leader.process;
        }
    }

private:
    std::map<Argument, Witness> leaders_;
};

class OneValueAnIndex {
public:
    explicit OneValueAnIndex(const Scenario& /*scenario*/) {}

    std::optional<Breach> output(const Observation& seen, const Call& call) {
        if (call.name != "commit") {
            return {};
        }
        const Commit& first =
            commits_.emplace(call.arguments[0], Commit{.value = call.arguments[1], .by = Witness::of(seen)})
                .first->second;
        if (first.value == call.arguments[1]) {
            return {};
        }
        return Breach{.kind = Breach::Kind::TwoValues,
                      .processes = {first.by.process, seen.process},
                      .values = {call.arguments[0], first.value, call.arguments[1]},
                      .steps = {first.by.step, seen.step}};
    }

    void summarise(Summary& summary) const {
        for (const auto& [index, commit] : commits_) {
            summary << index << commit.value;
        }
    }

private:
    struct Commit {
        Argument value;
        Witness by;
    };

    std::map<Argument, Commit> commits_;
};

} // namespace

ProblemKind consensusProblem() {
    return {.name = "consensus",
            .inputs = {{.name = "timeout"}, {.name = "propose", .parameters = {{.name = "v"}}}},
            .outputs = {{.name = "leader", .parameters = {{.name = "term"}}},
                        {.name = "commit",
                         .parameters = {{.name = "index", .type = CallParameter::Type::Number}, {.name = "v"}}}},
            .hints = {{.name = "follower"}},
            .properties = {propertyBy<OneLeaderATerm>("one-leader"), propertyBy<OneValueAnIndex>("agreement")}};
}

} // namespace lightcone::protocol
