#include "analysis/lateness/lateness_answer.h"
#include "analysis/lateness/time_text.h"
#include "import/open.h"
#include "support/suite.h"
#include "support/traces.h"

namespace lightcone::testing {

class LatenessTest : public QObject {
    Q_OBJECT

    static QStringList stepsOf(const QuestionAnswer& answer) {
        QStringList steps;
        for (std::size_t index = 0; index < answer.rowCount; ++index) {
            steps << answer.rowAt(index).heading;
        }
        return steps;
    }

    static QuestionAnswer answerFor(const Execution& execution, const QString& name) {
        const AnalysisPtr analysis = analyse(execution);
        return answerLateness(analysis, {.target = analysis->names().findEvent(name), .isInOrder = true});
    }

    /// In Zipkin's form, with times in milliseconds.
    static QString span(const QString& ids, const QString& service, const QString& kind, const QString& name, int start,
                        int end) {
        return QString(R"({"traceId":"1","id":"%1",%2"localEndpoint":{"serviceName":"%3"},%4"name":"%5",)"
                       R"("timestamp":%6,"duration":%7})")
            .arg(ids.right(1), ids.size() > 1 ? QString(R"("parentId":"%1",)").arg(ids.front()) : "", service,
                 kind.isEmpty() ? "" : QString(R"("kind":"%1",)").arg(kind), name)
            .arg(1'700'000'000'000'000 + (std::int64_t{1000} * start))
            .arg(1000 * (end - start));
    }

    /// A page that waits for a query, while a shorter fetch and an unrelated job end on the same instance.
    static Execution pageWithDbBehindBy(int skew) {
        const QStringList spans{span("a", "web", "SERVER", "page", 0, 100),
                                span("ab", "web", "CLIENT", "query", 10, 90),
                                span("b", "db", "SERVER", "select", 12 - skew, 87 - skew),
                                span("ac", "web", "", "fetch", 11, 89), span("d", "web", "", "job", 5, 95)};
        return openSource({.paths = {"a.json"}, .text = ('[' + spans.join(',') + ']').toUtf8()}).value().execution;
    }

private slots:
    static void readsTimes_data() {
        using Kind = WrittenTime::Kind;
        QTest::addColumn<int>("kind");
        QTest::addColumn<qint64>("micros");
        const auto row = [](const char* text, Kind kind, qint64 micros) {
            QTest::newRow(text) << static_cast<int>(kind) << micros;
        };
        for (const char* text : {"2023-11-14T22:13:20.25Z", "2023-11-15 05:13:20,250+07:00", "1700000000.25",
                                 "2023/11/14 14:13:20.250 -0800", "1700000000250", "1700000000250000000"}) {
            row(text, Kind::Instant, 1'700'000'000'250'000);
        }
        row("[INFO] [10/13/2014 1:00:02.5] [a:1]", Kind::TimeOfDay, 3'602'500'000);
        row("12:00:01 AM", Kind::TimeOfDay, 1'000'000);
        row("12.5", Kind::Number, 12'500);
    }
    static void readsTimes() {
        const WrittenTime written = readWrittenTime(QTest::currentDataTag()).value_or(WrittenTime());
        QTEST(static_cast<int>(written.kind), "kind");
        QTEST(static_cast<qint64>(written.time.count() / 1000), "micros");
    }

    static void takesNothingElseForATime() {
        for (const char* text : {"", "soon", "25:00:00", "10.0.0.1:80", "00:11:22:33:44:55", "99999999999999999999"}) {
            QVERIFY2(!readWrittenTime(text), text);
        }
    }

    static void aSpanWaitsForItsLastChildAndNotForItsNeighbours() {
        const QuestionAnswer answer = answerFor(pageWithDbBehindBy(0), "web#8");
        QVERIFY(answer.verdict.contains("100 ms"));
        QCOMPARE(stepsOf(answer), (QStringList{"10 ms (10%) in “page” on web", "2 ms (2%) on the way from web to db",
                                               "75 ms (75%) in “select” on db", "3 ms (3%) on the way from db to web",
                                               "10 ms (10%) in “page” on web"}));
        QVERIFY(answer.details.startsWith("• 75 ms (75%) in “select” on db\n• 20 ms (20%) in “page” on web"));
    }

    static void skewChangesOnlyHowTheMessagesShareTheirTime() {
        for (const int skew : {500, -500}) {
            const QuestionAnswer answer = answerFor(pageWithDbBehindBy(skew), "web#8");
            QVERIFY(answer.verdict.contains("100 ms") && answer.details.contains("Clocks disagree"));
            QVERIFY(answer.details.startsWith("• 75 ms (75%) in “select” on db"));
        }
    }

    static void aLogMayPassMidnightAndLackSomeTimes() {
        const Execution log = executionOf("A: a send m field(ts, \"23:59:59.900\")\nB: idle field(ts, \"23:59:58\")\n"
                                          "B: b receive m\nB: c field(ts, \"00:00:00.150\")");
        QCOMPARE(answerFor(log, "c").verdict, "c came 250 ms after a.");
        QVERIFY(answerFor(log, "c").details.contains("An event with no time"));
        QCOMPARE(answerFor(log, "b").verdict, "b has no time that can be read.");
        QCOMPARE(answerFor(log, "a").verdict, "a waited for nothing that has a time.");
        QCOMPARE(answerFor(executionOf(cart), "b2").verdict, "This run has no times.");
    }
};

LIGHTCONE_SUITE(LatenessTest)

} // namespace lightcone::testing

#include "lateness_test.moc"
