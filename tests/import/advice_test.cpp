#include "import/log/advice/lacks.h"
#include "import/log/advice/pattern_maker.h"
#include "import/log/advice/pieces.h"
#include "import/log/advice/survey.h"
#include "import/open.h"
#include "support/program.h"
#include "support/suite.h"

namespace lightcone::testing {

class AdviceTest : public QObject {
    Q_OBJECT

    /// Each record's host, as that pattern reads the text.
    static QString readWith(const QString& pattern, const QByteArray& text) {
        const Fallible<Reading> read = openSource({.paths = {"x.log"}, .text = text, .pattern = pattern});
        if (!read) {
            return pattern + ": " + read.error().cause.sentence();
        }
        const Trace& trace = read->execution.trace();
        QStringList records;
        for (std::size_t index = 0; index < trace.records().size(); ++index) {
            records << QString::fromStdString(trace.process(trace.processOf(EventId(index))).name);
        }
        return records.join(' ');
    }

private slots:
    static void namesWhatATextLacks() {
        const auto lackOf = [](const char* text) { return surveyOf(text, {}).lack; };
        QVERIFY(lackOf("Dear diary\nit rained\n").is<faults::NoClockOnAnyLine>());
        QVERIFY(lackOf("tick [1,0]\ntick [2,0]\ntick [0,1]\n").is<faults::NoHostBesideClocks>());
        QVERIFY(lackOf("P1 [10000000000000000,0]\nP2 [0,1]\n").is<faults::CounterTooLarge>());
        QVERIFY(lackOf("A 1 x\nB 1 y\nA 2 z\nB 5 w\n").is<faults::OnlyNumbers>());
        QCOMPARE(lackOf("P1 [1,0]\n\nP2 [0,1,0]\nP1 [2,0]\n").sentence(),
                 "Its clocks differ in length: line 3 has 3 entries, where most have 2.");
    }

    static void aSuggestedPatternReadsItsText_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("hosts");
        const auto row = [](const char* name, const char* text, const char* hosts) {
            QTest::newRow(name) << QByteArray(text) << hosts;
        };
        row("sentence", "P1 starts [1, 0]\nP1 tells P2 [2, 0]\nP2 hears P1 [2, 1]\nP2 ends [2, 2]\n", "P1 P1 P2 P2");
        row("two clocks", "up on A: (0,0) -> (1,0)\nout on A: (1,0) -> (2,0)\nin on B: (0,0) -> (2,1)\n", "A A B");
        row("clock first", "{ann:1} ann wakes\n{bob:1} bob wakes\n{ann:2, bob:1} ann's turn\n", "ann bob ann");
        row("chinese", "进程1开始，时钟[1,0]\n进程2开始，时钟[0,1]\n进程1结束，时钟[2,0]\n", "1 2 1");
        row("json",
            "{\"t\":9,\"pid\":0,\"vc\":[1,0]}\n{\"t\":9,\"pid\":1,\"vc\":[0,1]}\n{\"t\":9,\"pid\":0,\"vc\":[2,0]}\n",
            "0 1 0");
        row("blocks", "Who: P1\nDid: up\nVC: [1,0]\n\nWho: P2\nDid: up\nVC: [0,1]\n\nWho: P1\nDid: down\nVC: [2,0]\n",
            "P1 P2 P1");
        row("lamport", "A|1|put\nB|2|got\nB|3|put\nA|4|got\n", "A B B A");
        row("no clock", "A sends x\nB receives x\nB sends y\nA receives y\n", "A B B A");
    }

    static void aSuggestedPatternReadsItsText() {
        QFETCH(const QByteArray, text);
        QFETCH(const QString, hosts);
        const std::string sample = text.toStdString();
        QCOMPARE(readWith(patternFor(surveyOf(sample, {}).records, sample), text), hosts);
    }

    static void aCommandGivesTheCauseAndAPatternForTheShell() {
        const QByteArray text = "east's 7 put\nwest's 3 got\n";
        const Ran refused = runProgram({"stamps", "-", "--lang", "en"}, text);
        QCOMPARE(refused.status, 1);
        QVERIFY(refused.errors.contains("no words say which lines send and receive"));
        const char shellQuote = QSysInfo::productType() == "windows" ? '"' : '\'';
        const QStringList quoted = refused.errors.section("--pattern ", 1).split(shellQuote);
        QCOMPARE(quoted.size(), 3);
        QCOMPARE(readWith(quoted[1], text), "east west");
    }

    static void piecesKeepTheirPlacesAmongBytesThatAreNotText() {
        const RecordParts parts{.record = {.text = "\xFF\xE4 nút-2 发送[1, 0] x\xE4"}};
        QStringList pieces;
        for (const TextRange piece : piecesOf(parts)) {
            pieces << decodedInPlace(piece.in(parts.record.text));
        }
        QCOMPARE(pieces, QStringList({"nút-2", "发", "送", "[1, 0]", "x"}));
    }
};

LIGHTCONE_SUITE(AdviceTest)

} // namespace lightcone::testing

#include "advice_test.moc"
