#include <lightcone/protocol/problems/problems.h>

namespace lightcone::protocol {
namespace {

class OneLeaderNamed {
public:
    explicit OneLeaderNamed(const Scenario& scenario) : named_(scenario.processes.size()) {}

    void input(const Observation& seen, const Call& call) {
        if (call.name != restartInput) {
            election_ = call.name == crashInput ? std::nullopt : std::optional(seen.step);
        }
    }

    std::optional<Breach> output(const Observation& seen, const Call& call) {
        named_[seen.process] = {.process = static_cast<std::size_t>(std::get<std::int64_t>(call.arguments[0]) - 1),
                                .step = seen.step};
        return {};
    }

    [[nodiscard]] std::optional<Breach> conclude(const std::vector<bool>& isUp) const {
        if (!election_) {
            return {};
        }
        std::optional<std::pair<std::size_t, Witness>> first;
        for (std::size_t process = 0; process < isUp.size(); ++process) {
            const std::optional<Witness>& leader = named_[process];
            if (!isUp[process]) {
                continue;
            }
            if (!leader) {
                return Breach{.kind = Breach::Kind::NamedNobody, .processes = {process}, .steps = {*election_}};
            }
            if (!isUp[leader->process]) {
                return Breach{.kind = Breach::Kind::NamedTheDead,
                              .processes = {process, leader->process},
                              .steps = {leader->step}};
            }
            if (first && first->second.process != leader->process) {
                return Breach{.kind = Breach::Kind::NamedOthers,
                              .processes = {first->first, process, first->second.process, leader->process},
                              .steps = {first->second.step, leader->step}};
            }
            first = {process, *leader};
        }
        return {};
    }

    void summarise(Summary& summary) const {
        summary << (election_ ? 1 : 0);
        for (const std::optional<Witness>& leader : named_) {
            summary << (leader ? leader->process + 1 : 0);
        }
    }

private:
    std::vector<std::optional<Witness>> named_; ///< Whom each process named last, and when.
    std::optional<std::size_t> election_;       ///< The last `elect`, unless a crash has followed it.
};

} // namespace

ProblemKind electionProblem() {
    return {.name = "election",
            .inputs = {{.name = "elect"}},
            .outputs = {{.name = "leader", .parameters = {{.name = "PROCESS", .type = CallParameter::Type::Process}}}},
            .properties = {propertyBy<OneLeaderNamed>("agreement", {"elect", crashInput})}};
}

} // namespace lightcone::protocol
