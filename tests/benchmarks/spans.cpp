#include "benchmarks/workloads.h"

#include <QApplication>
#include <QTemporaryDir>
#include <benchmark/benchmark.h>

namespace lightcone::benchmarks {
namespace {

/// OTLP, an object a line. Each trace is a tree of calls among eight services whose clocks differ.
QByteArray madeSpans(std::int64_t count, std::int64_t spansInTrace) {
    const QString line = R"({"resourceSpans":[{"resource":{"attributes":[{"key":"service.name","value":{"stringValue":)"
                         R"("service%1"}}]},"scopeSpans":[{"spans":[{"traceId":"%2","spanId":"%3","parentSpanId":"%4",)"
                         R"("name":"GET /items","kind":%5,"startTimeUnixNano":"%6","endTimeUnixNano":"%7",)"
                         R"("attributes":[{"key":"http.status_code","value":{"intValue":"200"}}]}]}]}]})"
                         "\n";
    const auto hex = [](std::int64_t id, int digits) { return QString::number(id, 16).rightJustified(digits, '0'); };
    QByteArray text;
    for (std::int64_t index = 0; index < count; ++index) {
        const std::int64_t place = index % spansInTrace;
        const bool isServer = place % 2 == 0;
        const std::int64_t service = isServer && place > 0 ? 1 + (place / 2 % 7) : 0;
        const std::int64_t start = 1'700'000'000'000'000'000 + (index * 1'000'000) - (service * 400'000);
        const std::int64_t length = place == 0 ? spansInTrace + 3 : 2 - (isServer ? 1 : 0);
        text += fill(line, service, hex(1 + (index / spansInTrace), 32), hex(place + 1, 16),
                     hex(isServer ? place : 1, 16), isServer ? 2 : 3, start, start + (length * 1'000'000))
                    .toUtf8();
    }
    return text;
}

/// From the choice of the file to the end of its first frame. The arguments are all the spans, and those in a trace.
void openSpans(benchmark::State& state) {
    const QTemporaryDir folder;
    QFile file(folder.filePath("spans.jsonl"));
    if (!file.open(QIODevice::WriteOnly) || file.write(madeSpans(state.range(0), state.range(1))) < 0) {
        state.SkipWithError("the spans cannot be written");
    }
    file.close();
    for ([[maybe_unused]] auto round : state) {
        state.PauseTiming();
        const auto window = shownWindow({});
        state.ResumeTiming();
        window->open({.paths = {file.fileName()}});
        QApplication::processEvents();
    }
}
BENCHMARK(openSpans)
    ->Args({40'000, 40'000})
    ->Args({400'000, 400'000})
    ->Args({40'000, 20})
    ->Args({400'000, 20})
    ->Iterations(3)
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);

} // namespace
} // namespace lightcone::benchmarks
