#include "support/program.h"
#include "support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

namespace lightcone::testing {

class CheckTest : public QObject {
    Q_OBJECT

    static QStringList byNames(const QString& stamp) {
        return {"--pattern",
                "(?<host>\\w+)\\|(?<" + stamp + ">[^|]+)\\|(?<event>[^|]*)\\|(?<send>\\w*)\\|(?<receive>\\w*)"};
    }

    /// "2 no-merge, 4 no-tick"
    static QString found(QByteArray input, const QStringList& options = {}) {
        const Ran ran = runProgram(QStringList{"check", "-", "--format", "json"} + options, input.replace('\'', '"'));
        QStringList findings;
        for (const auto finding : QJsonDocument::fromJson(ran.out.toUtf8())["findings"].toArray()) {
            findings << QString::number(finding.toObject()["line"].toInt()) + ' ' +
                            finding.toObject()["kind"].toString();
        }
        return ran.status == (findings.isEmpty() ? 0 : 3) ? findings.join(", ") : "failed: " + ran.errors;
    }

private slots:
    static void aFindingGivesBothStampsAndTheArithmetic() {
        const QByteArray log = "a|4|ask|q|\na|5|work||\nb|1|work||\nb|2|hear||q\n";
        const Ran ran = runProgram(QStringList{"check", "-"} + byNames("lamport"), log);
        QCOMPARE(ran.status, 3);
        QVERIFY2(ran.out.startsWith("-:4: no-merge: b receives a message stamped 4 (line 1)"), qPrintable(ran.out));
        QVERIFY(ran.out.contains("logged 2 · due 5\n    max(1, 4) + 1 = 5\n"));
        QVERIFY(runProgram(QStringList{"check", "-", "--lang", "zh"} + byNames("lamport"), log).out.contains("应为 5"));
    }

    static void theRulesThatFitAreNamedAndCanBeOverruled() {
        const QByteArray log = "a|{'a':1}|x|m|\nb|{'a':1,'b':0}|y||m\nb|{'a':1,'b':1}|z|n|\na|{'a':1,'b':1}|y||n\n";
        QCOMPARE(found(log, byNames("clock")), "");
        QCOMPARE(found(log, byNames("clock") << "--ticks" << "send,receive"), "2 no-tick, 4 no-tick");
        QCOMPARE(runProgram({"check", "-", "--ticks", "often"}).status, 2);
    }

    static void countersMayStartAtZero() {
        QCOMPARE(found("a|0|x|m|\nb|0|y||\nb|1|y||m\na|1|y||\n", byNames("lamport") << "--ticks=local,send,receive"),
                 "");
    }

    static void aLeapIsAFindingOnlyIfStrictOrTakenBack() {
        const QByteArray start = "a|1|x|m|\nb|2|y||m\nb|3|y||\nb|9|y||\n";
        QCOMPARE(found(start + "b|10|y||\n", byNames("lamport")), "");
        QCOMPARE(found(start + "b|10|y||\n", byNames("lamport") << "--strict"), "4 odd-tick");
        QCOMPARE(found(start + "b|5|y||\n", byNames("lamport")), "4 odd-tick");
    }

    static void labelsTellAForeignTickFromAReceive() {
        const QByteArray start = "a {'a':1}\nsend\nb {'a':1,'b':1}\nreceive\nb {'a':1,'b':2}\nsend\n"
                                 "a {'a':2,'b':2}\nreceive\nb {'a':1,'b':3}\nwork\n";
        QCOMPARE(found(start + "a {'a':3,'b':3}\nsave\n"), "11 foreign-tick");
        QCOMPARE(found(start + "a {'a':3,'b':3}\nreceive\n"), "");
        QCOMPARE(found(start + "a {'a':3,'b':1}\nsave\na {'a':4,'b':2}\nsave\n"), "11 no-merge");
    }

    static void missingRecordsAreNoSlips() {
        const QByteArray log = "a {'a':7,'b':3}\nx\na {'a':8,'b':3}\nx\na {'a':12,'b':5,'c':2}\nx\nb {'b':6}\nx\n";
        QCOMPARE(found(log, {"--ticks", "local,send,receive"}), "");
        QVERIFY(found(log, {"--strict"}).contains("warning"));
    }

    static void causalOrderIsBetweenSends() {
        const QByteArray relay = "A: send m\nA: send n\nB: receive n\nB: send o\nC: receive o\nC: receive m\n";
        QCOMPARE(found(relay, {"--order", "fifo"}), "");
        QCOMPARE(found(relay, {"--order", "causal"}), "5 causal");
        QCOMPARE(found("A: send m\nB: send o\nC: receive o\nC: receive m\n", {"--order", "causal"}), "");
    }

    static void totalOrderBlamesTheOddOneOut() {
        QCOMPARE(found("A: send m\nB: send n\nC: receive n\nC: receive m\nD: receive m\nD: receive n\n"
                       "E: receive m\nE: receive n\n",
                       {"--order", "total"}),
                 "3 total");
    }

    static void deliveringCountsWhereItIsLogged() {
        const QByteArray log = "a|{'a':1}|send|m|\na|{'a':2}|send|n|\nb|{'b':0}|receive||n\nb|{'b':0}|receive||m\n";
        const QStringList options = byNames("clock") << "--order" << "fifo";
        QCOMPARE(found(log + "b|{'a':1,'b':0}|deliver||m\nb|{'a':2,'b':0}|deliver||n\n", options), "");
        QCOMPARE(found(log + "b|{'a':2,'b':0}|deliver||n\nb|{'a':2,'b':0}|deliver||m\n", options), "5 fifo");
    }
};

LIGHTCONE_SUITE(CheckTest)

} // namespace lightcone::testing

#include "check_test.moc"
