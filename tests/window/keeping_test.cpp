#include "base/files.h"
#include "document/autosave.h"
#include "support/driver.h"
#include "support/suite.h"
#include "support/traces.h"
#include "window/files/recovery.h"

#include <QComboBox>
#include <QDir>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QSettings>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <filesystem>

namespace lightcone::testing {

/// Whatever is opened or typed is neither changed by accident nor lost.
class KeepingTest : public QObject {
    Q_OBJECT

    struct Desk : Driver {
        [[nodiscard]] QString at(const QString& name) const { return folder.filePath(name); }
        [[nodiscard]] QPlainTextEdit* pane() const { return find<QPlainTextEdit>("traceText"); }

        void open(const QString& name) {
            window.open({.paths = {at(name)}});
            activate();
        }

        void openLog() {
            putFile(at("run.jsonl"), QByteArray("{'host':'a','clock':{'a':1},'msg':'hi','term':'seven'}\n"
                                                "{'host':'b','clock':{'a':1,'b':1},'msg':'ho'}\n")
                                         .replace('\'', '"'));
            open("run.jsonl");
        }

        /// `short -> deep/dir` and `deep/dir/t.lightcone -> ../t.lightcone`, beside an unrelated `t.lightcone`.
        void makeLinks() const {
            QVERIFY(QDir(folder.path()).mkpath("deep/dir"));
            std::filesystem::create_directory_symlink("deep/dir", at("short").toStdString());
            std::filesystem::create_symlink("../t.lightcone", at("deep/dir/t.lightcone").toStdString());
            putFile(at("deep/t.lightcone"), "A: real\n");
            putFile(at("t.lightcone"), "A: unrelated\n");
        }

        QTemporaryDir folder;
    };

    struct GreedyTool : Tool {
        explicit GreedyTool(DiagramView& /*view*/) {}
        bool click(const Pointer& /*pointer*/) override { throw std::bad_alloc(); }
        void decorate(Scene& /*scene*/, const Pointer* /*hover*/) const override { throw std::bad_alloc(); }
    };

private slots:
    static void aClickSignalsOnce() {
        const Driver driver("A: a\nB: b");
        std::vector<Changes> heard;
        const QObject listener;
        connect(&driver.state(), &ViewState::changed, &listener, [&](Changes what) { heard.push_back(what); });
        driver.click(driver.onLane(1, 300));
        QCOMPARE(heard, std::vector{Changes(Change::Edited) | Change::Layout | Change::Selection});
    }

    static void aLogRefusesEveryEditButNotALook() {
        Desk desk;
        desk.openLog();
        const std::string before = describe(desk.document().execution());
        desk.click(desk.onEvent("a1"));
        desk.press({Qt::Key_Delete});
        QTRY_VERIFY(desk.label("refusal").contains("Edit a copy"));
        desk.use("logView");
        desk.click(desk.onLane(0, 300));
        QVERIFY(desk.label("refusal").contains("Edit a copy"));
        desk.drag({desk.onEvent("a1"), desk.onLane(1, 200), desk.onLane(1, 300)});
        desk.click(desk.onEvent("a1"));
        desk.press({Qt::Key_E, Qt::Key_P, Qt::Key_M, Qt::Key_Return, Qt::Key_F2, Qt::Key_X, Qt::Key_Delete,
                    Qt::ALT | Qt::Key_Right, Qt::CTRL | Qt::Key_T, Qt::Key_X, Qt::Key_Delete});
        QVERIFY(desk.label("refusal").contains("Edit a copy"));
        desk.openPanel("Rules");
        desk.find<QComboBox>("receiveOrder")->setCurrentIndex(1);
        QTRY_COMPARE(desk.find<QComboBox>("receiveOrder")->currentIndex(), 0);
        QCOMPARE(describe(desk.document().execution()), before);
        QVERIFY(!desk.window.isWindowModified());
        desk.find<QComboBox>("direction")->setCurrentIndex(1);
        QCOMPARE(desk.state().layout()->projection.direction, TimeDirection::Down);
    }

    static void aCopyOfALogKeepsItsRecordsThroughEverything() {
        Desk desk;
        desk.openLog();
        const QByteArray log = contentsOf(desk.at("run.jsonl"));
        desk.use("editCopy");
        QVERIFY(desk.window.windowTitle().startsWith("Copy of run.jsonl"));
        desk.press({Qt::CTRL | Qt::Key_T, Qt::CTRL | Qt::Key_End, Qt::Key_NumberSign});
        QVERIFY(desk.window.isWindowModified());
        desk.click(desk.onLane(0, 300));
        const Answers answers({choosingFile(desk.at("copy.lightcone"))});
        desk.use("save");
        desk.use("new");
        desk.open("copy.lightcone");
        QCOMPARE(desk.document().trace().eventCount(), 3U);
        QCOMPARE(desk.document().trace().records().size(), 2U);
        desk.click(desk.onEvent("a1"));
        QVERIFY(desk.label("recordDetails").contains("term: seven"));
        QCOMPARE(contentsOf(desk.at("run.jsonl")), log);
    }

    static void aFileWithAnErrorOpensAtTheError() {
        Desk desk;
        putFile(desk.at("a.lightcone"), "A: a\nA: b ?\n");
        desk.open("a.lightcone");
        QVERIFY(desk.label("textError").startsWith("Line 2: ") && !desk.window.isWindowModified());
        desk.press({Qt::Key_Delete});
        QCOMPARE(desk.statements(), "A: a; A: b");
        desk.use("save");
        QVERIFY(contentsOf(desk.at("a.lightcone")).endsWith("A: a\nA: b \n"));
        desk.use("undo");
        QCOMPARE(desk.pane()->toPlainText(), "A: a\nA: b ?\n");
    }

    static void aReleasedBackupFromAnotherMachineIsOffered() {
        const QDir store(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/unsaved");
        QVERIFY(store.mkpath("."));
        putFile(store.filePath("far.json"),
                QByteArray("{'name':'far','path':'','fingerprint':'','text':'A: afar'}").replace('\'', '"'));
        putFile(store.filePath("far.json.lock"), "1\nlightcone\nlab-7\n0123\n4567\n");
        const Driver driver;
        QString question;
        const Answers answers({[&](QWidget& dialog) {
            question = qobject_cast<QMessageBox*>(&dialog)->text();
            clicking("Recover")(dialog);
        }});
        offerRecovery(nullptr, [&]() -> Autosave& { return driver.window.autosave(); });
        QVERIFY(question.contains("lab-7"));
        QCOMPARE(driver.statements(), "A: afar");
        QVERIFY(store.entryList({"far.*"}).isEmpty());
    }

    static void linksAreSavedAndWatchedAsTheSystemFollowsThem() {
        LIGHTCONE_NEEDS_LINKS();
        for (const char* name : {"short/t.lightcone", "short/../t.lightcone"}) {
            Desk desk;
            desk.makeLinks();
            desk.open(name);
            QCOMPARE(desk.statements(), "A: real");
            for (const char* text : {"A: replaced", "A: replacedAgain"}) {
                QVERIFY(writeFile(desk.at("deep/t.lightcone"), text));
                QTRY_COMPARE(desk.statements(), text);
            }
            desk.press({Qt::Key_P});
            desk.use("save");
            QVERIFY(contentsOf(desk.at("deep/t.lightcone")).contains("process B"));
            QCOMPARE(contentsOf(QSettings().value("recent").toStringList().front()), contentsOf(desk.at(name)));
            QCOMPARE(contentsOf(desk.at("t.lightcone")), "A: unrelated\n");
        }
    }

    static void saveAsAsksAboutTheFileThatItWouldReplace() {
        LIGHTCONE_NEEDS_LINKS();
        for (const char* name : {"short/t.lightcone", "short/../t.lightcone"}) {
            const Desk desk;
            desk.makeLinks();
            const Answers answers({choosingFile(desk.at(name)), clicking("Yes")});
            desk.use("saveAs");
            QVERIFY(answers.allGiven());
            QCOMPARE(describe(executionOf(contentsOf(desk.at("deep/t.lightcone")))),
                     describe(desk.document().execution()));
            QCOMPARE(contentsOf(desk.at("t.lightcone")), "A: unrelated\n");
        }
    }

    static void aPastedTextBlocksNoName() {
        Desk desk;
        const QString path = desk.at("pasted.log");
        desk.window.open({.paths = {path}, .text = "a {\"a\":1}\nx\n"});
        QVERIFY(desk.document().isReadOnly());
        QVERIFY(desk.document().save(path));
    }

    static void historyForgetsItsOldestStepsButNeverTheLast() {
        Editor editor;
        editor.load(readingOf("A: a"));
        const auto type = [&](std::size_t bytes) {
            editor.rewrite('?' + QString(static_cast<qsizetype>(bytes / 2), u'\n'));
        };
        const auto undoAll = [&] {
            int steps = 0;
            for (; editor.document().undoable() != nullptr; ++steps) {
                editor.undo();
            }
            return steps;
        };
        for (int step = 0; step < 5; ++step) {
            type(Document::historyBudget * 3 / 10);
        }
        QCOMPARE(undoAll(), 2);
        type(Document::historyBudget);
        QCOMPARE(undoAll(), 1);
    }

    static void runningOutOfMemoryIsSaidAndKeepsTheWork() {
        const Driver driver("A: a");
        driver.press({Qt::Key_E});
        const QString work = driver.statements();
        driver.view().addTool<GreedyTool>();
        driver.view().viewport()->repaint();
        driver.click(driver.onLane(0, 400));
        QVERIFY(driver.label("refusal").contains("not enough memory"));
        QCOMPARE(driver.statements(), work);
    }
};

LIGHTCONE_SUITE(KeepingTest)

} // namespace lightcone::testing

#include "keeping_test.moc"
