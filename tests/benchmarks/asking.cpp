#include "analysis/asking/answers.h"
#include "analysis/query/matches.h"
#include "benchmarks/made_log.h"
#include "import/open.h"

#include <benchmark/benchmark.h>

namespace lightcone::benchmarks {
namespace {

/// Each round has a new analysis, so nothing is left from the one before. The argument is the log's events.
void timeQuestion(benchmark::State& state, const std::function<QuestionAnswer(const AnalysisPtr&)>& question) {
    const Execution execution = orThrow(openSource({.paths = {madeLog(state.range(0), 8)}})).execution;
    for ([[maybe_unused]] auto round : state) {
        const QuestionAnswer answer = question(analyse(execution));
        state.SetLabel(answer.verdict.toStdString());
    }
}

EventSet matchesToTime(const AnalysisPtr& analysis, const QString& query) {
    return matchesOf(*analysis, query).value_or(Matches()).events;
}

/// Every event matches. It includes the query, the vector stamps and the grouping.
void countRaces(benchmark::State& state) {
    timeQuestion(state, [](const AnalysisPtr& analysis) {
        return answerRaces(analysis, matchesToTime(analysis, "step or send or receive"), {}, {});
    });
}
BENCHMARK(countRaces)->Arg(100'000)->Arg(1'000'000)->Iterations(3)->UseRealTime()->Unit(benchmark::kMillisecond);

void checkRule(benchmark::State& state) {
    timeQuestion(state, [](const AnalysisPtr& analysis) {
        EventRule rule{.subjects = {.query = "receive", .events = matchesToTime(analysis, "receive")}};
        rule.causes = Chosen{.query = "send", .events = matchesToTime(analysis, "send")};
        return answerRule(analysis, std::move(rule), {});
    });
}
BENCHMARK(checkRule)->Arg(1'000'000)->Iterations(3)->UseRealTime()->Unit(benchmark::kMillisecond);

void findExchanges(benchmark::State& state) {
    timeQuestion(state,
                 [](const AnalysisPtr& analysis) { return answerShape(analysis, ask::Shape::Exchange, {}, {}); });
}
BENCHMARK(findExchanges)->Arg(1'000'000)->Iterations(3)->UseRealTime()->Unit(benchmark::kMillisecond);

} // namespace
} // namespace lightcone::benchmarks
