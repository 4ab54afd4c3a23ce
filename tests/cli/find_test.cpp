#include "support/laws.h"
#include "support/program.h"
#include "support/random_traces.h"
#include "support/suite.h"
#include "support/traces.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace lightcone::testing {

class FindTest : public QObject {
    Q_OBJECT

    static QJsonArray eventsIn(const Ran& ran) { return QJsonDocument::fromJson(ran.out.toUtf8())["events"].toArray(); }

    /// Puts and gets, some without a key, on three hosts that sometimes hear of each other.
    static QByteArray storeLog() {
        std::array<QJsonObject, 3> clocks;
        QByteArray log;
        for (int number = 0; number < 150; ++number) {
            const int lane = number * number % 7 % 3;
            const QString host = "node" + QString::number(lane);
            QJsonObject& clock = clocks.at(lane);
            const QJsonObject heard = number % 4 == 0 ? clocks.at((lane + 1) % 3) : QJsonObject();
            for (const QString& other : heard.keys()) {
                clock[other] = std::max(clock.value(other).toInt(), heard[other].toInt());
            }
            clock[host] = clock.value(host).toInt() + 1;
            QJsonObject record{{"host", host},
                               {"clock", clock},
                               {"event", QStringList{"PUT it", "get it", "Đọc"}[number % 3]},
                               {"size", number % 13}};
            if (number % 5 > 0) {
                record.insert("key", number % 2 == 0 ? "x" : "y z");
            }
            log += QJsonDocument(record).toJson(QJsonDocument::Compact) + '\n';
        }
        return log;
    }

    /// A query, and what it means for an event as `stamps` prints it.
    struct Asked {
        QString text;
        std::function<bool(const QJsonValue&)> holdsOf;
    };

    static Asked randomTerm() {
        const int size = static_cast<int>(below(13));
        const auto sizeOf = [](const QJsonValue& event) { return event["fields"]["size"].toString().toInt(); };
        return oneOf(std::array<Asked, 9>{{
            {"put", [](const QJsonValue& event) { return event["label"] == "PUT it"; }},
            {"đọc", [](const QJsonValue& event) { return event["label"] == "Đọc"; }},
            {"\"y z\"", [](const QJsonValue& event) { return event["fields"]["key"] == "y z"; }},
            {"/t it$/", [](const QJsonValue& event) { return event["label"] != "Đọc"; }},
            {"key!=x", [](const QJsonValue& event) { return event["fields"]["key"] == "y z"; }},
            {"key!=/^y/", [](const QJsonValue& event) { return event["fields"]["key"] == "x"; }},
            {"process=node1", [](const QJsonValue& event) { return event["process"] == "node1"; }},
            {QString("size<%1").arg(size), [=](const QJsonValue& event) { return sizeOf(event) < size; }},
            {QString("size=%1").arg(size), [=](const QJsonValue& event) { return sizeOf(event) == size; }},
        }});
    }

    static Asked randomQuery() {
        Asked made = randomTerm();
        for (std::size_t left = below(5); left > 0; --left) {
            std::array pair{made, randomTerm()};
            std::swap(pair.front(), pair.at(below(2)));
            const auto a = pair.front().holdsOf;
            const auto b = pair.back().holdsOf;
            const auto joined = [&](const char* word) {
                return '(' + pair.front().text + word + pair.back().text + ')';
            };
            made = oneOf(std::array<Asked, 3>{{
                {joined(" "), [=](const QJsonValue& event) { return a(event) && b(event); }},
                {joined(" or "), [=](const QJsonValue& event) { return a(event) || b(event); }},
                {joined(" and not "), [=](const QJsonValue& event) { return a(event) && !b(event); }},
            }});
        }
        return made;
    }

private slots:
    static void agreesWithSiftingAllTheStamps() {
        const QByteArray log = storeLog();
        const QJsonArray all = eventsIn(runProgram({"stamps", "-", "--format", "json"}, log));
        QCOMPARE(all.size(), 150);
        const auto law = [&] {
            const Asked asked = randomQuery();
            QJsonArray expected;
            for (const QJsonValue event : all) {
                if (asked.holdsOf(event)) {
                    expected << event;
                }
            }
            const Ran ran = runProgram({"find", "-", asked.text, "--format", "json"}, log);
            RC_ASSERT(ran.status == 0 && eventsIn(ran) == expected);
        };
        QVERIFY(holds(law, 20));
    }

    static void printsATableOrCsvAndNoMatchIsNoError() {
        const QString table = runProgram({"find", "-", "milk"}, cart.toUtf8()).out;
        QVERIFY(table.contains("add milk") && table.contains("remove milk") && !table.contains("eggs"));
        QVERIFY(runProgram({"find", "-", "eggs", "--format", "csv", "--clocks", "lamport"}, cart.toUtf8())
                    .out.endsWith("lamport\r\nb2,B,add eggs,,,4\r\n"));
        const Ran none = runProgram({"find", "-", "colour=red", "--format", "json"}, cart.toUtf8());
        QCOMPARE(none.status, 0);
        QVERIFY(QJsonDocument::fromJson(none.out.toUtf8())["events"] == QJsonArray());
        QVERIFY(none.errors.contains("No event has the field “colour”"));
    }

    static void aQueryThatCannotBeReadIsAnErrorWithItsPlace() {
        const Ran ran = runProgram({"find", "-", "milk (eggs"}, cart.toUtf8());
        QCOMPARE(ran.status, 1);
        QVERIFY(ran.out.isEmpty() && ran.errors.contains(":1:6: "));
        QCOMPARE(runProgram({"find", "-"}, cart.toUtf8()).status, 2);
    }
};

LIGHTCONE_SUITE(FindTest)

} // namespace lightcone::testing

#include "find_test.moc"
