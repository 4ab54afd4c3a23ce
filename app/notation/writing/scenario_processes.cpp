#include "base/strings.h"
#include "notation/writing/scenario_spelling.h"
#include "notation/writing/scenario_text.h"
#include "notation/writing/spelling.h"

#include <algorithm>
#include <ranges>

namespace lightcone {
namespace {

QString withNameAt(QString statement, qsizetype offset, const QString& name) {
    Scanner scanner(QStringView(statement).sliced(offset));
    readMention(scanner);
    return statement.replace(offset, statement.sliced(offset, scanner.offset()).trimmed().size(),
                             spellProcessName(name));
}

} // namespace

/// A file declares all of its processes or none.
void ScenarioText::declareProcesses() {
    if (rows_.findAll({"process"}).empty()) {
        const std::size_t first = std::min(rows_.after({"protocol"}), headerEnd());
        for (std::size_t lane = 0; lane < trace().laneCount(); ++lane) {
            rows_.insert(first + lane, "process " + spellProcessName(laneName(lane)));
        }
    }
}

std::size_t ScenarioText::rowOf(ProcessId process) const {
    return rows_.findAll({"process"})[trace().laneOf(process)];
}

std::vector<std::size_t> ScenarioText::argumentsNaming(std::size_t input, ProcessId process) const {
    const protocol::Call& call = scenario().inputs[input].call;
    const protocol::Argument number = static_cast<std::int64_t>(trace().laneOf(process) + 1);
    const auto& parameters = enactment().claims.problem->findInput(call.name)->parameters;
    std::vector<std::size_t> places;
    for (std::size_t place = 0; place < parameters.size(); ++place) {
        if (parameters[place].type == protocol::CallParameter::Type::Process && call.arguments[place] == number) {
            places.push_back(place);
        }
    }
    return places;
}

void ScenarioText::addProcess(const std::string& name) {
    declareProcesses();
    rows_.insert(rows_.after({"process"}), "process " + spellProcessName(fromUtf8(name)));
}

void ScenarioText::renameProcess(ProcessId process, const std::string& name) {
    for (std::size_t row = 0; row < rows_.size(); ++row) {
        Scanner details = rows_[row].details();
        const std::vector<Mention> named =
            rows_[row].keyword == "process" ? std::vector{readMention(details)} : processesIn(rows_[row]);
        for (const Mention& mention : std::views::reverse(named)) {
            if (mention.name == names_.of(process)) {
                rows_.replace(row, withNameAt(rows_[row].statement, mention.offset, fromUtf8(name)));
            }
        }
    }
    for (std::size_t input = 0; input < scenario().inputs.size(); ++input) {
        const std::size_t row = rowOfInput(input);
        if (scenario().inputs[input].process == trace().laneOf(process)) {
            rows_.replace(row, withNameAt(rows_[row].statement, 0, fromUtf8(name)));
        }
        for (const std::size_t place : argumentsNaming(input, process)) {
            alter(row, [&](EventLine& line) {
                Operation operation = line.input();
                operation.arguments[place] = name;
                line.setInput(operation);
            });
        }
    }
}

void ScenarioText::moveProcess(ProcessId process, std::size_t lane) {
    declareProcesses();
    rows_.move(rowOf(process), rowOf(trace().processes()[lane]));
}

void ScenarioText::removeProcess(ProcessId process) {
    declareProcesses();
    rows_.replace(rowOf(process), {});
    const std::vector<std::size_t> partitions = rows_.findAll({"partition"});
    for (std::size_t index = partitions.size(); index-- > 0;) {
        protocol::Partition partition = scenario().partitions[index];
        const bool hadIt = partition.side.erase(trace().laneOf(process)) > 0;
        if (hadIt) {
            setPartition(index, partition.side.empty() ? std::nullopt : std::optional(partition));
        }
    }
    for (std::size_t row = 0; row < rows_.size(); ++row) {
        const EventId described =
            rows_[row].keyword == "event" ? names_.findEvent(EventLine(rows_[row].statement).subject()) : EventId();
        if (described && trace().processOf(described) == process) {
            removeWithRemarks(row);
        } else if (std::ranges::count(processesIn(rows_[row]), names_.of(process), &Mention::name) > 0) {
            rows_.replace(row, {});
        }
    }
    for (std::size_t input = 0; input < scenario().inputs.size(); ++input) {
        if (scenario().inputs[input].process == trace().laneOf(process) || !argumentsNaming(input, process).empty()) {
            removeInput(input);
        }
    }
}

void ScenarioText::restateProcess(ProcessId process, const Execution& execution) {
    declareProcesses();
    const std::int64_t tokens = scenario().processes[trace().laneOf(process)].tokens;
    const std::size_t row = rowOf(process);
    rows_.replace(row, Speller(execution).statement(Subject::of(process)) +
                           (tokens != 0 ? " tokens " + QString::number(tokens) : QString()));
}

} // namespace lightcone
