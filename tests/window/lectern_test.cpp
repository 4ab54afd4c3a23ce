#include "support/driver.h"
#include "support/suite.h"

#include <QLabel>
#include <QScreen>
#include <QTextDocumentFragment>

namespace lightcone::testing {

/// Runs with the two screens of lectern_screens.json.
class LecternTest : public QObject {
    Q_OBJECT

    static inline const QString lesson = R"(note "Watch."
A: a send m
B: b receive m
  ask "Ordered?" compare(a, b)
  answer "Yes, by the arrow." compare(a, b)
  note "That is all."
)";

    static QString cue(const ViewDriver& lectern, const char* name) {
        const auto* label = lectern.find<QWidget>(name)->findChild<QLabel*>();
        return label->isVisible() ? QTextDocumentFragment::fromHtml(label->text()).toPlainText().simplified() : "";
    }

private slots:
    static void theLecturerAloneSeesTheAnswerAndTheNextStep() {
        const Driver driver(lesson);
        driver.press({Qt::Key_F5});
        const ViewDriver room = viewIn(driver.find<QWidget>("presentation"));
        const ViewDriver lectern = viewIn(driver.find<QWidget>("lectern"));
        QCOMPARE(room.view().screen()->name() + ' ' + lectern.view().screen()->name(), "projector laptop");
        QVERIFY(cue(lectern, "now").endsWith("Watch.") && cue(lectern, "coming").startsWith("a sends m."));
        QCOMPARE(cue(lectern, "answer"), "");

        lectern.press({Qt::Key_Space, Qt::Key_Space, Qt::Key_Space});
        QCOMPARE(room.narration(), "Question Ordered?");
        QVERIFY(cue(lectern, "answer").startsWith("a → b") && cue(lectern, "answer").endsWith("Yes, by the arrow."));
        QCOMPARE(cue(lectern, "coming"), "That is all.");

        // The prepared answer is no longer the true one.
        lectern.choose(lectern.onWords("m"), "Lose it before b");
        QVERIFY(cue(lectern, "answer").startsWith("a ∥ b") && !room.narration().contains("∥"));
    }

    static void aPredictionIsAnsweredOnTheLectern() {
        const Driver driver(lesson);
        driver.press({Qt::Key_F7, Qt::Key_F5});
        const ViewDriver room = viewIn(driver.find<QWidget>("presentation"));
        const ViewDriver lectern = viewIn(driver.find<QWidget>("lectern"));
        lectern.press({Qt::Key_Space});
        QVERIFY(cue(lectern, "answer").contains("[1,0]") && !room.narration().contains("[1,0]"));
    }

    static void screensSwapAndEscClosesBoth() {
        const Driver driver(lesson);
        driver.press({Qt::Key_F5});
        const QPointer room = driver.find<QWidget>("presentation");
        const QPointer lectern = driver.find<QWidget>("lectern");
        viewIn(lectern).press({Qt::Key_S});
        QCOMPARE(room->screen()->name() + ' ' + lectern->screen()->name(), "laptop projector");
        QTest::keyClick(&viewIn(lectern).view(), Qt::Key_Escape);
        QTRY_VERIFY(room.isNull() && lectern.isNull());
    }
};

LIGHTCONE_SUITE(LecternTest)

} // namespace lightcone::testing

#include "lectern_test.moc"
