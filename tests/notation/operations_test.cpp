#include "language/faults.h"
#include "notation/reading/trace_reader.h"
#include "support/suite.h"
#include "support/traces.h"

namespace lightcone::testing {

class OperationsTest : public QObject {
    Q_OBJECT

private slots:
    static void badOperationsAreRefusedWithTheirPlace_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        QTest::newRow("no request") << "A: send m\nB: receive m ntp(step)" << "f:2:14: b1 has “ntp”";
        QTest::newRow("no send") << "A: retire()" << "f:1:4: a1 has “retire”";
        QTest::newRow("not last") << "A: send m retire()\nA: x" << "f:1:11: a1 has “retire”";
        QTest::newRow("mode") << "A: ntp(fast)" << "f:1:4: One of these is expected here: step, slew.";
        QTest::newRow("rate") << "A: slew(5, 0)" << "f:1:4: “0” must be a whole number from 1 to 500000.";
        QTest::newRow("count") << "A: slew()" << "f:1:4: Wrong number of arguments. Write slew(ms[, ppm]).";
        QTest::newRow("twice") << "A: commit() commit()" << "f:1:13: “commit” is given twice.";
        QTest::newRow("sum") << QString("A: jump(-10000000000000)\n").repeated(101) << "f:101:4: The jumps and slews";
    }

    static void badOperationsAreRefusedWithTheirPlace() {
        QFETCH(const QString, text);
        QFETCH(const QString, message);
        Fault fault = readTrace(text).error();
        fault.file = "f";
        QCOMPARE(messageOf(fault).left(message.size()), message);
    }
};

LIGHTCONE_SUITE(OperationsTest)

} // namespace lightcone::testing

#include "operations_test.moc"
