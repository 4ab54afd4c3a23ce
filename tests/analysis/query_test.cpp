#include "analysis/query/field_sample.h"
#include "analysis/query/matches.h"
#include "analysis/query/query_faults.h"
#include "analysis/query/seeker.h"
#include "import/log/log_faults.h"
#include "import/open.h"
#include "support/laws.h"
#include "support/random_traces.h"
#include "support/suite.h"
#include "support/traces.h"

namespace lightcone::testing {

class QueryTest : public QObject {
    Q_OBJECT

    static inline const QString store =
        "web: w1 \"GET /api/users\" field(key, x) field(size, 9) field(\"trace id\", 18446744073709551617)\n"
        "web: w2 \"Put key=y size=10.5, owner=\\\"Ann Lee\\\"\" send m1\n"
        "db: d1 \"Nhận yêu cầu\" receive m1 field(key, X) field(size, big) field(\"trace id\", 18446744073709551616)\n"
        "db: \"写入 (cache=[1, 2])\" field(size, \"-3\")\n"
        "message m1 \"commit it\"\n";

    static QString found(const QString& query) {
        const Analysis analysis(executionOf(store));
        const auto matches = matchesOf(analysis, query);
        return matches ? analysis.namesOf(matches->events.events()).join(' ') : matches.error().fault.cause.sentence();
    }

    /// A query, with the rows of a truth table over the words a, b and c that satisfy it.
    struct Formula {
        QString text;
        unsigned rows = 0;
        int binding = 3; ///< 0 for `or`, 1 for `and`, 2 for `not`.

        [[nodiscard]] QString within(int outer) const { return binding < outer ? '(' + text + ')' : text; }
    };

    static Formula randomFormula() {
        std::vector<Formula> made{
            {.text = "xa", .rows = 0xAA}, {.text = "\"xb\"", .rows = 0xCC}, {.text = "/xc/", .rows = 0xF0}};
        for (std::size_t left = below(7); left > 0; --left) {
            const Formula a = oneOf(made);
            const Formula b = oneOf(made);
            made.push_back(oneOf(std::array{
                Formula{a.within(0) + oneOf(QStringList{" or ", " OR ", "||"}) + b.within(0), a.rows | b.rows, 0},
                Formula{a.within(1) + oneOf(QStringList{" and ", " ", "&&"}) + b.within(1), a.rows & b.rows, 1},
                Formula{oneOf(QStringList{"not ", "!"}) + a.within(2), ~a.rows & 0xFFU, 2}}));
        }
        return made.back();
    }

private slots:
    static void termsMatch_data() {
        QTest::addColumn<QString>("query");
        QTest::addColumn<QString>("names");
        QTest::newRow("a word in any case") << "put" << "w2";
        QTest::newRow("a Vietnamese word") << "NHẬN" << "d1";
        QTest::newRow("decomposed") << QString("cầu").normalized(QString::NormalizationForm_D) << "d1";
        QTest::newRow("a Chinese word") << "（写入）" << "db.2";
        QTest::newRow("a phrase") << "“get /api”" << "w1";
        QTest::newRow("a name") << "d1 or db.2" << "d1 db.2";
        QTest::newRow("a message's label") << "commit" << "w2";
        QTest::newRow("a field's value") << "big" << "d1";
        QTest::newRow("an expression") << "/^get \\/api/" << "w1";
        QTest::newRow("a value keeps its case") << "KEY = x" << "w1";
        QTest::newRow("unequal needs the field") << "key!=x" << "w2 d1";
        QTest::newRow("not does not") << "not key=x" << "w2 d1 db.2";
        QTest::newRow("numbers") << "size>9" << "w2";
        QTest::newRow("below zero") << "size<-2.5" << "db.2";
        QTest::newRow("other spellings of a number") << "size=10.50 or size<=-03" << "w2 db.2";
        QTest::newRow("past 64 bits") << "\"trace id\">18446744073709551616" << "w1";
        QTest::newRow("quoted in a label") << "owner='Ann Lee'" << "w2";
        QTest::newRow("bracketed in a label") << "cache=\"[1, 2]\"" << "db.2";
        QTest::newRow("process") << "process=db" << "d1 db.2";
        QTest::newRow("label") << "label=/^put/" << "w2";
        QTest::newRow("a path as a value") << "label!=/api/users process=web" << "w1 w2";
    }
    static void termsMatch() {
        QFETCH(const QString, query);
        QTEST(found(query), "names");
    }

    static void anUnreadableQueryHasItsPlace_data() {
        using Kind = QueryError::Kind;
        QTest::addColumn<int>("kind");
        QTest::addColumn<int>("column");
        const auto row = [](const char* query, Kind kind, int column) {
            QTest::newRow(query) << static_cast<int>(kind) << column;
        };
        row("  ", Kind::Empty, 1);
        row("写入 \"abc", Kind::OpenQuote, 4);
        row("a /b", Kind::OpenRegex, 3);
        row("/api/users", Kind::TextAfterRegex, 1);
        row("a (b or (c)", Kind::OpenBracket, 3);
        row("a) b", Kind::StrayBracket, 2);
        row("a and", Kind::NeedsTerm, 3);
        row("or a", Kind::NeedsTerm, 1);
        row("a ()", Kind::NeedsTerm, 4);
        row("=3", Kind::NeedsField, 1);
        row("a key=", Kind::NeedsValue, 3);
        row("size=>3", Kind::NeedsValue, 1);
        row("size</1/", Kind::OrderedRegex, 1);
        row("a & b", Kind::SingleSign, 3);
    }
    static void anUnreadableQueryHasItsPlace() {
        const auto matches = matchesOf(Analysis(executionOf(store)), QTest::currentDataTag());
        QVERIFY(!matches);
        QTEST(static_cast<int>(matches.error().fault.cause.as<faults::BadQuery>()->kind), "kind");
        QTEST(static_cast<int>(matches.error().fault.place.column), "column");
    }

    static void aBadOrRunawayExpressionIsAnError() {
        const Analysis analysis(executionOf("A: \"" + QString(60, 'a') + "!\""));
        QVERIFY(matchesOf(analysis, "a /(/").error().fault.cause.is<faults::BadPattern>());
        QVERIFY(matchesOf(analysis, "/^(a+)+$/").error().fault.cause.is<faults::PatternTooSlow>());
    }

    static void aFieldThatNoEventHasIsNamed() {
        const Analysis analysis(executionOf(store));
        const auto matches = matchesOf(analysis, "key=x or kye=y");
        QCOMPARE(matches->warnings.size(), 1);
        QCOMPARE(matches->warnings.front().fault.place.column, 10);
        QVERIFY(keysOf(analysis, matches->events, "kye").error().cause.is<faults::NoMatchHasField>());
    }

    static void aStackTraceIsSearchedLikeAnyField() {
        const Analysis analysis(openSource({.paths = {"a.log"},
                                            .text = "A {\"A\":1}\nfailed\njava.lang.IllegalStateException: full\n"
                                                    "\tat org.Queue.add(Queue.java:7)\n"
                                                    "INFO A {\"A\":2}\nretry\nINFO A {\"A\":3}\ndone\n"})
                                    .value()
                                    .execution);
        QCOMPARE(matchesOf(analysis, "Queue.java stack=/illegalstate/")->events.events(), std::vector{EventId(0)});
    }

    static void textsSearchedTogetherMatchAsTheyDoAlone() {
        const QStringList pieces{"a", "B",   "^",   "$",       "\\s",      ".*",    "[^a]+", "b?",     "\\b",
                                 "|", "\\z", "\\A", "(?!\\s)", "(?<!\\s)", "\\W*+", "\\n",   "(?:ab)", "(a)\\s\\1"};
        const auto law = [&] {
            QueryTerm term{.isRegex = below(4) > 0};
            for (std::size_t left = below(4); left > 0; --left) {
                term.text += (term.isRegex ? oneOf(pieces) : oneOf(QStringList{"a", "B", "\n"})).toStdString();
            }
            const Seeker seeker(term);
            TextSheaf sheaf;
            EventSet alone(8);
            for (std::size_t index = 0; index < 8; ++index) {
                const std::string text = oneOf(std::array{"", "a", "b", "Ab", "b a", "a\n", "\nb", " ", "aab"});
                sheaf.add(EventId(index / 2), text);
                if (seeker.isIn(text)) {
                    alone.insert(EventId(index / 2));
                }
            }
            EventSet together(8);
            seeker.findIn(sheaf, together);
            RC_ASSERT(together == alone);
        };
        QVERIFY(holds(law, 2000));
    }

    static void aRunLongEnoughForThreadsMatchesEveryEvent() {
        constexpr std::size_t count = 70'001;
        Trace trace;
        const ProcessId process = trace.addProcess("A");
        EventSet sevenths(count);
        for (std::size_t index = 0; index < count; ++index) {
            const EventId event = trace.addEvent(process);
            trace.setLabel(event, std::string_view(index % 7 == 0 ? "n=0" : "n=1"));
            if (index % 7 == 0) {
                sevenths.insert(event);
            }
        }
        QVERIFY(matchesOf(Analysis(Execution::of(std::move(trace)).value()), "n=0")->events == sevenths);
    }

    static void completesFieldsAndThenValues() {
        const Analysis analysis(executionOf(store));
        const auto offered = [&](const QString& typed) {
            const auto [start, choices] = completionsAfter(typed, analysis.get<FieldSample>());
            return typed.left(start) + choices.join('|');
        };
        QCOMPARE(offered("put and OW"), "put and owner=");
        QCOMPARE(offered("(tr"), "(\"trace id\"=");
        QCOMPARE(offered("owner = lee"), "owner = \"Ann Lee\"");
        QCOMPARE(offered("process!="), "process!=web|db");
        QCOMPARE(offered("/a key="), "");
    }

    static void keysFollowValues() {
        const Analysis analysis(executionOf("A: a \"key=x\"\nB: b field(key, x)\nB: c \"key=y\"\nB: d"));
        const Keys keys = *keysOf(analysis, matchesOf(analysis, "process!=C")->events, "key");
        const auto keyOf = [&](const QString& name) { return keys.of(analysis.names().findEvent(name)); };
        QVERIFY(keyOf("a") == keyOf("b"));
        QCOMPARE(keys.value(keyOf("c")), "y");
        QVERIFY(!keyOf("d"));
    }

    static void joinedTermsFollowTheirTruthTable() {
        const Analysis analysis(executionOf("P: \"-\"\n"
                                            "P: \"xa\"\n"
                                            "P: \"xb\"\n"
                                            "P: \"xa xb\"\n"
                                            "P: \"xc\"\n"
                                            "P: \"xa xc\"\n"
                                            "P: \"xb xc\"\n"
                                            "P: \"xa xb xc\""));
        QVERIFY(holds([&] {
            const Formula formula = randomFormula();
            unsigned rows = 0;
            for (const EventId event : matchesOf(analysis, formula.text).value().events.events()) {
                rows |= 1U << event.index();
            }
            RC_ASSERT(rows == formula.rows);
        }));
    }
};

LIGHTCONE_SUITE(QueryTest)

} // namespace lightcone::testing

#include "query_test.moc"
