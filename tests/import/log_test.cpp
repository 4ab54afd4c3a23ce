#include "analysis/clocks/vector_column.h"
#include "base/file_faults.h"
#include "export/writers.h"
#include "import/import_faults.h"
#include "import/log/log_faults.h"
#include "import/open.h"
#include "language/faults.h"
#include "notation/logged.h"
#include "notation/writing/trace_writer.h"
#include "support/laws.h"
#include "support/random_traces.h"
#include "support/suite.h"
#include "support/traces.h"

#include <lightcone/causality/cones.h>

#include <QJsonDocument>
#include <QStringEncoder>
#include <QTemporaryDir>

#include <filesystem>
#include <map>
#include <set>

namespace lightcone::testing {
namespace {

/// `'` stands for `"`, which keeps the samples readable.
Fallible<Reading> readLogText(QByteArray text, const QString& pattern = {}, int run = 0) {
    return openSource({.paths = {"x.log"}, .text = text.replace('\'', '"'), .pattern = pattern, .run = run});
}

/// Each event as host, vector and label, then each warning's line and cause; or the error.
QString gistOf(const Fallible<Reading>& read) {
    if (!read) {
        return messageOf(read.error());
    }
    const Analysis analysis(read->execution);
    QStringList parts;
    for (const ProcessId host : analysis.trace().processes()) {
        for (const EventId event : analysis.trace().process(host).events) {
            parts << analysis.nameOf(host) + analysis.get<VectorColumn>().text(event) +
                         (analysis.trace().missing(event) > 0 ? "?" : fromUtf8(analysis.trace().label(event, {})));
        }
    }
    for (const Warning& warning : read->provenance.warnings) {
        parts << QString("!%1 %2").arg(warning.fault.place.line).arg(sentenceOf(warning.fault).left(24).trimmed());
    }
    return parts.join("; ");
}

using LoggedClock = std::map<std::string, Count>;

LoggedClock loggedByName(const Trace& trace, EventId record) {
    LoggedClock clock;
    for (const auto [host, count] : loggedClock(trace, record)) {
        clock[trace.process(host).name] = count;
    }
    return clock;
}

bool isBelow(const LoggedClock& a, const LoggedClock& b) {
    return a != b && std::ranges::all_of(a, [&](const auto& entry) {
               return b.contains(entry.first) && entry.second <= b.at(entry.first);
           });
}

/// The records of a random execution's log, shuffled. With `drops`, some are left out.
QByteArray randomLog(bool drops) {
    const QByteArrayList lines = exportedAs("log", randomExecution()).value.split('\n');
    QByteArrayList records;
    for (qsizetype line = 2; line + 1 < lines.size(); line += 2) {
        if (!drops || below(4) > 0) {
            records.insert(static_cast<qsizetype>(below(records.size() + 1)),
                           lines[line] + '\n' + lines[line + 1] + '\n');
        }
    }
    return records.join();
}

} // namespace

class LogTest : public QObject {
    Q_OBJECT

    static inline const QString query = "db[1,1]got it; db[2,1]done; web[0,1]ask";
    static inline const QByteArray plain =
        "web {'web':1}\nask\ndb {'db':1, 'web':1}\ngot it\ndb {'web':1, 'db':2}\ndone\n";

private slots:
    static void recognisesEveryLayout_data() {
        QTest::addColumn<QByteArray>("text");
        const auto row = [](const char* name, const QByteArray& text) { QTest::newRow(name) << text; };
        row("clock first", plain);
        row("files end to end", "db {'db':2,'web':1}\ndone\ndb {'db':1,'web':1}\ngot it\nweb {'web':1,'db':0}\nask");
        row("timestamps", "17 web {'web':1}\nask\n18 db {'db':1,'web':1}\ngot it\n19 db {'db':2,'web':1}\ndone\n");
        row("event first", "ask\nweb {'web':1}\ngot it\ndb {'db':1,'web':1}\ndone\ndb {'db':2,'web':1}\n");
        row("one line", "[9:30] [a/web] {'web' : 1} ask\n[9:31] [a/db] {'db' : 1, 'web' : 1} got it\n"
                        "[9:32] [a/db] {'db' : 2, 'web' : 1} done\n");
        row("JSON lines", "{'processId':'web','message':'ask','VCString':{'web':1}}\n"
                          "{'processId':'db','message':'got it','VCString':{'db':1,'web':1,},},\n"
                          "{'processId':'db','message':'done','VCString':{'db':2,'web':1}}\n");
        row("header", "(?<event>.*) @(?<host>\\w+) (?<clock>{.*})\n\nask @web {'web':1}\n"
                      "got it @db {'db':1,'web':1}\ndone @db {'db':2,'web':1}\n");
        const QByteArray objects =
            "{'node':'web','msg':'ask','vc':{'web':1}},{'node':'db','msg':'got it','vc':{'db':1,'web':1}},"
            "{'node':'db','msg':'done','vc':{'db':2,'web':1}}";
        const auto pretty = [](const QByteArray& json) {
            return QJsonDocument::fromJson(QByteArray(json).replace('\'', '"')).toJson();
        };
        row("JSON array", '[' + objects + ']');
        row("pretty JSON array", pretty('[' + objects + ']'));
        row("wrapped JSON", "{'name':'a {run}','log':{'events':[" + objects + "]}}");
        row("pretty wrapped JSON", pretty("{'events':[" + objects + "]}"));
        row("JSON in one long line",
            '[' + QByteArray(objects).replace("},{", "}," + QByteArray(300'000, ' ') + '{') + ']');
        row("JSON with a context",
            "{'msg':'ask','ctx':{'n':'web','v':{'web':1}}}\n{'msg':'got it','ctx':{'n':'db','v':{'db':1,'web':1}}}\n"
            "{'msg':'done','ctx':{'n':'db','v':{'db':2,'web':1}}}");
        row("JSON with only from and to", "{'from':'web','to':'db','msg':'ask','vc':{'web':1}}\n{'from':'web','to':'db'"
                                          ",'msg':'got it','vc':{'db':1,'web':1}}\n"
                                          "{'from':'db','msg':'done','vc':{'db':2,'web':1}}");
        row("JavaScript's regex",
            "(?<host>[\\w-.]+)\\u2192(?<clock>{[^]*?})\\s(?<event>[^\\u{1F600}]*?)\\y?\n\nweb→{'web':1}\u3000ask\n"
            "db→{'db':1,'web':1} got ity\ndb→{'db':2,'web':1} done\n");
        row("header with no second line", "(?<host>\\S*) (?<clock>{.*})\\n(?<event>.*)\n" + plain);
        row("trailing commas", QByteArray(plain).replace("}", ",} "));
        row("Windows", "\xEF\xBB\xBF" + QByteArray(plain).replace("\n", "\r\n"));
        row("blank lines", QByteArray(plain).replace("\n", "\n\n"));
        row("no-break spaces", QByteArray(plain).replace(" ", "\xC2\xA0"));
        row("colours", QByteArray(plain).replace("db {", "\x1B[1;32mdb\x1B[0m {"));
        row("UTF-16", QStringEncoder(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom)(QString(plain)));
    }
    static void recognisesEveryLayout() {
        QFETCH(const QByteArray, text);
        QCOMPARE(gistOf(readLogText(text)), query);
    }

    static void sumsChatterAfterTheFirstFewPlaces() {
        QByteArray text;
        for (int counter = 1; counter <= 300; ++counter) {
            text += QString("a {'a':%1}\nstep\nsome talk\nmore talk\n").arg(counter).toUtf8();
        }
        const Provenance read = readLogText(text).value().provenance;
        QCOMPARE(read.warnings.size(), 6U);
        QCOMPARE(read.warnings.back().fault.place.line, 23);
        QVERIFY(sentenceOf(read.warnings.back().fault).endsWith("Places: 295. Lines: 590."));
        QCOMPARE(read.problemCount(), 300U);
    }

    static void drawsImperfectLogsAndSaysWhy_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("gist");
        const auto row = [](const char* name, const QByteArray& text, const QString& gist) {
            QTest::newRow(name) << text << gist;
        };
        row("huge gap", "a {'a':1}\nx\na {'a':900000000000}\ny\n",
            "a[1]x; a[899999999999]?; a[900000000000]y; !3 The records of “a” from");
        row("repeat", "a {'a':1}\nx\na {'a':1}\ny\n", "a[1]x; a[1]y; !3 “a” uses its counter 1 a");
        row("absent host", "a {'a':1,'b':3}\nx\n", "a[1,3]x; b[0,3]?; !1 This clock cites “b”, wh");
        row("past the end", "b {'b':1}\nw\na {'a':1,'b':2}\nx\n",
            "a[1,2]x; b[0,1]w; b[0,2]?; !3 This clock cites record");
        row("cut short", "a {'a':1}\nx\na {'a':", "a[1]x; !3 This record is left out:");
        row("no last label", "a {'a':1}\nx\na {'a':2}\n", "a[1]x; a[2]; !3 The last record, of “a”,");
        row("receives do not tick", "a {'a':1} w\nb {'b':1} x\nb {'a':1,'b':1} y\na {'a':1,'b':1} z\n",
            "a[1,0]w; a[1,1]z; b[0,1]x; b[1,1]y; !3 No receive in this log r");
        row("a first receive that does not tick", "a {'a':1} w\nb {'a':1} x\nb {'a':1,'b':1} y\n",
            "a[1,0]w; b[1,0]x; b[1,1]y; !2 No receive in this log r");

        row("a label that quotes a record", "a {'a':1}\na {'a':1}\na {'a':2}\nsee a {'a':1}\n",
            "a[1]a {\"a\":1}; a[2]see a {\"a\":1}");
        row("a label that opens a diagram", "sequenceDiagram\na {'a':1}\n", "a[1]sequenceDiagram");
        row("no delimiter", "(?<event>.*)\\n(?<host>\\S*) (?<clock>{.*})\n\nx\na {'a':1}\n=== y ===\na {'a':2}\n",
            "a[1]x; a[2]=== y ===");
        row("literal delimiter", "(?<host>\\S*) (?<clock>{.*})\\n(?<event>.*)\n---\na {'a':1}\nx\n---\na {'a':1}\ny\n",
            "a[1]x; !0 The log holds 2 executio");
        row("JSON cut short", "[\n{'node':'a',\n'msg':'x','vc':{'a':1}},\n{'node':'a',\n'vc':{'a'",
            "a[1]x; !4 Text that belongs to no");
        row("stray bytes", "a {'a':1}\nx\xFFy\n", "a[1]x�y");
        row("spilt label", "a {'a':1}\nx\nmore\na {'a':2}\ny\n", "a[1]x; a[2]y; !3 Text that belongs to no");
        row("title", "My run\n\n" + plain, query + "; !1 Text that belongs to no");
        row("falling entry", "b {'b':1}\nw\na {'a':1,'b':1}\nx\na {'a':2}\ny\n",
            "a[1,1]x; a[2,1]y; b[0,1]w; !5 On “a”, the entry for “b");
    }
    static void drawsImperfectLogsAndSaysWhy() {
        QFETCH(const QByteArray, text);
        QFETCH(const QString, gist);
        QCOMPARE(gistOf(readLogText(text)), gist);
    }

    static void refusesWithPlaceAndCause() {
        const auto refusal = [](const QByteArray& text, const QString& pattern = {}, int run = 0) {
            const Fallible<Reading> read = readLogText(text, pattern, run);
            return read ? std::nullopt : std::optional(std::pair(read.error().cause.kind(), read.error().place.line));
        };
        const auto is = [](const Cause& cause, qsizetype line) { return std::optional(std::pair(cause.kind(), line)); };
        QVERIFY(refusal("") == is(faults::EmptyFile{}, 1));
        QVERIFY(refusal("Dear diary\n") == is(faults::NotALog{}, 1));
        QVERIFY(refusal(plain, {}, 2) == is(faults::NoSuchRun{}, 0));
        QVERIFY(refusal(plain, "(") == is(faults::BadPattern{}, 0));
        QVERIFY(refusal(plain, "(?<host>.)") == is(faults::PatternLacksGroup{}, 0));
        QVERIFY(refusal(plain, "(?<host>z) (?<clock>z)") == is(faults::PatternMatchesNothing{}, 1));
        QVERIFY(refusal(QByteArray(60, 'a') + "! {}\n", "(?<host>(a+)+) (?<clock>.*)") ==
                is(faults::PatternTooSlow{}, 1));
        QVERIFY(refusal(plain + QByteArray(17 << 20, 'x')) == is(faults::LineTooLong{}, 7));
    }

    static void takesAPatternWithFields() {
        const auto read = readLogText("{'a':1}|7|a|hi\n", "(?<clock>.*)\\|(?<term>\\d+)\\|(?<host>.*)\\|(?<event>.*)");
        QCOMPARE(gistOf(read), "a[1]hi");
        const auto fields = read->execution.trace().records().fields(EventId(0));
        QVERIFY(fields.size() == 1 && fields.front().name == "term" && fields.front().value == "7");
    }

    static void aTypedPatternMatchesAnywhere() {
        QCOMPARE(gistOf(readLogText("a={'a':1} x; a={'a':2} y;\n..a={'a':3} z;",
                                    "(?<host>\\w)=(?<clock>{.*?}) (?<event>\\w);")),
                 "a[1]x; a[2]y; a[3]z");
    }

    static void keepsWideNumbers() {
        const Reading read =
            readLogText("{'node':'a','vc':{'a':1},'id':12345678901234567890123,'n':{ 'x': 1.10 }}").value();
        const auto fields = read.execution.trace().records().fields(EventId(0));
        QVERIFY(fields.size() == 2 && fields[0].value == "12345678901234567890123" &&
                fields[1].value == "{\"x\":1.10}");
    }

    static void saysWhenTwoReadingsFit() {
        const Reading read = readLogText("a talks to b {'a':1,'b':1}\n").value();
        QVERIFY(std::ranges::any_of(read.provenance.warnings, [](const Warning& warning) {
            return warning.fault.cause.is<faults::ReadingGuessed>();
        }));
    }

    static void readsALinkedLogOnce() {
        const QTemporaryDir folder;
        putFile(folder.filePath("run.log"), QByteArray(plain).replace('\'', '"'));
        std::filesystem::create_symlink("run.log", folder.filePath("latest.log").toStdString());
        std::filesystem::create_hard_link(folder.filePath("run.log").toStdString(),
                                          folder.filePath("same.log").toStdString());
        QCOMPARE(gistOf(openSource({.paths = {folder.path()}})), query);
    }

    static void picksOneOfSeveralExecutions() {
        const QByteArray both = "=== one ===\na {'a':1}\nx\n  \n=== two ===\n" + plain;
        QCOMPARE(gistOf(readLogText(both)), "a[1]x; !0 The log holds 2 executio");
        QCOMPARE(gistOf(readLogText(both, {}, 2)), query);
    }

    static void readsAFolderAsOneRun() {
        const QTemporaryDir folder;
        const QByteArray text = QByteArray(plain).replace('\'', '"');
        putFile(folder.filePath("web-Log.txt"), text.left(text.indexOf("db")));
        putFile(folder.filePath("db-Log.txt"), text.mid(text.indexOf("db")));
        QCOMPARE(gistOf(openSource({.paths = {folder.path()}})), query);
    }

    static void canBeCancelled() {
        const auto read = openSource({.paths = {"x.log"}, .text = plain}, [](double) { return false; });
        QVERIFY(!read && read.error().cause.is<faults::Cancelled>());
    }

    static void verdictsAgreeWithTheLoggedClocks() {
        QVERIFY(holds([] {
            const bool drops = below(2) == 0;
            const QByteArray text = randomLog(drops);
            RC_PRE(!text.isEmpty());
            const Reading read = readLogText(text).value();
            const Records& log = read.execution.trace().records();
            RC_ASSERT(drops || read.provenance.warnings.empty());
            for (std::size_t a = 0; a < log.size(); ++a) {
                const Cones cones(read.execution.order(), EventId(a));
                for (std::size_t b = 0; b < log.size(); ++b) {
                    RC_ASSERT((cones.relationOf(EventId(b)) == Relation::After) ==
                              isBelow(loggedByName(read.execution.trace(), EventId(a)),
                                      loggedByName(read.execution.trace(), EventId(b))));
                }
            }
        }));
    }

    static void logToTraceToLogKeepsEveryClock() {
        QVERIFY(holds([] {
            const QByteArray text = randomLog(below(2) == 0);
            RC_PRE(!text.isEmpty());
            const auto clocksIn = [](const Reading& read) {
                std::set<LoggedClock> clocks;
                for (std::size_t record = 0; record < read.execution.trace().records().size(); ++record) {
                    clocks.insert(loggedByName(read.execution.trace(), EventId(record)));
                }
                return clocks;
            };
            const Reading first = readLogText(text).value();
            const Reading second =
                readLogText(exportedAs("log", executionOf(writeTrace(first.execution))).value).value();
            RC_ASSERT(second.provenance.warnings.empty());
            RC_ASSERT(std::ranges::includes(clocksIn(second), clocksIn(first)));
        }));
    }
};

LIGHTCONE_SUITE(LogTest)

} // namespace lightcone::testing

#include "log_test.moc"
