#include "analysis/query/event_sweep.h"

#include "import/log/log_faults.h"

#include <QElapsedTimer>
#include <QThread>

#include <atomic>
#include <future>

namespace lightcone {
namespace {

constexpr std::size_t idsInBatch = 64;
constexpr std::size_t idsInLap = 2048;

/// An expression can keep within its steps on each text, and still take hours on a million.
void sweepLap(const EventSet& among, std::size_t start, const BatchTest& test, EventSet& found) {
    constexpr qint64 slowestInMilliseconds = 2000;
    QElapsedTimer timer;
    timer.start();
    std::vector<EventId> batch;
    for (std::size_t first = start; first < start + idsInLap; first += idsInBatch) {
        batch.clear();
        among.forEach([&](EventId event) { batch.push_back(event); }, first, first + idsInBatch);
        if (!batch.empty()) {
            test(batch, found);
        }
        if (timer.hasExpired(slowestInMilliseconds)) {
            throw FaultError({.cause = faults::PatternTooSlow{}});
        }
    }
}

} // namespace

EventSet sweepEvents(const Trace& trace, const EventSet& among, const std::function<BatchTest()>& makeTest,
                     const StillWanted& isWanted) {
    constexpr std::size_t leastIdsForThread = 16 * idsInLap;
    const std::size_t limit = trace.eventIdLimit();
    // A lap is whole words of the set, so no two threads write to one.
    EventSet found(limit);
    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
        const BatchTest test = makeTest();
        for (std::size_t start = next.fetch_add(idsInLap); start < limit && (!isWanted || isWanted());
             start = next.fetch_add(idsInLap)) {
            try {
                sweepLap(among, start, test, found);
            } catch (...) {
                next = limit;
                throw;
            }
        }
    };
    std::vector<std::future<void>> helpers;
    const std::size_t threads = std::min<std::size_t>(limit / leastIdsForThread, QThread::idealThreadCount());
    while (helpers.size() + 1 < threads) {
        helpers.push_back(std::async(std::launch::async | std::launch::deferred, work));
    }
    work();
    for (std::future<void>& helper : helpers) {
        helper.get();
    }
    return found;
}

} // namespace lightcone
