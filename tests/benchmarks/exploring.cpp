#include "support/known_failures.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <benchmark/benchmark.h>

namespace lightcone::benchmarks {
namespace {

struct Usage {
    int status = -1;
    double seconds = 0;
    double megabytes = 0;
    double states = 0;
};

/// A whole process, whose peak memory GNU time reports on its last line.
Usage usageIn(const QTemporaryDir& folder, const QStringList& command) {
    QProcess process;
    process.setWorkingDirectory(folder.path());
    QElapsedTimer timer;
    timer.start();
    process.start("/usr/bin/time", QStringList{"-f", "%M"} + command);
    if (!process.waitForFinished(-1)) {
        return {};
    }
    static const QRegularExpression states(R"((?|"states":(\d+)|(\d+) states, stored))");
    return {.status = process.exitCode(),
            .seconds = static_cast<double>(timer.nsecsElapsed()) / 1e9,
            .megabytes = process.readAllStandardError().trimmed().split('\n').last().toDouble() / 1024,
            .states = states.match(QString::fromUtf8(process.readAllStandardOutput())).captured(1).toDouble()};
}

Usage exploreWith(benchmark::State& state, const testing::KnownFailure& scenario, int expectedStatus) {
    const QTemporaryDir folder;
    QFile file(folder.filePath("searched.lightcone"));
    file.open(QIODevice::WriteOnly);
    file.write("lightcone 1\n" + scenario.text());
    file.close();
    Usage usage;
    for ([[maybe_unused]] auto round : state) {
        usage = usageIn(folder, {QCoreApplication::applicationDirPath() + "/lightcone", "explore", file.fileName(),
                                 "--format", "json", "--crashes", QString::number(scenario.bounds.crashes),
                                 "--timeouts", QString::number(scenario.bounds.timeouts)});
        state.SetIterationTime(usage.seconds);
    }
    if (usage.status != expectedStatus) {
        state.SkipWithError("explore gave another answer");
    }
    state.counters["peak_MB"] = usage.megabytes;
    state.counters["states"] = usage.states;
    return usage;
}

Usage exploreAskers(benchmark::State& state, int processes) {
    QByteArray requests;
    for (int process = 0; process < processes; ++process) {
        requests += static_cast<char>('A' + process) + QByteArray(": request(100)\n");
    }
    return exploreWith(state, {.protocol = "ricart-agrawala", .processes = processes, .lines = requests}, 0);
}

/// Only Spin's compiled verifier is timed, with a hash table that just suits the states.
void exploreFourAskers(benchmark::State& state) {
    const QTemporaryDir folder;
    QFile::copy(SOURCE_DIR "/tests/benchmarks/askers.pml", folder.filePath("askers.pml"));
    usageIn(folder, {"spin", "-DN=4", "-a", "askers.pml"});
    usageIn(folder, {"cc", "-O2", "-DSAFETY", "-o", "pan", "pan.c"});
    const Usage spin = usageIn(folder, {"./pan", "-w22", "-E"});
    const Usage own = exploreAskers(state, 4);
    if (spin.status != 0) {
        state.SkipWithError("Spin's verifier did not run");
    }
    state.counters["spin_s"] = spin.seconds;
    state.counters["spin_MB"] = spin.megabytes;
    state.counters["spin_states"] = spin.states;
    state.counters["times_as_fast"] = spin.seconds / own.seconds;
}
BENCHMARK(exploreFourAskers)->Unit(benchmark::kMillisecond)->UseManualTime()->Iterations(5);

void exploreFiveAskers(benchmark::State& state) {
    exploreAskers(state, 5);
}
BENCHMARK(exploreFiveAskers)->Unit(benchmark::kMillisecond)->UseManualTime()->Iterations(1);

void findFailure(benchmark::State& state) {
    const testing::KnownFailure known = testing::knownFailures()[state.range(0)];
    state.SetLabel(known.name);
    exploreWith(state, known, 3);
}
BENCHMARK(findFailure)
    ->DenseRange(0, static_cast<int>(testing::knownFailures().size()) - 1)
    ->Unit(benchmark::kMillisecond)
    ->UseManualTime()
    ->Iterations(1);

} // namespace
} // namespace lightcone::benchmarks
