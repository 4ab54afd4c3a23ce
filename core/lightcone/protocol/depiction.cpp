#include <lightcone/protocol/depiction.h>
#include <lightcone/protocol/stretches.h>

#include <algorithm>
#include <array>
#include <utility>

namespace lightcone::protocol {
namespace {

class Depicter {
public:
    Depicter(Enactment& enactment, Trace& trace)
        : enactment_(&enactment), run_(&enactment.run), problem_(enactment.claims.problem), trace_(&trace) {}

    void depict() {
        addEvents();
        addMessages();
        for (std::size_t index = 0; index < run_->steps.size(); ++index) {
            if (const EventId event = enactment_->events[index]) {
                label(event, run_->steps[index]);
                markTurn(event, run_->steps[index]);
            }
        }
        addBars();
        markSnapshots();
        for (auto& [event, look] : looks_) {
            trace_->setLook(event, std::move(look));
        }
    }

private:
    /// A first start that only prepares would put an event that says nothing on every line.
    static bool isShown(const Step& step) {
        return step.previous || step.stimulus.kind != Stimulus::Kind::Start ||
               std::ranges::any_of(step.reaction.effects, [](const Effect& effect) {
                   return std::holds_alternative<Send>(effect) || std::holds_alternative<Output>(effect);
               });
    }

    [[nodiscard]] bool isQuiet(const std::string& name) const {
        return std::ranges::count(enactment_->claims.quietKinds, name) > 0;
    }

    EventLook& lookOf(EventId event) { return looks_.try_emplace(event, trace_->look(event)).first->second; }

    void addEvents() {
        std::vector<EventId> unused = enactment_->inputEvents;
        for (const Step& step : run_->steps) {
            if (step.line) {
                unused[*step.line] = {};
            }
        }
        std::erase(unused, EventId());
        trace_->removeEvents(unused);
        std::vector<std::vector<EventId>> lines(trace_->laneCount());
        for (const Step& step : run_->steps) {
            EventId event = step.line ? enactment_->inputEvents[*step.line] : EventId();
            if (!event && isShown(step)) {
                event = trace_->addEvent(trace_->processes()[step.process]);
            }
            if (event) {
                trace_->setAt(event, step.at);
                lines[step.process].push_back(event);
                enactment_->steps.resize(trace_->eventIdLimit());
                enactment_->steps[event] = enactment_->events.size();
            }
            enactment_->events.push_back(event);
        }
        for (std::size_t lane = 0; lane < lines.size(); ++lane) {
            trace_->arrange(trace_->processes()[lane], std::move(lines[lane]));
        }
    }

    void addMessages() {
        std::vector<MessageKind>& kinds = trace_->preamble().kinds;
        // All are declared, so that a kind keeps its look however the run changes.
        for (const std::string& kind : enactment_->claims.kinds) {
            if (std::ranges::count(kinds, kind, &MessageKind::name) == 0) {
                kinds.push_back(isQuiet(kind)
                                    ? MessageKind{.name = kind, .colour = Colour::Grey, .line = LineStyle::Thin}
                                    : MessageKind{.name = kind});
            }
        }
        for (const Packet& packet : run_->packets) {
            const MessageId message = trace_->addMessage(enactment_->events[packet.sender]);
            trace_->setLook(message, {.kind = run_->sendOf(packet).kind, .isUnderway = packet.isUnderway});
            for (const std::size_t receiver : packet.receivers) {
                trace_->addReceipt(message, enactment_->events[receiver]);
            }
            if (packet.receivers.empty()) {
                trace_->setHeading(message, trace_->processes()[packet.key.channel.to]);
            }
        }
    }

    /// What made the step, unless its author has worded that, and then its outputs.
    void label(EventId event, const Step& step) {
        std::string outputs;
        for (const Call& output : step.calls<Output>()) {
            outputs += '\n' + textOf(output, problem_->findOutput(output.name), enactment_->scenario);
        }
        if (Text given = step.line ? trace_->label(event) : Text(); !given.empty()) {
            for (Translation& translation : given.translations) {
                translation.words += outputs;
            }
            trace_->setLabel(event, given);
        } else if (step.input) {
            trace_->setLabel(event, textOf(*step.input, problem_->findInput(step.input->name), enactment_->scenario) +
                                        outputs);
        } else if (step.timer && !isQuiet(step.stimulus.name)) {
            trace_->setLabel(event, "timer." + step.stimulus.name + outputs);
        } else if (!outputs.empty()) {
            trace_->setLabel(event, std::string_view(outputs).substr(1));
        }
    }

    void markTurn(EventId event, const Step& step) {
        if (step.input && step.input->name == crashInput) {
            lookOf(event).turn = Turn::Crash;
        } else if (step.input && step.input->name == restartInput) {
            lookOf(event).turn = Turn::Restart;
        }
    }

    /// The message with that number among a process's: by its value if the run has it, else as `A#2`.
    std::string awaited(const Argument& process, const Argument& number) {
        if (multicasts_.empty()) {
            multicasts_.resize(trace_->laneCount());
            for (const Step& step : run_->steps) {
                if (step.input && !step.input->arguments.empty()) {
                    multicasts_[step.process].push_back(step.input->arguments.front());
                }
            }
        }
        const auto lane = static_cast<std::size_t>(std::get<std::int64_t>(process) - 1);
        const auto index = static_cast<std::size_t>(std::get<std::int64_t>(number) - 1);
        return index < multicasts_[lane].size() ? textOf(multicasts_[lane][index])
                                                : trace_->lane(lane).name + '#' + textOf(number);
    }

    void addBars() {
        constexpr std::array colours{Colour::Usual, Colour::Orange, Colour::Green,
                                     Colour::Blue,  Colour::Purple, Colour::Grey};
        for (const Stretch& stretch : stretchesOf(*run_, *problem_)) {
            Bar bar{.until = stretch.until ? enactment_->events[*stretch.until] : EventId(),
                    .colour = colours.at(std::to_underlying(stretch.role)),
                    .role = stretch.role};
            if (!stretch.details.empty()) {
                bar.details.push_back(textOf(stretch.details[0]));
            }
            if (stretch.details.size() > 1) {
                bar.details.push_back(awaited(stretch.details[1], stretch.details[2]));
            }
            if (const EventId start = enactment_->events[stretch.from]) {
                lookOf(start).bars.push_back(std::move(bar));
            }
        }
    }

    /// A snapshot has a cut once every process has recorded.
    void markSnapshots() {
        std::map<std::string, std::map<std::size_t, EventId>> records;
        for (std::size_t index = 0; problem_->findOutput("record") != nullptr && index < run_->steps.size(); ++index) {
            for (const Call& output : run_->steps[index].calls<Output>()) {
                if (output.name == "record") {
                    records[textOf(output.arguments[0])].emplace(run_->steps[index].process, enactment_->events[index]);
                } else if (output.name == "caught") {
                    lookOf(enactment_->events[index]).colour = Colour::Purple;
                    lookOf(enactment_->events[index]).shape = EventShape::Diamond;
                }
            }
        }
        std::erase_if(records, [this](const auto& snapshot) { return snapshot.second.size() < trace_->laneCount(); });
        for (const auto& [name, events] : records) {
            for (const auto& [process, event] : events) {
                lookOf(event).cuts.push_back(name);
            }
        }
    }

    Enactment* enactment_;
    const Run* run_;
    const ProblemKind* problem_;
    Trace* trace_;
    std::map<EventId, EventLook> looks_;
    std::vector<std::vector<Argument>> multicasts_;
};

} // namespace

Argument withName(const Argument& argument, const CallParameter& parameter, const Scenario& scenario) {
    return parameter.type == CallParameter::Type::Process
               ? scenario.processes[static_cast<std::size_t>(std::get<std::int64_t>(argument) - 1)].name
               : argument;
}

std::string textOf(const Call& call, const CallForm* form, const Scenario& scenario) {
    std::string text = call.name;
    for (std::size_t index = 0; index < call.arguments.size(); ++index) {
        text += index == 0 ? "(" : ", ";
        text += textOf(form != nullptr ? withName(call.arguments[index], form->parameters[index], scenario)
                                       : call.arguments[index]);
    }
    return call.arguments.empty() ? text : text + ')';
}

void depict(Enactment enactment, Trace& trace) {
    enactment.inputEvents.resize(enactment.scenario.inputs.size());
    Depicter(enactment, trace).depict();
    trace.setEnactment(std::make_shared<const Enactment>(std::move(enactment)));
}

Trace depict(Enactment enactment) {
    Trace trace;
    trace.preamble() = scenarioPreamble();
    for (const Participant& process : enactment.scenario.processes) {
        trace.addProcess(process.name);
    }
    depict(std::move(enactment), trace);
    return trace;
}

Preamble scenarioPreamble() {
    return {.notation = {.names = NameStyle::Given}, .clocks = {"none"}};
}

} // namespace lightcone::protocol
