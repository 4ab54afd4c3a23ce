#include <lightcone/trace/checks.h>

#include <algorithm>

namespace lightcone {
namespace {

std::optional<Problem> checkClocks(const Trace& trace, ProcessId process) {
    const ClockSettings& clocks = trace.process(process).clocks;
    if (!clocks.vector.empty() && clocks.vector.size() != trace.laneCount()) {
        return WrongVectorLength{process};
    }
    const Count largestEntry = clocks.vector.empty() ? 0 : std::ranges::max(clocks.vector);
    for (const OutOfRange& number : std::initializer_list<OutOfRange>{
             {.value = static_cast<std::int64_t>(clocks.step), .range = limits::step},
             {.value = static_cast<std::int64_t>(clocks.start), .range = limits::count},
             {.value = static_cast<std::int64_t>(largestEntry), .range = limits::count},
             {.value = clocks.skew, .range = limits::time},
             {.value = clocks.drift, .range = limits::drift},
             {.value = clocks.uncertainty, .range = {.min = 0, .max = limits::time.max}},
         }) {
        if (!number.range.contains(number.value)) {
            return number;
        }
    }
    return std::nullopt;
}

std::optional<BadOperation> checkOperation(const Operation& operation, std::string_view dataType) {
    using enum BadOperation::Flaw;
    const Signature* signature = findSignature(operation.name);
    if (signature == nullptr) {
        return BadOperation{.flaw = Unknown};
    }
    const auto& types = signature->dataTypes;
    if (!types.empty() && std::ranges::find(types, dataType) == types.end()) {
        return BadOperation{.flaw = dataType.empty() ? NeedsData : WrongDataType};
    }
    if (const std::size_t given = operation.arguments.size();
        given > signature->parameters.size() ||
        (given < signature->parameters.size() && !signature->parameters[given].isOptional)) {
        return BadOperation{.flaw = ArgumentCount};
    }
    for (std::size_t index = 0; index < operation.arguments.size(); ++index) {
        const std::optional<Range> range = signature->parameters[index].range;
        const std::optional<std::int64_t> number = operation.number(index);
        if (range && (!number || !range->contains(*number))) {
            return BadOperation{.flaw = BadNumber, .argument = index};
        }
        if (const auto& choices = signature->parameters[index].choices;
            !choices.empty() &&
            std::ranges::none_of(choices, [&](std::string_view word) { return operation.chooses(index, word); })) {
            return BadOperation{.flaw = BadChoice, .argument = index};
        }
    }
    return std::nullopt;
}

std::optional<Problem> checkOperations(const Trace& trace) {
    using enum BadOperation::Flaw;
    Millis corrected = 0;
    Count missing = 0;
    for (const auto& [event, operations] : trace.operations()) {
        for (std::size_t index = 0; index < operations.size(); ++index) {
            const Operation& operation = operations[index];
            if (const auto bad = checkOperation(operation, trace.preamble().dataType)) {
                return BadOperation{.flaw = bad->flaw, .event = event, .operation = index, .argument = bad->argument};
            }
            if (!findSignature(operation.name)->repeats &&
                std::ranges::count(std::span(operations).first(index), operation.name, &Operation::name) > 0) {
                return BadOperation{.flaw = Repeated, .event = event, .operation = index};
            }
            corrected += operation.name == ops::jump || operation.name == ops::slew
                             ? std::abs(operation.number(0).value_or(0))
                             : 0;
            if (corrected > limits::totalCorrection) {
                return BadOperation{.flaw = TooMuchCorrection, .event = event, .operation = index};
            }
        }
        missing += trace.missing(event);
        if (missing > limits::totalMissing) {
            return TooLarge{};
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Problem> checkContents(const Trace& trace) {
    const std::size_t events = trace.eventCount();
    if (trace.laneCount() > limits::processes || events > limits::events ||
        events * trace.laneCount() > limits::vectorEntries) {
        return TooLarge{};
    }
    for (const ProcessId process : trace.processes()) {
        if (auto problem = checkClocks(trace, process)) {
            return problem;
        }
    }
    if (const std::int64_t prune = trace.preamble().data.prune; !limits::prune.contains(prune)) {
        return OutOfRange{.value = prune, .range = limits::prune};
    }
    return checkOperations(trace);
}

} // namespace lightcone
