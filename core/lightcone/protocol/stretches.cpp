#include <lightcone/protocol/stretches.h>

namespace lightcone::protocol {
namespace {

class StretchFinder {
public:
    explicit StretchFinder(const ProblemKind& problem)
        : problem_(&problem), tenure_(problem.tenure.value_or(Tenure())) {}

    void follow(const Step& step, std::size_t index) {
        process_ = step.process;
        step_ = index;
        if (step.input) {
            input(*step.input);
        }
        for (const Effect& effect : step.reaction.effects) {
            if (const auto* made = std::get_if<Output>(&effect)) {
                output(made->call);
            } else if (const auto* given = std::get_if<Hint>(&effect)) {
                hint(given->call);
            }
        }
    }

    std::vector<Stretch> finish() && {
        std::erase_if(found_, [](const Stretch& stretch) { return stretch.until == stretch.from; });
        return std::move(found_);
    }

private:
    using Key = std::pair<BarRole, Argument>;

    void begin(const Key& key, std::vector<Argument> details = {}) {
        if (!open_[process_].contains(key)) {
            open_[process_][key] = found_.size();
            found_.push_back({.role = key.first, .from = step_, .details = std::move(details)});
        }
    }

    void end(const Key& key) {
        if (const auto open = open_[process_].find(key); open != open_[process_].end()) {
            found_[open->second].until = step_;
            open_[process_].erase(open);
        }
    }

    void input(const Call& call) {
        if (call.name == crashInput) {
            for (const auto& [key, index] : open_[process_]) {
                found_[index].until = step_;
            }
            open_.erase(process_);
            begin({BarRole::Down, {}});
        } else if (call.name == restartInput) {
            end({BarRole::Down, {}});
        } else if (call.name == tenure_.request) {
            begin({BarRole::Wanting, {}});
        } else if (call.name == tenure_.release) {
            end({BarRole::Holding, {}});
        }
    }

    void output(const Call& call) {
        if (call.name == tenure_.grant) {
            end({BarRole::Wanting, {}});
            begin({BarRole::Holding, {}});
        } else if (call.name == "deliver") {
            end({BarRole::HoldingBack, call.arguments[0]});
        } else if (call.name == "leader" &&
                   problem_->findOutput(call.name)->parameters[0].type != CallParameter::Type::Process) {
            end({BarRole::Leading, {}});
            begin({BarRole::Leading, {}}, call.arguments);
        } else if (call.name == "leader" && call.arguments[0] == Argument(static_cast<std::int64_t>(process_ + 1))) {
            begin({BarRole::Leading, {}});
        } else if (call.name == "leader") {
            end({BarRole::Leading, {}});
        }
    }

    void hint(const Call& call) {
        if (call.name == "held" || call.name == "queued") {
            begin({BarRole::HoldingBack, call.arguments[0]}, call.arguments);
        } else if (call.name == "follower") {
            end({BarRole::Leading, {}});
        }
    }

    const ProblemKind* problem_;
    Tenure tenure_;
    std::size_t process_ = 0;
    std::size_t step_ = 0;
    std::vector<Stretch> found_;
    std::map<std::size_t, std::map<Key, std::size_t>> open_;
};

} // namespace

std::vector<Stretch> stretchesOf(const Run& run, const ProblemKind& problem) {
    StretchFinder finder(problem);
    for (std::size_t index = 0; index < run.steps.size(); ++index) {
        finder.follow(run.steps[index], index);
    }
    return std::move(finder).finish();
}

} // namespace lightcone::protocol
