#include "analysis/message_kinds.h"
#include "diagram/draw/compose.h"
#include "language/faults.h"
#include "notation/reading/trace_reader.h"
#include "notation/writing/trace_writer.h"
#include "support/laws.h"
#include "support/random_traces.h"
#include "support/suite.h"
#include "support/traces.h"

#include <lightcone/causality/group_edits.h>

namespace lightcone::testing {
namespace {

/// With its ids in the order of a file, so that reading it again gives the same ones.
Execution randomlyStyled() {
    const Execution plain = executionOf(writeTrace(randomExecution()));
    const auto words = [] { return oneOf(std::vector<std::string>{"x", "to", "two \"words\"", "标记", "red"}); };
    const auto pin = [] {
        return below(2) == 0 ? std::nullopt : std::optional(Pin{static_cast<int>(below(90)) - 45, -7});
    };
    Trace trace = plain.trace();
    trace.preamble().kinds = {
        {.name = words(), .title = Text::plain(words()), .line = static_cast<LineStyle>(below(8))}};
    for (const EventId event : plain.order().sorted()) {
        EventLook look{.colour = static_cast<Colour>(below(9)),
                       .shape = static_cast<EventShape>(below(6)),
                       .turn = static_cast<Turn>(below(3)),
                       .pin = pin()};
        const EventId until = below(2) == 0 ? EventId() : trace.process(trace.processOf(event)).events.back();
        look.bars.assign(below(2), {.label = Text::plain(words()), .until = until, .colour = look.colour});
        look.asides.assign(below(2), {.text = Text::plain(words()), .pin = pin()});
        look.cuts.assign(below(2), below(2) == 0 ? "" : words());
        trace.setLook(event, look);
    }
    for (const MessageId message : trace.messages()) {
        trace.setLook(message, {.kind = below(2) == 0 ? "" : words(), .pin = pin()});
    }
    return Execution::of(trace).value();
}

} // namespace

class LooksTest : public QObject {
    Q_OBJECT

private slots:
    static void everyStyleSurvivesSaving() {
        QVERIFY(holds([] {
            const Execution styled = randomlyStyled();
            const Trace read = executionOf(writeTrace(styled)).trace();
            RC_ASSERT(read.eventLooks() == styled.trace().eventLooks());
            RC_ASSERT(read.messageLooks() == styled.trace().messageLooks());
            RC_ASSERT(read.preamble().kinds == styled.trace().preamble().kinds);
        }));
    }

    static void whatIsStyledCanBeEditedSavedAndDrawn() {
        QVERIFY(holds([] {
            const Execution styled = randomlyStyled();
            std::vector<EventId> some;
            std::ranges::copy_if(styled.order().sorted(), std::back_inserter(some),
                                 [](EventId) { return below(3) == 0; });
            const std::array results{randomEdit(styled), edits::removeAll(styled, some),
                                     edits::duplicate(styled, some)};
            const Result<Execution> edited = oneOf(results);
            RC_PRE(edited.has_value());
            const Execution read = executionOf(writeTrace(*edited));
            RC_ASSERT(read.trace().eventLooks().size() == edited->trace().eventLooks().size());
            RC_ASSERT(!compose(*layOut(analyse(read), {}), {}, Theme::print()).items.empty() ||
                      read.trace().laneCount() == 0);
        }));
    }

    static void aBarAndACutFallBackToTheEventBefore() {
        const Execution before = executionOf("A: a bar(\"in\", to c)\nA: b\nA: c cut(S)");
        const QString text = writeTrace(edits::remove(before, eventIn(before, "c")).value());
        QVERIFY(text.contains("A: a bar(\"in\", to b)\nA: b cut(S)"));
    }

    static void kindsDifferWithoutColour() {
        const Analysis analysis(
            executionOf("kind b line(dashed)\nA -> B kind(a)\nA -> B kind(b)\nA -> B kind(c)\nA -> B"));
        std::set<LineStyle> lines{LineStyle::Usual, LineStyle::Solid};
        for (const MessageKind& kind : analysis.get<MessageKinds>().used()) {
            lines.insert(kind.line);
        }
        QCOMPARE(lines.size(), 5U);
    }

    static void aBadStyleIsPlaced_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        QTest::newRow("colour") << "A: colour(pink)" << "1:11: One of these is expected here: blue";
        QTest::newRow("twice") << "A: crash() restart()" << "1:12: “restart” is given twice";
        QTest::newRow("other line") << "A: bar(\"x\", to b1)\nB: b1" << "1:16: A bar stays on one line";
        QTest::newRow("no end") << "A: bar(\"x\", to z)" << "1:16: There is no event “z”";
        QTest::newRow("kind twice") << "kind a\nkind a" << "2:6: The name “a” is used twice";
        QTest::newRow("far pin") << "A -> B pin(0, 99999)" << "1:15: 99999 is out of range";
    }

    static void aBadStyleIsPlaced() {
        QFETCH(const QString, text);
        QFETCH(const QString, message);
        Fault fault = readTrace(text).error();
        fault.file = "t";
        QVERIFY2(messageOf(fault).contains(message), qPrintable(messageOf(fault)));
    }
};

LIGHTCONE_SUITE(LooksTest)

} // namespace lightcone::testing

#include "looks_test.moc"
