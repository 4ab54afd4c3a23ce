#include "import/open.h"
#include "notation/writing/trace_writer.h"
#include "support/suite.h"
#include "support/traces.h"

namespace lightcone::testing {

/// Inputs of kinds that fuzzing has shown to matter.
class OdditiesTest : public QObject {
    Q_OBJECT

private slots:
    static void whatOpensIsSavedWhole_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("saved");
        QTest::newRow("a host that is only a byte order mark")
            << "a.log" << QByteArray("a {\"a\":1, \"\uFEFF\":1}\nx\n") << "process \"\uFFFD\"";
        QTest::newRow("stray carriage returns above a header")
            << "a.log" << QByteArray("t\ri\rt\rl\re\n(?<event>.*) (?<host>\\S+) (?<clock>{.*})\nx a {\"a\":1}\n\n")
            << "a: \"x\"";
        QTest::newRow("a name behind a byte order mark")
            << "a.lightcone" << QByteArray("\"\uFEFFA\": x\nA: y") << "process A\n\"";
        QTest::newRow("a NUL from a Mermaid entity")
            << "a.mmd" << QByteArray("sequenceDiagram\nA->>B: x#0;y") << "\"x\uFFFDy\"";
        QTest::newRow("a NUL from either PlantUML code point")
            << "a.puml" << QByteArray("@startuml\nA -> B : x<U+0000>y&#0;z\n@enduml") << "\"x\uFFFDy\uFFFDz\"";
        QTest::newRow("a NUL from a JSON escape, in a host, a label and a field")
            << "a.jsonl" << QByteArray(R"({"host":"a\u0000","clock":{"a\u0000":1},"event":"x\u0000y","key":"\u0000"})")
            << "\"x\uFFFDy\"";
    }

    static void whatOpensIsSavedWhole() {
        QFETCH(const QString, name);
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, saved);
        const Reading opened = openSource({.paths = {name}, .text = bytes}).value();
        const QString text = writeTrace(opened.execution, *opened.manuscript);
        QVERIFY2(text.contains(saved), qUtf8Printable(text));
        const Reading again = openSource({.paths = {"b.lightcone"}, .text = text.toUtf8()}).value();
        QCOMPARE(again.execution.trace().eventCount(), opened.execution.trace().eventCount());
    }
};

LIGHTCONE_SUITE(OdditiesTest)

} // namespace lightcone::testing

#include "oddities_test.moc"
