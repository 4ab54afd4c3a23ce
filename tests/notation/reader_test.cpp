#include "base/file_faults.h"
#include "base/files.h"
#include "language/faults.h"
#include "notation/reading/trace_reader.h"
#include "notation/trace_faults.h"
#include "support/suite.h"
#include "support/traces.h"

#include <QStringEncoder>

namespace lightcone::testing {

class ReaderTest : public QObject {
    Q_OBJECT

private slots:
    static void readsAsTheCleanFile_data() {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("clean");
        const auto row = [](const char* name, const char* typed, const char* clean) {
            QTest::newRow(name) << typed << clean;
        };
        row("letter case", "LIGHTCONE 1\nPROCESS A STEP 2\nOrder Tick-First\nA: x SEND m TO A AT 5 JUMP(3)",
            "process A step 2\norder tick-first\nA: x send m to A at 5 jump(3)");
        row("full width", "甲：　“写” jump（－５） at １２ ＃ 注\n甲 → 乙", "甲: \"写\" jump(-5) at 12\n甲 -> 乙");
        row("word processor", "A:\u00A0a’ “say “hi”” jump(–5)\nA –> B", "A: a' \"say “hi”\" jump(-5)\nA -> B");
        row("decomposed", "Tie\u0302\u0301n: a\nTiến: b", "Tiến: a\nTiến: b");
        row("no-break space", "\"Node\u00A0C\": a\n\"Node C\": b", "\"Node C\": a\n\"Node C\": b");
        row("no spaces", "A->B\"x\"\nA:go\"y\"#c", "A -> B \"x\"\nA: go \"y\"");
        row("declared late", "B: b\nA: a\nprocess A\nprocess B", "process A\nprocess B\nA: a\nB: b");
        row("receive first", "process A\nprocess B\nB: receive m\nA: send m", "A: send m\nB: receive m");
        row("spaced tags", "title en \"a\" VI \"b\"", "title en\"a\" vi\"b\"");
        row("keywords as names", "data: start\nnote: `send` send `to`",
            "\"data\": `start`\n\"note\": `send` send `to`");
        row("clause order", "A: a at 5 send m \"x\"", "A: a \"x\" send m at 5");
    }
    static void readsAsTheCleanFile() {
        QFETCH(const QString, typed);
        QFETCH(const QString, clean);
        QCOMPARE(describe(executionOf(typed)), describe(executionOf(clean)));
    }

    static void notepadsEncodingsOpen() {
        for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
            for (const char* lineEnd : {"\r\n", "\r"}) {
                QStringEncoder encoder(encoding, QStringConverter::Flag::WriteBom);
                QCOMPARE(decodeText(encoder(QString(cart).replace('\n', lineEnd))).value(), cart);
            }
        }
    }

    static void bytesThatAreNotTextHaveAPlace() {
        for (const QByteArray& bytes :
             {QByteArray("A:\nếb\xFF"), QByteArray("A:\nếb\0x", 9), QByteArray("A:\nếb\xE1\xBA")}) {
            const Fault fault = decodeText(bytes).error();
            QVERIFY(fault.cause.is<faults::NotText>());
            QCOMPARE(std::pair(fault.place.line, fault.place.column), (std::pair<qsizetype, qsizetype>(2, 3)));
        }
    }

    static void badInputHasPlaceAndCause_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        for (const auto& [text, message] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"process A\nA -> B", "2:6: Unknown process “B”"},
                 {"data g-counter\nA: decrement(1)",
                  "2:4: “decrement” is not an operation of the data type “g-counter”."},
                 {"data siblings\nA: read(c)\nB: put(x, c)", "3:4: b1 writes with the context “c”, so a “read”"},
                 {"data siblings\nA: read(c) read(c)", "2:12: Another “read” already names"},
                 {"process A home\nprocess B home", "2:11: “home” is given twice."},
                 {"prune 0", "1:7: 0 is out of range"},
                 {"A: a receive m", "1:14: No event sends the message “m”."},
                 {"message m \"x\"", "1:9: No event sends"},
                 {"A: send m\nB: send m", "2:9: The message “m” is sent twice, first on line 1."},
                 {"A: x\n\nB: x", "3:4: The name “x” is used twice, first on line 1."},
                 {"process A\nprocess A", "2:9: The name “A” is used twice"},
                 {"A: a receive n\nA: b send m\nB: c receive m send n", "1:4: A causal loop: a → b → c → a."},
                 {"A: a send m receive m", "1:4: A causal loop: a → a."},
                 {"𝒜: \"open", "1:4: This quote is not closed"},
                 {"A: \"a\\tb\"", "1:6: This string holds the unknown escape \\t."},
                 {"A: at 10000000000001", "1:7: 10000000000001 is out of range"},
                 {"A: at 99999999999999999999999", "1:7: 99999999999999999999999 is out of range"},
                 {"A: at 1.5", "1:7: A whole number"},
                 {"A: at 1 at 2", "1:9: “at” is given twice."},
                 {"process A step 0", "1:16: 0 is out of range: it must be from 1 to 1000000000."},
                 {"process A drift -500001", "1:17: -500001 is out of range"},
                 {"process A vector [1,2]", "1:18: The vector of “A” has length 2, but the number of processes is 1."},
                 {"lightcone 2\n???", "1:11: The file has format version 2"},
                 {"A: a at 9\nA: b\nA: c at 8", "3:6: c at 8 ms cannot be earlier than its cause a at 9 ms."},
                 {"My homework\nA: a", "1:1: “My” starts no statement."},
                 {"A: add milk", "1:8: “milk” cannot stand here."},
                 {"A: send to B", "1:9: A name is expected here. To use “to”"},
                 {"A: \"x\" \"y\"", "1:8: This is a second text"},
                 {"ticks local sned", "1:13: One of these is expected here: local, send, receive."},
                 {"A: explode()", "1:4: Unknown operation “explode”."},
                 {"A: write(x)", "1:4: “write” needs a “data” line"},
                 {"data g-counter\nA: decrement(1)",
                  "2:4: “decrement” is not an operation of the data type “g-counter”."},
                 {"A: jump(1, 2)", "1:4: Wrong number of arguments. Write jump(ms)."},
                 {"A: jump(soon)", "1:4: “soon” must be a whole number"},
                 {"A: a\nnote \"x\" compare(a, z)", "2:21: There is no event “z”."},
                 {"\x7F"
                  "ELF",
                  "1:1: These bytes are not text."},
                 {"\n# nothing\n", "1:1: The file is empty"},
             }) {
            QTest::newRow(message) << text << message;
        }
    }
    static void badInputHasPlaceAndCause() {
        QFETCH(const QString, text);
        QFETCH(const QString, message);
        Fallible<Manuscript> read = readTrace(text);
        QVERIFY(!read);
        read.error().file = "f";
        QCOMPARE(messageOf(read.error()).left(message.size() + 2), "f:" + message);
    }

    static void tooManyProcessesAreRefusedWhereTheyStart() {
        QString text;
        for (std::size_t process = 0; process < limits::processes + 5; ++process) {
            text += QString("P%1:\n").arg(process);
        }
        const Fault fault = readTrace(text).error();
        QVERIFY(fault.cause.is<faults::TraceTooLarge>());
        QCOMPARE(fault.place.line, 1001);
    }

    static void unnamedThingsGetFreeNames() {
        const Analysis analysis(executionOf("A:\na:\nĐ:\nP1:\nP1: a1 send m1\nA -> P1"));
        QStringList names;
        for (std::size_t index = 0; index < 7; ++index) {
            names << analysis.nameOf(EventId(index));
        }
        QCOMPARE(names.join(' '), "a1' a1'' đ1 P1.1 a1 a2 P1.3");
        QCOMPARE(analysis.nameOf(MessageId(1)), "m2");
        QCOMPARE(analysis.names().freeMessageName(), "m3");
        QCOMPARE(analysis.names().freeProcessName(), "P2");
        QCOMPARE(analysis.names().findEvent("P1#2"), EventId(4));
        QVERIFY(!analysis.names().findEvent("P1#4"));
    }
};

LIGHTCONE_SUITE(ReaderTest)

} // namespace lightcone::testing

#include "reader_test.moc"
