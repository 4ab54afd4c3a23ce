#include "import/log/log_faults.h"
#include "import/open.h"
#include "support/laws.h"
#include "support/played_run.h"
#include "support/random_traces.h"
#include "support/suite.h"

#include <algorithm>
#include <array>

namespace lightcone::testing {
namespace {

Reading readWhole(QByteArray text, Source source = {}) {
    source.paths = {"x.log"};
    source.text = text.replace('\'', '"');
    return openSource(source).value();
}

QByteArray bareLogOf(const PlayedRun& run) {
    return logOf(run, [](const PlayedRecord& record) {
        return QString(std::array{"work", "send", "receive"}.at(std::to_underlying(record.kind)));
    });
}

template <Sayable Kind>
bool warnsOnlyOf(const Reading& read) {
    return read.provenance.warnings.size() == 1 && read.provenance.warnings.front().fault.cause.is<Kind>();
}

} // namespace

/// One cause gives one warning.
class LogCausesTest : public QObject {
    Q_OBJECT

private slots:
    static void aMistypedEntryCostsOnlyItsOwnArrow() {
        QVERIFY(holds(
            [] {
                PlayedRun run = playRun(true);
                const Pairs right = pairsOf(readWhole(bareLogOf(run)).execution.trace());
                // It cites a record that has heard of a later one of its own host.
                std::vector<std::pair<std::size_t, std::size_t>> slips;
                for (std::size_t place = 0; place < run.size(); ++place) {
                    const std::size_t host = run[place].host;
                    for (std::size_t later = place; later < run.size(); ++later) {
                        if (run[later].host != host && run[later].vector[host] > run[place].vector[host]) {
                            slips.emplace_back(place, later);
                        }
                    }
                }
                RC_PRE(!slips.empty());
                const auto [slip, cited] = oneOf(slips);
                run[slip].vector[run[cited].host] = run[cited].vector[run[cited].host];
                const Reading read = readWhole(bareLogOf(run));
                RC_ASSERT(warnsOnlyOf<faults::ClockLoop>(read));
                RC_ASSERT(read.provenance.warnings.front().event == EventId(slip));
                Pairs changed;
                std::ranges::set_symmetric_difference(right, pairsOf(read.execution.trace()),
                                                      std::inserter(changed, changed.end()));
                for (const auto& [send, receive] : changed) {
                    RC_ASSERT(receive == slip);
                }
            },
            50));
    }

    static void namesTheRuleOfAProgramThatRaisesTheSender() {
        const Reading read = readWhole("a {'a':1} send\nb {'a':2,'b':1} receive\nb {'a':2,'b':2} send\n"
                                       "a {'a':2,'b':3} receive\na {'a':3,'b':3} send\nb {'a':4,'b':3} receive\n");
        QVERIFY(warnsOnlyOf<faults::SenderRaised>(read));
        QVERIFY(pairsOf(read.execution.trace()) == Pairs({{0, 1}, {2, 3}, {4, 5}}));
    }

    static void anyClocksOpen() {
        QVERIFY(holds(
            [] {
                PlayedRun run = playRun(false, oneOf(std::array{Habit::Right, Habit::RaisesSender}));
                for (std::size_t slips = below(10); slips > 0; --slips) {
                    std::vector<Count>& clock = run[below(run.size())].vector;
                    clock[below(clock.size())] = below(15);
                }
                const Reading read =
                    readWhole(bareLogOf(run), {.pattern = R"((?<host>\w+) (?<clock>\S+) (?<event>.*))"});
                RC_ASSERT(read.execution.trace().records().size() == run.size());
            },
            50));
    }

    static void aRunWrittenTwiceSaysSoOnceAndSplits() {
        QVERIFY(holds(
            [] {
                const PlayedRun first = playRun(false);
                const PlayedRun second = playRun(false);
                RC_PRE(std::ranges::count(first, 0U, &PlayedRecord::host) > 1);
                const QByteArray text = bareLogOf(first) + bareLogOf(second);
                const Reading whole = readWhole(text);
                RC_PRE(first.front().vector.size() == second.front().vector.size());
                RC_ASSERT(warnsOnlyOf<faults::RunRestarts>(whole) && whole.provenance.canSplit);
                RC_ASSERT(whole.provenance.warnings.front().fault.place.line == std::ssize(first) + 1);
                RC_ASSERT(whole.execution.trace().records().size() == first.size() + second.size());
                const Reading part = readWhole(text, {.run = 2, .splitsRestarts = true});
                RC_ASSERT(part.provenance.runs == 2 && part.provenance.warnings.empty());
                RC_ASSERT(pairsOf(part.execution.trace()) == pairsOf(readWhole(bareLogOf(second)).execution.trace()));
                RC_ASSERT(readWhole(text, {.splitsRestarts = true}).provenance.problemCount() == 0U);
            },
            20));
    }

    static void oneHostsCrashIsNoSecondRun() {
        QVERIFY(!readWhole("a {'a':1} x\nb {'b':1} x\na {'a':2} x\na {'a':1} x\nb {'b':2} x\n").provenance.canSplit);
    }

    static void aTailIsAnExcerpt() {
        QVERIFY(holds(
            [] {
                const PlayedRun run = playRun(false);
                const Reading read = readWhole(bareLogOf({run.begin() + 10, run.end()}));
                RC_ASSERT(warnsOnlyOf<faults::LogExcerpt>(read) && read.provenance.problemCount() == 0U);
            },
            30));
    }

    static void countersMayStartAtZero() {
        QVERIFY(readWhole("a {'a':0} up\nb {'b':0} up\na {'a':1} x\nb {'a':1,'b':1} y\n").provenance.warnings.empty());
    }

    static void aStackTraceBelongsToItsRecord() {
        const QByteArray stack = "java.io.IOException: gone\n\tat Db.get(Db.java:7)\n\tat Web.run(Web.java:3)";
        for (const QByteArray& text : QByteArrayList{"a {'a':1}\nfailed\n" + stack + "\na {'a':2}\nretry\n",
                                                     "failed\n" + stack + "\na {'a':1}\nretry\na {'a':2}\n",
                                                     "a {'a':1} failed\n" + stack + "\n9:30 a {'a':2} retry\n"}) {
            const Reading read = readWhole(text);
            const Trace& trace = read.execution.trace();
            QVERIFY(read.provenance.warnings.empty());
            QCOMPARE(trace.label(EventId(0), {}), "failed");
            QCOMPARE(trace.records().fields(EventId(0)).at(0).value, stack.toStdString());
        }
    }

    static void countsProblemsBeyondThoseListed() {
        const Provenance provenance = readWhole(QByteArray("a {'a':1}\nx\n").repeated(301)).provenance;
        QCOMPARE(provenance.warnings.size(), 201U);
        QCOMPARE(provenance.problemCount(), 300U);
    }
};

LIGHTCONE_SUITE(LogCausesTest)

} // namespace lightcone::testing

#include "log_causes_test.moc"
