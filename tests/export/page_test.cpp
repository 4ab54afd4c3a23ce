#include "analysis/marks.h"
#include "analysis/teaching/steps.h"
#include "analysis/verdicts/verdict.h"
#include "base/json.h"
#include "diagram/draw/compose.h"
#include "export/figure/svg.h"
#include "export/page/edition.h"
#include "export/page/page.h"
#include "import/open.h"
#include "language/language_scope.h"
#include "support/browser.h"
#include "support/laws.h"
#include "support/program.h"
#include "support/random_traces.h"
#include "support/suite.h"
#include "support/traces.h"
#include "window/teaching/lessons.h"

#include <QDir>
#include <QSignalSpy>

namespace lightcone::testing {

/// The exported page, in Chromium on a phone's screen.
class PageTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 30000; ///< In milliseconds, for a page to load on a busy machine.

    QTemporaryDir folder_;
    std::unique_ptr<Browser> browser_;

    [[nodiscard]] QString siteFile(const QString& stem) const { return folder_.filePath("site/" + stem + ".html"); }
    static QString buttonOf(const QString& event) { return "#events [data-name=" + event + ']'; }
    QString said() { return browser_->textOf("#said"); }
    bool isTrue(const QString& condition) { return browser_->valueOf(condition).toBool(); }

    void openLive(const QString& path, const QString& fragment = {}) {
        browser_->open(path, fragment);
        QVERIFY(QTest::qWaitFor([this] { return !said().isEmpty(); }, patience));
        browser_->valueOf(contentsOf(SOURCE_DIR "/tests/export/page_probes.js"));
    }

    void openPageOf(const AnalysisPtr& analysis) {
        const QString path = folder_.filePath("page.html");
        QVERIFY(runExport({.analysis = analysis, .clocks = defaultClocks()}, path).has_value());
        openLive(path);
    }

    static void checkPair(const Analysis& analysis, const Reachability& model, EventId a, EventId b,
                          const QJsonValue& seen) {
        const QString unlessBefore = model.leads(b, a) ? " ← " : " ∥ ";
        const QString formula = analysis.nameOf(a) + (model.leads(a, b) ? " → " : unlessBefore) + analysis.nameOf(b);
        const Verdict verdict = judge(analysis, a, b);
        RC_ASSERT(seen[0].toString() == formula + ' ' + verdict.title);
        RC_ASSERT(seen[1].toVariant().toStringList() == verdict.chain);
        RC_ASSERT(seen[3].toInt() == verdict.chain.size());
        const Verdict inOrder =
            analysis.timeline().rank(a) < analysis.timeline().rank(b) ? verdict : judge(analysis, b, a);
        for (const QString& sentence : {inOrder.reason, inOrder.vectors, inOrder.lamport}) {
            RC_ASSERT(seen[2].toString().contains(sentence));
        }
    }

    /// The page's drawing is that scene, shape for shape and in the same order.
    bool draws(const Scene& scene) { return isTrue(fill("probe.draws(%1)", jsonText(toSvgElements(scene.items)))); }

    QStringList spokenAs(const QString& role) {
        QStringList names;
        for (const QJsonValue node : browser_->command("Accessibility.getFullAXTree").value("nodes").toArray()) {
            if (node["role"]["value"] == role && !node["ignored"].toBool()) {
                names << node["name"]["value"].toString();
            }
        }
        return names;
    }

private slots:
    void initTestCase() {
        const Ran ran = runProgram({"site", "-o", folder_.filePath("site")});
        QVERIFY2(ran.status == 0 && ran.errors.isEmpty(), qUtf8Printable(ran.errors));
        browser_ = std::make_unique<Browser>();
        browser_->resize(360, 640);
    }
    void cleanup() { QCOMPARE(browser_->takeComplaints(), QStringList()); }
    void cleanupTestCase() { browser_.reset(); }

    void theSiteHasEveryLessonUnderAMegabyteAndKeepsTheLanguage() {
        browser_->open(siteFile("index"));
        const QJsonArray links = browser_->valueOf("[...document.links].map(a => a.pathname)").toArray();
        QCOMPARE(links.size(), lessonPaths().size());
        for (const QJsonValue link : links) {
            const qint64 size = QFileInfo(link.toString()).size();
            QVERIFY2(size > 0 && size < 1000000, qUtf8Printable(link.toString()));
        }
        browser_->press(Qt::Key_Tab);
        browser_->press(Qt::Key_Down);
        QTRY_COMPARE(browser_->textOf("h1"), "Bài học");
        browser_->tap("li a");
        QVERIFY(QTest::qWaitFor([this] { return said().contains("Ba văn phòng"); }, patience));
        browser_->press(Qt::Key_End);
        browser_->tap("#onward");
        QVERIFY(
            QTest::qWaitFor([this] { return isTrue("location.href.endsWith('ping-pong.html#lang=vi')"); }, patience));
    }

    void aLessonIsTappedThroughInChinese() {
        const LanguageScope chinese(*findLanguage("zh"));
        const AnalysisPtr lesson = analyse(openTrace(lessonPaths().front()).value().execution);
        openLive(siteFile("happens-before"), "lang=zh");
        const auto& steps = lesson->get<Steps>();
        for (std::size_t index = 0; index < steps.size(); ++index) {
            QTRY_COMPARE(browser_->textOf("#count"), fill("%1 / %2", index + 1, steps.size()));
            QCOMPARE(browser_->textOf(".remark"), marks::removed(narrate(*lesson, steps[index], {}).remark));
            QCOMPARE(browser_->textOf("#next") == "显示答案", steps[index].asks());
            QVERIFY(!steps[index].asks() || !isTrue("!!document.querySelector('[data-kind=cones]')"));
            if (steps[index].isFirstSight && steps[index].event) {
                QVERIFY(isTrue(fill("probe.isUnderAFinger('%1')", buttonOf(lesson->nameOf(steps[index].event)))));
            }
            browser_->tap("#next");
        }
        QTRY_COMPARE(browser_->textOf("#next"), "从头再看");
    }

    void itFitsAPhoneAndStaysLegible() {
        for (const char* lesson : {"vector-clocks", "raft-old-terms"}) {
            openLive(siteFile(lesson), "lang=vi&step=999");
            QVERIFY(isTrue("(e => e.scrollWidth === 360 && e.scrollHeight === 640)(document.documentElement)"));
            QCOMPARE(browser_->valueOf("probe.smallestControl()").toInt(), 44);
            QVERIFY(browser_->valueOf("probe.smallestLabel()").toDouble() >= 10.5);
        }
        browser_->tap("#fit");
        QTRY_VERIFY(isTrue("document.getElementById('stage').scrollWidth === 360"));
    }

    void tapsDrawTheSameScenesAsOtherExports() {
        const AnalysisPtr analysis = analyse(executionOf(cart));
        const LayoutPtr layout = pageLayoutOf({.analysis = analysis, .clocks = defaultClocks()});
        const EventId b1 = eventIn(analysis->execution(), "b1");
        openPageOf(analysis);
        QVERIFY(draws(compose(*layout, {}, Theme::light())));
        browser_->tap(buttonOf("b1"), {-4, 18});
        QTRY_VERIFY(said().contains("Events before b1: 2"));
        QVERIFY(draws(compose(*layout, {.highlight = Highlight::of(*analysis, {b1})}, Theme::light())));
        browser_->tap(buttonOf("c2"));
        QTRY_VERIFY(said().contains("b1 ∥ c2"));

        // Part of the way through, a pick gives nothing away that is still to come.
        const std::size_t played = analysis->timeline().rank(b1) + 1;
        browser_->tap("#back");
        QTRY_COMPARE(browser_->textOf("#count"), "7 / 7");
        browser_->tap("#back");
        QTRY_VERIFY(said().contains("b1 receives m1."));
        Staging staging{.playhead = Playhead{.played = played}, .spotlight = b1};
        QVERIFY(draws(compose(*layout, staging, Theme::light())));
        browser_->tap(buttonOf("a2"));
        QTRY_VERIFY(said().contains("Events after a2: 1"));
        staging.highlight = Highlight::of(*analysis, {eventIn(analysis->execution(), "a2")});
        QVERIFY(draws(compose(*layout, staging, Theme::light())));
    }

    void everyPairHasItsVerdictAndReasons() {
        QVERIFY(holds(
            [this] {
                const AnalysisPtr analysis = analyse(*rc::gen::resize(
                    60, rc::gen::exec([] { return randomExecution({.words = true, .rules = true}); })));
                const Reachability model(analysis->trace());
                openPageOf(analysis);
                browser_->press(Qt::Key_End);
                const QJsonArray seen = browser_->valueOf("probe.verdictsOnAllPairs()").toArray();
                const auto events = analysis->timeline().events();
                RC_ASSERT(seen.size() == std::ssize(events));
                for (qsizetype a = 0; a < seen.size(); ++a) {
                    for (qsizetype b = 0; b < seen.size(); ++b) {
                        if (a != b) {
                            checkPair(*analysis, model, events[a], events[b], seen[a][b]);
                        }
                    }
                }
            },
            4));
    }

    void itWorksFromTheKeyboardAndSpeaks() {
        openPageOf(analyse(executionOf(cart)));
        browser_->press(Qt::Key_Home);
        browser_->press(Qt::Key_Right);
        QVERIFY(browser_->textOf("[aria-live]").contains("a1 is a local event."));
        QCOMPARE(spokenAs("button").filter(" on "), {"a1 on A, add milk, Lamport 1, Vector [1,0,0]"});
        QCOMPARE(spokenAs("slider"), {"Step"});
        browser_->press(Qt::Key_End);
        for (const Qt::Key key :
             {Qt::Key_Tab, Qt::Key_Tab, Qt::Key_Return, Qt::Key_Down, Qt::Key_Right, Qt::Key_Return}) {
            browser_->press(key);
        }
        QVERIFY2(said().contains("a1 → b2"), qUtf8Printable(said()));
        QVERIFY(browser_->valueOf("document.activeElement.ariaDescription").toString().contains("happens after a1"));
        QVERIFY(!spokenAs("button").contains(""));
        browser_->press(Qt::Key_Escape);
        QVERIFY(!said().contains("a1"));
    }

    void switchingLanguageKeepsTheStepAndThePicks() {
        openPageOf(analyse(executionOf(cart)));
        browser_->tap("#back");
        browser_->tap(buttonOf("c2"));
        browser_->tap(buttonOf("a1"));
        QTRY_VERIFY(said().contains("Concurrent"));
        browser_->valueOf("document.getElementById('language').focus()");
        browser_->press(Qt::Key_End);
        QTRY_VERIFY(said().contains("并发"));
        QCOMPARE(browser_->textOf("h1, #count"), "购物车\n7 / 7");
        QVERIFY(browser_->textOf("[data-kind=cones]").contains("c2 的过去"));
        QVERIFY(isTrue("document.documentElement.lang === 'zh'"));
    }

    void aRunShowsItsStatesAndWhatBreaks() {
        openLive(siteFile("raft-old-terms"));
        QCOMPARE(browser_->textOf(".broken, .log"), "");
        browser_->press(Qt::Key_End);
        QVERIFY(browser_->textOf(".broken").contains("✗ agreement: broken"));
        QVERIFY(browser_->textOf(".log .committed").contains('y'));
        browser_->tap(buttonOf("a1"));
        QTRY_VERIFY2(browser_->textOf("[aria-current] strong").contains("term = 0 → 1"),
                     qUtf8Printable(browser_->textOf("#states")));
        QCOMPARE(browser_->textOf(".broken"), "");
    }

    void usersWordsStayText() {
        const QString words = "</script><b id=x>&amp;%1$&<!--";
        openPageOf(analyse(executionOf(fill("title \"%1\"\nnote \"%1\"\n\"%1\": \"%1\"\n", words))));
        QCOMPARE(browser_->textOf("h1, .remark"), words + '\n' + words);
        browser_->tap("#next");
        browser_->tap("#events button");
        QTRY_VERIFY(said().contains("Events before"));
        QVERIFY(browser_->textOf("#drawing").remove('\n').contains("</script><b"));
        QVERIFY(isTrue("!document.getElementById('x')"));

        browser_->command("Emulation.setScriptExecutionDisabled", {{"value", true}});
        browser_->open(folder_.filePath("page.html"));
        const QString still = browser_->textOf("h1, #still li, #x");
        browser_->command("Emulation.setScriptExecutionDisabled", {{"value", false}});
        QCOMPARE(still, words + '\n' + words);
    }

    void itsPolicyRefusesAnyOtherScript() {
        openLive(siteFile("ping-pong"));
        QVERIFY(!isTrue("document.body.append(Object.assign(document.createElement('script'), {text: 'ran = true'})), "
                        "window.ran"));
        QVERIFY(browser_->takeComplaints().join(' ').contains("Content Security Policy"));
    }

    void exportingLeavesTheWindowsLanguageAlone() {
        const QSignalSpy switches(&LanguageSwitch::instance(), &LanguageSwitch::switched);
        openPageOf(analyse(executionOf(cart)));
        QCOMPARE(switches.count(), 0);
        QCOMPARE(titleOf(Relation::Before), "Before");
    }

    void tooLargeATraceIsRefusedAndNothingIsWritten() {
        const QString small = folder_.filePath("small.lightcone");
        const QString large = folder_.filePath("large.lightcone");
        putFile(small, cart.toUtf8());
        putFile(large, QByteArray("A: \"x\"\n").repeated(mostPageEvents + 1));
        const QString out = folder_.filePath("refused.html");
        for (const Ran& ran :
             {runProgram({"export", large, "-o", out}), runProgram({"site", small, large, "-o", out})}) {
            QCOMPARE(ran.status, 1);
            QVERIFY2(ran.errors.contains("at most 1000 events"), qUtf8Printable(ran.errors));
        }
        QCOMPARE(runProgram({"site", small, small, "-o", out}).status, 1);
        QVERIFY(!QFileInfo::exists(out));
        QCOMPARE(runProgram({"site", small, "-o", out}).status, 0);
        QCOMPARE(QDir(out).entryList(QDir::Files), QStringList({"index.html", "small.html"}));
    }
};

LIGHTCONE_SUITE(PageTest)

} // namespace lightcone::testing

#include "page_test.moc"
