#include "support/played_run.h"

#include "support/random_traces.h"

#include <algorithm>

namespace lightcone::testing {
namespace {

/// Takes one of the sends that are on their way.
std::size_t takeSend(const PlayedRun& run, std::vector<std::size_t>& flying, bool isFifo) {
    const std::size_t chosen = oneOf(flying);
    const auto taken = std::ranges::find_if(flying, [&](std::size_t send) {
        return isFifo ? run[send].host == run[chosen].host && run[send].peer == run[chosen].peer : send == chosen;
    });
    const std::size_t send = *taken;
    flying.erase(taken);
    return send;
}

} // namespace

PlayedRun playRun(bool isFifo, Habit habit) {
    const std::size_t hosts = 2 + below(3);
    std::vector<PlayedRecord> latest(hosts, {.vector = std::vector<Count>(hosts)});
    std::vector<std::size_t> flying;
    PlayedRun run;
    for (const std::size_t size = 20 + below(30); run.size() < size;) {
        const std::size_t roll = run.size() < hosts ? 0 : below(5);
        const bool receives = roll > 2 && !flying.empty();
        const std::size_t send = receives ? takeSend(run, flying, isFifo) : run.size();
        const std::size_t anyHost = run.size() < hosts ? run.size() : below(hosts);
        const std::size_t host = receives ? run[send].peer : anyHost;
        PlayedRecord record{.host = host, .send = send, .vector = latest[host].vector, .lamport = latest[host].lamport};
        if (receives) {
            record.kind = PlayedRecord::Kind::Receive;
            record.peer = run[send].host;
            if (habit != Habit::NeverMerges) {
                std::ranges::transform(record.vector, run[send].vector, record.vector.begin(), std::ranges::max);
                record.lamport = std::max(record.lamport, run[send].lamport);
            }
            record.vector[record.peer] += habit == Habit::RaisesSender ? 1 : 0;
        } else if (roll > 0) {
            record.kind = PlayedRecord::Kind::Send;
            record.peer = (host + 1 + below(hosts - 1)) % hosts;
            flying.push_back(send);
        }
        ++record.vector[host];
        ++record.lamport;
        latest[host] = run.emplace_back(record);
    }
    return run;
}

Pairs pairsOf(const PlayedRun& run) {
    Pairs pairs;
    for (std::size_t place = 0; place < run.size(); ++place) {
        if (run[place].kind == PlayedRecord::Kind::Receive) {
            pairs.emplace(run[place].send, place);
        }
    }
    return pairs;
}

Pairs pairsOf(const Trace& trace) {
    Pairs pairs;
    for (const auto& [message, event] : trace.receipts()) {
        pairs.emplace(trace.sender(message).index(), event.index());
    }
    return pairs;
}

QByteArray logOf(const PlayedRun& run, const std::function<QString(const PlayedRecord&)>& wordsOf) {
    QString text;
    for (const PlayedRecord& record : run) {
        QStringList entries;
        for (const Count count : record.vector) {
            entries << QString("\"P%1\":%2").arg(entries.size() + 1).arg(count);
        }
        text += QString("P%1 {%2} %3\n").arg(record.host + 1).arg(entries.join(','), wordsOf(record));
    }
    return text.toUtf8();
}

} // namespace lightcone::testing
