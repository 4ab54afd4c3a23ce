#include "support/driver.h"
#include "support/growing_files.h"
#include "support/suite.h"
#include "support/traces.h"

#include <QAction>
#include <QDir>
#include <QTemporaryDir>
#include <QToolButton>
#include <QWheelEvent>

#include <sys/stat.h>

namespace lightcone::testing {

class FollowedLogsTest : public QObject {
    Q_OBJECT

    /// A window, and a folder `logs` that holds `a.log`.
    struct Live : Driver {
        explicit Live(const QByteArray& text = countingLog("a", 1, 3)) {
            QDir().mkpath(logs);
            putFile(file, text);
        }

        void open(const QString& path) {
            window.open({.paths = {path}});
            activate();
        }
        [[nodiscard]] int records() const { return static_cast<int>(state().trace().records().size()); }
        [[nodiscard]] EventId labelled(std::string_view label) const {
            const auto events = state().execution().timeline().events();
            return *std::ranges::find(events, label, [&](EventId event) { return state().trace().label(event, {}); });
        }
        [[nodiscard]] QPoint on(std::string_view label) const {
            return onEvent(state().analysis().nameOf(labelled(label)));
        }
        [[nodiscard]] bool shows(std::string_view label) const { return view().viewport()->rect().contains(on(label)); }
        void turnWheel(int notches) const {
            const QPointF at = view().viewport()->rect().center();
            QWheelEvent turn(at, at, {}, {0, 120 * notches}, {}, {}, Qt::NoScrollPhase, false);
            QCoreApplication::sendEvent(view().viewport(), &turn);
        }

        QTemporaryDir folder;
        QString logs = folder.filePath("logs");
        QString file = logs + "/a.log";
    };

private slots:
    static void aLogIsShownWhileItsWriterNeverRests() {
        Live live;
        live.open(live.file);
        QTimer writer;
        int written = 3;
        writer.callOnTimeout([&] {
            ++written;
            appendTo(live.file, countingLog("a", written, written));
        });
        writer.start(30);
        QTRY_VERIFY(live.records() > 10);
        writer.stop();
        QTRY_COMPARE(live.label("followStatus"), QString("Following · records: %1").arg(written));
        QVERIFY(!live.window.isWindowModified());
        QVERIFY(!live.find<QAction>("undo")->isEnabled());
    }

    static void theEndStaysInViewUntilTheUserScrollsAway_data() {
        QTest::addColumn<bool>("isInRows");
        QTest::newRow("rows") << true;
        QTest::newRow("diagram") << false;
    }
    static void theEndStaysInViewUntilTheUserScrollsAway() {
        QFETCH(const bool, isInRows);
        Live live;
        live.open(live.file);
        if (!isInRows) {
            live.use("logView");
        }
        appendTo(live.file, countingLog("a", 4, 200));
        QTRY_COMPARE(live.records(), 200);
        QVERIFY(live.shows("a step 200"));
        QVERIFY(!live.find<QToolButton>("toEnd")->isVisible());

        live.turnWheel(8);
        const QPoint before = live.on("a step 180");
        appendTo(live.file, countingLog("a", 201, 230));
        QTRY_COMPARE(live.records(), 230);
        QVERIFY((live.on("a step 180") - before).manhattanLength() <= 1);
        QVERIFY(!live.shows("a step 230"));

        live.clickWidget("toEnd");
        appendTo(live.file, countingLog("a", 231, 260));
        QTRY_COMPARE(live.records(), 260);
        QVERIFY(live.shows("a step 260"));

        live.turnWheel(8);
        live.turnWheel(-12);
        appendTo(live.file, countingLog("a", 261, 290));
        QTRY_COMPARE(live.records(), 290);
        QVERIFY(live.shows("a step 290"));
    }

    static void aPickStaysOnItsRecordWhenEarlierOnesArrive() {
        Live live(countingLog("b", 1, 1) + countingLog("b", 5, 6));
        live.open(live.file);
        live.click(live.on("b step 5"));
        appendTo(live.file, countingLog("a", 1, 2) + countingLog("b", 2, 4));
        QTRY_COMPARE(live.records(), 8);
        QCOMPARE(live.state().selection().picked, std::vector{live.labelled("b step 5")});
        putFile(live.file, countingLog("b", 4, 6));
        QTRY_COMPARE(live.records(), 3);
        QCOMPARE(live.state().selection().picked, std::vector{live.labelled("b step 5")});
    }

    static void aHiddenHostStaysHidden() {
        Live live(countingLog("b", 1, 2) + countingLog("c", 1, 2));
        live.open(live.file);
        live.state().setFilter({.hidden = {live.state().trace().findProcess("b")}});
        appendTo(live.file, countingLog("a", 1, 2));
        QTRY_COMPARE(live.records(), 6);
        QVERIFY(!live.state().layout()->sieve.passes(live.labelled("b step 1")));
        QVERIFY(live.state().layout()->sieve.passes(live.labelled("a step 1")));
    }

    static void findingsComeTogetherWithTheRecords() {
        Live live(countingLog("b", 1, 1) + countingLog("a", 1, 5100));
        live.open(live.file);
        live.openPanel("Check");
        QTRY_COMPARE(live.label("checkVerdict"), "No findings in the clocks");
        appendTo(live.file, "a {\"a\":5101, \"b\":1}\nhears\na {\"a\":5102}\nforgets\n");
        QTRY_COMPARE(live.records(), 5103);
        QCOMPARE(live.label("checkVerdict"), "Findings: 1");
    }

    static void aFolderGainsAFileAndIsMadeAgain() {
        Live live;
        live.open(live.logs);
        putFile(live.logs + "/b.log", countingLog("b", 1, 2));
        QTRY_COMPARE(live.records(), 5);
        QVERIFY(QDir(live.logs).removeRecursively());
        QTRY_COMPARE(live.label("followStatus"), "Waiting for records");
        QCOMPARE(live.records(), 5);
        QDir().mkpath(live.logs);
        putFile(live.file, countingLog("c", 1, 7));
        QTRY_COMPARE(live.records(), 7);
    }

    static void aLinksTargetIsMadeAgain() {
        LIGHTCONE_NEEDS_LINKS();
        Live live;
        QVERIFY(QFile::link(live.file, live.folder.filePath("latest.log")));
        live.open(live.folder.filePath("latest.log"));
        QVERIFY(QDir(live.logs).removeRecursively());
        QTRY_COMPARE(live.label("followStatus"), "Waiting for records");
        QDir().mkpath(live.logs);
        putFile(live.file, countingLog("c", 1, 7));
        QTRY_COMPARE(live.records(), 7);
    }

    static void undoBringsBackWhatRotationTookAndStopsFollowing() {
        Live live;
        live.open(live.file);
        appendTo(live.file, countingLog("a", 4, 4));
        QTRY_COMPARE(live.records(), 4);
        QVERIFY(QFile::rename(live.file, live.file + ".1"));
        putFile(live.file, countingLog("a", 5, 5));
        QTRY_COMPARE(live.records(), 1);
        appendTo(live.file, countingLog("a", 6, 6));
        QTRY_COMPARE(live.records(), 2);
        live.use("undo");
        QCOMPARE(live.records(), 4);
        QCOMPARE(live.label("followStatus"), "Not following");
        live.use("follow");
        QTRY_COMPARE(live.records(), 2);
    }

    static void anEmptyLogWaitsForItsRecords() {
        Live live("");
        live.open(live.file);
        QCOMPARE(live.label("followStatus"), "Waiting for records");
        appendTo(live.file, countingLog("a", 1, 2));
        QTRY_COMPARE(live.records(), 2);
        QVERIFY(live.shows("a step 2"));
        QCOMPARE(live.state().arrangement(), Arrangement::Rows);
    }

    static void reloadReadsALogThatIsNotFollowed() {
        Live live;
        live.open(live.file);
        live.use("follow");
        appendTo(live.file, countingLog("a", 4, 5));
        QTest::qWait(400);
        QCOMPARE(live.records(), 3);
        live.press({Qt::CTRL | Qt::SHIFT | Qt::Key_R});
        QCOMPARE(live.records(), 5);
        QCOMPARE(live.label("followStatus"), "Not following");
    }

    static void aCopyNoLongerFollows() {
        Live live;
        live.open(live.file);
        live.use("editCopy");
        appendTo(live.file, countingLog("a", 4, 5));
        QTest::qWait(400);
        QCOMPARE(live.records(), 3);
        QVERIFY(!live.find<QAction>("follow")->isVisible());
    }

#ifdef Q_OS_UNIX
    static void aPipeIsFollowedToItsEnd() {
        Live live;
        const QString path = live.folder.filePath("pipe");
        QCOMPARE(mkfifo(qPrintable(path), S_IRWXU), 0);
        live.open(path);
        QCOMPARE(live.label("followStatus"), "Waiting for records");
        QFile pipe(path);
        QVERIFY(pipe.open(QIODevice::WriteOnly | QIODevice::Unbuffered));
        pipe.write(countingLog("a", 1, 3));
        QTRY_COMPARE(live.records(), 3);
        pipe.write(countingLog("a", 4, 4) + "a {\"a\":");
        pipe.close();
        QTRY_COMPARE(live.label("followStatus"), "The input has ended · records: 4");
        QCOMPARE(live.document().provenance().problemCount(), 1U);
    }
#endif
};

LIGHTCONE_SUITE(FollowedLogsTest)

} // namespace lightcone::testing

#include "followed_logs_test.moc"
