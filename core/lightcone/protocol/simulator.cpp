#include <lightcone/protocol/run.h>

#include <queue>

#include <algorithm>
#include <deque>

namespace lightcone::protocol {
namespace {

/// Something that is going to happen.
struct Due {
    enum class Kind : std::uint8_t { Input, Arrival, Timer, Release };

    Millis at = 0;
    std::uint64_t ticket = 0; ///< Rises in the order of scheduling.
    Kind kind = Kind::Input;
    std::size_t process = 0;
    std::size_t index = 0; ///< Of the input, the packet or the timer; for a release, of the step that was granted.

    bool operator>(const Due& other) const { return std::tie(at, ticket) > std::tie(other.at, other.ticket); }
};

struct SetAlarm {
    std::uint64_t ticket = 0;
    std::size_t number = 0;
};

struct Actor {
    bool isUp = true;
    std::optional<std::size_t> lastStep;
    std::size_t timersSet = 0;
    std::map<std::string, SetAlarm> timers;
    std::optional<Millis> requested;      ///< The length of the tenure that it waits for.
    std::optional<std::uint64_t> release; ///< The ticket of the end of the one that it has.
    std::deque<std::size_t> heldRequests;
};

struct Wire {
    std::size_t sent = 0;
    Millis lastArrival = limits::time.min;
};

class Simulator {
public:
    Simulator(const Scenario& scenario, Protocol& protocol)
        : scenario_(&scenario), protocol_(&protocol), problem_(protocol.claims().problem),
          isFifo_(scenario.channels.value_or(protocol.claims().channels) == Channels::Fifo),
          actors_(scenario.processes.size()), wires_(actors_.size() * actors_.size()) {
        for (const Property& property : problem_->properties) {
            judges_.push_back(property.judge(scenario));
            run_.verdicts.push_back({.property = &property});
        }
    }

    Run run() && {
        for (std::size_t line = 0; line < scenario_->inputs.size(); ++line) {
            const Input& input = scenario_->inputs[line];
            schedule({.at = input.at, .kind = Due::Kind::Input, .process = input.process, .index = line});
        }
        inputsLeft_ = scenario_->inputs.size();
        for (std::size_t process = 0; process < actors_.size(); ++process) {
            take({.process = process});
        }
        while (!agenda_.empty() && run_.ending == Run::Ending::ByItself) {
            const Due due = agenda_.top();
            if (isStale(due)) {
                agenda_.pop();
                continue;
            }
            run_.ending = endingBefore(due);
            if (run_.ending == Run::Ending::ByItself) {
                agenda_.pop();
                now_ = due.at;
                happen(due);
            }
        }
        conclude();
        return std::move(run_);
    }

private:
    std::uint64_t schedule(Due due) {
        due.ticket = ++lastTicket_;
        agenda_.push(due);
        return due.ticket;
    }

    [[nodiscard]] std::map<std::string, SetAlarm>::const_iterator alarmOf(const Due& due) const {
        const std::string& name = timerNames_[due.index].first;
        const auto& timers = actors_[due.process].timers;
        const auto found = timers.find(name);
        return found != timers.end() && found->second.ticket == due.ticket ? found : timers.end();
    }

    /// It has been cancelled, replaced or lost in a crash.
    [[nodiscard]] bool isStale(const Due& due) const {
        const Actor& actor = actors_[due.process];
        return (due.kind == Due::Kind::Timer && alarmOf(due) == actor.timers.end()) ||
               (due.kind == Due::Kind::Release && actor.release != due.ticket);
    }

    [[nodiscard]] Run::Ending endingBefore(const Due& due) const {
        if (scenario_->until && due.at > *scenario_->until) {
            return Run::Ending::AtUntil;
        }
        if (!scenario_->until && due.kind == Due::Kind::Timer && idleTimers_ >= Run::mostIdleTimers) {
            return Run::Ending::TooManyTimers;
        }
        const bool isTooLong = run_.steps.size() >= Run::mostSteps || run_.packets.size() >= Run::mostPackets ||
                               bytes_ >= Run::mostBytes || work_ >= Run::mostWork || due.at > limits::time.max;
        return isTooLong ? Run::Ending::TooLong : Run::Ending::ByItself;
    }

    void happen(const Due& due) {
        switch (due.kind) {
        case Due::Kind::Input:
            --inputsLeft_;
            give(due.index);
            break;
        case Due::Kind::Arrival: arrive(due.index); break;
        case Due::Kind::Timer: fire(due); break;
        case Due::Kind::Release: release(due); break;
        }
    }

    void give(std::size_t line) {
        const Input& input = scenario_->inputs[line];
        Actor& actor = actors_[input.process];
        const bool restarts = input.call.name == restartInput;
        if (actor.isUp == restarts) {
            return;
        }
        Step step{
            .process = input.process,
            .stimulus = {.kind = Stimulus::Kind::Input, .name = input.call.name, .arguments = input.call.arguments},
            .input = input.call,
            .line = line};
        if (restarts) {
            actor.isUp = true;
            step.stimulus = {};
        } else if (input.call.name == crashInput) {
            actor = {.isUp = false, .lastStep = actor.lastStep, .timersSet = actor.timersSet};
        } else if (problem_->tenure && input.call.name == problem_->tenure->request) {
            if (actor.requested || actor.release) {
                actor.heldRequests.push_back(line);
                return;
            }
            actor.requested = std::get<std::int64_t>(input.call.arguments.front());
            step.stimulus.arguments.clear();
        }
        take(std::move(step));
    }

    void arrive(std::size_t index) {
        Packet& packet = run_.packets[index];
        const auto [from, to] = packet.key.channel;
        if (actors_[to].isUp) {
            const Send& sent = run_.sendOf(packet);
            packet.receivers.push_back(run_.steps.size());
            take({.process = to,
                  .stimulus = {.kind = Stimulus::Kind::Message, .name = sent.kind, .from = from, .body = sent.body},
                  .packet = index});
        }
    }

    void fire(const Due& due) {
        const std::size_t number = alarmOf(due)->second.number;
        const auto [name, setter] = timerNames_[due.index];
        actors_[due.process].timers.erase(name);
        idleTimers_ += inputsLeft_ == 0 ? 1 : 0;
        take({.process = due.process,
              .stimulus = {.kind = Stimulus::Kind::Timer, .name = name},
              .timer = TimerKey{.process = due.process, .number = number},
              .setBy = setter});
    }

    void release(const Due& due) {
        Actor& actor = actors_[due.process];
        const std::string name(problem_->tenure.value_or(Tenure()).release);
        actor.release.reset();
        take({.process = due.process,
              .stimulus = {.kind = Stimulus::Kind::Input, .name = name},
              .input = Call{.name = name},
              .setBy = due.index});
        if (!actor.heldRequests.empty()) {
            const std::size_t line = actor.heldRequests.front();
            actor.heldRequests.pop_front();
            give(line);
        }
    }

    void take(Step step) {
        static const Memory blank;
        Actor& actor = actors_[step.process];
        const Memory& memory = actor.lastStep ? run_.steps[*actor.lastStep].reaction.memory : blank;
        step.at = now_;
        step.reaction = actor.isUp ? protocol_->react(step.process, memory, step.stimulus)
                                   : Reaction{.memory = {.disk = memory.disk}};
        step.previous = actor.lastStep;
        actor.lastStep = run_.steps.size();
        work_ += step.reaction.work;
        bytes_ += sizeof(Step) + step.reaction.memory.state.size() + step.reaction.memory.disk.size() +
                  step.stimulus.body.size() + (step.reaction.effects.size() * sizeof(Effect));
        const Step& taken = run_.steps.emplace_back(std::move(step));
        for (std::size_t effect = 0; effect < taken.reaction.effects.size(); ++effect) {
            std::visit([&](const auto& made) { carryOut(taken.process, made, effect); },
                       taken.reaction.effects[effect]);
        }
        observe(taken);
    }

    void carryOut(std::size_t process, const Send& sent, std::size_t effect) {
        const Channel channel{.from = process, .to = sent.to};
        Wire& wire = wires_[(channel.from * actors_.size()) + channel.to];
        ++wire.sent;
        bytes_ += sizeof(Packet) + sent.kind.size() + sent.body.size();
        const Packet& packet = run_.packets.emplace_back(Packet{.key = {.channel = channel, .number = wire.sent},
                                                                .sender = run_.steps.size() - 1,
                                                                .effect = effect,
                                                                .isPartitioned = isCutOff(channel)});
        if (packet.isPartitioned) {
            return;
        }
        const Millis usual = scenario_->latencyOn(channel);
        const auto stated = scenario_->packets.find(packet.key);
        const Millis earliest = isFifo_ ? wire.lastArrival : now_;
        for (const Millis takes :
             stated != scenario_->packets.end() ? std::span(stated->second) : std::span(&usual, 1)) {
            const Millis at = std::max(now_ + takes, earliest);
            wire.lastArrival = std::max(wire.lastArrival, at);
            schedule({.at = at, .kind = Due::Kind::Arrival, .process = sent.to, .index = run_.packets.size() - 1});
        }
    }

    void carryOut(std::size_t process, const Output& output, std::size_t /*effect*/) {
        Actor& actor = actors_[process];
        bytes_ += sizeOf(output.call);
        if (problem_->tenure && output.call.name == problem_->tenure->grant && actor.requested) {
            actor.release = schedule({.at = now_ + *actor.requested,
                                      .kind = Due::Kind::Release,
                                      .process = process,
                                      .index = run_.steps.size() - 1});
            actor.requested.reset();
        }
    }

    void carryOut(std::size_t /*process*/, const Hint& hint, std::size_t /*effect*/) { bytes_ += sizeOf(hint.call); }

    void carryOut(std::size_t process, const SetTimer& timer, std::size_t /*effect*/) {
        Actor& actor = actors_[process];
        ++actor.timersSet;
        bytes_ += 3 * timer.name.size();
        const auto stated = scenario_->timers.find({.process = process, .number = actor.timersSet});
        const Millis at = now_ + (stated != scenario_->timers.end() ? stated->second : timer.delay);
        actor.timers[timer.name] = {
            .ticket = schedule({.at = at, .kind = Due::Kind::Timer, .process = process, .index = timerNames_.size()}),
            .number = actor.timersSet};
        timerNames_.emplace_back(timer.name, run_.steps.size() - 1);
    }

    void carryOut(std::size_t process, const CancelTimer& timer, std::size_t /*effect*/) {
        bytes_ += timer.name.size();
        actors_[process].timers.erase(timer.name);
    }

    static std::size_t sizeOf(const Call& call) {
        std::size_t size = 0;
        for (const Argument& argument : call.arguments) {
            const auto* word = std::get_if<std::string>(&argument);
            size += sizeof(Argument) + (word != nullptr ? word->size() : 0);
        }
        return size;
    }

    [[nodiscard]] bool isCutOff(Channel channel) const {
        return std::ranges::any_of(scenario_->partitions, [&](const Partition& partition) {
            return partition.from <= now_ && now_ < partition.to &&
                   partition.side.contains(channel.from) != partition.side.contains(channel.to);
        });
    }

    void observe(const Step& step) {
        const Observation seen{.process = step.process,
                               .input = step.input,
                               .outputs = step.calls<Output>(),
                               .step = run_.steps.size() - 1};
        for (std::size_t index = 0; (seen.input || !seen.outputs.empty()) && index < judges_.size(); ++index) {
            if (std::optional<Breach>& breach = run_.verdicts[index].breach; !breach) {
                breach = judges_[index]->observe(seen);
            }
        }
    }

    void conclude() {
        for (; !agenda_.empty(); agenda_.pop()) {
            if (agenda_.top().kind == Due::Kind::Arrival) {
                run_.packets[agenda_.top().index].isUnderway = true;
            }
        }
        std::vector<bool> isUp;
        std::ranges::transform(actors_, std::back_inserter(isUp), &Actor::isUp);
        for (std::size_t index = 0; index < judges_.size(); ++index) {
            if (PropertyVerdict& verdict = run_.verdicts[index]; verdict.property->isFinal) {
                verdict.isJudged = run_.ending == Run::Ending::ByItself;
                verdict.breach = verdict.isJudged ? judges_[index]->conclude(isUp) : std::nullopt;
            }
        }
    }

    const Scenario* scenario_;
    Protocol* protocol_;
    const ProblemKind* problem_;
    bool isFifo_;
    std::vector<Actor> actors_;
    std::vector<Wire> wires_;
    std::vector<std::unique_ptr<Judge>> judges_;
    std::priority_queue<Due, std::vector<Due>, std::greater<>> agenda_;
    std::vector<std::pair<std::string, std::size_t>>
        timerNames_; ///< Of every timer ever set, with the step that set it.
    std::uint64_t lastTicket_ = 0;
    Millis now_ = 0;
    std::size_t inputsLeft_ = 0;
    std::size_t idleTimers_ = 0;
    std::size_t bytes_ = 0;
    std::uint64_t work_ = 0;
    Run run_;
};

} // namespace

bool Run::breaks(std::string_view property) const {
    return std::ranges::any_of(
        verdicts, [&](const PropertyVerdict& verdict) { return verdict.property->name == property && verdict.breach; });
}

Run simulate(const Scenario& scenario, Protocol& protocol) {
    return Simulator(scenario, protocol).run();
}

} // namespace lightcone::protocol
