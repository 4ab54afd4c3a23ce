#include "benchmarks/made_log.h"

#include <QCoreApplication>
#include <QProcess>
#include <QTemporaryDir>
#include <benchmark/benchmark.h>

#include <fstream>
#include <random>

namespace lightcone::benchmarks {
namespace {

void timeCommand(benchmark::State& state, const QStringList& arguments, int status) {
    for ([[maybe_unused]] auto round : state) {
        QProcess program;
        program.setStandardOutputFile(QProcess::nullDevice());
        program.start(QCoreApplication::applicationDirPath() + "/lightcone", arguments);
        if (!program.waitForFinished(-1) || program.exitCode() != status) {
            state.SkipWithError("the command failed");
        }
    }
}

/// The arguments are the hosts, whether labels keep their numbers, and how many labels in 100 are drawn anew.
void diffLogs(benchmark::State& state) {
    const QTemporaryDir folder;
    const QStringList files{folder.filePath("first.log"), folder.filePath("second.log")};
    std::ifstream made(madeLog(100'000, state.range(0)).toStdString());
    std::ofstream first(files[0].toStdString());
    std::ofstream second(files[1].toStdString());
    std::mt19937 random(1);
    const std::array words{"step", "send", "receive"};
    for (std::string clock, label; std::getline(made, clock) && std::getline(made, label);) {
        label.resize(state.range(1) != 0 ? label.size() : label.find(' '));
        const std::string other = label == words.front() ? words.at(1 + (random() % 2)) : words.front();
        first << clock << '\n' << label << '\n';
        second << clock << '\n' << (std::cmp_less(random() % 100, state.range(2)) ? other : label) << '\n';
    }
    first.close();
    second.close();
    timeCommand(state, QStringList("diff") + files, 3);
}
BENCHMARK(diffLogs)
    ->Args({8, 1, 1})
    ->Args({8, 0, 1})
    ->Args({2, 0, 100})
    ->Iterations(3)
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);

void groupLog(benchmark::State& state) {
    const QTemporaryDir folder;
    std::ofstream log(folder.filePath("runs.log").toStdString());
    for (int run = 0; run < 5000; ++run) {
        log << "=== " << run << " ===\n" << std::ifstream(madeLog(run % 100 == 0 ? 21 : 20, 4).toStdString()).rdbuf();
    }
    log.close();
    timeCommand(state, {"group", folder.filePath("runs.log")}, 0);
}
BENCHMARK(groupLog)->Iterations(3)->UseRealTime()->Unit(benchmark::kMillisecond);

} // namespace
} // namespace lightcone::benchmarks
