#pragma once

#include <lightcone/protocol/problem.h>

namespace lightcone::protocol {

ProblemKind multicastProblem();
ProblemKind snapshotProblem();
ProblemKind mutexProblem();
ProblemKind electionProblem();
ProblemKind commitProblem();
ProblemKind consensusProblem();

/// Builds a judge's summary, in which different values never run together.
class Summary {
public:
    Summary& operator<<(std::integral auto number) {
        text_ += std::to_string(number) + ',';
        return *this;
    }
    Summary& operator<<(const Argument& argument) {
        const std::string text = textOf(argument);
        *this << argument.index() << text.size();
        text_ += text;
        return *this;
    }
    [[nodiscard]] std::string text() && { return std::move(text_); }

private:
    std::string text_;
};

/// Makes a judge of rules that can be copied, and that hear of a step's input and of each output in turn. They may have
/// `input`, `afterStep` and `conclude`, and must have `output` and `summarise`.
template <class Rules>
class JudgeBy final : public Judge {
public:
    explicit JudgeBy(const Scenario& scenario) : rules_(scenario) {}

    static std::unique_ptr<Judge> make(const Scenario& scenario) { return std::make_unique<JudgeBy>(scenario); }

    std::optional<Breach> observe(const Observation& seen) override {
        if constexpr (requires { &Rules::input; }) {
            if (seen.input) {
                rules_.input(seen, *seen.input);
            }
        }
        for (const Call& output : seen.outputs) {
            std::optional<Breach> breach = rules_.output(seen, output);
            if (breach) {
                return breach;
            }
        }
        if constexpr (requires { &Rules::afterStep; }) {
            return rules_.afterStep(seen);
        }
        return {};
    }

    [[nodiscard]] std::optional<Breach> conclude(const std::vector<bool>& isUp) const override {
        if constexpr (requires { &Rules::conclude; }) {
            return rules_.conclude(isUp);
        }
        return {};
    }

    [[nodiscard]] std::unique_ptr<Judge> clone() const override { return std::make_unique<JudgeBy>(*this); }

    [[nodiscard]] std::string summary() const override {
        Summary summary;
        rules_.summarise(summary);
        return std::move(summary).text();
    }

private:
    Rules rules_;
};

template <class Rules>
concept JudgedAtEnd = requires { &Rules::conclude; };

template <class Rules>
Property propertyBy(std::string_view name, const std::vector<std::string_view>& racing = {}) {
    return {.name = name, .isFinal = JudgedAtEnd<Rules>, .judge = JudgeBy<Rules>::make, .racing = racing};
}

/// Who did something, and at which step.
struct Witness {
    std::size_t process = 0;
    std::size_t step = 0;

    static Witness of(const Observation& seen) { return {.process = seen.process, .step = seen.step}; }
};

} // namespace lightcone::protocol
