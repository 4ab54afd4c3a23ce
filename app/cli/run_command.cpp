#include "analysis/protocols/breaches.h"
#include "base/json.h"
#include "cli/command.h"
#include "cli/scenarios.h"
#include "cli/tables.h"

#include <lightcone/protocol/depiction.h>

namespace lightcone {
namespace {

struct TimedOutput {
    const protocol::Step* step = nullptr;
    const protocol::Call* call = nullptr;
};

std::vector<TimedOutput> outputsOf(const protocol::Run& run) {
    std::vector<TimedOutput> outputs;
    for (const protocol::Step& step : run.steps) {
        for (const protocol::Effect& effect : step.reaction.effects) {
            if (const auto* output = std::get_if<protocol::Output>(&effect)) {
                outputs.push_back({.step = &step, .call = &output->call});
            }
        }
    }
    return outputs;
}

void printRunAsJson(const protocol::Enactment& enactment) {
    const protocol::Run& run = enactment.run;
    print(R"({"messages":)" + QByteArray::number(qulonglong{run.packets.size()}) + R"(,"outputs":[)");
    for (const char* separator = ""; const auto [step, call] : outputsOf(run)) {
        QJsonObject object = jsonOfOutput(*call, enactment);
        object.insert("at", qint64{step->at});
        object.insert("process", fromUtf8(enactment.scenario.processes[step->process].name));
        print(separator + jsonText(object));
        separator = ",";
    }
    QJsonObject properties;
    for (const protocol::PropertyVerdict& verdict : run.verdicts) {
        properties.insert(fromUtf8(verdict.property->name),
                          verdict.isJudged ? QJsonValue(!verdict.breach) : QJsonValue());
    }
    print(R"(],"properties":)" + jsonText(properties) + R"(,"complete":)" +
          jsonText(run.ending == protocol::Run::Ending::ByItself) + "}\n");
}

void printRunAsTable(const protocol::Enactment& enactment) {
    const protocol::Scenario& scenario = enactment.scenario;
    const std::vector<TimedOutput> outputs = outputsOf(enactment.run);
    const auto cellAt = [&](std::size_t row, std::size_t column) {
        const auto [step, call] = outputs[row];
        if (column == 0) {
            return std::to_string(step->at);
        }
        return printable(fromUtf8(column == 1 ? scenario.processes[step->process].name
                                              : protocol::textOf(
                                                    *call, enactment.claims.problem->findOutput(call->name), scenario)))
            .toStdString();
    };
    const TextTable table({Tr::tr("Time"), Tr::tr("Process"), Tr::tr("Output")}, outputs.size(), cellAt);
    table.printTitles();
    for (std::size_t row = 0; row < outputs.size(); ++row) {
        table.printRow(std::array{cellAt(row, 0), cellAt(row, 1), cellAt(row, 2)});
    }
    print("\n");
    printLines({fill(Tr::tr("Messages: %1"), enactment.run.packets.size())});
    for (const protocol::PropertyVerdict& verdict : enactment.run.verdicts) {
        printLines({fromUtf8(verdict.property->name) + ": " + stateOf(verdict),
                    verdict.breach ? "  " + describe(*verdict.breach, scenario) : QString()});
    }
    if (enactment.run.ending == protocol::Run::Ending::AtUntil) {
        printLines({describeEnding(enactment)});
    }
}

void runScenario(const QCommandLineParser& parser) {
    const QString file = argumentsOf(parser, "FILE").front();
    const bool asJson = choiceOf(parser, "format", {"table", "json"}) == "json";
    const std::shared_ptr<const protocol::Enactment> enactment = openScenario(file);
    if (const std::optional<Cause> stop = limitReachedBy(*enactment)) {
        printWarning({.cause = *stop, .file = file});
    }
    asJson ? printRunAsJson(*enactment) : printRunAsTable(*enactment);
}

} // namespace

Command runCommand() {
    return {.name = QLatin1String("run"),
            .summary = [] { return Tr::tr("Run a scenario, and list its outputs and which properties hold."); },
            .declare =
                [](QCommandLineParser& parser) {
                    declareScenario(parser);
                    parser.addOption({"format", Tr::tr("The form of the output."), "table|json"});
                },
            .run = runScenario};
}

} // namespace lightcone
