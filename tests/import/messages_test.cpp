#include "import/log/arrows.h"
#include "import/log/log_faults.h"
#include "import/log/verbs.h"
#include "import/open.h"
#include "notation/logged.h"
#include "notation/writing/trace_writer.h"
#include "support/laws.h"
#include "support/played_run.h"
#include "support/random_traces.h"
#include "support/suite.h"
#include "support/traces.h"

#include <lightcone/clocks/vector_stamps.h>

#include <array>

namespace lightcone::testing {
namespace {

using Wordings = std::array<const char*, 3>; ///< By kind of record, with NAME and PEER in them.
using Namer = std::function<QString(const PlayedRecord&)>;

QString sentenceFor(const PlayedRecord& record, const Wordings& wording, const QString& name) {
    return QString(wording.at(std::to_underlying(record.kind)))
        .replace("NAME", name)
        .replace("PEER", QString::number(record.peer + 1));
}

Execution readAsPrintout(const PlayedRun& run, Records::Stamps stamps, const Wordings& wording, const Namer& nameOf) {
    LogBuilder builder(1);
    builder.beginFile("x.log");
    builder.beginPrintout(stamps);
    qsizetype line = 0;
    for (const PlayedRecord& record : run) {
        std::vector<Records::Entry> clock;
        clock.reserve(record.vector.size());
        for (const Count count : record.vector) {
            clock.push_back({.host = builder.hostOf('P' + std::to_string(clock.size() + 1), 1), .count = count});
        }
        const ProcessId host = clock[record.host].host;
        if (stamps == Records::Stamps::Lamport) {
            clock = {{.host = host, .count = record.lamport}};
        }
        builder.setLabel(builder.add(host, clock, ++line), sentenceFor(record, wording, nameOf(record)).toStdString());
    }
    LogDraft draft = std::move(builder).finish();
    return inferArrows(draft);
}

QString uniqueName(const PlayedRecord& record) {
    return QString::number(100 + record.send);
}

/// Every record's vector along the arrows is the one that it logged.
bool givesBackClocks(const Execution& execution, const PlayedRun& run) {
    const VectorStamps stamps = VectorStamps::standard(execution);
    for (std::size_t place = 0; place < run.size(); ++place) {
        if (stamps[EventId(place)] != VectorClock(run[place].vector)) {
            return false;
        }
    }
    return true;
}

/// Lines of a host, a Lamport stamp and words.
Reading readStamped(const QByteArray& text) {
    return openSource({.paths = {"x.log"}, .text = text, .pattern = R"((?<host>\w+) (?<lamport>\d+) (?<event>.*))"})
        .value();
}

constexpr Wordings plainWording{"works", "sends mNAME to PPEER", "receives mNAME from PPEER"};

} // namespace

class MessagesTest : public QObject {
    Q_OBJECT

private slots:
    static void knowsVerbs() {
        const std::vector<std::pair<const char*, Verb>> labels{
            {"received message 'hello' sent by P1", Verb::Receive},
            {"m1, sent by P1, is delivered", Verb::Deliver},
            {"Msg sent from proc", Verb::Send},
            {"MSG_SENT", Verb::Send},
            {"onReceive", Verb::Receive},
            {"prints \"got it\"", Verb::Other},
            {"cannot deliver m2", Verb::Other},
            {"received m2, not delivered", Verb::Receive},
            {"sender starts a sentence", Verb::Other},
            {"GỬI m1", Verb::Send},
            {"nha\u0323\u0302n m1", Verb::Receive},
            {"xác nhận đơn hàng", Verb::Other},
            {"收到P1发送的消息", Verb::Receive},
            {"发送方启动", Verb::Other},
        };
        for (const auto& [label, verb] : labels) {
            QVERIFY2(verbOf(label) == verb, label);
        }
    }

    static void namesAreTheArrowsWhateverTheClocksSay() {
        QVERIFY(holds([] {
            const auto wording = oneOf(std::to_array<Wordings>({
                plainWording,
                {"idle", "sent \"item NAME\" to node PEER", "received message 'item NAME' sent by PPEER"},
                {"{work,7}", "{sending,{hello,NAME}}", "{received,{hello,NAME}}"},
                {"tick", "SEND #NAME successfully", "RECV #NAME"},
                {"sự kiện nội bộ", "gửi tin nhắn mNAME đến PPEER", "nhận được tin nhắn mNAME từ PPEER"},
                {"内部事件", "向进程PEER发送消息“你好NAME”", "收到来自进程PEER的消息“你好NAME”"},
            }));
            const auto stamps = oneOf(std::array{Records::Stamps::Vector, Records::Stamps::Lamport});
            const PlayedRun run = playRun(false, oneOf(std::array{Habit::Right, Habit::NeverMerges}));
            RC_PRE(pairsOf(run).size() > 1);
            const Execution execution = readAsPrintout(run, stamps, wording, uniqueName);
            RC_ASSERT(pairsOf(execution.trace()) == pairsOf(run));
            RC_ASSERT(execution.trace().eventCount() == run.size());
            RC_ASSERT(std::ssize(execution.trace().messages()) ==
                      std::ranges::count(run, PlayedRecord::Kind::Send, &PlayedRecord::kind));
        }));
    }

    static void reusedNamesAndBarePeersPairInChannelOrder() {
        QVERIFY(holds([] {
            const auto wording = oneOf(std::to_array<Wordings>({{"works", "ping sent to PPEER", "got ping from PPEER"},
                                                                {"works", "sends to PPEER", "receives from PEER"}}));
            const auto stamps = oneOf(std::array{Records::Stamps::Vector, Records::Stamps::Lamport});
            const PlayedRun run = playRun(true);
            RC_ASSERT(pairsOf(readAsPrintout(run, stamps, wording, uniqueName).trace()) == pairsOf(run));
        }));
    }

    static void rightClocksAreNotOverruled() {
        QVERIFY(holds([] {
            const PlayedRun run = playRun(false);
            // Each host numbers its own sends and its own receives, which only look like names.
            std::map<std::pair<std::size_t, PlayedRecord::Kind>, int> counts;
            const Namer ownCount = [&](const PlayedRecord& record) {
                return QString::number(++counts[{record.host, record.kind}]);
            };
            const auto wording =
                oneOf(std::to_array<Wordings>({{"job NAME", "send job NAME", "receive job NAME"},
                                               {"works", "ping sent to PPEER", "got ping from PPEER"}}));
            RC_ASSERT(givesBackClocks(readAsPrintout(run, Records::Stamps::Vector, wording, ownCount), run));
        }));
    }

    static void deliveryCountsAndLostMessagesHaveAHeading() {
        const Reading read = readStamped("A 1 broadcast m1\nB 1 receive m1\nB 2 deliver m1\nA 2 deliver m1\n"
                                         "B 3 send m2 to A\n");
        const Trace& trace = read.execution.trace();
        QVERIFY(pairsOf(trace) == Pairs({{0, 2}, {0, 3}}));
        QCOMPARE(trace.name(MessageId(1)), "m2");
        QVERIFY(trace.heading(MessageId(1)) == trace.findProcess("A"));
    }

    static void aReceiveMayQuoteItsSendsStamp() {
        const Reading read = readStamped("A 1 send\nA 2 send\nB 3 received timestamp 2\nB 4 received timestamp 1\n");
        QVERIFY(pairsOf(read.execution.trace()) == Pairs({{1, 2}, {0, 3}}));
    }

    static void saysWhyAnArrowIsLacking() {
        const auto onlyWarning = [](const QByteArray& text) {
            const std::vector<Warning> warnings = readStamped(text).provenance.warnings;
            return warnings.empty() ? Cause() : warnings.front().fault.cause;
        };
        QVERIFY(onlyWarning("A 1 send\nB 2 receive\n").is<faults::NoMessageNamed>());
        QVERIFY(onlyWarning("A 1 send m1\nB 2 got m1 from A\nB 3 got m7 from A\n").is<faults::ReceiveUnsent>());
        QVERIFY(onlyWarning("A 1 got m2\nA 2 send m1\nB 3 got m1\nB 4 send m2\n").is<faults::MessageLoop>());
    }

    static void aPatternNeedsNeitherClockNorHost() {
        const Reading read = openSource({.paths = {"east.log"},
                                         .text = "ask;k1;;noon\nanswer;k2;k1;\n",
                                         .pattern = R"((?<event>\w+);(?<send>\w*);(?<receive>\w*);(?<time>.*))"})
                                 .value();
        const Trace& trace = read.execution.trace();
        QCOMPARE(trace.lane(0).name, "east");
        QVERIFY(pairsOf(trace) == Pairs({{0, 1}}));
        QCOMPARE(trace.records().fields(EventId(0)).size(), 2U);
        QVERIFY(executionOf(writeTrace(read.execution)).trace().records().stamps() == Records::Stamps::None);
    }

    static void aPatternTakesAnySpellingOfAClock() {
        for (const QByteArray text : {"b got m1 [1, 1]\nb idle [1, 2]\na send m1 [1, 0]\n",
                                      "b got m1 [{a,1},{b,1}]\nb idle [{a,1},{b,2}]\na send m1 [{a,1}]\n"}) {
            const Reading read =
                openSource({.paths = {"x.log"}, .text = text, .pattern = R"((?<host>\w) (?<event>.*?) (?<clock>\[.*))"})
                    .value();
            QVERIFY(pairsOf(read.execution.trace()) == Pairs({{2, 0}}) && read.provenance.warnings.empty());
            QCOMPARE(read.execution.trace().lane(0).name, "a");
        }
    }

    static void usualLayoutsTakeNamesOnlyWhereTheyTellMore() {
        const auto arrowsOf = [](QByteArray text) {
            return openSource({.paths = {"x.log"}, .text = text.replace('\'', '"')})
                ->execution.trace()
                .records()
                .arrows();
        };
        QVERIFY(arrowsOf("a {'a':1}\nsend m1\nb {'a':1,'b':1}\ngot m1\n") == Records::Arrows::ByClocks);
        QVERIFY(arrowsOf("a {'a':1}\nsend m1\nb {'b':1}\ngot m1\n") == Records::Arrows::ByNames);
    }

    static void savingKeepsStampsAndArrows() {
        const Execution read = readStamped("A 4 send ping to B\nB 2 got ping\nA 5 send 'a b' to B\n").execution;
        const Execution saved = executionOf(writeTrace(read));
        QCOMPARE(writeTrace(saved), writeTrace(read));
        QVERIFY(saved.trace().records().arrows() == Records::Arrows::ByNames);
        QCOMPARE(spellLoggedClock(saved.trace(), eventIn(saved, "b1")), "2");
        QVERIFY(exportedAs("log", saved).value.contains(R"(B {"A":1, "B":1})"));
    }
};

LIGHTCONE_SUITE(MessagesTest)

} // namespace lightcone::testing

#include "messages_test.moc"
