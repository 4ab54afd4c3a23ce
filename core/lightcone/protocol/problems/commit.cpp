#include <lightcone/protocol/problems/problems.h>

namespace lightcone::protocol {
namespace {

bool says(const Call& call, std::string_view word) {
    return std::get<std::string>(call.arguments[0]) == word;
}

class OneDecision {
public:
    explicit OneDecision(const Scenario& /*scenario*/) {}

    std::optional<Breach> output(const Observation& seen, const Call& call) {
        if (call.name == "decide") {
            (says(call, "commit") ? commits_ : aborts_) = Witness::of(seen);
        }
        if (!commits_ || !aborts_) {
            return {};
        }
        return Breach{.kind = Breach::Kind::DecidedApart,
                      .processes = {commits_->process, aborts_->process},
                      .steps = {commits_->step, aborts_->step}};
    }

    void summarise(Summary& summary) const { summary << (commits_ ? 1 : 0) << (aborts_ ? 1 : 0); }

private:
    std::optional<Witness> commits_;
    std::optional<Witness> aborts_;
};

class CommitNeedsEveryYes {
public:
    explicit CommitNeedsEveryYes(const Scenario& scenario) : votes_(scenario.processes.size()) {}

    std::optional<Breach> output(const Observation& seen, const Call& call) {
        if (says(call, "commit")) {
            commits_ = Witness::of(seen);
        } else if (Vote& vote = votes_[seen.process]; call.name == "vote" && (vote.isYes || !vote.step)) {
            vote = {.isYes = says(call, "yes"), .step = seen.step};
        }
        return {};
    }

    [[nodiscard]] std::optional<Breach> afterStep(const Observation& /*seen*/) const {
        for (std::size_t process = 0; commits_ && process < votes_.size(); ++process) {
            if (!votes_[process].isYes) {
                return Breach{.kind = Breach::Kind::CommitWithoutYes,
                              .processes = {commits_->process, process},
                              .steps = {votes_[process].step.value_or(commits_->step), commits_->step}};
            }
        }
        return {};
    }

    void summarise(Summary& summary) const {
        summary << (commits_ ? 1 : 0);
        for (const Vote& vote : votes_) {
            summary << (vote.isYes ? 1 : 0) << (vote.step ? 1 : 0);
        }
    }

private:
    /// A no is final.
    struct Vote {
        bool isYes = false;
        std::optional<std::size_t> step;
    };

    std::vector<Vote> votes_;
    std::optional<Witness> commits_;
};

class AllDecide {
public:
    explicit AllDecide(const Scenario& /*scenario*/) {}

    std::optional<Breach> output(const Observation& seen, const Call& call) {
        if (call.name == "decide") {
            decided_.insert(seen.process);
            owing_.erase(seen.process);
        } else if (says(call, "yes") && !decided_.contains(seen.process)) {
            owing_.emplace(seen.process, seen.step);
        }
        return {};
    }

    [[nodiscard]] std::optional<Breach> conclude(const std::vector<bool>& isUp) const {
        for (const auto& [process, step] : owing_) {
            if (isUp[process]) {
                return Breach{.kind = Breach::Kind::Undecided, .processes = {process}, .steps = {step}};
            }
        }
        return {};
    }

    void summarise(Summary& summary) const {
        summary << decided_.size();
        for (const std::size_t process : decided_) {
            summary << process;
        }
        for (const auto& [process, step] : owing_) {
            summary << process;
        }
    }

private:
    std::set<std::size_t> decided_;
    std::map<std::size_t, std::size_t> owing_;
};

} // namespace

ProblemKind commitProblem() {
    constexpr auto choice = CallParameter::Type::Choice;
    return {.name = "commit",
            .inputs = {{.name = "begin"}, {.name = "refuse"}},
            .outputs = {{.name = "vote", .parameters = {{.name = "yes|no", .type = choice, .choices = {"yes", "no"}}}},
                        {.name = "decide",
                         .parameters = {{.name = "commit|abort", .type = choice, .choices = {"commit", "abort"}}}}},
            .properties = {propertyBy<OneDecision>("agreement"), propertyBy<CommitNeedsEveryYes>("validity", {"vote"}),
                           propertyBy<AllDecide>("all-decide")}};
}

} // namespace lightcone::protocol
