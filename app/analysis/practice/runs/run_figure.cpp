#include "analysis/practice/runs/run_figure.h"

#include <lightcone/protocol/depiction.h>

namespace lightcone {

RunFigurePtr RunFigure::of(const Execution& execution, std::string_view problem) {
    constexpr std::size_t mostSteps = 300;
    const auto& enactment = execution.trace().enactment();
    const bool fits =
        enactment && enactment->claims.problem->name == problem && enactment->run.steps.size() <= mostSteps;
    return fits ? std::make_shared<const RunFigure>(execution.trace()) : nullptr;
}

RunFigure::RunFigure(const Trace& opened) {
    const protocol::Enactment& original = *opened.enactment();
    trace_ = protocol::depict(
        {.script = original.script, .claims = original.claims, .scenario = original.scenario, .run = original.run});
    Preamble& preamble = trace_.preamble();
    preamble.title = opened.preamble().title;
    preamble.kinds = opened.preamble().kinds;
    preamble.words = opened.preamble().words;
    preamble.notation.direction = opened.preamble().notation.direction;

    // Questions and answers name events, but never messages.
    const Trace unnamed = trace_;
    const Names names(unnamed);
    for (const EventId event : enactment().events) {
        if (event) {
            trace_.setName(event, names.of(event).toStdString());
        }
    }
    for (const MessageId message : trace_.messages()) {
        const std::size_t sender = run().packets[message.index()].sender;
        if (isInput(sender, "multicast") || isInput(sender, "transfer")) {
            trace_.setLabel(message, Text::plain(protocol::textOf(run().steps[sender].stimulus.arguments.back())));
        }
    }
}

bool RunFigure::isInput(std::size_t step, std::string_view name) const {
    const std::optional<protocol::Call>& input = run().steps[step].input;
    return input && input->name == name;
}

std::optional<std::size_t> RunFigure::senderOf(std::size_t step) const {
    return run().steps[step].packet.transform([this](std::size_t packet) { return run().packets[packet].sender; });
}

QString RunFigure::nameOf(std::size_t step) const {
    return printable(fromUtf8(trace_.name(enactment().events[step])));
}

std::string RunFigure::labelOf(std::size_t step, const Disclosure& disclosed) const {
    const protocol::ProblemKind& problem = *enactment().claims.problem;
    std::string label;
    if (const std::optional<protocol::Call>& input = run().steps[step].input) {
        label = textOf(*input, problem.findInput(input->name), enactment().scenario);
    }
    for (const protocol::Call& output : run().steps[step].calls<protocol::Output>()) {
        if (disclosed.isTotal || disclosed.outputs.contains({step, output})) {
            label +=
                (label.empty() ? "" : "\n") + textOf(output, problem.findOutput(output.name), enactment().scenario);
        }
    }
    return label;
}

Trace RunFigure::showing(const Disclosure& disclosed) const {
    Trace shown = trace_;
    shown.setEnactment(nullptr);
    for (std::size_t step = 0; step < run().steps.size(); ++step) {
        const EventId event = enactment().events[step];
        if (!event) {
            continue;
        }
        shown.setLabel(event, labelOf(step, disclosed));
        EventLook look = trace_.look(event);
        if (!disclosed.isTotal) {
            look.cuts.clear();
        }
        const bool isTold = disclosed.isTotal || disclosed.looks.contains(step) || look.turn != Turn::None;
        shown.setLook(event, isTold ? std::move(look) : EventLook());
    }
    return shown;
}

std::optional<Execution> RunTask::figure(bool isAnswered) const {
    return Execution::of(run_->showing(isAnswered ? after_ : before_)).value();
}

} // namespace lightcone
