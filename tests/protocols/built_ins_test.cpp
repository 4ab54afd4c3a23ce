#include "import/open.h"
#include "script/scripts.h"
#include "support/laws.h"
#include "support/random_traces.h"
#include "support/suite.h"
#include "support/traces.h"

#include <QCryptographicHash>

namespace lightcone::testing {
namespace {

using protocol::Scenario;

std::shared_ptr<const protocol::Enactment> exampleOf(const QString& name) {
    return openTrace(":/protocols/examples/" + name + ".lightcone").value().execution.trace().enactment();
}

/// Inputs and delays from any source of choices. With `isHostile`, also losses, duplicates and crashes.
Scenario variedScenario(const protocol::Enactment& example, const std::function<std::size_t(std::size_t)>& choose,
                        bool isHostile) {
    const auto number = [&](std::size_t limit) { return static_cast<std::int64_t>(choose(limit)); };
    const std::size_t processes = 1 + choose(5);
    Scenario scenario{.processes = std::vector<protocol::Participant>(processes, {.tokens = 9}), .until = 60'000};
    for (std::size_t left = 1 + choose(7); left > 0; --left) {
        const protocol::CallForm& form = example.claims.problem->inputs[choose(example.claims.problem->inputs.size())];
        protocol::Input input{
            .process = choose(processes), .call = {.name = std::string(form.name)}, .at = number(1500)};
        for (const protocol::CallParameter& parameter : form.parameters) {
            using enum protocol::CallParameter::Type;
            input.call.arguments.push_back(parameter.type == Value
                                               ? protocol::Argument('v' + std::to_string(left))
                                               : 1 + number(parameter.type == Process ? processes : 300));
        }
        scenario.inputs.push_back(input);
    }
    for (std::size_t left = choose(12); left > 0; --left) {
        const protocol::PacketKey key{.channel = {.from = choose(processes), .to = choose(processes)},
                                      .number = 1 + choose(4)};
        // A synchronous protocol counts on its answers coming in time.
        const Millis takes = number(example.claims.isSynchronous ? 190 : 900);
        scenario.packets[key].assign(isHostile ? choose(3) : 1, takes);
    }
    for (std::size_t left = isHostile ? choose(3) : 0; left > 0; --left) {
        const protocol::Input crash{.process = choose(processes), .call = {.name = "crash"}, .at = number(1500)};
        scenario.inputs.push_back(crash);
        scenario.inputs.push_back(
            {.process = crash.process, .call = {.name = "restart"}, .at = crash.at + number(900)});
    }
    if (example.claims.problem->name == "consensus") {
        scenario.until = 4000;
    }
    return scenario;
}

/// All that a saved scenario can depend on: when each step happens, what it sends, which timers it sets, what it
/// outputs.
QByteArray courseOf(const protocol::Run& run) {
    std::string course;
    for (const protocol::Step& step : run.steps) {
        course += '\n' + std::to_string(step.at) + ' ' + std::to_string(step.process);
        for (const protocol::Effect& effect : step.reaction.effects) {
            if (const auto* sent = std::get_if<protocol::Send>(&effect)) {
                course += ' ' + sent->kind + '>' + std::to_string(sent->to);
            } else if (const auto* timer = std::get_if<protocol::SetTimer>(&effect)) {
                course += ' ' + timer->name + '+' + std::to_string(timer->delay);
            } else if (const auto* output = std::get_if<protocol::Output>(&effect)) {
                course += ' ' + output->call.name;
                for (const protocol::Argument& argument : output->call.arguments) {
                    course += ':' + protocol::textOf(argument);
                }
            }
        }
    }
    return QByteArray::fromStdString(course);
}

void checkPromises(const protocol::Enactment& example, bool isHostile) {
    const Scenario scenario = variedScenario(example, below, isHostile);
    const protocol::Run run = protocol::simulate(scenario, *loadProtocol(example.script, scenario));
    RC_LOG() << courseOf(run).toStdString();
    for (const protocol::PropertyVerdict& verdict : run.verdicts) {
        if (std::ranges::count(example.claims.promises, verdict.property->name) > 0 &&
            !(isHostile && verdict.property->isFinal)) {
            RC_ASSERT(verdict.isJudged);
            RC_ASSERT(!verdict.breach);
        }
    }
}

} // namespace

class BuiltInsTest : public QObject {
    Q_OBJECT

private slots:
    static void eachKeepsItsPromisesWhateverTheDelays_data() {
        QTest::addColumn<QString>("name");
        for (const QString& name : builtInProtocols()) {
            QTest::newRow(qPrintable(name)) << name;
        }
    }

    static void eachKeepsItsPromisesWhateverTheDelays() {
        QFETCH(const QString, name);
        const auto example = exampleOf(name);
        QVERIFY(std::ranges::none_of(example->claims.promises,
                                     [&](const std::string& promise) { return example->run.breaks(promise); }));
        QVERIFY(holds([&] { checkPromises(*example, false); }, 60));
    }

    static void commitAndConsensusStaySafeUnderAnyFault() {
        for (const char* name : {"two-phase-commit", "paxos", "raft"}) {
            QVERIFY2(holds([example = exampleOf(name)] { checkPromises(*example, true); }), name);
        }
    }

    /// A saved scenario must give the same run in every later release. A protocol that has to differ needs a new name.
    static void theirRunsNeverChange() {
        QStringList digests;
        for (const QString& name : builtInProtocols()) {
            const auto example = exampleOf(name);
            QByteArray courses = courseOf(example->run);
            const auto choose = [state = std::uint64_t{1}](std::size_t limit) mutable {
                state = (state * 6364136223846793005U) + 1442695040888963407U;
                return static_cast<std::size_t>((state >> 33U) % limit);
            };
            const std::function<std::size_t(std::size_t)> choices = choose;
            for (std::size_t round = 0; round < 24; ++round) {
                Scenario scenario = variedScenario(*example, choices, round % 2 == 1);
                if (const std::size_t flaw = round / 2 % 4; flaw < example->claims.flaws.size()) {
                    scenario.flaws = {example->claims.flaws[flaw]};
                }
                courses += courseOf(protocol::simulate(scenario, *loadProtocol(example->script, scenario)));
            }
            digests << name + ' ' + QCryptographicHash::hash(courses, QCryptographicHash::Sha256).toHex().left(16);
        }
        const QString pinned = contentsOf(SOURCE_DIR "/tests/protocols/pinned_runs.txt");
        QVERIFY2(digests.join('\n') == pinned.trimmed(), qPrintable('\n' + digests.join('\n')));
    }

    static void eachStarterWorksInItsOwnScenario() {
        for (const protocol::ProblemKind& problem : protocol::problemKinds()) {
            const Reading starter =
                openTrace(SOURCE_DIR "/resources/protocols/starters/" + fromUtf8(problem.name) + ".lightcone").value();
            const protocol::Enactment& enactment = *starter.execution.trace().enactment();
            QCOMPARE(enactment.claims.problem, &problem);
            QVERIFY2(std::ranges::none_of(enactment.run.verdicts,
                                          [](const auto& verdict) { return verdict.breach.has_value(); }),
                     qPrintable(fromUtf8(problem.name)));
        }
    }
};

LIGHTCONE_SUITE(BuiltInsTest)

} // namespace lightcone::testing

#include "built_ins_test.moc"
