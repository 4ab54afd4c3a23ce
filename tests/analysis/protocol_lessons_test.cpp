#include "analysis/teaching/quotes.h"
#include "analysis/teaching/steps.h"
#include "diagram/layout/labels.h"
#include "language/language.h"
#include "support/lesson_failures.h"
#include "support/suite.h"
#include "support/traces.h"
#include "window/teaching/lessons.h"

#include <lightcone/protocol/depiction.h>

#include <QRegularExpression>

namespace lightcone::testing {

/// What the lessons on protocols say will happen, set against their runs.
class ProtocolLessonsTest : public QObject {
    Q_OBJECT

    static QString lesson(int number) { return contentsOf(lessonPaths().at(number - 1)); }

    static QString brokenIn(const Execution& execution) {
        QStringList names;
        for (const protocol::PropertyVerdict& verdict : execution.trace().enactment()->run.verdicts) {
            if (verdict.breach) {
                names << fromUtf8(verdict.property->name);
            }
        }
        return names.join(' ');
    }

    /// The kind that it receives, its outputs and, in square brackets, the start of a bar.
    static QString happeningAt(const Execution& execution, EventId event) {
        const protocol::Enactment& enactment = *execution.trace().enactment();
        const protocol::Step& step = enactment.stepOf(event);
        QStringList words(fromUtf8(step.stimulus.name));
        for (const protocol::Call& output : step.calls<protocol::Output>()) {
            words << fromUtf8(textOf(output, enactment.claims.problem->findOutput(output.name), enactment.scenario));
        }
        for (const Bar& bar : execution.trace().look(event).bars) {
            if (bar.role == BarRole::HoldingBack) {
                words << '[' + fromUtf8(bar.details.front()) + ']';
            }
        }
        return words.join(' ');
    }

private slots:
    static void cleanup() { useLanguage(languages().front()); }

    static void eachNoteMeetsWhatItSpeaksOf_data() {
        QTest::addColumn<QString>("happenings");
        QTest::addColumn<QString>("broken");
        QTest::newRow("31") << "data [y]; data deliver(x) deliver(y); data deliver(reply); data deliver(question)"
                            << "causal total";
        QTest::newRow("32") << "data [reply]; data deliver(question) deliver(reply); data [y]" << "all-delivered";
        QTest::newRow("33") << "data deliver(fee); data deliver(interest)" << "total";
        QTest::newRow("34") << "submit deliver(y); ordered [y]; ordered deliver(x) deliver(y); ordered"
                            << "all-delivered";
        QTest::newRow("35") << "marker record(S, 7) done(S); payment caught(S, B, 3); marker done(S); marker done(T)"
                            << "conserved";
        QTest::newRow("36") << "request enter; release enter; request enter; reply enter; request" << "exclusion";
        QTest::newRow("37") << "request; request; reply enter; reply" << "all-served";
        QTest::newRow("38") << "election leader(C); coordinator leader(C); election; coordinator leader(B)"
                            << "agreement";
        QTest::newRow("39") << "prepare vote(yes); yes decide(commit); commit decide(commit)" << "all-decide";
        QTest::newRow("40")
            << "prepare; accepted commit(1, x); promise leader(3); accepted commit(1, y); chosen commit(1, y)"
            << "agreement";
        QTest::newRow("41") << "request_vote; vote leader(1); vote leader(1)" << "one-leader";
        QTest::newRow("42") << "vote leader(3); appended commit(1, x); append; appended commit(1, y)" << "agreement";
    }
    static void eachNoteMeetsWhatItSpeaksOf() {
        QFETCH(const QString, happenings);
        QFETCH(const QString, broken);
        const QString text = lesson(QByteArray(QTest::currentDataTag()).toInt());
        const Execution execution = executionOf(text);
        QStringList found;
        for (const auto& match : QRegularExpression(R"(\nevent (\w+))").globalMatch(text)) {
            const EventId event = Names(execution.trace()).findEvent(match.captured(1));
            found << (event ? happeningAt(execution, event) : "nothing");
        }
        QCOMPARE(found.join("; "), happenings);
        QCOMPARE(brokenIn(execution), broken);
    }

    static void theChangeThatALessonSuggestsMendsIt_data() {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::newRow("31") << "3 takes 480" << "3 takes 130";
        QTest::newRow("32") << "2 lost" << "2 takes 600";
        QTest::newRow("33") << "A -> B 2 takes 220" << "A -> B 2 takes 50";
        QTest::newRow("35") << "channels any" << "channels fifo";
        QTest::newRow("36") << "channels any" << "channels fifo";
        QTest::newRow("37") << "crash() at 880" << "crash() at 1080";
        QTest::newRow("38") << "A: elect()" << "C: crash() at 520\nA: elect()";
        QTest::newRow("39") << "crash() at 620" << "crash() at 900";
        QTest::newRow("40") << "flaw forget-promise" << "";
        QTest::newRow("41") << "flaw forget-vote" << "";
        QTest::newRow("42") << "flaw commit-old-terms" << "";
    }
    static void theChangeThatALessonSuggestsMendsIt() {
        QFETCH(const QString, before);
        QFETCH(const QString, after);
        QString text = lesson(QByteArray(QTest::currentDataTag()).toInt());
        QCOMPARE(brokenIn(executionOf(text.replace(before, after))), "");
    }

    static void aSearchFindsEachLessonsFailure() {
        for (const LessonFailure& failure : lessonFailures) {
            QVERIFY2(failure.search().counterexample, qPrintable(lessonPaths().at(failure.lesson - 1)));
        }
    }

    static void theSnapshotsAddUpAsTheLessonSays() {
        const Analysis analysis(executionOf(lesson(35)));
        const auto noteAt = [&](const char* name) {
            return wordsOf(analysis, analysis.trace().remarks(analysis.names().findEvent(name)).front());
        };
        QCOMPARE(noteAt("a3").section(':', 0, 0), "10 + 7 + 3 = 20");
        QCOMPARE(noteAt("a6").section(':', 0, 0), "13 + 12 = 25");
    }

    static void wordsReachARunsLabelsAndBars() {
        const Analysis analysis(executionOf(lesson(32)));
        useLanguage(languages().back());
        const Clocks none;
        Labels labels(analysis, none, nullptr);
        QCOMPARE(fromUtf8(labels.of(analysis.names().findEvent("c2")).rest), "投递(问题)\n投递(回答)");
        const Annotation bar{.kind = Annotation::Kind::Bar, .event = analysis.names().findEvent("c1")};
        QCOMPARE(fromUtf8(labels.of(bar).rest), "回答 等待 问题");
    }

    static void stepsAreToldInTheDiagramsWords() {
        const Analysis analysis(executionOf(lesson(32)));
        useLanguage(languages().back());
        const Narration said = narrate(analysis, Steps(analysis)[2], {});
        QCOMPARE(said.headline, "B 收到来自 A 的 “消息”。");
        QVERIFY(said.details.front().contains("投递(问题)"));
    }
};

LIGHTCONE_SUITE(ProtocolLessonsTest)

} // namespace lightcone::testing

#include "protocol_lessons_test.moc"
