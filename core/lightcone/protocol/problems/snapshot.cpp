#include <lightcone/protocol/problems/problems.h>

namespace lightcone::protocol {
namespace {

class TokensConserved {
public:
    explicit TokensConserved(const Scenario& scenario) : processes_(scenario.processes.size()) {
        for (const Participant& process : scenario.processes) {
            total_ += process.tokens;
        }
    }

    std::optional<Breach> output(const Observation& seen, const Call& call) {
        Snapshot& snapshot = snapshots_[call.arguments[0]];
        if (call.name == "done") {
            snapshot.done.insert(seen.process);
        } else {
            snapshot.tokens += static_cast<std::uint64_t>(std::get<std::int64_t>(call.arguments.back()));
            snapshot.steps.push_back(seen.step);
        }
        return {};
    }

    /// A step's outputs count together, so it may say `done` before it records.
    [[nodiscard]] std::optional<Breach> afterStep(const Observation& seen) const {
        for (const Call& call : seen.outputs) {
            const Snapshot& snapshot = snapshots_.at(call.arguments[0]);
            if (const auto tokens = static_cast<std::int64_t>(snapshot.tokens);
                snapshot.done.size() == processes_ && tokens != total_) {
                return Breach{.kind = Breach::Kind::WrongTotal,
                              .values = {call.arguments[0], tokens, total_},
                              .steps = snapshot.steps};
            }
        }
        return {};
    }

    void summarise(Summary& summary) const {
        for (const auto& [name, snapshot] : snapshots_) {
            summary << name << snapshot.tokens << snapshot.done.size();
            for (const std::size_t process : snapshot.done) {
                summary << process;
            }
        }
    }

private:
    struct Snapshot {
        std::uint64_t tokens = 0; ///< Unsigned, so that a wild script wraps it round harmlessly.
        std::set<std::size_t> done;
        std::vector<std::size_t> steps;
    };

    std::size_t processes_;
    std::int64_t total_ = 0;
    std::map<Argument, Snapshot> snapshots_;
};

class SnapshotsFinish {
public:
    explicit SnapshotsFinish(const Scenario& /*scenario*/) {}

    void input(const Observation& seen, const Call& call) {
        if (call.name == "snapshot") {
            begun_.emplace(call.arguments[0], seen.step);
        }
    }

    std::optional<Breach> output(const Observation& seen, const Call& call) {
        if (call.name == "done") {
            done_.emplace(call.arguments[0], seen.process);
        }
        return {};
    }

    [[nodiscard]] std::optional<Breach> conclude(const std::vector<bool>& isUp) const {
        for (const auto& [name, step] : begun_) {
            for (std::size_t process = 0; process < isUp.size(); ++process) {
                if (isUp[process] && !done_.contains({name, process})) {
                    return Breach{
                        .kind = Breach::Kind::NotDone, .processes = {process}, .values = {name}, .steps = {step}};
                }
            }
        }
        return {};
    }

    void summarise(Summary& summary) const {
        summary << begun_.size();
        for (const auto& [name, step] : begun_) {
            summary << name;
        }
        for (const auto& [name, process] : done_) {
            summary << name << process;
        }
    }

private:
    std::map<Argument, std::size_t> begun_;
    std::set<std::pair<Argument, std::size_t>> done_;
};

} // namespace

ProblemKind snapshotProblem() {
    const CallParameter name{.name = "name"};
    const CallParameter process{.name = "PROCESS", .type = CallParameter::Type::Process};
    const CallParameter amount{.name = "n", .type = CallParameter::Type::Number};
    return {
        .name = "snapshot",
        .inputs = {{.name = "transfer", .parameters = {process, amount}}, {.name = "snapshot", .parameters = {name}}},
        .outputs = {{.name = "record", .parameters = {name, {.name = "tokens", .type = CallParameter::Type::Balance}}},
                    {.name = "caught", .parameters = {name, process, amount}},
                    {.name = "done", .parameters = {name}}},
        .properties = {propertyBy<TokensConserved>("conserved", {"record", "caught"}),
                       propertyBy<SnapshotsFinish>("finishes")}};
}

} // namespace lightcone::protocol
