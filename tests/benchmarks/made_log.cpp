#include "benchmarks/made_log.h"

#include <lightcone/clocks/vector_clock.h>

#include <QFile>
#include <QTemporaryDir>

#include <deque>
#include <fstream>
#include <random>

namespace lightcone::benchmarks {

namespace {

void writeLog(std::ostream& out, std::size_t events, std::size_t hosts, bool hasFields) {
    std::mt19937 random(1);
    std::vector clocks(hosts, VectorClock::zeros(hosts));
    std::vector<std::deque<VectorClock>> inboxes(hosts);
    for (std::size_t number = 0; number < events; ++number) {
        const std::size_t host = random() % hosts;
        const auto kind = random() % 3;
        const char* label = "step ";
        if (kind == 0 && !inboxes[host].empty()) {
            clocks[host].merge(inboxes[host].front());
            inboxes[host].pop_front();
            label = "receive ";
        }
        clocks[host].tick(host);
        if (kind == 1) {
            inboxes[(host + 1 + (random() % (hosts - 1))) % hosts].push_back(clocks[host]);
            label = "send ";
        }
        out << "node" << host << " {";
        const char* comma = "";
        for (std::size_t other = 0; other < hosts; ++other) {
            if (clocks[host][other] > 0) {
                out << std::exchange(comma, ", ") << "\"node" << other << "\":" << clocks[host][other];
            }
        }
        out << "}\n" << label << number;
        if (hasFields) {
            out << " key=k" << number % 101 << " size=" << number % 997;
        }
        out << '\n';
    }
}

void writePrintout(std::ostream& out, std::size_t events, std::size_t hosts) {
    struct Message {
        std::size_t number = 0;
        std::size_t from = 0;
        VectorClock stamp;
    };
    std::mt19937 random(1);
    std::vector clocks(hosts, VectorClock::zeros(hosts));
    std::vector<std::deque<Message>> inboxes(hosts);
    for (std::size_t number = 0; number < events; ++number) {
        const std::size_t host = random() % hosts;
        const auto kind = random() % 3;
        clocks[host].tick(host);
        out << "Process " << host + 1;
        if (kind == 0 && !inboxes[host].empty()) {
            const Message& message = inboxes[host].front();
            clocks[host].merge(message.stamp);
            out << " receives m" << message.number << " from Process " << message.from + 1;
            inboxes[host].pop_front();
        } else if (kind == 1) {
            const std::size_t peer = (host + 1 + (random() % (hosts - 1))) % hosts;
            inboxes[peer].push_back({.number = number, .from = host, .stamp = clocks[host]});
            out << " sends m" << number << " to Process " << peer + 1;
        } else {
            out << " does some work";
        }
        for (std::size_t entry = 0; entry < hosts; ++entry) {
            out << (entry == 0 ? ", vector clock: [" : ", ") << clocks[host][entry];
        }
        out << "]\n";
    }
}

} // namespace

QString madeLog(std::size_t events, std::size_t hosts, MadeAs form) {
    static const QTemporaryDir folder;
    const QString ending = form == MadeAs::Printout ? "txt" : "log";
    QString path =
        folder.filePath(QString("%1x%2-%3.%4").arg(events).arg(hosts).arg(static_cast<int>(form)).arg(ending));
    if (!QFile::exists(path)) {
        std::ofstream out(QFile(path).filesystemFileName());
        if (form == MadeAs::Printout) {
            writePrintout(out, events, hosts);
        } else {
            writeLog(out, events, hosts, form == MadeAs::WithFields);
        }
    }
    return path;
}

} // namespace lightcone::benchmarks
