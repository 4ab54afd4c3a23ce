#include "analysis/lattice/conditions.h"
#include "benchmarks/workloads.h"

#include <lightcone/lattice/census.h>
#include <lightcone/lattice/detection.h>

#include <benchmark/benchmark.h>

namespace lightcone::benchmarks {
namespace {

/// One multicast, and then events that are all concurrent: the most cuts that processes which talk can have.
Execution runAfterAMulticast(std::int64_t processes, std::int64_t events) {
    Trace trace;
    MessageId message;
    for (std::int64_t lane = 0; lane < processes; ++lane) {
        const ProcessId process = trace.addProcess("P" + std::to_string(lane));
        message = lane == 0 ? trace.addMessage(trace.addEvent(process)) : message;
        trace.addReceipt(message, trace.addEvent(process));
        for (std::int64_t count = 1; count < events; ++count) {
            trace.addEvent(process);
        }
    }
    return Execution::of(std::move(trace)).value();
}

/// The arguments are the processes and the events on each.
void countLattice(benchmark::State& state) {
    const Execution execution = runAfterAMulticast(state.range(0), state.range(1));
    for ([[maybe_unused]] auto round : state) {
        const lattice::Census census = lattice::censusOf(execution);
        state.SetLabel((census.cuts ? census.cuts->digits() + " cuts" : "") +
                       (census.linearisations ? "" : " refused"));
    }
}
BENCHMARK(countLattice)->Args({6, 9})->Args({7, 10})->Args({30, 30})->Iterations(1)->Unit(benchmark::kMillisecond);

/// It includes gathering the variables.
void detectConjunction(benchmark::State& state) {
    const Analysis analysis(busyExecution(1'000'000, 8));
    for ([[maybe_unused]] auto round : state) {
        const lattice::Detection found = lattice::detect(
            analysis.execution(),
            conditionOf("all(events > 100000 and events < 110000)", variablesOf(analysis)).value().condition);
        state.SetLabel(found.definitely == true ? "definitely" : "not definitely");
    }
}
BENCHMARK(detectConjunction)->Iterations(1)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace lightcone::benchmarks
