#include "notation/writing/scenario_spelling.h"

#include "base/strings.h"
#include "notation/keywords.h"
#include "notation/writing/spelling.h"

#include <lightcone/protocol/depiction.h>

namespace lightcone {
namespace {

QString spellLane(const protocol::Scenario& scenario, std::size_t lane) {
    return spellProcessName(fromUtf8(scenario.processes[lane].name));
}

QString spellChannel(const protocol::Scenario& scenario, protocol::Channel channel) {
    return spellLane(scenario, channel.from) + " -> " + spellLane(scenario, channel.to);
}

QString spellHyphenated(const std::string& name) {
    const QString text = fromUtf8(name);
    const QString plain = QString(text).replace('-', '_');
    return spellProcessName(plain) == plain ? text : spellText(Text::plain(name));
}

QStringList spellFaults(const protocol::Scenario& scenario) {
    QStringList lines;
    for (const protocol::Partition& partition : scenario.partitions) {
        QStringList words{"partition"};
        for (const std::size_t lane : partition.side) {
            words << spellLane(scenario, lane);
        }
        lines
            << (words << "from" << QString::number(partition.from) << "to" << QString::number(partition.to)).join(' ');
    }
    for (const auto& [key, copies] : scenario.packets) {
        QString line = "packet " + spellChannel(scenario, key.channel) + ' ' + QString::number(key.number);
        for (const Millis takes : copies) {
            line += " takes " + QString::number(takes);
        }
        lines << (copies.empty() ? line + " lost" : line);
    }
    for (const auto& [key, takes] : scenario.timers) {
        lines << "timer " + spellLane(scenario, key.process) + ' ' + QString::number(key.number) + " takes " +
                     QString::number(takes);
    }
    return lines;
}

} // namespace

QString usageOf(const protocol::CallForm& form) {
    QStringList parameters;
    for (const protocol::CallParameter& parameter : form.parameters) {
        parameters << fromUtf8(parameter.name);
    }
    return fromUtf8(form.name) + '(' + parameters.join(", ") + ')';
}

QString spellCall(const protocol::Call& call, const protocol::ProblemKind& problem,
                  const protocol::Scenario& scenario) {
    Operation operation{.name = call.name};
    for (const protocol::CallParameter& parameter : problem.findInput(call.name)->parameters) {
        operation.arguments.push_back(
            protocol::textOf(protocol::withName(call.arguments[operation.arguments.size()], parameter, scenario)));
    }
    return spellOperation(operation);
}

QString spellProtocol(const protocol::Script& script) {
    return "protocol " + (script.isBuiltIn ? fromUtf8(script.name) : spellText(Text::plain(script.name)));
}

QStringList spellNetwork(const protocol::Scenario& scenario) {
    QStringList lines;
    for (const protocol::Channel link : scenario.links) {
        lines << "link " + spellChannel(scenario, link);
    }
    if (scenario.channels) {
        lines << "channels " + keywords::channels[std::to_underlying(*scenario.channels)];
    }
    for (const std::string& flaw : scenario.flaws) {
        lines << "flaw " + spellHyphenated(flaw);
    }
    if (scenario.latency != protocol::Scenario::usualLatency) {
        lines << "latency " + QString::number(scenario.latency);
    }
    for (const auto& [channel, takes] : scenario.latencies) {
        lines << "latency " + spellChannel(scenario, channel) + ' ' + QString::number(takes);
    }
    lines << spellFaults(scenario);
    if (scenario.until) {
        lines << "until " + QString::number(*scenario.until);
    }
    return lines;
}

QString spellScenario(const protocol::Script& script, const protocol::ProblemKind& problem,
                      const protocol::Scenario& scenario) {
    QStringList lines{"lightcone " + QString::number(keywords::formatVersion), spellProtocol(script)};
    for (std::size_t lane = 0; lane < scenario.processes.size(); ++lane) {
        const std::int64_t tokens = scenario.processes[lane].tokens;
        lines << "process " + spellLane(scenario, lane) + (tokens != 0 ? " tokens " + QString::number(tokens) : "");
    }
    lines << "";
    for (const protocol::Input& input : scenario.inputs) {
        lines << spellLane(scenario, input.process) + ": " + spellCall(input.call, problem, scenario) + " at " +
                     QString::number(input.at);
    }
    return (lines << spellNetwork(scenario)).join('\n') + '\n';
}

} // namespace lightcone
