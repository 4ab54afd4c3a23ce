#include "benchmarks/made_log.h"
#include "benchmarks/peak_memory.h"
#include "benchmarks/workloads.h"
#include "window/view/diagram_view.h"

#include <QApplication>
#include <QFile>
#include <QTemporaryDir>

#include <fstream>
#include <thread>

namespace lightcone::benchmarks {
namespace {

using namespace std::chrono_literals;
using FollowClock = std::chrono::steady_clock;

void copyRecords(std::istream& from, std::ostream& to, std::size_t records) {
    std::string line;
    for (std::size_t lines = 0; lines < 2 * records; ++lines) {
        std::getline(from, line);
        to << line << '\n';
    }
    to.flush();
}

double millisecondsSince(FollowClock::time_point then) {
    return std::chrono::duration<double, std::milli>(FollowClock::now() - then).count();
}

double percentileOf(std::vector<double> values, std::size_t percent) {
    std::ranges::sort(values);
    return values[(values.size() - 1) * percent / 100];
}

/// Repaints sixty times a second while a thread appends 10,000 records a second. A frame includes all else that the
/// window's thread does. The lag is how long the oldest record of each update has waited in the file.
void followLog(benchmark::State& state) {
    constexpr std::size_t lot = 100;
    constexpr std::size_t lots = 1000;
    constexpr auto pause = 10ms;
    const auto first = static_cast<std::size_t>(state.range());
    const QTemporaryDir folder;
    const QString path = folder.filePath("growing.log");
    std::ifstream whole(QFile(madeLog(first + (lot * lots), 8)).filesystemFileName());
    std::ofstream growing(QFile(path).filesystemFileName());
    copyRecords(whole, growing, first);
    const auto window = shownWindow({});
    const PeakMemory peak(state);
    window->open({.paths = {path}});
    QApplication::processEvents();

    const FollowClock::time_point start = FollowClock::now();
    const std::jthread writer([&] {
        for (std::size_t written = 0; written < lots; ++written) {
            std::this_thread::sleep_until(start + (written * pause));
            copyRecords(whole, growing, lot);
        }
    });
    std::vector<double> frames;
    std::vector<double> updates;
    std::vector<double> lags;
    std::size_t shown = first;
    for ([[maybe_unused]] auto round : state) {
        while (shown < first + (lot * lots) && FollowClock::now() < start + 120s) {
            const FollowClock::time_point began = FollowClock::now();
            window->view().viewport()->update();
            QApplication::processEvents();
            QApplication::sendPostedEvents(nullptr, QEvent::UpdateRequest);
            frames.push_back(millisecondsSince(began));
            if (const std::size_t records = window->document().trace().records().size(); records != shown) {
                updates.push_back(frames.back());
                lags.push_back(millisecondsSince(start + ((shown - first) / lot * pause)));
                shown = records;
            }
            std::this_thread::sleep_until(began + 16ms);
        }
        state.SetIterationTime(percentileOf(frames, 50) / 1000);
    }
    if (shown != first + (lot * lots)) {
        state.SkipWithError("not every record was shown");
        return;
    }
    state.counters["p95_ms"] = percentileOf(frames, 95);
    state.counters["update_frame_ms"] = percentileOf(updates, 50);
    state.counters["lag_ms"] = percentileOf(lags, 50);
    state.counters["worst_lag_ms"] = percentileOf(lags, 100);
}
BENCHMARK(followLog)->Arg(10'000)->Arg(1'000'000)->Iterations(1)->UseManualTime()->Unit(benchmark::kMillisecond);

} // namespace
} // namespace lightcone::benchmarks
