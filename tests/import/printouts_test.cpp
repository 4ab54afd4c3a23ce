#include "base/strings.h"
#include "import/log/log_faults.h"
#include "import/log/printouts/printout_faults.h"
#include "import/open.h"
#include "support/laws.h"
#include "support/random_traces.h"
#include "support/suite.h"

#include <QTemporaryDir>

namespace lightcone::testing {
namespace {

using ToldClock = std::vector<Count>;

/// An event as the program that printed it knew it.
struct ToldEvent {
    enum Kind : std::uint8_t { Local, Send, Receive };

    Kind kind = Local;
    std::size_t host = 0;
    std::size_t peer = 0;
    std::size_t message = 0;
    ToldClock before;
    ToldClock carried;
    ToldClock after;
    Count lamport = 0;
};

std::vector<ToldEvent> randomToldRun(std::size_t hosts) {
    std::vector last(hosts, ToldEvent{.after = ToldClock(hosts)});
    std::vector<ToldEvent> flights;
    std::vector<ToldEvent> run;
    for (std::size_t step = 0, steps = 20 + below(20); step < steps; ++step) {
        // Each host starts with a send, so that none is silent and every run has messages.
        ToldEvent event{.kind = step < hosts || below(2) == 0 ? ToldEvent::Send : ToldEvent::Local,
                        .host = step < hosts ? step : below(hosts),
                        .message = step};
        event.peer = (event.host + 1 + below(hosts - 1)) % hosts;
        event.carried = ToldClock(hosts);
        if (step >= hosts && !flights.empty() && (step % 4 == 0 || below(3) == 0)) {
            std::swap(flights[below(flights.size())], flights.back());
            const ToldEvent& sent = flights.back();
            event = {.kind = ToldEvent::Receive,
                     .host = sent.peer,
                     .peer = sent.host,
                     .message = sent.message,
                     .carried = sent.after,
                     .lamport = sent.lamport};
            flights.pop_back();
        }
        event.before = event.after = last[event.host].after;
        std::ranges::transform(event.before, event.carried, event.after.begin(), std::ranges::max);
        ++event.after[event.host];
        event.lamport = std::max(event.lamport, last[event.host].lamport) + 1;
        if (event.kind == ToldEvent::Send) {
            flights.push_back(event);
        }
        run.push_back(last[event.host] = event);
    }
    return run;
}

struct ToldSpelling {
    const char* open;
    const char* entry; ///< KEY is the host's name.
    const char* between;
    const char* close;
};

constexpr auto toldSpellings = std::to_array<ToldSpelling>({{"[", "N", ", ", "]"},
                                                            {"[", "N", " ", " ]"},
                                                            {"(", "N", ",", ")"},
                                                            {"<", "N", "; ", ">"},
                                                            {"（", "N", "，", "）"},
                                                            {"map[", "KEY:N", " ", "]"},
                                                            {"[", "{KEY,N}", ",", "]"}});

constexpr auto toldNames = std::to_array<const char*>(
    {"P1 P2 P3 P4", "node-0 node-1 node-2 node-3", "A B C D", "zoe bob mia al", "w7003 w7001 w7004 w7002"});

/// A heading, then a local event, a send and a receive.
constexpr auto toldSentences = std::to_array<std::array<const char*, 4>>({
    {"", "$H works, vector $V", "$H sends $M to $P, vector $V", "$H receives $M from $P, vector $V"},
    {"Simulation begins\n", "$T event at $H: $B => $V", "$T $M sent by $H to $P: $B => $V",
     "$T $M from $P received by $H: $B + $C => $V"},
    {"", "$V $H idles", "$V $H -> $P sent $M", "$V $P -> $H received $M"},
    {"", "$H làm việc, đồng hồ $V", "$H gửi $M cho $P, đồng hồ $V", "$H nhận $M từ $P, đồng hồ $V (nhãn $C)"},
    {"", "节点$H处理任务：$V", "节点$H向节点$P发送$M：$V", "节点$H收到来自节点$P的$M：$V"},
    {"", "Who: $H\nAction: work\nClock: $V", "Who: $H\nAction: send\nTo: $P\nClock: $V",
     "Who: $H\nAction: receive\nFrom: $P\nCarried: $C\nClock: $V"},
    {"peer\twho\twhat\tclock\n", "\t$H\twork\t$V", "$P\t$H\tsend\t$V", "$P\t$H\treceive\t$V"},
    {"", "$T $H (clock $L) works", "$T $H (clock $L) sends $M to $P", "$T $H (clock $L) receives $M from $P"},
    {"", R"({"at":"$H","type":"work","lamport":$L})", R"({"to":"$P","at":"$H","type":"send","id":"$M","lamport":$L})",
     R"({"from":"$P","at":"$H","type":"receive","id":"$M","lamport":$L})"},
});

QString spellTold(const ToldClock& clock, const ToldSpelling& spelling, const QStringList& names) {
    QStringList entries;
    for (qsizetype host = 0; host < std::ssize(clock); ++host) {
        entries << QString(spelling.entry).replace('N', QString::number(clock[host])).replace("KEY", names[host]);
    }
    return spelling.open + entries.join(spelling.between) + spelling.close;
}

void checkToldRun() {
    const std::vector<ToldEvent> run = randomToldRun(2 + below(3));
    const auto& sentences = toldSentences.at(below(toldSentences.size()));
    const ToldSpelling& spelling = toldSpellings.at(below(toldSpellings.size()));
    const QStringList names = QString(toldNames.at(below(toldNames.size()))).split(' ');
    const auto nameOf = [&](std::size_t host) { return names[static_cast<qsizetype>(host)]; };
    QString text = sentences[0];
    for (const ToldEvent& event : run) {
        text += QString(sentences.at(1 + event.kind))
                    .replace("$H", nameOf(event.host))
                    .replace("$P", nameOf(event.peer))
                    .replace("$M", "m" + QString::number(event.message))
                    .replace("$T", "[09:15:" + QString::number(10 + text.count('\n')) + ']')
                    .replace("$L", QString::number(event.lamport))
                    .replace("$B", spellTold(event.before, spelling, names))
                    .replace("$C", spellTold(event.carried, spelling, names))
                    .replace("$V", spellTold(event.after, spelling, names)) +
                '\n';
    }
    RC_LOG() << text.toStdString();
    const Reading read = openSource({.paths = {"run.txt"}, .text = text.toUtf8()}).value();
    const Trace& trace = read.execution.trace();
    RC_ASSERT(trace.eventCount() == run.size());
    std::vector<Records::Entry> logged;
    for (std::size_t index = 0; index < run.size(); ++index) {
        const ToldEvent& event = run[index];
        RC_ASSERT(fromUtf8(trace.process(trace.processOf(EventId(index))).name) == nameOf(event.host));
        trace.records().readClock(EventId(index), logged);
        ToldClock clock(event.after.size());
        for (const auto [host, count] : logged) {
            clock.at(names.indexOf(fromUtf8(trace.process(host).name))) = count;
        }
        const bool isLamport = QString(sentences[1]).contains("$L");
        RC_ASSERT((isLamport ? clock[event.host] == event.lamport : clock == event.after));
    }
}

Reading readPrintout(const QByteArray& text, const std::optional<Correction>& correction = {}) {
    return openSource({.paths = {"run.txt"}, .text = text, .correction = correction}).value();
}

/// Each host in the order of the lanes, with its records' labels.
QString outlineOf(const Reading& read) {
    const Trace& trace = read.execution.trace();
    QStringList hosts;
    for (const ProcessId host : trace.processes()) {
        QStringList labels;
        for (const EventId event : trace.process(host).events) {
            labels << fromUtf8(trace.label(event, {}));
        }
        hosts << fromUtf8(trace.process(host).name) + ": " + labels.join(", ");
    }
    return hosts.join("; ");
}

template <class Kind>
std::ptrdiff_t warningsOfKind(const Reading& read) {
    return std::ranges::count_if(read.provenance.warnings,
                                 [](const Warning& warning) { return warning.fault.cause.is<Kind>(); });
}

} // namespace

class PrintoutsTest : public QObject {
    Q_OBJECT

private slots:
    static void anyRunInAnyWordingHasItsHostsAndClocks() { QVERIFY(holds(checkToldRun)); }

    static void findsHostsAndLabels_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("outline");
        QTest::newRow("lanes follow the entries") << "zed asks [1,0]\namy hears [1,1]\nzed rests [2,0]\namy rests [1,2]"
                                                  << "zed: asks, rests; amy: hears, rests";
        QTest::newRow("names of several words")
            << "Tiến trình 1 gửi a, đồng hồ (1,0)\nTiến trình 2 nhận a, đồng hồ (1,1)"
            << "Tiến trình 1: gửi a; Tiến trình 2: nhận a";
        QTest::newRow("no spaces") << "进程1发送m1，向量时钟：[1,0]\n进程2收到m1，向量时钟：[1,1]"
                                   << "进程1: 发送m1; 进程2: 收到m1";
        QTest::newRow("no names") << "send [1,0]\nwork [0,1]\nreceive [1,2]\nwork [2,0]"
                                  << "P1: send, work; P2: work, receive";
        QTest::newRow("reports")
            << "P1 born [0,0]\nP2 born [0,0]\nP1 sends a [1,0]\nP2 receives a [1,1]\nP1 final [1,0]"
            << "P1: sends a; P2: receives a";
        QTest::newRow("an event that fails to tick")
            << "P1 sends a [1,0]\nP2 receives a [1,1]\nP2 sends b [1,2]\nP2 saves [1,2]"
            << "P1: sends a; P2: receives a, sends b, saves";
        QTest::newRow("titles between steps")
            << "=== Step 1 ===\nP1 sends a [1,0]\n=== Step 2 ===\nP2 receives a [1,1]" << "P1: sends a; P2: receives a";
        QTest::newRow("a column for each entry") << "step,pid,a,b,event\n1,0,1,0,send\n2,1,1,1,receive\n3,0,2,0,work"
                                                 << "0: send, work; 1: receive";
        QTest::newRow("symbols as keys") << "amy asks {:amy=>1, :zed=>0}\nzed hears {:amy=>1, :zed=>1}"
                                         << "amy: asks; zed: hears";
        QTest::newRow("a stamp with its name in brackets")
            << "[LC=1] amy sends to zed\n[LC=2] zed receives from amy (ts=1)\n[LC=2] amy works\n[LC=3] zed works"
            << "amy: sends to zed, works; zed: receives from amy (ts=1), works";
        QTest::newRow("the same sentences above each clock")
            << "Node 1 works\nClock: [1,0]\nNode 2 works\nClock: [0,1]\nNode 1 works\nClock: [2,0]\n"
               "Node 2 works\nClock: [0,2]\nNode 1 works\nClock: [3,0]\nNode 2 works\nClock: [0,3]"
            << "Node 1: works, works, works; Node 2: works, works, works";
        QTest::newRow("a JSON array") << R"([{"id":1,"op":"send","vc":[1,0]},{"id":2,"op":"receive","vc":[1,1]}])"
                                      << "1: send; 2: receive";
    }

    static void findsHostsAndLabels() {
        QFETCH(const QString, text);
        QTEST(outlineOf(readPrintout(text.toUtf8())), "outline");
    }

    static void aFoldersFilesNameTheirHosts() {
        const QTemporaryDir folder;
        for (const auto& [name, text] : {std::pair("amy.log", "09:00 | 0,1 | work\n09:02 | 1,2 | receive\n"),
                                         std::pair("zed.log", "09:01 | 1,0 | send\n09:03 | 2,0 | work\n")}) {
            QFile file(folder.filePath(name));
            QVERIFY(file.open(QIODevice::WriteOnly) && file.write(text) > 0);
        }
        QCOMPARE(outlineOf(openTrace(folder.path()).value()), "zed: send, work; amy: work, receive");
    }

    static void aHostThatTheSampleLacksIsRead() {
        QByteArray text;
        for (int step = 1; step <= 300; ++step) {
            text += "Node 1 works [" + QByteArray::number(step) + ", 0]\n";
        }
        QVERIFY(outlineOf(readPrintout(text + "Node 2 wakes [0, 1]")).endsWith("works; Node 2: wakes"));
    }

    static void repeatedLinesShareOneWarning() {
        const QByteArray run = "P1 sends a [1,0]\nP2 receives a [1,1]\nP2 works [1,2]\n";
        QCOMPARE(warningsOfKind<faults::RunRestarts>(readPrintout(run + run)), 1);
        const Reading read = readPrintout(run + "P2 works [1,2]\nP2 works [1,2]\n");
        QCOMPARE(outlineOf(read), "P1: sends a; P2: receives a, works");
        QCOMPARE(warningsOfKind<faults::RepeatedLines>(read), 1);
    }

    static void aTieIsToldAndACorrectionEndsIt() {
        const QByteArray text = "A x [1,0] [0,1]\nB y [0,1] [1,0]\nA z [2,0] [0,2]\nB z [0,2] [2,0]";
        const Reading tied = readPrintout(text);
        QVERIFY(tied.provenance.shown.isTied);
        QCOMPARE(warningsOfKind<faults::ReadingGuessed>(tied), 1);

        const RecordParts& parts = tied.provenance.shown.records.front();
        QCOMPARE(parts.clock.in(parts.record.text), "[0,1]");
        const Reading corrected =
            readPrintout(text, Correction{.record = parts.record, .clock = parts.clockCandidates.front()});
        QVERIFY(!corrected.provenance.shown.isTied);
        QCOMPARE(outlineOf(corrected), "A: x, z; B: y, z");
    }

    static void aCorrectedLabelHoldsForEveryLine() {
        const QByteArray text = "P1 low asks it [1,0]\nP2 high hears [1,1]";
        const RecordText first{.file = "run.txt", .line = 1, .text = "P1 low asks it [1,0]"};
        QCOMPARE(outlineOf(readPrintout(text, Correction{.record = first, .label = TextRange{.begin = 7, .end = 14}})),
                 "P1: asks it; P2: hears");
    }

    static void otherTextIsNoPrintout() {
        for (const char* text : {"Chapter 1 has 3 parts.\nChapter 2 has 4 parts.\nChapter 3 has 9 parts.\n",
                                 "year,rain\n1,500\n2,520\n3,610\n4,700\n", "Mix (1, 2) cups.\nBake (3, 1) hours.\n",
                                 "GET /a 200 1\nGET /b 200 2\nPUT /a 404 3\nGET /a 200 4\n"}) {
            QVERIFY2(!openSource({.paths = {"a.log"}, .text = text}), text);
        }
    }
};

LIGHTCONE_SUITE(PrintoutsTest)

} // namespace lightcone::testing

#include "printouts_test.moc"
