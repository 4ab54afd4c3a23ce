#include "language/language.h"
#include "support/driver.h"
#include "support/suite.h"
#include "support/traces.h"
#include "window/teaching/lesson_gallery.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QToolBar>
#include <QToolButton>

namespace lightcone::testing {

class NarrationTest : public QObject {
    Q_OBJECT

    static QStringList listed(const QWidget& gallery, bool onlyFinished = false) {
        QStringList texts;
        for (const QListWidgetItem* item :
             gallery.findChild<QListWidget*>("gallery")->findItems({}, Qt::MatchContains)) {
            if (!onlyFinished || !item->toolTip().isEmpty()) {
                texts << item->text();
            }
        }
        return texts;
    }

private slots:
    static void theDialogTakesReferencesAndRefusesBadOnes() {
        Driver driver(cart);
        driver.click(driver.onEvent("a1"));
        const Answers answers({[](QWidget& dialog) {
            QTest::keyClicks(dialog.findChild<QPlainTextEdit*>(), "{L(b2)");
            dialog.findChild<QCheckBox*>("live")->click();
            clicking("OK")(dialog);
            QVERIFY(dialog.isVisible() && dialog.findChild<QLabel*>("referenceFault")->isVisible());
            QTest::keyClicks(dialog.findChild<QPlainTextEdit*>(), "=}");
            QCOMPARE(dialog.findChild<QLabel*>("reading")->text(), "L(b2) = 4");
            clicking("OK")(dialog);
        }});
        driver.press({Qt::Key_N});
        driver.activate();
        driver.press({Qt::Key_PageDown, Qt::Key_PageDown});
        QVERIFY(driver.narration().endsWith("L(b2) = 4"));
    }

    static void theAuthorClearsAMark() {
        const Driver driver("note \"Two.\" outdated()\nA: a");
        QVERIFY(driver.narration().endsWith("[May be out of date] Two."));
        const Answers answers({[](QWidget& dialog) {
            dialog.findChild<QCheckBox*>("outdated")->click();
            clicking("OK")(dialog);
        }});
        driver.press({Qt::Key_N});
        QVERIFY(driver.narration().endsWith("yet. Two."));
    }

    static void theGalleryFindsByChapterAndInAnyLanguage() {
        const Driver driver;
        const LessonGallery gallery(nullptr);
        auto* search = gallery.findChild<QLineEdit*>("lessonSearch");
        for (const char* query : {"DONG HO nhay lui  nhuan", "đồng hồ nhảy lùi nhuận", "时钟回拨", "leap second"}) {
            search->setText(query);
            QCOMPARE(listed(gallery), QStringList({"Clocks in real systems", "The clock steps back"}));
        }
        gallery.findChild<QComboBox*>("chapter")->setCurrentIndex(1);
        QVERIFY(listed(gallery).isEmpty());
        search->clear();
        QCOMPARE(listed(gallery).size(), 5);
    }

    static void aLessonWalkedToItsEndIsMarked() {
        Driver driver;
        const Answers answers({clicking("Open")});
        driver.use("lessons");
        driver.activate();
        driver.press({Qt::Key_PageDown});
        QVERIFY(listed(LessonGallery(nullptr), true).isEmpty());
        while (driver.label("counter").contains('/')) {
            driver.press({Qt::Key_PageDown});
        }
        QCOMPARE(listed(LessonGallery(nullptr), true), QStringList{"Happens-before in a group chat"});
    }

    static void theToolBarFitsASmallScreenWithPractice() {
        Driver driver;
        driver.window.resize(1024, 700);
        const auto* bar = driver.window.findChild<QToolBar*>();
        const auto* practise = qobject_cast<QToolButton*>(bar->widgetForAction(driver.find<QAction>("practise")));
        QVERIFY(practise != nullptr && !practise->icon().isNull());
        for (const Language& language : languages()) {
            useLanguage(language);
            QCoreApplication::processEvents();
            QVERIFY2(bar->sizeHint().width() <= 1024, language.ownName);
        }
    }
};

LIGHTCONE_SUITE(NarrationTest)

} // namespace lightcone::testing

#include "narration_test.moc"
