#include "support/program.h"
#include "support/suite.h"
#include "support/traces.h"

#include <QDir>
#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

namespace lightcone::testing {

class CommandsTest : public QObject {
    Q_OBJECT

    static Ran onCart(const QStringList& arguments) { return runProgram(arguments, cart.toUtf8()); }

private slots:
    static void stampsAsJson() {
        const Ran ran = runProgram({"--lang", "vi", "stamps", "-", "--format", "json"},
                                   "B: x en\"hi\" vi\"chào\" receive m\nA: send m");
        QCOMPARE(QJsonDocument::fromJson(ran.out.toUtf8()),
                 QJsonDocument::fromJson(R"({"processes": ["B", "A"], "events": [
            {"name": "a1", "process": "A", "label": "", "sends": ["m"], "receives": [], "lamport": 1, "vector": [0, 1]},
            {"name": "x", "process": "B", "label": "chào", "sends": [], "receives": ["m"], "lamport": 2, "vector": [1, 1]}]})"));
        QCOMPARE(ran.errors, "");
    }

    static void stampsAsATableLineUpInChinese() {
        QCOMPARE(runProgram({"stamps", "-", "--clocks", "lamport"}, "进程: a \"x\"\nB: b").out,
                 "Event  Process  Label  Sends  Receives  Lamport\n"
                 "a      进程     x                       1\n"
                 "b      B                                1\n");
    }

    static void csvKeepsUsersTextAsText() {
        const Ran ran = runProgram({"stamps", "-", "--format", "csv"}, "A: a \"=1+1\"\nB: b \"say \\\"x\\\", twice\"");
        QCOMPARE(ran.out.section("\r\n", 1),
                 "a,A,'=1+1,,,1,\"[1,0]\"\r\nb,B,\"say \"\"x\"\", twice\",,,1,\"[0,1]\"\r\n");
    }

    static void csvQuotesAStringStampOnce() {
        const Ran ran = runProgram({"stamps", "-", "--format", "csv", "--clocks", "itc,value"},
                                   "data lww\nA: a write(\"x, \\\"y\\\"\")\nA: b write(z)");
        QCOMPARE(ran.out.section("\r\n", 1), "a,A,,,,\"(1,1)\",\"x, \"\"y\"\"\"\r\nb,A,,,,\"(1,2)\",z\r\n");
        QVERIFY(runProgram({"stamps", "-", "--format", "csv", "--clocks", "value"}, "data pn-counter\nA: decrement(2)")
                    .out.endsWith(",-2\r\n"));
    }

    static void relateGivesAKeywordThenTheReason() {
        QVERIFY(
            onCart({"relate", "-", "a1", "b2"})
                .out.startsWith(
                    "before\na1 happens before b2, by this chain:\n  a1 → a2: in order on A\n  a2 → b1: message m1\n"));
        QVERIFY(onCart({"relate", "-", "b2", "a1"}).out.startsWith("after\na1 happens before b2"));
        QVERIFY(onCart({"relate", "-", "B#2", "b2"}).out.startsWith("same\n"));
        const QString chinese = onCart({"relate", "-", "b2", "c2", "--lang", "zh"}).out;
        QVERIFY(chinese.startsWith("concurrent\n没有"));
        QVERIFY(chinese.contains("b2 在 A 和 B 上领先，c2 在 C 上领先。"));
    }

    static void replayTakesAnyTypeThatFits() {
        const QByteArray writes = "A: write(x) send m\nB: write(\"=y\")\nB: receive m";
        QCOMPARE(runProgram({"replay", "-", "--data", "LWW", "--format", "json"}, writes).out,
                 "{\"events\":[\n{\"name\":\"a1\",\"value\":\"x\"},\n{\"name\":\"b1\",\"value\":\"=y\"},\n"
                 "{\"name\":\"b2\",\"value\":\"=y\"}\n],\"lost\":[\"a1\"],\"converged\":false}\n");
        QVERIFY(runProgram({"replay", "-"}, "data siblings\n" + writes)
                    .out.endsWith("Not converged: A = {x} and B = {=y, x}.\n"));
        QVERIFY(runProgram({"replay", "-", "--data", "text"}, writes).errors.startsWith("-:1:4: “write” is not"));
        QCOMPARE(runProgram({"replay", "-", "--data", "tree"}, writes).status, 2);
        QCOMPARE(onCart({"replay", "-"}).status, 1);
        QVERIFY(runProgram({"stamps", "-", "--clocks", "value", "--format", "csv"}, "data lww\n" + writes)
                    .out.contains(",'=y\r\n"));
    }

    static void exportTakesItsOptions() {
        const QTemporaryDir folder;
        const QString png = folder.filePath("a.PNG");
        QCOMPARE(onCart({"export", "-", "-o", png, "--scale", "1", "--theme", "dark"}).errors, "");
        const QImage dark(png);
        QVERIFY(dark.pixelColor(0, 0).lightness() < 50);
        QCOMPARE(onCart({"export", "-", "-o", png, "--transparent"}).status, 0);
        QCOMPARE(QImage(png).size(), dark.size() * 2);
        QCOMPARE(QImage(png).pixelColor(0, 0).alpha(), 0);

        const QString svg = folder.filePath("a.svg");
        QCOMPARE(
            onCart({"export", "-", "-o", svg, "--highlight", "b2,c2", "--clocks", "lamport", "--lang", "vi"}).status,
            0);
        QVERIFY(contentsOf(svg).contains("quá khứ của b2") && contentsOf(svg).contains("L ") &&
                !contentsOf(svg).contains("[2,"));
    }

    static void cutGivesAKeywordOrJson() {
        QVERIFY(onCart({"cut", "-", "1", "1", "0"}).out.startsWith("inconsistent\nm1 is an orphan: b1 receives it"));
        QVERIFY(onCart({"cut", "-", "2", "1", "2", "--lang", "vi"}).out.startsWith("consistent\nMọi"));
        QCOMPARE(onCart({"cut", "-", "2", "0", "0", "--format", "json"}).out,
                 "{\"consistent\":true,\"in_transit\":[\"m1\"],\"orphans\":[]}\n");
        const Ran pastEnd = onCart({"cut", "-", "2", "3", "0"});
        QCOMPARE(pastEnd.status, 1);
        QCOMPARE(pastEnd.errors, "-: The cut takes 3 events of “B”, which has only 2.\n");
        QCOMPARE(onCart({"cut", "-", "1", "1"}).status, 1);
    }

    static void stepsShareOneFrame() {
        const QTemporaryDir folder;
        const QByteArray trace =
            (cart + "note \"x\"\nask \"Why?\" compare(b1, c2)\nanswer \"So.\" ticks(send)").toUtf8();
        QCOMPARE(runProgram({"export", "-", "--steps", "--scale", "1", "-o", folder.filePath("s.png")}, trace).status,
                 0);
        const QStringList files = QDir(folder.path()).entryList(QDir::Files);
        QCOMPARE(files.size(), 9);
        QCOMPARE(files.front() + files.back(), "s-01.pngs-09.png");
        for (qsizetype index = 1; index < files.size(); ++index) {
            QCOMPARE(QImage(folder.filePath(files[index])).size(), QImage(folder.filePath(files[0])).size());
            QVERIFY(QImage(folder.filePath(files[index])) != QImage(folder.filePath(files[index - 1])));
        }
        QCOMPARE(runProgram({"export", "-", "--steps", "-o", folder.filePath("s.pdf")}, trace).status, 0);
        QCOMPARE(contentsOf(folder.filePath("s.pdf")).count("/Type /Page\n"), 9);
    }

    static void worksheetWritesSheetsAndAKey() {
        const QTemporaryDir folder;
        QCOMPARE(runProgram({"worksheet", "--count", "3", "-o", folder.filePath("w.pdf")}).errors, "");
        QCOMPARE(contentsOf(folder.filePath("w.pdf")).count("/Type /Page\n"), 3);
        QCOMPARE(contentsOf(folder.filePath("w-key.pdf")).count("/Type /Page\n"), 3);
    }

    static void worksheetSetsTheKindsThatAreListed() {
        const QTemporaryDir folder;
        const QString out = folder.filePath("w.pdf");
        QCOMPARE(runProgram({"worksheet", "--kinds", "ntp=12,arrows", "-o", out}).errors, "");
        QCOMPARE(contentsOf(out).count("/Type /Page\n"), 2);
        QCOMPARE(onCart({"worksheet", "-", "--figure", "--kinds", "all", "-o", out}).errors, "");
        const Ran ran = onCart({"worksheet", "-", "--figure", "--kinds", "ntp", "-o", out});
        QVERIFY(ran.status == 1 && ran.errors.contains("no question of the kind “NTP’s offset and delay”"));
    }

    static void badInputExitsWithOneAndTouchesNothing() {
        const QTemporaryDir folder;
        const QString out = folder.filePath("a.svg");
        putFile(out, "old");
        // Windows keeps the user's language elsewhere.
        const QStringList language = QSysInfo::productType() == "windows" ? QStringList("--lang=vi") : QStringList();
        const Ran ran =
            runProgram(QStringList{"export", "-", "-o", out} + language, "A: a\nA: a", {"LC_ALL=vi_VN.UTF-8"});
        QCOMPARE(ran.status, 1);
        QVERIFY(ran.errors.endsWith("-:2:4: Tên “a” được dùng hai lần, lần đầu ở dòng 1.\n"));
        QCOMPARE(contentsOf(out), "old");
        QCOMPARE(onCart({"relate", "-", "a1", "zz"}).errors, "-: There is no event “zz”.\n");
        QCOMPARE(onCart({"export", "-", "-o", folder.filePath("none/a.png")}).status, 1);
        QCOMPARE(runProgram({"stamps", folder.filePath("none")}).status, 1);
    }

    static void wrongUsageExitsWithTwo() {
        for (const char* line : {"stamps",
                                 "stamps - --format xml",
                                 "stamps - --clocks sundial",
                                 "stamps - --nope",
                                 "stamps - --lang fr",
                                 "relate - a1",
                                 "export -",
                                 "export - -o a.bmp",
                                 "export - -o a.png --scale 0",
                                 "export - -o a.png --highlight a1,a2,b1",
                                 "stmaps -",
                                 "cut -",
                                 "cut - 1 x 1",
                                 "worksheet -o a.png",
                                 "export - -o a.png --fit 5:4",
                                 "export - -o a.tex --overlays",
                                 "export - -o a.pdf --steps --overlays",
                                 "worksheet -o a.pdf --figure",
                                 "worksheet - -o a.pdf --figure --events 9",
                                 "worksheet -o a.pdf --count 0",
                                 "worksheet -o a.pdf --problem commit",
                                 "worksheet -o a.pdf --problem mutex --events 9",
                                 "worksheet -o a.pdf --kinds sundial",
                                 "worksheet -o a.pdf --kinds cut,",
                                 "worksheet -o a.pdf --kinds cut=0",
                                 "worksheet -o a.pdf --kinds cut=41",
                                 "worksheet -o a.pdf --kinds cut,cut=2",
                                 "worksheet -o a.pdf --kinds all,cut",
                                 "worksheet -o a.pdf --kinds cut --problem mutex",
                                 "worksheet -o a.pdf --kinds ntp,cuts --events 9",
                                 "worksheet -o a.pdf --key a.pdf"}) {
            const Ran ran = onCart(QString(line).split(' '));
            QVERIFY2(ran.status == 2 && ran.out.isEmpty() && ran.errors.contains("--help"), line);
        }
    }

    static void helpNeedsNoDisplay() {
        QVERIFY(runProgram({"--help"}).out.contains("lightcone relate"));
        QVERIFY(runProgram({"export", "--help", "--lang", "zh"}).out.startsWith("用法：lightcone export [选项] FILE"));
    }

    static void withNoDisplayTheWindowPointsToTheCommands() {
#ifndef Q_OS_LINUX
        QSKIP("Other systems always have a display.");
#endif
        const Ran ran = runProgram({});
        QCOMPARE(ran.status, 1);
        QVERIFY(ran.errors.startsWith("There is no display") && ran.errors.contains("lightcone stamps"));
    }

    static void aChainOfTwoHundredThousandMessagesOpens() {
        const Ran ran =
            runProgram({"relate", "-", "A#1", "A#200000"}, QByteArray("A -> B\nB -> A\n").repeated(100'000));
        QVERIFY(ran.out.startsWith("before\n"));
        QVERIFY(ran.out.contains("L(a200000) = 400000"));
        QVERIFY(ran.out.count('\n') < 40);
    }
};

LIGHTCONE_SUITE(CommandsTest)

} // namespace lightcone::testing

#include "commands_test.moc"
