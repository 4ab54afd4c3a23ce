#include "analysis/marks.h"
#include "analysis/teaching/quotes.h"
#include "analysis/teaching/steps.h"
#include "analysis/verdicts/verdict.h"
#include "document/editor.h"
#include "export/figure/step_figures.h"
#include "language/language.h"
#include "support/suite.h"
#include "support/traces.h"
#include "window/teaching/lessons.h"

#include <QDir>
#include <QRegularExpression>

namespace lightcone::testing {

/// What a lesson says is read back in its fixed forms, such as L(b2) = 4 and a1 → b2, and checked against the engine.
class LessonsTest : public QObject {
    Q_OBJECT

    static auto matches(const QString& pattern, const QString& words) {
        return QRegularExpression(pattern).globalMatch(words);
    }

    /// Returns how many there were.
    static int checkQuotes(const Analysis& analysis, const QString& words) {
        static const std::map<QString, const char*> clocks{{"L", "lamport"},   {"V", "vector"}, {"W", "wall"},
                                                           {"M", "monotonic"}, {"H", "hlc"},    {"TT", "truetime"},
                                                           {"ITC", "itc"}};
        const auto event = [&](const QString& name) { return eventIn(analysis.execution(), name); };
        int quotes = 0;
        const auto check = [&](const QString& engine, const QRegularExpressionMatch& match, int group) {
            ++quotes;
            QVERIFY2(engine == match.captured(group),
                     qUtf8Printable(match.captured() + " but the engine says " + engine));
        };
        for (const auto& match :
             matches(R"(\b([A-Z]+)\((\w+)\) = (\((?:[^()]|(?3))*\)|\[[^\]]*\]|-?\d+(?::\d\d:\d\d\.\d+)?))", words)) {
            const ClockColumn& column = findClock(clocks.at(match.captured(1)))->column(analysis);
            const QJsonValue value = column.json(event(match.captured(2)));
            check(match.captured(1) == "L" ? QString::number(value.toInteger()) : column.text(event(match.captured(2))),
                  match, 3);
        }
        for (const auto& match :
             matches(R"(\bvalue\((\w+)\) = ((?:[\x23T][\d.]+★? )?(?:\x22[^\x22]*\x22|\{[^}]*\}|−?\d+|∅)))", words)) {
            check(findClock("value")->column(analysis).text(event(match.captured(1))).remove(" !"), match, 2);
        }
        for (const auto& match : matches(R"(\b([a-z]+\d+) ([→∥]) (?=([a-z]+\d+)))", words)) {
            check(judge(analysis, event(match.captured(1)), event(match.captured(3))).formula.section(' ', 1, 1), match,
                  2);
        }
        for (const auto& match : matches(R"(max\((\d+), (\d+)\) \+ (\d+) = (\d+))", words)) {
            check(QString::number(std::max(match.captured(1).toInt(), match.captured(2).toInt()) +
                                  match.captured(3).toInt()),
                  match, 4);
        }
        return quotes;
    }

    static QStringList numbersIn(const QString& words) {
        QStringList numbers;
        for (const auto& match : matches("\\d+", words)) {
            numbers << match.captured();
        }
        numbers.sort();
        return numbers;
    }

    static void checkLanguages(const Text& text) {
        QCOMPARE(text.translations.size(), languages().size());
        for (const Language& language : languages()) {
            QCOMPARE(std::ranges::count(text.translations, language.code, &Translation::language), 1);
            QCOMPARE(numbersIn(fromUtf8(text.in(language.code))), numbersIn(fromUtf8(text.in("en"))));
        }
    }

    /// In the current language: every reference comes to something, and the prose types out nothing that one could say.
    static void checkProse(const Analysis& analysis, const Remark& remark) {
        for (const auto& [prose, reference] : passagesOf(remark, remark.text.in(currentLanguage().code))) {
            QVERIFY2(!reference || quoteOf(analysis, remark, *reference).words != "?", qUtf8Printable(prose));
            QVERIFY2(!matches(R"([→∥]|\) = |\[\d+,\d|\b[a-z]+\d\b|[Nn]hãn(?! thời gian))", prose).hasNext(),
                     qUtf8Printable(prose));
            for (const auto& [typed, text] : analysis.trace().preamble().words) {
                const QString word = fromUtf8(typed);
                const bool isTranslated = inOwnWords(analysis.trace(), word) != word;
                QVERIFY2(!isTranslated || !matches("\\b" + word + "\\b", prose).hasNext(), qUtf8Printable(prose));
            }
        }
    }

    static QString lastStamp(const Analysis& analysis) {
        return findClock("lamport")->column(analysis).text(analysis.timeline().events().back());
    }

private slots:
    static void lessonsAreTrueCompleteAndAsk_data() {
        QTest::addColumn<QString>("path");
        QVERIFY(lessonPaths().size() >= 9);
        for (const QString& path : lessonPaths()) {
            QTest::newRow(qPrintable(path)) << path;
        }
    }
    static void lessonsAreTrueCompleteAndAsk() {
        QFETCH(const QString, path);
        const Analysis analysis(executionOf(contentsOf(path)));
        const Steps steps(analysis);
        checkLanguages(analysis.trace().preamble().title);
        QVERIFY(steps[0].remark != nullptr);
        int questions = 0;
        int quotes = 0;
        for (std::size_t index = 0; index < steps.size(); ++index) {
            const Remark* remark = steps[index].remark;
            if (remark == nullptr) {
                continue;
            }
            checkLanguages(remark->text);
            const Analysis shown(
                withTicks(analysis.execution(), remark->ticks.value_or(analysis.trace().preamble().rules.ticks)));
            for (const Language& language : languages()) {
                useLanguage(language);
                quotes += checkQuotes(shown, wordsOf(analysis, *remark));
                checkProse(analysis, *remark);
            }
            useLanguage(languages().front());
            for (const EventId event : remark->compared) {
                QVERIFY(analysis.timeline().rank(event) < steps[index].played);
            }
            if (steps[index].asks()) {
                ++questions;
                QVERIFY(index + 1 < steps.size() && steps[index + 1].remark->kind == RemarkKind::Answer);
            }
        }
        QVERIFY(questions > 0 && (quotes > 0 || analysis.trace().enactment()));
    }

    static void pingPongStaysTrueAfterAnEdit() {
        Editor editor;
        editor.load(readingOf(contentsOf(":/lessons/02-ping-pong.lightcone")));
        QVERIFY(editor.perform(intents::AddEvent{.spot = {.process = ProcessId(0), .position = 0, .time = 10}}));
        const Analysis& analysis = editor.state().analysis();
        const Narration step = narrate(analysis, Steps(analysis)[5], {findClock("lamport")});
        QVERIFY(marks::removed(step.details.front()).endsWith("max(0, 4) + 1 = 5"));
        QVERIFY(step.remark.startsWith("B was still at 0.") && step.remark.endsWith("max(0, 4) + 1 = 5."));
    }

    static void pingPongEndsAtEightOrSix() {
        const Execution lesson = executionOf(contentsOf(":/lessons/02-ping-pong.lightcone"));
        QCOMPARE(lastStamp(Analysis(lesson)), "8");
        QCOMPARE(lastStamp(Analysis(withTicks(lesson, {.send = false}))), "6");
    }
};

LIGHTCONE_SUITE(LessonsTest)

} // namespace lightcone::testing

#include "lessons_test.moc"
