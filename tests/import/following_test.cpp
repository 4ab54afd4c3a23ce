#include "import/following/log_follower.h"
#include "import/line_reader.h"
#include "import/open.h"
#include "language/faults.h"
#include "support/growing_files.h"
#include "support/laws.h"
#include "support/played_run.h"
#include "support/random_traces.h"
#include "support/suite.h"
#include "support/traces.h"

#include <QDir>
#include <QStringEncoder>
#include <QTemporaryDir>

namespace lightcone::testing {
namespace {

using namespace std::chrono_literals;

/// All that a reading holds, or its error. Of its warnings, those that a writer could not put right by going on.
std::string allOf(const Fallible<Reading>& read) {
    if (!read) {
        return messageOf(read.error()).toStdString();
    }
    const Trace& trace = read->execution.trace();
    std::string all = exportedAs("lightcone", read->execution).value.toStdString();
    for (const EventId event : read->execution.timeline().events()) {
        const auto [file, line] = trace.records().position(event);
        all += std::string(file) + ':' + std::to_string(line) + '\n';
    }
    for (const Warning& warning : read->provenance.warnings) {
        all += warning.isOfOpenEnd ? "" : messageOf(warning.fault).toStdString() + '\n';
    }
    return all + std::to_string(read->provenance.runs);
}

/// Follows a path in a folder of its own, by a clock that only moves when told to.
struct Tail {
    explicit Tail(const QString& name = "run.log", const QString& pattern = {})
        : source{.paths = {folder.filePath(name)}, .pattern = pattern}, follower(source, {}) {}

    void lookAfter(std::chrono::milliseconds pause) {
        now += pause;
        if (std::optional<LogFollower::News> news = follower.look(now)) {
            rewritings += news->isRewritten ? 1 : 0;
            shown = std::move(news->reading);
        }
    }
    /// Until it has nothing more to tell.
    void settle() {
        for (const std::chrono::milliseconds pause : {100ms, 3000ms, 3000ms}) {
            lookAfter(pause);
        }
    }
    [[nodiscard]] std::size_t records() const { return shown ? shown->execution.trace().records().size() : 0; }
    [[nodiscard]] const QString& path() const { return source.paths.front(); }

    QTemporaryDir folder;
    Source source;
    LogFollower follower;
    Instant now;
    Fallible<Reading> shown;
    int rewritings = 0;
};

/// Each has a host, a clock, a label and the clock as a list. Only the last is in want of a pattern.
const QStringList recordForms{
    "%1 %2\n%3\n",
    "%3\n%1 %2\n",
    "%1 %2\r\n%3\r\n",
    "[12:00] [%1] %2 %3\n",
    "{\"node\":\"%1\",\"clock\":%2,\"msg\":\"%3\",\"level\":\"info\"}\n",
    "{\n  \"node\": \"%1\",\n  \"clock\": %2,\n  \"msg\": \"%3\"\n},\n",
    "%1 %3, vector clock: %4\n",
    "%3;%1;\n%2\n",
};

QByteArray spelled(const PlayedRecord& record, const QString& form) {
    QStringList entries;
    QStringList counts;
    for (const Count count : record.vector) {
        counts << QString::number(count);
        if (count > 0) {
            entries << QString("\"P%1\":%2").arg(counts.size()).arg(count);
        }
    }
    const QString label = QStringList{
        "làm việc 工作", QString("sends m%1 to P%2").arg(record.send).arg(record.peer + 1),
        QString("receives m%1 from P%2").arg(record.send).arg(record.peer + 1)}[static_cast<int>(record.kind)];
    return QString(form)
        .replace("%1", 'P' + QString::number(record.host + 1))
        .replace("%2", '{' + entries.join(", ") + '}')
        .replace("%3", label)
        .replace("%4", '[' + counts.join(", ") + ']')
        .toUtf8();
}

/// Stands for so much blank space that the sample ends there. Only after it does reading go on from where it stopped.
constexpr char paddingMark = '\1';

/// A run's texts, by file. Some records are missing, and there is chatter between others.
std::map<QString, QByteArray> randomTexts(const QString& form, bool hasFileEach) {
    const QByteArrayList chatter{"just talk\n", "\n", "Exception: no\n\tat a.b(C.java:1)\n\tat d.e(F.java:2)\n",
                                 "P1 {\"P1\":\n"};
    const bool isUntidy = below(2) == 0;
    const bool isPadded = below(3) == 0;
    std::map<QString, QByteArray> texts;
    for (const PlayedRecord& record : playRun(false)) {
        QByteArray& text = texts[QString("%1.log").arg(hasFileEach ? record.host : 0)];
        text += isUntidy && below(15) == 0 ? QByteArray() : spelled(record, form);
        text += isUntidy && below(8) == 0 ? oneOf(chatter) : QByteArray();
        if (isPadded && text.size() > 200 && !text.contains(paddingMark)) {
            text += paddingMark;
        }
    }
    return texts;
}

void checkFollowingInLots() {
    const QString form = oneOf(recordForms);
    Tail tail("logs", form == recordForms.back() ? R"((?<event>.*);(?<host>\w+);\n(?<clock>.*))" : "");
    QDir().mkpath(tail.path());
    std::map<QString, QByteArray> unwritten = randomTexts(form, below(2) == 0);
    std::erase_if(unwritten, [](const auto& file) { return file.second.isEmpty(); });
    RC_PRE(!unwritten.empty());
    const std::size_t largestLot = oneOf(std::array{200, 800});
    const QByteArray padding = (QByteArray(sampleBytes / 16, ' ') + '\n').repeated(16);
    while (!unwritten.empty()) {
        const auto file = std::next(unwritten.begin(), static_cast<std::ptrdiff_t>(below(unwritten.size())));
        const QByteArray lot = file->second.left(static_cast<qsizetype>(largestLot - below(largestLot)));
        appendTo(tail.path() + '/' + file->first, QByteArray(lot).replace(paddingMark, padding));
        file->second.remove(0, lot.size());
        if (file->second.isEmpty()) {
            unwritten.erase(file);
        }
        tail.lookAfter(oneOf(std::array{50ms, 400ms, 2500ms}));
    }
    tail.settle();
    RC_ASSERT(allOf(tail.shown) == allOf(openSource(tail.source)));
    RC_ASSERT(tail.rewritings == 0);
}

/// Past the sample that a layout is chosen by, where reading really goes on from where it stopped.
void checkFollowingALongLog(const QString& form, std::size_t files) {
    Tail tail("logs", form == recordForms.back() ? R"((?<event>.*);(?<host>\w+);\n(?<clock>.*))" : "");
    QDir().mkpath(tail.path());
    const auto pathOf = [&](std::size_t host) { return QString("%1/%2.log").arg(tail.path()).arg(host % files); };
    PlayedRecord record{.vector = {0, 0}};
    const QString padded = QString(form).replace("%3", "%3 " + QString(1500, 'x'));
    const auto next = [&](const QString& as) {
        record.host = 1 - record.host;
        ++record.vector[record.host];
        return spelled(record, as);
    };
    for (qint64 bytes = 0; bytes < (sampleBytes + 4000) * static_cast<qint64>(files);) {
        const QByteArray text = next(padded);
        appendTo(pathOf(record.host), text);
        bytes += text.size();
    }
    tail.settle();
    const qint64 scanned = tail.follower.scanned();
    qint64 added = 0;
    for (qsizetype cut = 1; cut < 50; cut += 8) {
        const QByteArray text = next(form) + (cut == 17 ? "just talk\n" : "");
        appendTo(pathOf(record.host), text.left(cut));
        tail.lookAfter(400ms);
        appendTo(pathOf(record.host), text.mid(cut));
        tail.lookAfter(100ms);
        added += text.size();
    }
    tail.settle();
    QCOMPARE(tail.records(), static_cast<std::size_t>(record.vector[0] + record.vector[1]));
    QVERIFY(allOf(tail.shown) == allOf(openSource(tail.source)));
    QVERIFY(tail.follower.scanned() - scanned < 3 * added);
}

} // namespace

class FollowingTest : public QObject {
    Q_OBJECT

private slots:
    static void followingInAnyLotsEqualsReadingTheWhole() { QVERIFY(holds(checkFollowingInLots, 40)); }

    static void onlyWhatWasAppendedIsScanned_data() {
        QTest::addColumn<QString>("form");
        QTest::addColumn<int>("files");
        for (const QString& form : recordForms) {
            QTest::newRow(form.toUtf8().toPercentEncoding(" %{}[]\":,;").constData()) << form << 1;
        }
        QTest::newRow("two files") << recordForms[0] << 2;
    }
    static void onlyWhatWasAppendedIsScanned() {
        QFETCH(const QString, form);
        QFETCH(const int, files);
        checkFollowingALongLog(form, files);
    }

    static void aHalfWrittenRecordIsNoProblem() {
        Tail tail;
        appendTo(tail.path(), countingLog("a", 1, 3));
        for (const char byte : QByteArray("a {\"a\":4}\n第四\n")) {
            appendTo(tail.path(), QByteArray(1, byte));
            tail.settle();
            QVERIFY(tail.records() >= 3);
            QCOMPARE(tail.shown->provenance.problemCount(), 0U);
            QVERIFY(!allOf(tail.shown).contains("\uFFFD"));
        }
        QCOMPARE(tail.shown->execution.trace().label(EventId(3), {}), "第四");
    }

    static void aProblemIsToldOnceItHasLasted() {
        Tail tail;
        appendTo(tail.path(), countingLog("a", 1, 3) + countingLog("a", 5, 5));
        tail.lookAfter(100ms);
        QCOMPARE(tail.records(), 4U);
        QCOMPARE(tail.shown->provenance.problemCount(), 0U);
        tail.settle();
        QCOMPARE(tail.shown->provenance.problemCount(), 1U);
        appendTo(tail.path(), countingLog("a", 4, 4));
        tail.lookAfter(100ms);
        QCOMPARE(tail.shown->provenance.problemCount(), 0U);
    }

    static void aFileThatIsCutOrReplacedIsReadAnew_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("shorter") << countingLog("a", 1, 2);
        QTest::newRow("cut in a line") << countingLog("a", 1, 2) + "a {";
        QTest::newRow("as long") << countingLog("b", 1, 5);
        QTest::newRow("longer") << countingLog("b", 1, 9);
        QTest::newRow("UTF-16") << QByteArray(
            QStringEncoder(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom)(countingLog("b", 1, 9)));
    }
    static void aFileThatIsCutOrReplacedIsReadAnew() {
        QFETCH(const QByteArray, text);
        Tail tail;
        putFile(tail.path(), countingLog("a", 1, 5));
        tail.settle();
        QTest::qSleep(15); // File times are coarse.
        putFile(tail.path(), text);
        tail.settle();
        QCOMPARE(allOf(tail.shown), allOf(openSource(tail.source)));
        QCOMPARE(tail.rewritings, 1);
    }

    static void aFileMayBeCutWhileItIsRead() {
        Tail tail;
        putFile(tail.path(), countingLog("a", 1, 60'000));
        tail.follower.look(tail.now,
                           [path = tail.path()](double) { return QFile::resize(path, countingLog("a", 1, 3).size()); });
        tail.settle();
        QCOMPARE(tail.records(), 3U);
    }

    static void rotationInAFolderLosesNothing() {
        Tail tail("logs");
        QDir().mkpath(tail.path());
        const QString file = tail.path() + "/run.log";
        putFile(file, countingLog("a", 1, 5));
        tail.settle();
        QVERIFY(QFile::rename(file, file + ".1"));
        putFile(file, countingLog("a", 6, 8));
        tail.settle();
        QCOMPARE(tail.records(), 8U);
        QCOMPARE(tail.shown->provenance.problemCount(), 0U);
    }

    static void whatIsNoLongerALogIsToldAfterAWhile() {
        Tail tail;
        putFile(tail.path(), countingLog("a", 1, 5));
        tail.settle();
        putFile(tail.path(), "only words\n");
        tail.lookAfter(100ms);
        tail.lookAfter(100ms);
        QCOMPARE(tail.records(), 5U);
        tail.settle();
        QCOMPARE(allOf(tail.shown), allOf(openSource(tail.source)));
        QVERIFY(!tail.shown);
    }
};

LIGHTCONE_SUITE(FollowingTest)

} // namespace lightcone::testing

#include "following_test.moc"
