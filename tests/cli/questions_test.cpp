#include "support/program.h"
#include "support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

#include <random>

namespace lightcone::testing {

class QuestionsTest : public QObject {
    Q_OBJECT

    static constexpr const char* store = "A: a1 \"open key=x\" send m1\nB: b1 \"get key=x\" receive m1\n"
                                         "A: a2 \"put key=x v=1\"\nB: b2 \"put key=x v=2\"\n"
                                         "B: b3 \"get key=y\"\nC: c1 \"put key=y v=3\"\nC: c2 \"put\"\n";

    static QJsonObject jsonOf(const QStringList& arguments, const QByteArray& input = store) {
        return QJsonDocument::fromJson(runProgram(arguments + QStringList{"--format", "json"}, input).out.toUtf8())
            .object();
    }

    /// "b3 before"
    static QStringList findingsOf(const QStringList& options, const QByteArray& input = store) {
        QStringList found;
        for (const auto finding : jsonOf(QStringList{"check", "-"} + options, input)["findings"].toArray()) {
            found << finding.toObject()["event"].toString() + ' ' + finding.toObject()["kind"].toString();
        }
        return found;
    }

    struct Access {
        bool isPut = false;
        std::size_t key = 0;
        std::uint64_t past = 0; ///< A bit for each earlier access that it knows of.
    };

    /// Events e0, e1, ... on four processes. Each sends a message, and some receive an earlier one.
    static std::vector<Access> randomAccesses(std::mt19937& random, QByteArray& text) {
        std::vector<Access> all;
        std::array<std::uint64_t, 4> known{};
        for (std::size_t index = 0; index < 60; ++index) {
            const std::size_t process = random() % known.size();
            Access access{.isPut = random() % 2 == 0, .key = random() % 3};
            text += QString(R"(P%1: e%2 "%3 key=%4" send m%2)")
                        .arg(process)
                        .arg(index)
                        .arg(access.isPut ? "put" : "get")
                        .arg(access.key)
                        .toUtf8();
            if (index > 0 && random() % 2 == 0) {
                const std::size_t sender = random() % index;
                known.at(process) |= all[sender].past | (1ULL << sender);
                text += " receive m" + QByteArray::number(sender);
            }
            text += '\n';
            access.past = known.at(process);
            known.at(process) |= 1ULL << index;
            all.push_back(access);
        }
        return all;
    }

    static void compareWithEveryPair(const std::vector<Access>& all, const QByteArray& text) {
        QSet<QSet<QString>> races;
        QStringList exceptions;
        for (std::size_t late = 0; late < all.size(); ++late) {
            bool isPrepared = false;
            for (std::size_t early = 0; early < late; ++early) {
                const bool isRival = all[early].isPut && all[early].key == all[late].key;
                const bool isKnown = ((all[late].past >> early) & 1U) != 0;
                isPrepared = isPrepared || (isRival && isKnown);
                if (isRival && !isKnown && all[late].isPut) {
                    races.insert({QString("e%1").arg(early), QString("e%1").arg(late)});
                }
            }
            if (!all[late].isPut && !isPrepared) {
                exceptions << QString("e%1 before").arg(late);
            }
        }
        const QJsonObject answer = jsonOf({"races", "-", "put", "--same", "key"}, text);
        QSet<QSet<QString>> listed;
        for (const auto pair : answer["pairs"].toArray()) {
            listed.insert({pair.toArray().first().toString(), pair.toArray().last().toString()});
        }
        QVERIFY(!races.isEmpty() && !exceptions.isEmpty());
        QCOMPARE(answer["count"].toInteger(), races.size());
        QCOMPARE(listed, races);
        QCOMPARE(findingsOf({"--before", "put", "get", "--same", "key"}, text), exceptions);
    }

private slots:
    static void racesAreGroupedAndCited() {
        const Ran ran = runProgram({"races", "-", "put", "--same", "key"}, store);
        QCOMPARE(ran.status, 0);
        QCOMPARE(ran.out, "put key=# v=# ∥ put key=# v=#\n    Pairs: 1 · key=x\n    a2: put key=x v=1\n"
                          "  ∥ b2: put key=x v=2\n\n"
                          "Matching events: 4. In a race: 2. Left out, as they have no “key”: 1.\nRaces: 1\n");
        QCOMPARE(jsonOf({"races", "-", "put"})["count"].toInt(), 5);
        QCOMPARE(jsonOf({"races", "-", "put", "--same", "key"})["pairs"].toArray().first().toArray(),
                 QJsonArray({"a2", "b2"}));
        QVERIFY(runProgram({"races", "-", "open", "--lang", "zh"}, store).out.endsWith("没有竞态\n"));
    }

    static void theCountIsExactWhereTheListIsCutShort() {
        const QJsonObject answer = jsonOf({"races", "-", "put"}, QByteArray("A: \"put\"\nB: \"put\"\n").repeated(300));
        QCOMPARE(answer["count"].toInt(), 90'000);
        QCOMPARE(answer["pairs"].toArray().size(), 10'000);
        QCOMPARE(answer["groups"].toArray().size(), 1);
    }

    static void rulesGiveFindings() {
        QCOMPARE(findingsOf({"--before", "open", "get"}), QStringList());
        QCOMPARE(findingsOf({"--before=open", "get", "--same", "key"}), QStringList("b3 before"));
        QCOMPARE(findingsOf({"--no-race", "put", "--before", "open", "get", "--same", "key"}),
                 QStringList({"b2 race", "b3 before"}));
        const Ran ran = runProgram({"check", "--before", "put", "get", "-", "--same", "key"}, store);
        QCOMPARE(ran.status, 3);
        QVERIFY2(ran.out.startsWith("-:2: before: b1 has no “put” with key=x in its past."), qPrintable(ran.out));
        QCOMPARE(runProgram({"check", "-", "--no-race", "get"}, store).status, 0);
    }

    static void aMistakeIsNeverTakenForACleanRun() {
        const Ran unread = runProgram({"races", "-", "put and (get"}, store);
        QVERIFY(unread.status != 0 && unread.out.isEmpty());
        const Ran misspelt = runProgram({"check", "-", "--no-race", "put", "--same", "kye"}, store);
        QVERIFY(misspelt.status == 1 && misspelt.errors.contains("kye"));
        QVERIFY(runProgram({"check", "-", "--no-race", "ptu"}, store).errors.contains("checks nothing"));
        QCOMPARE(runProgram({"check", "-", "--before", "open"}, store).status, 2);
        QCOMPARE(runProgram({"check", "-", "--same", "key"}, store).status, 2);
        QCOMPARE(runProgram({"races", "-"}, store).status, 2);
    }

    static void bothCommandsAgreeWithBruteForce() {
        for (const unsigned seed : {1U, 2U, 3U, 4U}) {
            std::mt19937 random(seed);
            QByteArray text;
            const std::vector<Access> all = randomAccesses(random, text);
            compareWithEveryPair(all, text);
        }
    }
};

LIGHTCONE_SUITE(QuestionsTest)

} // namespace lightcone::testing

#include "questions_test.moc"
