#include "base/strings.h"
#include "import/open.h"
#include "notation/writing/scenario_spelling.h"
#include "script/scripts.h"
#include "support/known_failures.h"
#include "support/program.h"
#include "support/suite.h"

#include <QJsonDocument>
#include <QTemporaryFile>

namespace lightcone::testing {

/// The search, on the built-in protocols.
class FailuresTest : public QObject {
    Q_OBJECT

    using Ending = protocol::SearchResult::Ending;
    using Method = protocol::SearchRequest::Method;

    static std::shared_ptr<const protocol::Enactment> enact(const QByteArray& text) {
        QTemporaryFile file;
        file.open();
        file.write("lightcone 1\n" + text);
        file.close();
        return orThrow(openTrace(file.fileName())).execution.trace().enactment();
    }

    static std::shared_ptr<const protocol::Enactment> exampleOf(const QString& name) {
        return orThrow(openTrace(SOURCE_DIR "/resources/protocols/examples/" + name + ".lightcone"))
            .execution.trace()
            .enactment();
    }

    static protocol::SearchResult search(const protocol::Enactment& enactment, const protocol::SearchRequest& request) {
        return protocol::explore(enactment.scenario, *loadProtocol(enactment.script, enactment.scenario), request);
    }

private slots:
    static void findsAndRunReplays_data() {
        QTest::addColumn<std::size_t>("row");
        for (std::size_t row = 0; row < knownFailures().size(); ++row) {
            QTest::newRow(knownFailures()[row].name) << row;
        }
    }
    static void findsAndRunReplays() {
        QFETCH(const std::size_t, row);
        const KnownFailure known = knownFailures()[row];
        const auto enactment = enact(known.text());
        const protocol::Counterexample example =
            search(*enactment, {.bounds = known.bounds}).counterexample.value_or(protocol::Counterexample());
        QCOMPARE(fromUtf8(example.property), known.property);
        const QString text = spellScenario(enactment->script, *enactment->claims.problem, example.scenario);
        const Ran ran = runProgram({"run", "-", "--format", "json"}, text.toUtf8());
        QCOMPARE(QJsonDocument::fromJson(ran.out.toUtf8())["properties"][known.property], false);
        QVERIFY2(text.count('\n') < 50 && !text.contains(" lost"), qPrintable(text));
    }

    static void givesTheSameCounterexampleEachTime() {
        const auto enactment = enact("protocol raft\nprocess A\nprocess B\nprocess C\nflaw forget-vote\nuntil 900\n");
        const auto found = [&] {
            const protocol::SearchResult result = search(*enactment, {.bounds = {.crashes = 1, .timeouts = 3}});
            return result.counterexample.value_or(protocol::Counterexample()).scenario;
        };
        QVERIFY(!found().inputs.empty());
        QVERIFY(found() == found());
    }

    static void findsNothingInARightProtocol_data() {
        QTest::addColumn<QString>("name");
        for (const QString& name : builtInProtocols()) {
            QTest::newRow(qPrintable(name)) << name;
        }
    }
    static void findsNothingInARightProtocol() {
        QFETCH(const QString, name);
        const auto enactment = exampleOf(name);
        QVERIFY(search(*enactment, {.bounds = {.timeouts = enactment->claims.timeouts}}).ending == Ending::Complete);
    }

    static void reducedAgreesWithPlain_data() { findsNothingInARightProtocol_data(); }
    static void reducedAgreesWithPlain() {
        QFETCH(const QString, name);
        const auto enactment = exampleOf(name);
        // With a loss, the plain search of Paxos or Raft takes too long.
        const std::size_t losses = enactment->claims.problem->name == "consensus" ? 0 : 1;
        for (const protocol::Bounds bounds :
             {protocol::Bounds{.timeouts = enactment->claims.timeouts}, {.losses = losses}}) {
            const auto outcomesBy = [&](Method method) {
                return search(*enactment, {.bounds = bounds, .listsOutcomes = true, .method = method}).outcomes;
            };
            QVERIFY(outcomesBy(Method::Plain) == outcomesBy(Method::Reduced));
            for (const protocol::Property& property : enactment->claims.problem->properties) {
                const auto endingBy = [&](Method method) {
                    return search(*enactment,
                                  {.bounds = bounds, .properties = {std::string(property.name)}, .method = method})
                        .ending;
                };
                QVERIFY2(endingBy(Method::Plain) == endingBy(Method::Reduced), qPrintable(fromUtf8(property.name)));
            }
        }
    }

    /// The Promela model in the benchmarks has as many states.
    static void threeAskersHaveTheStatesThatSpinCounts() {
        const auto enactment = enact("protocol ricart-agrawala\nprocess A\nprocess B\nprocess C\n"
                                     "A: request(1)\nB: request(1)\nC: request(1)\n");
        QCOMPARE(search(*enactment, {.method = Method::Plain}).effort.states, 2822U);
        QVERIFY(search(*enactment, {.method = Method::Reduced}).effort.states < 2822 / 4);
    }
};

LIGHTCONE_SUITE(FailuresTest)

} // namespace lightcone::testing

#include "failures_test.moc"
