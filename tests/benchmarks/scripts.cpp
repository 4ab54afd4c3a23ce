#include "script/scripts.h"

#include "notation/reading/trace_reader.h"

#include <QCoreApplication>
#include <QDir>
#include <QProcess>
#include <QTemporaryFile>
#include <benchmark/benchmark.h>

namespace lightcone::benchmarks {
namespace {

QString amongFive(const QString& protocol) {
    return "protocol " + protocol + "\nprocess A\nprocess B\nprocess C\nprocess D\nprocess E\n";
}

QString raftUntil(Millis end) {
    return amongFive("raft") + QString("A: propose(x) at 1500\nA: propose(y) at 2500\nuntil %1\n").arg(end);
}

QString requestsInTurn(int count) {
    QString text = amongFive("ricart-agrawala");
    for (int request = 0; request < count; ++request) {
        text += QString("%1: request(10) at %2\n").arg(QChar('A' + (request % 5))).arg(request * 100);
    }
    return text;
}

double eventsIn(const QString& scenario) {
    return static_cast<double>(readTrace(scenario, {}, protocolLoader({})).value().execution.trace().eventCount());
}

/// The whole command.
void runCommand(benchmark::State& state, QString (*make)()) {
    const QString scenario = make();
    QTemporaryFile file(QDir::temp().filePath("XXXXXX.lightcone"));
    file.open();
    file.write(scenario.toUtf8());
    file.flush();
    for ([[maybe_unused]] auto round : state) {
        QProcess process;
        process.setStandardOutputFile(QProcess::nullDevice());
        process.start(QCoreApplication::applicationDirPath() + "/lightcone", {"run", file.fileName(), "--format=json"});
        if (!process.waitForFinished() || process.exitCode() != 0) {
            state.SkipWithError("the run failed");
        }
    }
    state.counters["events"] = {eventsIn(scenario), benchmark::Counter::kIsIterationInvariantRate};
}
BENCHMARK_CAPTURE(runCommand, mutex, [] { return requestsInTurn(20'000); })
    ->Unit(benchmark::kMillisecond)
    ->UseRealTime();
BENCHMARK_CAPTURE(runCommand, raft, [] { return raftUntil(9'000'000); })->Unit(benchmark::kMillisecond)->UseRealTime();

/// From the text to the trace, with the script loaded anew.
void rerunRaft(benchmark::State& state) {
    const QString scenario = raftUntil(39'500);
    for ([[maybe_unused]] auto round : state) {
        state.counters["events"] = eventsIn(scenario);
    }
}
BENCHMARK(rerunRaft)->Unit(benchmark::kMillisecond);

void loadRaft(benchmark::State& state) {
    const protocol::Script raft = protocolLoader({}).find({.name = "raft"});
    const protocol::Scenario scenario{.processes = std::vector<protocol::Participant>(5)};
    for ([[maybe_unused]] auto round : state) {
        benchmark::DoNotOptimize(loadProtocol(raft, scenario));
    }
}
BENCHMARK(loadRaft)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace lightcone::benchmarks
