#include "base/files.h"
#include "document/autosave.h"
#include "export/job.h"
#include "support/driver.h"
#include "support/suite.h"
#include "support/traces.h"

#include <QDir>
#include <QTemporaryDir>

namespace lightcone::testing {

class ScenarioFilesTest : public QObject {
    Q_OBJECT

    static inline const QByteArray scenario =
        "# mine\nprotocol \"bold.lua\"\nprocess A\nprocess B\nA: request(50) at 10\n";
    static inline const QByteArray bold = "problem = 'mutex'\nchannels = 'any'\npromises = {'exclusion'}\n"
                                          "function input.request() output('enter') end\nfunction input.leave() end\n";
    static inline const QByteArray timid = QByteArray(bold).replace("output('enter')", "");

    struct Opened : Driver {
        explicit Opened(const QByteArray& lua = bold, const QByteArray& text = scenario)
            : path(folder.filePath("a.lightcone")), script(folder.filePath("bold.lua")) {
            putFile(path, text);
            putFile(script, lua);
            window.open({.paths = {path}});
            activate();
        }

        void type(const QByteArray& lua) const {
            editor().perform(intents::SetScript{.script = {.text = lua.toStdString()}});
        }
        [[nodiscard]] bool isServed() const { return !document().trace().enactment()->run.breaks("all-served"); }

        QTemporaryDir folder;
        QString path;
        QString script;
    };

private slots:
    static void typingInTheScriptRerunsAndIsOneStep() {
        const Opened driver;
        driver.type(timid + "--");
        driver.type(timid);
        QVERIFY(!driver.isServed());
        driver.type(timid + "oops(");
        QVERIFY(driver.label("refusal").startsWith("bold.lua:6:"));
        QVERIFY(!driver.isServed());
        QVERIFY(!driver.editor().perform(intents::AddProcess{}));
        driver.use("undo");
        QVERIFY(driver.isServed());
        QVERIFY(!driver.window.isWindowModified());
    }

    static void aWildScriptIsAFaultAtItsLine() {
        const Opened driver;
        driver.type(QByteArray(bold).replace("output('enter')", "while true do end"));
        QCOMPARE(driver.document().scriptFault().value_or(Fault()).place.line, 4);
        QVERIFY(driver.isServed());
    }

    static void savingWritesTheScenarioAndItsScriptEvenWithAnError() {
        const Opened driver;
        driver.press({Qt::Key_P});
        driver.type(bold + "oops(");
        driver.use("save");
        QCOMPARE(contentsOf(driver.path), QByteArray(scenario).replace("process B\n", "process B\nprocess C\n"));
        QCOMPARE(contentsOf(driver.script), bold + "oops(");
        QVERIFY(!driver.window.isWindowModified());
    }

    static void saveAsTakesTheScriptAlongAndAsksAboutAnotherOfItsName() {
        const Opened driver;
        const QTemporaryDir other;
        putFile(other.filePath("bold.lua"), "theirs");
        {
            const Answers answers({choosingFile(other.filePath("b.lightcone")), clicking("Cancel")});
            driver.use("saveAs");
        }
        QCOMPARE(QDir(other.path()).entryList(QDir::Files), QStringList("bold.lua"));
        const Answers answers({choosingFile(other.filePath("b.lightcone")), clicking("Keep both")});
        driver.use("saveAs");
        QCOMPARE(contentsOf(other.filePath("bold.lua")), "theirs");
        QCOMPARE(contentsOf(other.filePath("bold-2.lua")), bold);
        QCOMPARE(contentsOf(other.filePath("b.lightcone")), QByteArray(scenario).replace("bold", "bold-2"));
    }

    static void aScenarioIsNeverSavedOverItsScript() {
        const Opened driver;
        QVERIFY(!driver.document().save(driver.script));
        QCOMPARE(contentsOf(driver.script), bold);
    }

    static void exportKeepsTheScenarioAndPutsItsScriptBesideIt() {
        const Opened driver;
        const QTemporaryDir other;
        const ExportJob job{.analysis = driver.state().committed()->analysis,
                            .manuscript = driver.document().manuscript()};
        putFile(other.filePath("bold.lua"), "theirs");
        QVERIFY(runExport(job, other.filePath("b.lightcone")));
        QCOMPARE(contentsOf(other.filePath("b.lightcone")), QByteArray(scenario).replace("bold", "bold-2"));
        QCOMPARE(contentsOf(other.filePath("bold-2.lua")), bold);
        QCOMPARE(contentsOf(other.filePath("bold.lua")), "theirs");
        LIGHTCONE_NEEDS_LINKS();
        QVERIFY(QFile::link(driver.script, other.filePath("link.svg")));
        QVERIFY(!runExport(job, other.filePath("link.svg")));
        QCOMPARE(contentsOf(driver.script), bold);
    }

    static void aCopyOfABuiltInScriptIsHeldUntilItIsSaved() {
        const Opened driver(bold, "protocol central-mutex  # theirs\nprocess A\nprocess B\nB: request(5) at 1\n");
        const std::string builtIn = driver.document().script()->text;
        const QString copy = driver.folder.filePath("central-mutex.lua");
        driver.use("editCopy");
        QVERIFY(driver.document().listing()->text.startsWith("protocol \"central-mutex.lua\"  # theirs\n"));
        QVERIFY(!QFile::exists(copy));
        driver.use("addProcess");
        driver.use("save");
        QCOMPARE(contentsOf(copy), QString::fromStdString(builtIn));
    }

    static void retypingTheProtocolLineKeepsAnUnsavedScript() {
        const Opened driver;
        driver.type(timid);
        driver.editor().rewrite(QByteArray(scenario).replace("\"bold.lua\"", "central-mutex"));
        QVERIFY(driver.isServed());
        driver.editor().rewrite(scenario);
        QVERIFY(!driver.isServed());
    }

    static void aScriptWithAnErrorOpensAtItsLineAndRunsOnceCorrected() {
        const Opened driver(bold + "oops(");
        QVERIFY(driver.label("refusal").startsWith("bold.lua:6:"));
        QCOMPARE(driver.document().script()->text, (bold + "oops(").toStdString());
        driver.type(bold);
        QVERIFY(driver.isServed());
        driver.use("save");
        QCOMPARE(contentsOf(driver.script), bold);
        QCOMPARE(contentsOf(driver.path), scenario);
    }

    static void aChangedScriptRerunsAndKeepsTheScenariosEdits() {
        const Opened driver;
        QVERIFY(writeFile(driver.script, timid));
        QTRY_VERIFY(!driver.isServed());
        QVERIFY(!driver.window.isWindowModified());
        driver.press({Qt::Key_P});
        putFile(driver.script, bold);
        QTRY_VERIFY(driver.isServed());
        QCOMPARE(driver.document().trace().laneCount(), 3);
        QVERIFY(driver.window.isWindowModified());
    }

    static void aScriptChangedOnBothSidesIsAskedAboutTwice() {
        const Opened driver;
        driver.type(timid);
        {
            const Answers answers({clicking("Keep mine")});
            putFile(driver.script, bold + "-- theirs");
            QTRY_VERIFY(answers.allGiven());
        }
        QTest::qWait(0);
        QVERIFY(!driver.isServed());
        const Answers answers({clicking("Replace that file")});
        driver.use("save");
        QVERIFY(answers.allGiven());
        QCOMPARE(contentsOf(driver.script), timid);
    }

    static void aDeletedScriptIsUnsavedWork() {
        const Opened driver;
        QVERIFY(QFile::remove(driver.script));
        QTRY_VERIFY(driver.window.isWindowModified());
        driver.use("save");
        QCOMPARE(contentsOf(driver.script), bold);
    }

    static void aCounterexampleIsOneStep() {
        const Opened driver;
        driver.editor().openCounterexample(scenario + "B: request(50) at 20\n", *driver.document().script());
        QVERIFY(driver.document().trace().enactment()->run.breaks("exclusion"));
        driver.use("undo");
        QCOMPARE(driver.document().listing()->text, scenario);
    }

    static void aBackupHoldsTheUnsavedScriptAndTheLastGoodRun() {
        const Opened driver;
        driver.type(timid);
        driver.type(timid + "oops(");
        const QDir backups = QFileInfo(Backup().path()).dir();
        QTRY_COMPARE(backups.entryList({"*.json"}).size(), 1);
        QVERIFY(QFile::copy(backups.filePath(backups.entryList({"*.json"}).front()), backups.filePath("left.json")));

        Editor recovered;
        const std::vector<Backup> abandoned = Backup::abandoned();
        QCOMPARE(abandoned.size(), 1);
        QVERIFY(abandoned.front().restore(recovered));
        abandoned.front().remove();
        QVERIFY(recovered.document().scriptFault());
        QVERIFY(recovered.document().trace().enactment()->run.breaks("all-served"));
        QVERIFY(recovered.document().save(driver.path));
        QCOMPARE(contentsOf(driver.script), timid + "oops(");
    }
};

LIGHTCONE_SUITE(ScenarioFilesTest)

} // namespace lightcone::testing

#include "scenario_files_test.moc"
