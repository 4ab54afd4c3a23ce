#include "notation/reading/scenario_reader.h"

#include "base/strings.h"
#include "notation/keywords.h"
#include "notation/reading/scenario_faults.h"
#include "notation/reading/syntax_faults.h"
#include "notation/writing/scenario_spelling.h"

#include <lightcone/protocol/depiction.h>

namespace lightcone {
namespace {

using protocol::Scenario;

constexpr Range durations{.min = 0, .max = limits::time.max};

void expectWord(Scanner& scanner, const char* word) {
    scanner.choice({word});
}

/// A name that may hold hyphens, as those of protocols and flaws do.
Mention readHyphenated(Scanner& scanner) {
    const qsizetype offset = scanner.offset();
    const std::optional<QString> quoted = scanner.quoted();
    const QString name = quoted ? *quoted : scanner.signedWord();
    if (name.isEmpty()) {
        scanner.fail(faults::ExpectedName{});
    }
    return {.name = name, .offset = offset};
}

/// A number if it is spelled as one, so that a script can count with it.
protocol::Argument argumentOf(const Operation& operation, std::size_t index, const protocol::CallParameter& parameter) {
    const std::string& typed = operation.arguments[index];
    const std::optional<std::int64_t> number = operation.number(index);
    const bool isNumber =
        number && (parameter.type != protocol::CallParameter::Type::Value || std::to_string(*number) == typed);
    return isNumber ? protocol::Argument(*number) : normalName(fromUtf8(typed));
}

} // namespace

bool ScenarioReader::isScenario(QStringView text) {
    for (qsizetype at = text.indexOf(u"protocol", 0, Qt::CaseInsensitive); at >= 0;) {
        const qsizetype start = text.first(at).lastIndexOf(u'\n') + 1;
        const qsizetype next = text.indexOf(u'\n', at);
        const qsizetype end = next >= 0 ? next : text.size();
        Scanner scanner(text.sliced(start, end - start));
        const bool startsWithIt = scanner.acceptKeyword(QLatin1String("protocol"));
        if (startsWithIt && !scanner.at(':') && !Scanner(scanner).acceptArrow()) {
            return true;
        }
        at = text.indexOf(u"protocol", end, Qt::CaseInsensitive);
    }
    return false;
}

ScenarioReader::ScenarioReader(TraceBuilder& builder) : builder_(&builder) {
    builder.trace().preamble() = protocol::scenarioPreamble();
}

std::optional<Subject> ScenarioReader::acceptStatement(Scanner& scanner) {
    // In the order of their keywords.
    static constexpr std::array readers{
        &ScenarioReader::readProtocol,  &ScenarioReader::readLatency, &ScenarioReader::readPacket,
        &ScenarioReader::readTimer,     &ScenarioReader::readLink,    &ScenarioReader::readChannels,
        &ScenarioReader::readPartition, &ScenarioReader::readFlaw,    &ScenarioReader::readUntil};
    const qsizetype index = keywords::scenarioStatements.indexOf(Scanner(scanner).word().toLower());
    if (index < 0) {
        return std::nullopt;
    }
    statement_ = readMention(scanner);
    (this->*readers.at(index))(scanner);
    return Subject{.kind = Subject::Kind::Scenario, .index = static_cast<std::size_t>(statement_.offset)};
}

void ScenarioReader::stateOnce(const std::vector<std::size_t>& details) {
    const bool isFirst = stated_.emplace(statement_.name.toLower(), details).second;
    if (!isFirst) {
        throw ReadError(statement_.offset, faults::Repeated{.keyword = statement_.name.toLower()});
    }
}

ProcessId ScenarioReader::readProcess(Scanner& scanner) {
    return builder_->useProcess(readProcessName(scanner));
}

std::pair<ProcessId, ProcessId> ScenarioReader::readEnds(Scanner& scanner) {
    const ProcessId from = readProcess(scanner);
    const bool hasArrow = scanner.acceptArrow();
    if (!hasArrow) {
        scanner.fail(faults::ExpectedSign{.sign = "->"});
    }
    return {from, readProcess(scanner)};
}

protocol::Channel ScenarioReader::channelOf(std::pair<ProcessId, ProcessId> ends) const {
    return {.from = laneOf(ends.first), .to = laneOf(ends.second)};
}

void ScenarioReader::readProtocol(Scanner& scanner) {
    stateOnce();
    const Mention named = readHyphenated(scanner);
    const bool isFile = named.name.endsWith(".lua", Qt::CaseInsensitive);
    script_ = {.name = (isFile ? named.name : named.name.toLower()).toStdString(), .isBuiltIn = !isFile};
    scriptOffset_ = named.offset;
}

void ScenarioReader::readLatency(Scanner& scanner) {
    Scanner ahead = scanner;
    const bool isQuoted = ahead.quoted().has_value();
    ahead.word();
    if (isQuoted || ahead.acceptArrow()) {
        const auto ends = readEnds(scanner);
        stateOnce({ends.first.index(), ends.second.index()});
        additions_.emplace_back([this, ends, takes = scanner.number(durations)](Scenario& scenario) {
            scenario.latencies[channelOf(ends)] = takes;
        });
    } else {
        stateOnce();
        additions_.emplace_back([takes = scanner.number(durations)](Scenario& scenario) { scenario.latency = takes; });
    }
}

void ScenarioReader::readPacket(Scanner& scanner) {
    const auto ends = readEnds(scanner);
    const auto number = static_cast<std::size_t>(scanner.number(limits::step));
    stateOnce({ends.first.index(), ends.second.index(), number});
    std::vector<Millis> copies;
    for (bool arrives = scanner.choice({"takes", "lost"}) == 0; arrives;
         arrives = scanner.acceptKeyword(QLatin1String("takes"))) {
        copies.push_back(scanner.number(durations));
    }
    additions_.emplace_back(
        [=, this](Scenario& scenario) { scenario.packets[{.channel = channelOf(ends), .number = number}] = copies; });
}

void ScenarioReader::readTimer(Scanner& scanner) {
    const ProcessId process = readProcess(scanner);
    const auto number = static_cast<std::size_t>(scanner.number(limits::step));
    stateOnce({process.index(), number});
    expectWord(scanner, "takes");
    additions_.emplace_back([=, this, takes = scanner.number(durations)](Scenario& scenario) {
        scenario.timers[{.process = laneOf(process), .number = number}] = takes;
    });
}

void ScenarioReader::readLink(Scanner& scanner) {
    additions_.emplace_back(
        [this, ends = readEnds(scanner)](Scenario& scenario) { scenario.links.insert(channelOf(ends)); });
}

void ScenarioReader::readChannels(Scanner& scanner) {
    stateOnce();
    additions_.emplace_back([channels = static_cast<protocol::Channels>(scanner.choice(keywords::channels))](
                                Scenario& scenario) { scenario.channels = channels; });
}

void ScenarioReader::readPartition(Scanner& scanner) {
    // A process may be called "from", so the word counts only before "T to".
    const auto atTimes = [](Scanner ahead) {
        return ahead.acceptKeyword(QLatin1String("from")) && !ahead.signedWord().isEmpty() &&
               ahead.acceptKeyword(QLatin1String("to"));
    };
    std::vector<ProcessId> side;
    do {
        side.push_back(readProcess(scanner));
        scanner.accept(',');
    } while (!scanner.atEnd() && !atTimes(scanner));
    expectWord(scanner, "from");
    protocol::Partition partition{.from = scanner.number(durations)};
    expectWord(scanner, "to");
    const Scanner end = scanner;
    partition.to = scanner.number(durations);
    if (partition.to < partition.from) {
        end.fail(faults::PartitionEndsFirst{});
    }
    additions_.emplace_back([=, this](Scenario& scenario) {
        scenario.partitions.push_back(partition);
        for (const ProcessId process : side) {
            scenario.partitions.back().side.insert(laneOf(process));
        }
    });
}

void ScenarioReader::readFlaw(Scanner& scanner) {
    flaws_.push_back(readHyphenated(scanner));
    additions_.emplace_back(
        [name = flaws_.back().name.toStdString()](Scenario& scenario) { scenario.flaws.insert(name); });
}

void ScenarioReader::readUntil(Scanner& scanner) {
    stateOnce();
    additions_.emplace_back([until = scanner.number(durations)](Scenario& scenario) { scenario.until = until; });
}

void ScenarioReader::readInput(Scanner& scanner, EventId event) {
    if (!inputs_.empty() && inputs_.back().event == event) {
        scanner.fail(faults::OneInputALine{});
    }
    const qsizetype offset = scanner.offset();
    inputs_.push_back({.event = event, .operation = readOperation(scanner), .offset = offset});
}

void ScenarioReader::finishInput(EventId event, qsizetype offset) {
    if (inputs_.empty() || inputs_.back().event != event) {
        throw ReadError(offset, faults::OneInputALine{});
    }
    if (builder_->trace().at(event).value_or(0) < 0) {
        throw ReadError(offset, faults::InputBeforeStart{});
    }
}

protocol::Call ScenarioReader::callOf(const TypedInput& input, const protocol::ProblemKind& problem) const {
    const Trace& trace = builder_->trace();
    const protocol::CallForm* form = problem.findInput(input.operation.name);
    if (form == nullptr) {
        QStringList usages;
        std::ranges::transform(problem.inputs, std::back_inserter(usages), usageOf);
        throw ReadError(input.offset, faults::UnknownInput{.name = fromUtf8(input.operation.name),
                                                           .problem = fromUtf8(problem.name),
                                                           .inputs = usages.join(", ") + ", crash(), restart()"});
    }
    protocol::Call call{.name = input.operation.name};
    for (std::size_t index = 0; index < std::min(input.operation.arguments.size(), form->parameters.size()); ++index) {
        call.arguments.push_back(argumentOf(input.operation, index, form->parameters[index]));
        if (form->parameters[index].type == protocol::CallParameter::Type::Process) {
            const QString name = fromUtf8(input.operation.arguments[index]);
            const ProcessId process = trace.findProcess(normalName(name));
            if (!process) {
                throw ReadError(input.offset, faults::UnknownProcess{.name = name});
            }
            call.arguments.back() = static_cast<std::int64_t>(laneOf(process) + 1);
        }
    }
    if (input.operation.arguments.size() != form->parameters.size() ||
        !protocol::fits(call, *form, trace.laneCount())) {
        throw ReadError(input.offset, faults::WrongInput{.usage = usageOf(*form)});
    }
    return call;
}

void ScenarioReader::addInputs(protocol::Enactment& enactment) const {
    const Trace& trace = builder_->trace();
    const protocol::ProblemKind& problem = *enactment.claims.problem;
    std::vector<Millis> lastTimes(trace.laneCount());
    std::set<protocol::Call> unique;
    for (const TypedInput& input : inputs_) {
        const std::size_t lane = laneOf(trace.processOf(input.event));
        const protocol::Call call = callOf(input, problem);
        if (problem.findInput(call.name)->isUnique) {
            const bool isFirst = unique.insert(call).second;
            if (!isFirst) {
                throw ReadError(input.offset,
                                faults::Repeated{.keyword = spellCall(call, problem, enactment.scenario)});
            }
        }
        lastTimes[lane] = trace.at(input.event).value_or(lastTimes[lane] + Timeline::defaultGap);
        enactment.scenario.inputs.push_back({.process = lane, .call = call, .at = lastTimes[lane]});
        enactment.inputEvents.push_back(input.event);
    }
}

void ScenarioReader::run(const ProtocolLoader& loader) {
    Trace& trace = builder_->trace();
    if (!loader.find) {
        throw ReadError(scriptOffset_, faults::NoProtocolsHere{});
    }
    if (trace.laneCount() == 0 || trace.laneCount() > Scenario::mostProcesses) {
        throw ReadError(scriptOffset_, faults::ProcessCount{.most = Scenario::mostProcesses});
    }
    protocol::Enactment enactment;
    for (const ProcessId process : trace.processes()) {
        enactment.scenario.processes.push_back({.name = trace.process(process).name, .tokens = tokens_[process]});
    }
    for (const Addition& add : additions_) {
        add(enactment.scenario);
    }
    const Fallible<protocol::Script> script = attempt([&] { return loader.find(script_); });
    if (!script && script.error().file.isEmpty()) {
        throw ReadError(scriptOffset_, script.error().cause);
    }
    enactment.script = orThrow(script);
    const std::unique_ptr<protocol::Protocol> loaded = loader.load(enactment.script, enactment.scenario);
    enactment.claims = loaded->claims();
    for (const Mention& flaw : flaws_) {
        if (std::ranges::count(enactment.claims.flaws, flaw.name.toStdString()) == 0) {
            QStringList offered;
            std::ranges::transform(enactment.claims.flaws, std::back_inserter(offered), fromUtf8);
            throw ReadError(flaw.offset, faults::UnknownFlaw{.name = flaw.name, .flaws = offered.join(", ")});
        }
    }
    addInputs(enactment);
    enactment.run = protocol::simulate(enactment.scenario, *loaded);
    protocol::depict(std::move(enactment), trace);
}

} // namespace lightcone
