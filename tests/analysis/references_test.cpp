#include "analysis/clocks/value_column.h"
#include "analysis/teaching/quotes.h"
#include "analysis/teaching/steps.h"
#include "document/editor.h"
#include "language/language.h"
#include "notation/reading/trace_reader.h"
#include "notation/writing/trace_writer.h"
#include "support/laws.h"
#include "support/random_traces.h"
#include "support/suite.h"
#include "support/traces.h"

namespace lightcone::testing {

class ReferencesTest : public QObject {
    Q_OBJECT

    static inline const QString exchange =
        "process A skew 30\nprocess B\nA: x \"has 12 of 40\" at 100\nA: send m at 200\n"
        "B: at 50\nB: receive m at 350\n";

    static const Remark& firstRemark(const Trace& trace) { return trace.remarks().begin()->second.front(); }
    static QString said(const Execution& execution) {
        return wordsOf(Analysis(execution), firstRemark(execution.trace()));
    }
    static QString saved(const Editor& editor) {
        return writeTrace(editor.document().execution(), *editor.document().manuscript());
    }
    static bool isMarked(const Editor& editor) { return firstRemark(editor.document().trace()).outdated.has_value(); }
    static EventId event(const Editor& editor, const char* name) {
        return eventIn(editor.document().execution(), name);
    }

private slots:
    static void referencesQuoteTheEngine_data() {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("shown");
        for (const auto& [typed, shown] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"{L(b2)=}, {l( b2 )}", "L(b2) = 3, 3"},
                 {"{L(b2)[working]} {L(b2)[own]} {L(b2)[pair]}", "max(1, 2) + 1 = 3 1 (3,B)"},
                 {"{L(b2)[local, receive]}", "2"},
                 {"{V(b2)} {V(a2)[1]=} {V(b2)[sum]} {V(b2)[3]}", "[2,2] V(a2)[1] = 2 4 ?"},
                 {"{W(x)} {H(x)[1]} {TT(x)[2] - TT(x)[1]} {-skew(x)}", "130 130 8 −30"},
                 {"{(time(b2) - time(a2)) * 2 / 100}", "3"},
                 {"{relate(x, b1)}, {verdict(x, b1)}; {before(x, b2)}", "x ∥ b1, concurrent; Yes"},
                 {"{cut(x, b2)}", "inconsistent cut"},
                 {"{process(b1)} {sent(a2)} {position(a2)} {label(x)[2] - label(x)[1]}", "B m 2 28"},
                 {"{{x}} } {value(x)} {L(?)} {V(x) + 1}", "{x} } ? ? ?"}}) {
            QTest::newRow(typed) << QString(typed) << QString(shown);
        }
    }
    static void referencesQuoteTheEngine() {
        QFETCH(const QString, typed);
        QFETCH(const QString, shown);
        QCOMPARE(said(executionOf(exchange + "note \"" + typed + "\" live()")), shown);
        QCOMPARE(said(executionOf(exchange + "note \"" + typed + '"')), typed);
    }

    static void badReferencesAreErrorsAtTheirRemark() {
        for (const char* typed : {"{", "{}", "{Q(x)}", "{L(x, x)}", "{relate(x)}", "{L(x)[0]}", "{L(x) / 0}",
                                  "{L(x) + 1 / 2}", "{`x}", "{y}"}) {
            const Fallible<Manuscript> read = readTrace(exchange + "note \"" + typed + "\" live()");
            QVERIFY2(!read && read.error().place.line == 7 && read.error().place.column == 6, typed);
        }
    }

    static void referencesFollowRenamesRenumberingAndRemoval() {
        Editor editor;
        editor.load(readingOf(exchange + "note \"{L(a2)=}, {x}\" live()"));
        QVERIFY(editor.perform(
            intents::Describe{.subject = event(editor, "x"), .name = "a} \"b", .label = Text::plain("has 12 of 40")}));
        QVERIFY(editor.perform(intents::AddEvent{.spot = {.process = ProcessId(0), .position = 0, .time = 10}}));
        QCOMPARE(said(editor.document().execution()), "L(a3) = 3, a} \"b");
        QCOMPARE(said(executionOf(saved(editor))), "L(a3) = 3, a} \"b");
        QVERIFY(!isMarked(editor));
        QVERIFY(editor.perform(intents::RemoveEvent{.event = event(editor, "a3")}));
        QVERIFY(saved(editor).contains("{L(?)=}") && isMarked(editor));
        QCOMPARE(said(executionOf(saved(editor))), "L(?) = ?, a} \"b");
    }

    static void anyNameSurvivesSaving() {
        QVERIFY(holds([] {
            Trace trace = randomExecution().trace();
            RC_PRE(trace.eventCount() > 0);
            const Analysis before(Execution::of(trace).value());
            const EventId named = before.order().sorted()[below(trace.eventCount())];
            trace.setRemarks({}, {{.text = Text::plain("{e}"), .referents = {{{"e", named}}}}});
            const Execution reread = executionOf(writeTrace(Execution::of(trace).value()));
            const Analysis after(reread);
            RC_ASSERT(wordsOf(after, reread.trace().remarks({}).front()) == before.nameOf(named));
        }));
    }

    static void aLiteralNumberIsMarkedUntilTheEditIsReversed() {
        Editor editor;
        editor.load(readingOf(exchange + "note \"It reads 3.\""));
        QVERIFY(editor.perform(intents::AddEvent{.spot = {.process = ProcessId(0), .position = 2, .time = 500}}));
        QVERIFY(!isMarked(editor));
        QVERIFY(editor.perform(intents::AddEvent{.spot = {.process = ProcessId(0), .position = 0, .time = 10}}));
        QVERIFY(saved(editor).contains("note \"It reads 3.\" outdated()"));
        QVERIFY(editor.perform(intents::RemoveEvent{.event = event(editor, "a1")}));
        QVERIFY(!isMarked(editor));
    }

    static void typingMarksTooAndTheTextCanClearIt() {
        const QString text = exchange + "note \"It knows.\" compare(x, b2)";
        const QString lost = QString(text).remove("receive m");
        Editor editor;
        editor.load(readingOf(text));
        editor.rewrite(lost);
        editor.rewrite(lost + ' ');
        QVERIFY(isMarked(editor));
        editor.rewrite(text);
        QVERIFY(!isMarked(editor));
        editor.rewrite(text + " outdated()");
        QVERIFY(isMarked(editor));
        editor.rewrite(lost);
        QVERIFY(!isMarked(editor));
    }

    static void aStepNamesTheShownEventsThatItQuotes() {
        const Analysis analysis(executionOf("A: a\nA: b\nnote \"{L(a) + L(c)}\" live()\nA: c"));
        QCOMPARE(Steps(analysis)[2].named, std::vector{eventIn(analysis.execution(), "a")});
    }

    static void wordsAreTranslatedWhereShownButNotInJson() {
        const Execution execution =
            executionOf("data or-set\nwords tea vi\"trà\", `tea pot` vi\"ấm\", Shop vi\"Quán\"\n"
                        "Shop: x add(tea) add(steam) add(\"tea pot\")");
        const Analysis analysis(executionOf(writeTrace(execution)));
        const auto shown = [&](const char* language) {
            useLanguage(*findLanguage(language));
            return analysis.laneName(0) + analysis.get<ValueColumn>().text(EventId(0));
        };
        QCOMPARE(shown("vi"), "Quán{steam, trà, ấm}");
        QCOMPARE(analysis.get<ValueColumn>().jsonBytes(EventId(0)), R"(["steam","tea","tea pot"])");
        QCOMPARE(shown("en"), "Shop{steam, tea, tea pot}");
    }
};

LIGHTCONE_SUITE(ReferencesTest)

} // namespace lightcone::testing

#include "references_test.moc"
