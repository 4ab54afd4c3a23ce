// Built with ThreadSanitizer, which would report on an uninstrumented Qt Test, so this is a plain program.
#include <lightcone/clocks/atomic_lamport_clock.h>
#include <lightcone/logging/logger.h>

#include <iostream>
#include <map>
#include <sstream>
#include <thread>
#include <vector>

namespace {

using lightcone::Count;
constexpr std::size_t threads = 8;

bool clockGivesNoStampTwice() {
    constexpr Count rounds = 40'000;
    lightcone::AtomicLamportClock clock;
    std::vector<std::vector<Count>> given(threads);
    std::atomic<bool> lagged = false;
    {
        std::vector<std::jthread> workers;
        workers.reserve(threads);
        for (std::vector<Count>& own : given) {
            workers.emplace_back([&clock, &lagged, &own] {
                for (Count round = 0; round < rounds; ++round) {
                    own.push_back(clock.tick());
                    const Count carried = round % 2 == 0 ? own.back() + 5 : round;
                    own.push_back(clock.receive(carried));
                    if (own.back() <= carried) {
                        lagged = true;
                    }
                }
            });
        }
    }
    std::vector<Count> all;
    for (const std::vector<Count>& own : given) {
        lagged = lagged || !std::ranges::is_sorted(own);
        all.insert(all.end(), own.begin(), own.end());
    }
    std::ranges::sort(all);
    const bool repeated = std::ranges::adjacent_find(all) != all.end();
    std::cout << all.size() << " stamps; repeated: " << repeated << "; lagged: " << lagged << '\n';
    return !repeated && !lagged;
}

/// All threads share two loggers, which share a stream.
bool loggersWriteWholeRecordsInOrder() {
    constexpr Count rounds = 300;
    std::stringstream text;
    lightcone::LogStream stream(text);
    lightcone::Logger web(stream, "web");
    lightcone::Logger db(stream, "db");
    std::atomic<bool> isRight = true;
    {
        std::vector<std::jthread> workers;
        workers.reserve(threads);
        for (std::size_t worker = 0; worker < threads; ++worker) {
            workers.emplace_back([&] {
                for (Count round = 0; round < rounds; ++round) {
                    const bool asked = db.receive("x", web.send("x"));
                    const bool answered = web.receive("x", db.send("x"));
                    db.tick("x");
                    if (!asked || !answered) {
                        isRight = false;
                    }
                }
            });
        }
    }
    text.ignore(lightcone::logging::header.size());
    std::map<std::string, Count> counts;
    for (std::string host, stamp, label; text >> host && std::getline(text, stamp) && std::getline(text, label);) {
        const Count due = ++counts[host];
        auto clock = lightcone::logging::clockIn(stamp).value_or(lightcone::logging::NamedClock());
        isRight = isRight && clock[host] == due && label == "x";
    }
    std::cout << counts["web"] + counts["db"] << " records; right: " << isRight << '\n';
    return isRight && counts["web"] == 2 * threads * rounds && counts["db"] == 3 * threads * rounds;
}

} // namespace

int main() {
    return clockGivesNoStampTwice() && loggersWriteWholeRecordsInOrder() ? 0 : 1;
}
