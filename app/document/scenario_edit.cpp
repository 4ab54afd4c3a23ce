#include "document/scenario_edit.h"

#include "analysis/clocks/clock_column.h"
#include "document/author.h"
#include "document/scenario_refusals.h"
#include "notation/reading/scenario_faults.h"
#include "notation/writing/scenario_spelling.h"

#include <algorithm>
#include <array>
#include <ranges>

namespace lightcone {
namespace {

[[noreturn]] void refuse(Cause cause) {
    throw FaultError({.cause = std::move(cause)});
}

/// The library's own edit says whether a name or a clock is allowed, in the words that a drawing would get.
Execution allowed(const Result<Execution>& edit, const Trace& trace) {
    if (!edit) {
        refuse(faults::ImpossibleEdit{.problem = edit.error(), .trace = trace});
    }
    return *edit;
}

void checkCall(const protocol::Call& call, const protocol::Enactment& enactment) {
    const protocol::CallForm* form = enactment.claims.problem->findInput(call.name);
    if (form == nullptr) {
        refuse(faults::OneInputALine{});
    }
    if (!protocol::fits(call, *form, enactment.scenario.processes.size())) {
        refuse(faults::WrongInput{.usage = usageOf(*form)});
    }
}

/// `wanted` without the parts that `shown` has from elsewhere than `given`. Those cannot be changed.
template <class Part>
std::vector<Part> ownParts(std::vector<Part> wanted, const std::vector<Part>& shown, std::vector<Part> given) {
    for (const Part& part : shown) {
        std::vector<Part>& holder = std::ranges::count(given, part) > 0 ? given : wanted;
        const auto found = std::ranges::find(holder, part);
        if (found == holder.end()) {
            refuse(faults::RunMakesEvents{});
        }
        holder.erase(found);
    }
    return wanted;
}

} // namespace

void ScenarioEdit::operator()(const intents::AddProcess& /*intent*/) {
    text_->addProcess(before_->names().freeProcessName());
    attention_.lane = trace().laneCount();
}

void ScenarioEdit::operator()(const intents::RenameProcess& intent) {
    allowed(edits::rename(before_->execution(), intent.process, intent.name), trace());
    text_->renameProcess(intent.process, intent.name);
}

void ScenarioEdit::operator()(const intents::MoveProcess& intent) {
    text_->moveProcess(intent.process, intent.lane);
}

void ScenarioEdit::operator()(const intents::RemoveProcess& intent) {
    text_->removeProcess(intent.process);
}

std::size_t ScenarioEdit::inputOf(EventId event) const {
    return inputsAmong(std::array{event}).front();
}

std::vector<std::size_t> ScenarioEdit::inputsAmong(std::span<const EventId> events) const {
    std::vector<std::size_t> inputs;
    for (const EventId event : events) {
        if (const std::optional<std::size_t> line = enactment().stepOf(event).line) {
            inputs.push_back(*line);
        }
    }
    if (inputs.empty()) {
        refuse(faults::RunMakesEvents{});
    }
    std::ranges::sort(inputs);
    return inputs;
}

void ScenarioEdit::operator()(const intents::GiveInput& intent) {
    checkCall(intent.input.call, enactment());
    attention_.input = text_->addInput(intent.input);
}

void ScenarioEdit::operator()(const intents::ChangeInput& intent) {
    checkCall(intent.call, enactment());
    attention_.input = inputOf(intent.event);
    text_->setInput(inputOf(intent.event), intent.call);
}

void ScenarioEdit::operator()(const intents::MoveEvent& intent) {
    const protocol::Step& step = enactment().stepOf(intent.event);
    if (intent.time == step.at) {
        return;
    }
    if (step.line) {
        text_->setTime(*step.line, std::max<Millis>(intent.time, 0));
        attention_.input = step.line;
    } else if (step.packet) {
        const protocol::Packet& packet = run().packets[*step.packet];
        std::vector<Millis> copies = copiesOf(packet);
        copies[copyOf(step, packet)] = sinceSent(packet, intent.time);
        setCopies(packet, copies);
    } else if (step.timer && step.setBy) {
        text_->setTimer(*step.timer, std::max<Millis>(intent.time - run().steps[*step.setBy].at, 0));
    } else {
        moveRelease(step, intent.time);
    }
}

/// It comes as long after the grant as the request said.
void ScenarioEdit::moveRelease(const protocol::Step& release, Millis time) {
    const std::optional<protocol::Tenure>& tenure = enactment().claims.problem->tenure;
    const Millis granted = release.setBy ? run().steps[*release.setBy].at : 0;
    for (std::optional<std::size_t> index = release.setBy; tenure && index; index = run().steps[*index].previous) {
        if (const protocol::Step& step = run().steps[*index]; step.line && step.stimulus.name == tenure->request) {
            text_->setInput(*step.line,
                            {.name = step.stimulus.name, .arguments = {std::max<Millis>(time - granted, 0)}});
            return;
        }
    }
    refuse(faults::RunMakesEvents{});
}

void ScenarioEdit::operator()(const intents::ShiftEvents& intent) {
    const std::vector<std::size_t> inputs = inputsAmong(intent.events);
    Millis by = intent.by;
    for (const std::size_t input : inputs) {
        by = std::max(by, -scenario().inputs[input].at);
    }
    for (const std::size_t input : inputs) {
        text_->setTime(input, scenario().inputs[input].at + by);
    }
}

void ScenarioEdit::operator()(const intents::RemoveEvent& intent) {
    if (const std::optional<std::size_t> packet = enactment().stepOf(intent.event).packet) {
        (*this)(intents::Lose{.receipt = {.message = MessageId(*packet), .event = intent.event}});
    } else {
        text_->removeInput(inputOf(intent.event));
        attention_.lane = trace().laneOf(trace().processOf(intent.event));
    }
}

void ScenarioEdit::operator()(const intents::RemoveEvents& intent) {
    for (const std::size_t input : inputsAmong(intent.events)) {
        text_->removeInput(input);
    }
}

void ScenarioEdit::operator()(const intents::DuplicateEvents& intent) {
    if (const std::optional<std::size_t> packet = enactment().stepOf(intent.events.front()).packet) {
        (*this)(intents::DuplicateMessage{.message = MessageId(*packet)});
        return;
    }
    const std::vector<std::size_t> inputs = inputsAmong(intent.events);
    const auto timeOf = [this](std::size_t input) { return scenario().inputs[input].at; };
    const Millis by = timeOf(std::ranges::max(inputs, {}, timeOf)) - timeOf(std::ranges::min(inputs, {}, timeOf)) +
                      protocol::Scenario::usualLatency;
    for (const std::size_t index : std::views::reverse(inputs)) {
        protocol::Input copy = scenario().inputs[index];
        copy.at += by;
        const std::size_t place = text_->addInput(copy);
        attention_.input = inputs.size() == 1 ? std::optional(place) : std::nullopt;
    }
}

std::vector<Millis> ScenarioEdit::copiesOf(const protocol::Packet& packet) const {
    const auto stated = scenario().packets.find(packet.key);
    return stated != scenario().packets.end() ? stated->second : std::vector{scenario().latencyOn(packet.key.channel)};
}

std::size_t ScenarioEdit::copyOf(const protocol::Step& step, const protocol::Packet& packet) const {
    // A FIFO channel can hold a copy up but never hasten it, so it is the slowest that is due by then.
    const std::vector<Millis> copies = copiesOf(packet);
    const Millis taken = sinceSent(packet, step.at);
    const auto found = std::ranges::max_element(copies, {}, [&](Millis takes) { return takes <= taken ? takes : -1; });
    return static_cast<std::size_t>(found - copies.begin());
}

Millis ScenarioEdit::sinceSent(const protocol::Packet& packet, Millis time) const {
    return std::max<Millis>(time - run().steps[packet.sender].at, 0);
}

void ScenarioEdit::setCopies(const protocol::Packet& packet, const std::vector<Millis>& copies) {
    if (packet.isPartitioned) {
        refuse(faults::LostInPartition{});
    }
    const bool isUsual = copies == std::vector{scenario().latencyOn(packet.key.channel)};
    text_->setPacket(packet.key, isUsual ? std::nullopt : std::optional(copies));
}

void ScenarioEdit::addCopy(MessageId message, Millis arrival) {
    const protocol::Packet& packet = run().packets[message.index()];
    std::vector<Millis> copies = packet.receivers.empty() ? std::vector<Millis>() : copiesOf(packet);
    copies.push_back(sinceSent(packet, arrival));
    setCopies(packet, copies);
    attention_.packet = packet.key;
}

void ScenarioEdit::operator()(const intents::Deliver& intent) {
    const auto* event = std::get_if<EventId>(&intent.to);
    const edits::Spot spot =
        event != nullptr ? edits::Spot{.process = trace().processOf(*event), .time = before_->timeline().time(*event)}
                         : std::get<edits::Spot>(intent.to);
    const ProcessId addressee = trace().processes()[run().packets[intent.message.index()].key.channel.to];
    if (spot.process != addressee) {
        refuse(faults::WrongAddressee{.process = before_->names().of(addressee)});
    }
    addCopy(intent.message, spot.time);
}

void ScenarioEdit::operator()(const intents::DuplicateMessage& intent) {
    const protocol::Packet& packet = run().packets[intent.message.index()];
    const Millis last = run().steps[packet.receivers.empty() ? packet.sender : packet.receivers.back()].at;
    addCopy(intent.message, last + scenario().latencyOn(packet.key.channel));
}

void ScenarioEdit::operator()(const intents::Lose& intent) {
    const protocol::Packet& packet = run().packets[intent.receipt.message.index()];
    std::vector<Millis> copies = copiesOf(packet);
    copies.erase(copies.begin() +
                 static_cast<std::ptrdiff_t>(copyOf(enactment().stepOf(intent.receipt.event), packet)));
    setCopies(packet, copies);
    attention_.packet = packet.key;
}

void ScenarioEdit::operator()(const intents::RemoveMessage& intent) {
    setCopies(run().packets[intent.message.index()], {});
}

void ScenarioEdit::operator()(const intents::ResetTiming& intent) {
    const auto* event = std::get_if<EventId>(&intent.subject);
    const protocol::Step* step = event != nullptr ? &enactment().stepOf(*event) : nullptr;
    if (step == nullptr) {
        text_->setPacket(run().packets[std::get<MessageId>(intent.subject).index()].key, std::nullopt);
    } else if (step->packet) {
        text_->setPacket(run().packets[*step->packet].key, std::nullopt);
    } else if (step->timer) {
        text_->setTimer(*step->timer, std::nullopt);
    }
}

void ScenarioEdit::operator()(const intents::SetPartition& intent) {
    if (const std::optional<protocol::Partition>& partition = intent.partition;
        partition && (partition->side.empty() || partition->side.size() >= trace().laneCount() ||
                      partition->to <= partition->from)) {
        refuse(faults::PartitionPartsNothing{});
    }
    text_->setPartition(intent.index, intent.partition);
}

void ScenarioEdit::operator()(const intents::SetChannels& intent) {
    if (intent.channels != enactment().channels()) {
        text_->setChannels(intent.channels != enactment().claims.channels ? std::optional(intent.channels)
                                                                          : std::nullopt);
    }
}

void ScenarioEdit::operator()(const intents::Describe& intent) {
    const auto* event = std::get_if<EventId>(&intent.subject);
    if (event == nullptr) {
        refuse(faults::ProtocolOwnsMessages{});
    }
    if (intent.label != text_->label(*event)) {
        text_->setLabel(*event, intent.label);
    }
    keepsNames_ = intent.name == trace().name(*event);
    if (!keepsNames_) {
        allowed(edits::describe(before_->execution(), *event, intent.name, intent.label), trace());
        text_->setName(inputOf(*event), intent.name);
    }
}

void ScenarioEdit::operator()(const intents::Narrate& intent) {
    alterPreamble([&](Preamble& preamble) { preamble.title = intent.title; });
    text_->setRemarks(intent.event, intent.remarks);
}

void ScenarioEdit::restyle(EventId event, const EventLook& look) {
    const EventLook& shown = trace().look(event);
    if (look.turn != shown.turn) {
        refuse(faults::RunMakesEvents{});
    }
    const EventLook given = text_->look(event);
    text_->setLook(event, {.colour = look.colour != shown.colour ? look.colour : given.colour,
                           .shape = look.shape != shown.shape ? look.shape : given.shape,
                           .pin = look.pin,
                           .bars = ownParts(look.bars, shown.bars, given.bars),
                           .asides = ownParts(look.asides, shown.asides, given.asides),
                           .cuts = ownParts(look.cuts, shown.cuts, given.cuts)});
}

void ScenarioEdit::operator()(const intents::Restyle& intent) {
    if (!intent.messages.empty()) {
        refuse(faults::ProtocolOwnsMessages{});
    }
    for (const auto& [event, look] : intent.events) {
        restyle(event, look);
    }
    alterPreamble([&](Preamble& preamble) { preamble.kinds = intent.kinds.value_or(preamble.kinds); });
}

void ScenarioEdit::alterPreamble(const std::function<void(Preamble&)>& alter) {
    Preamble preamble = trace().preamble();
    alter(preamble);
    text_->setPreamble(preamble);
    keepsNames_ = true;
}

void ScenarioEdit::operator()(const intents::SetClock& intent) {
    const auto alter = [&](Trace& altered) { altered.setClocks(intent.process, intent.clocks); };
    text_->restateProcess(intent.process, allowed(edits::apply(before_->execution(), alter), trace()));
    keepsNames_ = true;
}

void ScenarioEdit::operator()(const intents::SetRules& intent) {
    alterPreamble([&](Preamble& preamble) { preamble.rules = intent.rules; });
}

void ScenarioEdit::operator()(const intents::SetNotation& intent) {
    alterPreamble([&](Preamble& preamble) { preamble.notation = intent.notation; });
}

void ScenarioEdit::operator()(const intents::SetOpeningClocks& intent) {
    // No keys mean the usual clocks, but a scenario that names none has none.
    std::vector<std::string> keys = intent.keys;
    for (const ClockKind* kind : keys.empty() ? defaultClocks() : Clocks()) {
        keys.emplace_back(kind->key);
    }
    alterPreamble([&](Preamble& preamble) { preamble.clocks = keys; });
}

void ScenarioEdit::refuseAny(const Intent& intent) {
    if (std::holds_alternative<intents::AddEvent>(intent)) {
        refuse(faults::OneInputALine{});
    }
    const bool sends =
        std::holds_alternative<intents::Send>(intent) || std::holds_alternative<intents::SendLost>(intent);
    refuse(sends ? Cause(faults::ProtocolOwnsMessages{}) : faults::NoDataInScenario{});
}

} // namespace lightcone
