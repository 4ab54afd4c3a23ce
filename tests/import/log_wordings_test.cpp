#include "import/open.h"
#include "language/faults.h"
#include "notation/writing/trace_writer.h"
#include "support/laws.h"
#include "support/random_traces.h"
#include "support/suite.h"
#include "support/traces.h"

#include <lightcone/causality/cones.h>

#include <QJsonDocument>
#include <QJsonObject>

namespace lightcone::testing {
namespace {

/// One event of a run, as a program that keeps its own vector clock would know it.
struct PrintedEvent {
    QString host;
    QString peer; ///< Empty for a local event.
    bool receives = false;
    QString before;
    QString carried;
    QString after;
};

/// A run in which every message brings news, and the order that its clocks prove.
struct PrintedRun {
    std::vector<PrintedEvent> events;
    std::vector<std::vector<int>> trueClocks;
};

QString jsonClock(const std::vector<int>& clock) {
    QJsonObject object;
    for (std::size_t host = 0; host < clock.size(); ++host) {
        object.insert("P" + QString::number(host + 1), clock[host]);
    }
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

PrintedRun randomPrintedRun(bool receivesTick) {
    struct Stamps {
        std::vector<int> printed;
        std::vector<int> standard;
    };
    struct Flight {
        std::size_t from = 0;
        std::size_t to = 0;
        Stamps stamps;
    };
    const std::size_t hosts = 2 + below(3);
    std::vector<Stamps> clocks(hosts, {.printed = std::vector<int>(hosts), .standard = std::vector<int>(hosts)});
    std::vector<Flight> flights;
    PrintedRun run;
    const auto name = [](std::size_t host) { return "P" + QString::number(host + 1); };
    for (std::size_t left = 8 + below(30); left > 0; --left) {
        std::erase_if(flights, [&](const Flight& flight) {
            return flight.stamps.printed[flight.from] <= clocks[flight.to].printed[flight.from];
        });
        const bool receives = !flights.empty() && below(2) == 0;
        const Flight flight = receives ? flights[below(flights.size())] : Flight();
        const std::size_t host = receives ? flight.to : below(hosts);
        Stamps& own = clocks[host];
        PrintedEvent event{.host = name(host), .receives = receives, .before = jsonClock(own.printed)};
        if (receives) {
            std::ranges::transform(own.printed, flight.stamps.printed, own.printed.begin(), std::ranges::max);
            std::ranges::transform(own.standard, flight.stamps.standard, own.standard.begin(), std::ranges::max);
            event.peer = name(flight.from);
            event.carried = jsonClock(flight.stamps.printed);
        }
        own.printed[host] += receivesTick || !receives ? 1 : 0;
        ++own.standard[host];
        if (!receives && below(3) > 0) {
            flights.push_back({.from = host, .to = (host + 1 + below(hosts - 1)) % hosts, .stamps = own});
            event.peer = name(flights.back().to);
        }
        event.after = jsonClock(own.printed);
        run.events.push_back(event);
        run.trueClocks.push_back(own.standard);
    }
    return run;
}

using Wording = QString (*)(const PrintedEvent& event);

QString eitherWay(const PrintedEvent& event, const char* local, const char* send, const char* receive) {
    const char* form = event.receives ? receive : send;
    return QString(event.peer.isEmpty() ? local : form)
        .replace("HOST", event.host)
        .replace("PEER", event.peer)
        .replace("BEFORE", event.before)
        .replace("CARRIED", event.carried)
        .replace("AFTER", event.after);
}

const std::array<Wording, 8> wordings{
    [](const PrintedEvent& e) {
        return eitherWay(e, "[HOST] works AFTER", "[HOST] sends to PEER AFTER", "[HOST] receives from PEER AFTER");
    },
    [](const PrintedEvent& e) {
        return eitherWay(e, "AFTER work at HOST", "AFTER to PEER from HOST", "AFTER from PEER at HOST");
    },
    [](const PrintedEvent& e) {
        return eitherWay(e, "进程HOST处理：AFTER", "进程HOST发送给PEER：AFTER", "进程HOST收到PEER的消息：AFTER");
    },
    [](const PrintedEvent& e) {
        return eitherWay(e, "HOST BEFORE -> AFTER", "HOST to PEER BEFORE -> AFTER",
                         "HOST from PEER BEFORE + CARRIED -> AFTER");
    },
    [](const PrintedEvent& e) {
        return eitherWay(e, "HOST now AFTER was BEFORE", "HOST now AFTER was BEFORE",
                         "HOST now AFTER was BEFORE, from PEER");
    },
    [](const PrintedEvent& e) {
        return eitherWay(e, "HOST puts x {\"x\":7} AFTER", "HOST sends x {\"x\":7} AFTER",
                         "HOST gets x AFTER {\"x\":7}");
    },
    [](const PrintedEvent& e) {
        return eitherWay(e, "HOST work AFTER", "HOST -> PEER sent AFTER", "PEER -> HOST received AFTER");
    },
    [](const PrintedEvent& e) {
        return eitherWay(e, R"({"at":"HOST","old":BEFORE,"new":AFTER})",
                         R"({"node":"PEER","at":"HOST","old":BEFORE,"new":AFTER})",
                         R"({"node":"PEER","at":"HOST","clock":CARRIED,"old":BEFORE,"new":AFTER})");
    },
};

void checkPrintedRun(const PrintedRun& run, Wording wording) {
    QString text;
    for (const PrintedEvent& event : run.events) {
        text += wording(event) + '\n';
    }
    RC_LOG() << text.toStdString();
    const Reading read = openSource({.paths = {"run.txt"}, .text = text.toUtf8()}).value();
    const Trace& trace = read.execution.trace();
    RC_ASSERT(trace.eventCount() == run.events.size());
    for (std::size_t a = 0; a < run.events.size(); ++a) {
        RC_ASSERT(trace.process(trace.processOf(EventId(a))).name == run.events[a].host.toStdString());
        const Cones cones(read.execution.order(), EventId(a));
        for (std::size_t b = a + 1; b < run.events.size(); ++b) {
            RC_ASSERT((cones.relationOf(EventId(b)) == Relation::After) ==
                      std::ranges::equal(run.trueClocks[a], run.trueClocks[b], std::less_equal()));
        }
    }
}

} // namespace

class LogWordingsTest : public QObject {
    Q_OBJECT

private slots:
    static void theRulesFindHostAndClockInAnyWording() {
        QVERIFY(holds([] { checkPrintedRun(randomPrintedRun(true), wordings.at(below(wordings.size()))); }));
    }

    static void aLoggersPrefixIsAFieldOfItsJsonRecord() {
        const QByteArray log = R"(INFO 12:00 {"host":"A","clock":{"A":1},"msg":"asks"}
INFO 12:01 {"host":"B","clock":{"A":1,"B":1},"msg":"hears"})";
        const Reading read = openSource({.paths = {"run.txt"}, .text = log}).value();
        QCOMPARE(read.execution.trace().label(EventId(1), {}), "hears");
        QVERIFY(writeTrace(read.execution).contains(R"(field(prefix, "INFO 12:01"))"));
    }

    static void causesStayCausesWhenReceivesDoNotTick() {
        QVERIFY(holds([] { checkPrintedRun(randomPrintedRun(false), wordings.front()); }));
    }
};

LIGHTCONE_SUITE(LogWordingsTest)

} // namespace lightcone::testing

#include "log_wordings_test.moc"
