#include "support/driver.h"
#include "support/suite.h"
#include "support/traces.h"
#include "window/menus/language_actions.h"

#include <QAbstractButton>
#include <QApplication>
#include <QLabel>
#include <QMenuBar>
#include <QRegularExpression>
#include <QTabBar>
#include <QToolBar>
#include <QXmlStreamReader>

namespace lightcone::testing {

class LanguagesTest : public QObject {
    Q_OBJECT

    /// Source and translation, for every message of a catalogue.
    static QList<std::pair<QString, QString>> catalogue(const QString& code) {
        QList<std::pair<QString, QString>> messages;
        for (QXmlStreamReader xml(contentsOf(SOURCE_DIR "/translations/lightcone_" + code + ".ts")); !xml.atEnd();) {
            if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"source") {
                messages.emplace_back(xml.readElementText(), QString());
            } else if (xml.isStartElement() && xml.name() == u"translation") {
                messages.back().second = xml.readElementText();
            }
        }
        return messages;
    }

    static QSet<QString> matchesOf(const QString& pattern, const QString& text) {
        QSet<QString> found;
        for (const auto& match : QRegularExpression(pattern).globalMatch(text)) {
            found << match.captured();
        }
        return found;
    }

    static QStringList everyString(const Driver& driver) {
        QStringList strings = driver.drawn() << driver.window.windowTitle();
        for (const QAction* action : driver.window.findChildren<QAction*>()) {
            strings << action->text() << action->iconText() << action->toolTip();
        }
        for (const QLabel* label : driver.window.findChildren<QLabel*>()) {
            strings << (label->textFormat() == Qt::RichText || !label->isVisible() ? QString() : label->text());
        }
        for (const QAbstractButton* button : driver.window.findChildren<QAbstractButton*>()) {
            strings << button->text();
        }
        for (const QTabBar* bar : driver.window.findChildren<QTabBar*>()) {
            for (int tab = 0; tab < bar->count(); ++tab) {
                strings << bar->tabText(tab);
            }
        }
        return strings;
    }

private slots:
    static void translationsKeepPlaceholdersAndTypography() {
        for (const char* code : {"vi", "zh"}) {
            const auto messages = catalogue(code);
            QVERIFY(messages.size() > 300);
            for (const auto& [source, translation] : messages) {
                QVERIFY2(!translation.isEmpty() && matchesOf("%\\d", source) == matchesOf("%\\d", translation),
                         qUtf8Printable(source));
                QCOMPARE(translation, translation.normalized(QString::NormalizationForm_C));
                QVERIFY2(matchesOf("[一-龥][A-Za-z0-9]|[A-Za-z][一-龥]|同时发生|并行", translation).isEmpty(),
                         qUtf8Printable(translation));
            }
        }
    }

    static void switchingLeavesNoEnglishAndKeepsTheWork() {
        const Driver driver;
        driver.click(driver.onLane(2, 520));
        driver.click(driver.onEvent("b2"));
        driver.click(driver.onEvent("c2"));
        const std::string trace = describe(driver.document().execution());
        const QStringList english = everyString(driver);
        driver.use("zh");
        const QSet<QString> names{"Lightcone", "Lamport", "English", "Ctrl",  "Shift",
                                  "TrueTime",  "FIFO",    "PgUp",    "PgDown"};
        for (const QString& words : everyString(driver)) {
            QVERIFY2((matchesOf("\\b[A-Za-z]{4,}\\b", words) - names).isEmpty(), qUtf8Printable(words));
        }
        QCOMPARE(driver.find<QAction>("undo")->text(), "撤销添加事件(&U)");
        QCOMPARE(driver.label("formula"), "b2 ∥ c2");
        QCOMPARE(describe(driver.document().execution()), trace);
        QCOMPARE(rememberedLanguage().code, "zh");
        driver.use("en");
        QCOMPARE(everyString(driver), english);
    }

    static void aLabelBeingTypedStaysInItsLanguage() {
        const Driver driver;
        driver.doubleClick(driver.onEvent("b2"));
        driver.press({Qt::Key_X});
        driver.use("vi");
        driver.press({Qt::Key_Return});
        QVERIFY(driver.statements().contains("en\"x\" vi\"thêm trứng\""));
    }

    static void standardButtonsSpeakVietnamese() {
        Driver driver;
        driver.click(driver.onLane(2, 520));
        driver.use("vi");
        const Answers answers({clicking("Không lưu")});
        QVERIFY(driver.window.close());
        QVERIFY(answers.allGiven());
    }

    static void noMenuRepeatsAMnemonic() {
        const Driver driver;
        for (const Language& language : languages()) {
            useLanguage(language);
            QList<QWidget*> menus = driver.window.menuBar()->findChildren<QWidget*>();
            for (const QWidget* menu : menus << driver.window.menuBar()) {
                QStringList keys;
                for (const QAction* action : menu->actions()) {
                    keys << QKeySequence::mnemonic(action->text()).toString();
                }
                keys.removeAll({});
                QVERIFY2(QStringList(keys).removeDuplicates() == 0,
                         qUtf8Printable(fromUtf8(language.code) + keys.join(' ')));
            }
        }
    }

    static void theWindowFitsASmallProjector() {
        Driver driver("data lww\nprocess A skew 5\nA: write(x)");
        driver.use("text");
        driver.window.resize(1024, 700);
        for (const Language& language : languages()) {
            useLanguage(language);
            QApplication::processEvents();
            const auto* hint = driver.find<QLabel>("hint");
            QVERIFY(hint->fontMetrics().horizontalAdvance(driver.label("hint")) < hint->width() - 20);
            QVERIFY(driver.window.findChild<QToolBar*>()->sizeHint().width() <= 1024);
            QCOMPARE(driver.window.size(), QSize(1024, 700));
        }
    }
};

LIGHTCONE_SUITE(LanguagesTest)

} // namespace lightcone::testing

#include "languages_test.moc"
