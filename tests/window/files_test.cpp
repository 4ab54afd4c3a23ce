#include "support/driver.h"
#include "support/suite.h"
#include "support/traces.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>
#include <QTemporaryDir>

namespace lightcone::testing {

class FilesTest : public QObject {
    Q_OBJECT

    static std::function<void(QWidget&)> reading(QString& text) {
        return [&text](QWidget& dialog) {
            text = dynamic_cast<QMessageBox&>(dialog).text();
            clicking("OK")(dialog);
        };
    }

private slots:
    static void startsWithAnExampleAndAHint() {
        const Driver driver;
        QVERIFY(driver.drawn().contains("a1 add milk"));
        QVERIFY(driver.label("hint").startsWith("Click a line"));
        QVERIFY(!driver.window.isWindowModified());
    }

    static void opensEditsSavesAndRemembers() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("giỏ & co.lightcone");
        putFile(path, cart.toUtf8());
        Driver driver;
        const Answers answers({choosingFile(path), choosingFile(folder.filePath("copy"))});
        driver.use("open");
        driver.activate();
        driver.click(driver.onLane(2, 500));
        QVERIFY(driver.window.isWindowModified());
        driver.use("save");
        QVERIFY(!driver.window.isWindowModified());
        QVERIFY(contentsOf(path).startsWith(cart.toUtf8() + "C: at "));
        driver.use("saveAs");
        QCOMPARE(contentsOf(folder.filePath("copy.lightcone")), contentsOf(path));

        auto* recent = driver.find<QMenu>("recent");
        auto* fileMenu = qobject_cast<QMenu*>(recent->parent());
        fileMenu->popup({});
        fileMenu->close();
        QCOMPARE(recent->actions().size(), 2);
        recent->actions().back()->trigger();
        QCOMPARE(driver.document().path(), path);
    }

    static void unsavedWorkIsAskedAbout() {
        const QTemporaryDir folder;
        Driver driver(cart);
        driver.click(driver.onLane(2, 500));
        const Answers answers({clicking("Cancel"), clicking("Save"), clicking("Cancel"), clicking("Save"),
                               choosingFile(folder.filePath("kept")), clicking("Discard")});
        QVERIFY(!driver.window.close());
        driver.use("new");
        QCOMPARE(driver.document().trace().eventCount(), 7U);
        driver.use("new");
        QCOMPARE(executionOf(contentsOf(folder.filePath("kept.lightcone"))).trace().eventCount(), 7U);
        driver.click(driver.onLane(0, 100));
        QVERIFY(driver.window.close());
        QVERIFY(answers.allGiven());
    }

    static void aDroppedFileOpensAndABadOneChangesNothing() {
        const QTemporaryDir folder;
        Driver driver;
        const auto drop = [&](const QString& name, const QByteArray& bytes) {
            putFile(folder.filePath(name), bytes);
            QMimeData data;
            data.setUrls({QUrl::fromLocalFile(folder.filePath(name))});
            using DragPoint = std::conditional_t<(QT_VERSION >= QT_VERSION_CHECK(6, 12, 0)), QPointF, QPoint>;
            QDragEnterEvent enter(DragPoint(300, 300), Qt::CopyAction, &data, Qt::LeftButton, {});
            QDropEvent dropped({300, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
            QApplication::sendEvent(driver.window.windowHandle(), &enter);
            QApplication::sendEvent(driver.window.windowHandle(), &dropped);
        };
        drop("good", "A: x");
        QTRY_COMPARE(driver.statements(), "A: x");
        QString message;
        const Answers answers({reading(message)});
        drop("bad", "A: receive <b>");
        QTRY_VERIFY(message.endsWith("bad:1:12: A name is expected here."));
        QCOMPARE(driver.statements(), "A: x");
    }

    static void savingAsksBeforeReplacingAnotherProgramsChanges() {
        const QTemporaryDir folder;
        const Driver driver(cart);
        const Answers answers({choosingFile(folder.filePath("week1.2")), clicking("No")});
        driver.use("save");
        QFile file(folder.filePath("week1.2.lightcone"));
        QVERIFY(file.exists() && file.open(QIODevice::WriteOnly));
        QVERIFY(file.setFileTime(QDateTime::currentDateTime().addSecs(5), QFileDevice::FileModificationTime));
        driver.use("save");
        QVERIFY(answers.allGiven());
        QCOMPARE(contentsOf(file.fileName()), "");
    }

    static void aFailedSaveSaysSoAndStaysModified() {
        const Driver driver;
        const QString inRemovedFolder = QTemporaryDir().filePath("gone.lightcone");
        driver.editor().load(readingOf(cart), inRemovedFolder);
        driver.click(driver.onLane(2, 500));
        QString message;
        const Answers answers({reading(message)});
        driver.use("save");
        QVERIFY(message.contains("could not be saved") && message.contains("folder does not exist"));
        QVERIFY(driver.window.isWindowModified());
    }

    static void exportsWithOrWithoutTheHighlight() {
        const QTemporaryDir folder;
        const Driver driver(cart);
        driver.click(driver.onEvent("b1"));
        for (const bool highlighted : {true, false}) {
            const QString path = folder.filePath(highlighted ? "with" : "without");
            const Answers answers({[&](QWidget& dialog) {
                                       dialog.findChild<QComboBox*>("format")->setCurrentText("SVG");
                                       dialog.findChild<QCheckBox*>("highlight")->setChecked(highlighted);
                                       clicking("Export...")(dialog);
                                   },
                                   choosingFile(path)});
            driver.use("export");
            QCOMPARE(contentsOf(path + ".svg").contains("past of b1"), highlighted);
        }
    }

    static void aLessonAtItsOpeningIsCopiedWhole() {
        const Driver driver("note \"Soon.\"\nA -> B");
        driver.use("copyImage");
        const QImage opening = QApplication::clipboard()->image();
        driver.editor().load(readingOf("A -> B"));
        driver.use("copyImage");
        QCOMPARE(opening, QApplication::clipboard()->image());
    }

    static void copiesTheFigureInTheCurrentTheme() {
        const Driver driver(cart);
        driver.press({Qt::CTRL | Qt::Key_C});
        QCOMPARE(QApplication::clipboard()->image().pixelColor(0, 0), Theme::light().paper);
        driver.use("dark");
        driver.use("copyImage");
        QCOMPARE(QApplication::clipboard()->image().pixelColor(0, 0), Theme::dark().paper);
        QCOMPARE(driver.view().viewport()->grab().toImage().pixelColor(300, 2), Theme::dark().paper);
    }
};

LIGHTCONE_SUITE(FilesTest)

} // namespace lightcone::testing

#include "files_test.moc"
