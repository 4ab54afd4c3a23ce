#include "analysis/protocols/breaches.h"
#include "analysis/protocols/coverage.h"
#include "base/json.h"
#include "base/paths.h"
#include "cli/command.h"
#include "cli/scenarios.h"
#include "export/counterexample.h"
#include "notation/writing/scenario_spelling.h"
#include "script/scripts.h"

#include <lightcone/protocol/depiction.h>

#include <QJsonArray>

namespace lightcone {
namespace {

void declareExplore(QCommandLineParser& parser) {
    declareScenario(parser);
    parser.addOptions({
        {"property", Tr::tr("A property to check; repeat it for more. The default is those that the script promises."),
         "NAME"},
        {"losses", Tr::tr("How many messages one schedule may lose."), "N"},
        {"duplicates", Tr::tr("How many messages one schedule may duplicate."), "N"},
        {"crashes", Tr::tr("How many crashes one schedule may add."), "N"},
        {"timeouts", Tr::tr("How many timers may fire in one schedule."), "N"},
        {"outcomes", Tr::tr("List the distinct results at the end.")},
        {"seconds",
         fill(Tr::tr("How long to search at most. The default is %1."), protocol::SearchRequest::usualTime.count()),
         "N"},
        {{"o", "output"}, Tr::tr("The file to write a counterexample to."), "OUT"},
        {"format", Tr::tr("The form of the output."), "text|json"},
    });
}

/// All that does not depend on the script, so that wrong usage is told before any file is read.
protocol::SearchRequest searchRequestOf(const QCommandLineParser& parser) {
    const auto bound = [&](const QString& option) {
        return parser.isSet(option) ? numberOf("--" + option, parser.value(option), {0, protocol::Bounds::most}) : 0;
    };
    protocol::SearchRequest request{.bounds = {.losses = bound("losses"),
                                               .duplicates = bound("duplicates"),
                                               .crashes = bound("crashes"),
                                               .timeouts = bound("timeouts")},
                                    .listsOutcomes = parser.isSet("outcomes")};
    if (parser.isSet("seconds")) {
        request.time = std::chrono::seconds(numberOf("--seconds", parser.value("seconds"), {1, 1'000'000}));
    }
    return request;
}

std::vector<std::string> propertiesOf(const QCommandLineParser& parser, const protocol::ProblemKind& problem) {
    QStringList known;
    for (const protocol::Property& property : problem.properties) {
        known << fromUtf8(property.name);
    }
    std::vector<std::string> named;
    for (const QString& name : parser.values("property")) {
        if (!known.contains(name.toLower())) {
            failChoice("property", name, known);
        }
        named.push_back(name.toLower().toStdString());
    }
    return named;
}

QJsonObject jsonOfOutcome(const protocol::Outcome& outcome, const protocol::Enactment& enactment) {
    QJsonObject processes;
    for (std::size_t process = 0; process < outcome.size(); ++process) {
        QJsonArray outputs;
        for (const protocol::Call& output : outcome[process]) {
            outputs << jsonOfOutput(output, enactment);
        }
        processes.insert(fromUtf8(enactment.scenario.processes[process].name), outputs);
    }
    return processes;
}

void printSearchAsJson(const protocol::SearchResult& result, const protocol::Enactment& enactment) {
    const auto count = [](std::uint64_t number) { return static_cast<qint64>(number); };
    const QJsonObject bounds{{"losses", count(result.bounds.losses)},
                             {"duplicates", count(result.bounds.duplicates)},
                             {"crashes", count(result.bounds.crashes)},
                             {"timeouts", count(result.bounds.timeouts)}};
    QJsonArray properties;
    for (const std::string& name : result.properties) {
        properties << fromUtf8(name);
    }
    const QJsonValue violated = result.counterexample ? fromUtf8(result.counterexample->property) : QJsonValue();
    print(R"({"complete":)" + jsonText(result.isExhaustive) + R"(,"states":)" + jsonText(count(result.effort.states)) +
          R"(,"violated":)" + jsonText(violated) + R"(,"properties":)" + jsonText(properties) + R"(,"bounds":)" +
          jsonText(bounds) + R"(,"outcomes":[)");
    for (const char* separator = ""; const protocol::Outcome& outcome : result.outcomes) {
        print(separator + jsonText(jsonOfOutcome(outcome, enactment)));
        separator = ",";
    }
    print("]}\n");
}

void printOutcomes(const protocol::SearchResult& result, const protocol::Enactment& enactment) {
    print("\n");
    printLines({result.isExhaustive ? fill(Tr::tr("Outcomes: %1"), result.outcomes.size())
                                    : Tr::tr("The outcomes are not listed, because the search did not finish.")});
    for (const protocol::Outcome& outcome : result.outcomes) {
        QStringList processes;
        for (std::size_t process = 0; process < outcome.size(); ++process) {
            QStringList outputs;
            for (const protocol::Call& output : outcome[process]) {
                outputs << fromUtf8(
                    protocol::textOf(output, enactment.claims.problem->findOutput(output.name), enactment.scenario));
            }
            processes << fromUtf8(enactment.scenario.processes[process].name) + ": " +
                             (outputs.isEmpty() ? "-" : outputs.join(' '));
        }
        printLines({"  " + printable(processes.join(" | "))});
    }
}

void printSearchAsText(const protocol::SearchResult& result, const protocol::Enactment& enactment,
                       const QCommandLineParser& parser) {
    const std::optional<protocol::Counterexample>& example = result.counterexample;
    printLines({verdictOf(result), example ? describe(example->breach, example->scenario) : QString()});
    print("\n");
    printLines(coverageOf(result, enactment.scenario, enactment.claims));
    if (parser.isSet("outcomes")) {
        printOutcomes(result, enactment);
    }
    if (example && !parser.isSet("output")) {
        print('\n' + spellScenario(enactment.script, *enactment.claims.problem, example->scenario).toUtf8());
    }
}

void exploreScenario(const QCommandLineParser& parser) {
    const QString file = argumentsOf(parser, "FILE").front();
    const bool asJson = choiceOf(parser, "format", {"text", "json"}) == "json";
    protocol::SearchRequest request = searchRequestOf(parser);
    const QString output = parser.isSet("output") ? outputOf(parser) : QString();
    const std::shared_ptr<const protocol::Enactment> enactment = openScenario(file);
    request.properties = propertiesOf(parser, *enactment->claims.problem);
    if (!parser.isSet("timeouts")) {
        request.bounds.timeouts = enactment->claims.timeouts;
    }
    if (!output.isEmpty()) {
        orFail(checkOutputs({output}, {file}));
    }

    const protocol::SearchResult result =
        protocol::explore(enactment->scenario, *loadProtocol(enactment->script, enactment->scenario), request);
    asJson ? printSearchAsJson(result, *enactment) : printSearchAsText(result, *enactment, parser);
    if (result.counterexample && !output.isEmpty()) {
        orFail(
            saveCounterexample(output, enactment->script, *enactment->claims.problem, result.counterexample->scenario));
    }
    if (result.ending != protocol::SearchResult::Ending::Complete) {
        endWith(result.counterexample ? ExitStatus::FoundFailure : ExitStatus::Unfinished);
    }
}

} // namespace

Command exploreCommand() {
    return {.name = QLatin1String("explore"),
            .summary = [] { return Tr::tr("Try every schedule of a scenario, to find one that breaks a property."); },
            .declare = declareExplore,
            .run = exploreScenario};
}

} // namespace lightcone
