#include "analysis/clocks/value_column.h"
#include "benchmarks/peak_memory.h"
#include "benchmarks/workloads.h"

#include <benchmark/benchmark.h>

#include <random>

namespace lightcone::benchmarks {
namespace {

Operation operationFor(std::string_view type, std::mt19937& random) {
    const std::string number = std::to_string(random() % 1000);
    const bool undoes = random() % 3 == 0;
    if (type == "pn-counter") {
        return {.name = undoes ? "decrement" : "increment", .arguments = {number}};
    }
    if (type == "or-set") {
        return {.name = undoes ? "remove" : "add", .arguments = {"item " + number}};
    }
    if (type == "text") {
        return undoes ? Operation{.name = "delete", .arguments = {number, "2"}}
                      : Operation{.name = "insert", .arguments = {number, "word"}};
    }
    return {.name = "write", .arguments = {"value " + number}};
}

/// With an operation on every event of 8 processes, up to the text of every event's value.
void replayData(benchmark::State& state, const char* type) {
    std::mt19937 random(1);
    Trace trace = busyExecution(state.range(), 8).trace();
    trace.preamble().dataType = type;
    for (std::size_t event = 0; event < trace.eventIdLimit(); ++event) {
        trace.setOperations(EventId(event), {operationFor(type, random)});
    }
    const Analysis analysis(Execution::of(trace).value());
    if (!ValueColumn::fits(trace)) {
        state.SkipWithError("past the limit on replays");
    }
    const PeakMemory peak(state);
    for ([[maybe_unused]] auto round : state) {
        const ValueColumn column(analysis);
        benchmark::DoNotOptimize(&column);
    }
}
BENCHMARK_CAPTURE(replayData, lww, "lww")->Arg(100'000)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(replayData, siblings, "siblings")->Arg(100'000)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(replayData, dotted, "siblings-dotted")->Arg(100'000)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(replayData, counter, "pn-counter")->Arg(100'000)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(replayData, set, "or-set")->Arg(100'000)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(replayData, text, "text")->Arg(10'000)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace lightcone::benchmarks
