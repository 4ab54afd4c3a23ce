#include "benchmarks/workloads.h"
#include "export/figure/fitting.h"
#include "window/files/figure_preview.h"

#include <QEventLoop>
#include <benchmark/benchmark.h>

namespace lightcone::benchmarks {
namespace {

/// From a choice in the Export dialog to the painted preview of a 16:9 slide.
void exportPreview(benchmark::State& state) {
    const AnalysisPtr analysis = analyse(busyExecution(static_cast<std::size_t>(state.range(0)), 8));
    const ExportJob job{.analysis = analysis,
                        .clocks = defaultClocks(),
                        .layout = layOut(analysis, defaultClocks()),
                        .fit = findFit("16:9")};
    FigurePreview preview;
    preview.show();
    QEventLoop waiting;
    QObject::connect(&preview, &FigurePreview::ready, &waiting, &QEventLoop::quit);
    for ([[maybe_unused]] auto round : state) {
        preview.request([job] { return figuresOf(job); });
        waiting.exec();
        preview.repaint();
    }
}
BENCHMARK(exportPreview)->Arg(30)->Arg(200'000)->Unit(benchmark::kMillisecond)->UseRealTime();

} // namespace
} // namespace lightcone::benchmarks
