#include "analysis/clocks/value_column.h"
#include "analysis/verdicts/findings.h"
#include "base/tr.h"
#include "language/data_types.h"
#include "language/operations.h"
#include "support/suite.h"
#include "support/traces.h"

#include <future>

namespace lightcone::testing {

class ValuesTest : public QObject {
    Q_OBJECT

    /// Each event's value, then the findings.
    static QString story(const QString& text) {
        const Analysis analysis(executionOf(text));
        const auto& column = analysis.get<ValueColumn>();
        QStringList values;
        for (const EventId event : analysis.timeline().events()) {
            values << column.text(event);
        }
        for (const Finding& finding : column.result().findings) {
            values << describe(analysis, finding);
        }
        return values.join(" | ");
    }

private slots:
    static void everyTypeAndOperationHasItsWords() {
        for (const std::string_view type : dataTypes()) {
            QVERIFY(!titleOfDataType(type).isEmpty() && titleOfDataType(type) != fromUtf8(type));
        }
        for (const Signature& signature : signatures()) {
            QVERIFY(purposeOf(signature) != fromUtf8(signature.name));
        }
    }

    static void threadsThatShareAnAnalysisReadTheSameStamps() {
        const Execution execution = executionOf("data text\n" + QString("A: insert(0, x)\n").repeated(200));
        const auto lastStamps = [](const Analysis& analysis) {
            std::string stamps;
            for (const ClockKind& kind : clockKinds()) {
                stamps += kind.column(analysis).jsonBytes(analysis.timeline().events().back());
            }
            return stamps;
        };
        const Analysis shared(execution);
        std::vector<std::future<std::string>> readers(4);
        std::ranges::generate(readers, [&] { return std::async(std::launch::async, lastStamps, std::cref(shared)); });
        for (auto& reader : readers) {
            QCOMPARE(reader.get(), lastStamps(Analysis(execution)));
        }
    }

    static void plainVectorsAndPruningLeaveFalseSiblings() {
        const QString clients = "A: put(x)\nA: read(c)\nA: read(d) put(y, d)\nA: put(z, c)";
        const QString late = "A: read(e) put(x, e) read(c)\nA: put(y, e)\nA: put(z, c)";
        QCOMPARE(story("data siblings\n" + clients), "{x} | {x} | {y} | {y, z}");
        QCOMPARE(story("data siblings\n" + late),
                 "{x} | {x, y} | {x, y, z} ! | “x” of a1 is a false sibling: a3 had seen it.");
        QCOMPARE(story("data siblings-dotted\n" + late), "{x} | {x, y} | {y, z}");
        QCOMPARE(story("data siblings-pruned\nA: write(x) send m\nB: receive m write(y) send n\nC: receive n write(z)"),
                 "{x} | {y} | {y, z} ! | “y” of b1 is a false sibling: c1 had seen it.");
        QVERIFY(story("data siblings\nA: put(\"b, a\") put(\"c,a\") union()").startsWith("{\"a, b, c\"}"));
    }

    static void fieldsMergeApartUnlessTheRecordIsOneValue() {
        const QString edits = "A: set(title, x) send m\nB: set(body, y) at 150\nB: receive m";
        QCOMPARE(story("data record\n" + edits), "{title: x} | {body: y} | {body: y, title: x}");
        QVERIFY(story("data record-lww\n" + edits).contains("| {body: y} | a1 is lost to b1"));
    }

    static void theHomeOrdersWritesAndChecksSwaps() {
        QCOMPARE(
            story("data revisions\nprocess A\nprocess H home\nA: cas(0, x) send m\nH: write(y)\n"
                  "H: receive m receive m cas(1, z) get(1) changes(0) get(3) send n\nA: receive n"),
            "#0 ∅ | #1 \"y\" | #2 \"z\" | #2 \"z\" | h1 takes revision 1. | "
            "The swap of a1 fails: it expects revision 0 and finds 1. | h2 takes revision 2. | h2 reads revision 1: y. "
            "| "
            "h2 lists the changes since revision 0: #1 y, #2 z. | h2 asks for revision 3, but H has only reached 2.");
        const QString restart =
            "data revisions\nH: write(x) write(y) send m\nC: receive m\nH: restart(%1) write(z) send n\nC: receive n";
        QVERIFY(story(restart.arg("lose")).contains("#2 \"y\" ! |") &&
                story(restart.arg("lose")).contains("C keeps old data"));
        QVERIFY(story(restart.arg("keep")).contains("#3 \"z\" | h1"));
        QVERIFY(story(restart.arg("incarnate")).contains("#1.1 \"z\" | h1"));
    }

    static void aHigherTermRejectsAndDeposes() {
        QCOMPARE(story("data terms\nA: elect() send m\nB: receive m elect()\nA: write(x) send n\nB: receive n send "
                       "r\nA: receive r write(y)"),
                 "T1★ ∅ | T1★ \"x\" | T2★ ∅ | T2★ ∅ | T2 ∅ | B is in term 2, and rejects what a2 sent in term 1. | "
                 "a2 is lost to b1, which had not seen it and leads term 2. | A meets the leader of term 2 and steps "
                 "down. | "
                 "The write of a3 is refused: A does not lead term 2.");
    }
};

LIGHTCONE_SUITE(ValuesTest)

} // namespace lightcone::testing

#include "values_test.moc"
