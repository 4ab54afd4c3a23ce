#include "notation/writing/trace_writer.h"
#include "support/driver.h"
#include "support/suite.h"
#include "support/traces.h"
#include "window/text/source_editor.h"

#include <QApplication>
#include <QClipboard>
#include <QMimeData>
#include <QTemporaryDir>
#include <QTextBlock>

namespace lightcone::testing {

class TextTest : public QObject {
    Q_OBJECT

    struct Typist : Driver {
        explicit Typist(const QString& trace) : Driver(trace), editor(find<SourceEditor>("traceText")) {
            press({Qt::CTRL | Qt::Key_T});
        }

        void type(const QString& text) const {
            for (const QChar letter : text) {
                QTest::keyClick(window.windowHandle(), letter == u'\n' ? '\r' : letter.toLatin1());
            }
        }

        void clickBefore(const QString& words) const {
            QTextCursor cursor = editor->textCursor();
            cursor.setPosition(static_cast<int>(editor->text().indexOf(words)));
            QTest::mouseClick(editor->viewport(), Qt::LeftButton, {}, editor->cursorRect(cursor).center());
        }

        [[nodiscard]] QString underlined() const {
            for (const auto& [cursor, format] : editor->extraSelections()) {
                if (format.underlineStyle() != QTextCharFormat::NoUnderline) {
                    return cursor.selectedText();
                }
            }
            return {};
        }

        [[nodiscard]] QStringList pickedNames() const { return state().analysis().namesOf(state().selection().picked); }

        SourceEditor* editor;
    };

private slots:
    static void typingRedrawsAndLeavesTheTextAsTyped() {
        const Typist typist("A: a send m\n");
        typist.press({Qt::CTRL | Qt::Key_End});
        typist.type("B:   b RECEIVE m");
        QCOMPARE(typist.stampsOf("b"), "L 2 [1,1]");
        QCOMPARE(typist.editor->toPlainText(), "A: a send m\nB:   b RECEIVE m");
        QVERIFY(typist.window.isWindowModified());
        QVERIFY(typist.editor->width() < typist.view().width());
    }

    static void drawingRewritesOnlyItsOwnLines() {
        const Typist typist(cart);
        typist.click(typist.onEvent("a1"));
        typist.press({Qt::Key_Delete});
        QVERIFY(!typist.editor->toPlainText().contains("add milk"));
        QVERIFY(typist.editor->toPlainText().contains("\n# C is cut off.\nC: c1 \"add bread\""));
        QCOMPARE(describe(executionOf(typist.editor->toPlainText())), describe(typist.document().execution()));
    }

    static void typingAndDrawingShareOneHistory() {
        const Typist typist("A: a\n");
        typist.press({Qt::CTRL | Qt::Key_End});
        typist.type("A: typed");
        typist.click(typist.onEvent("a"));
        typist.press({Qt::Key_Delete});
        QCOMPARE(typist.statements(), "A: typed");
        typist.editor->setFocus();
        typist.press({Qt::CTRL | Qt::Key_Z});
        QCOMPARE(typist.editor->toPlainText(), "A: a\nA: typed");
        while (typist.document().undoable() != nullptr) {
            typist.press({Qt::CTRL | Qt::Key_Z});
        }
        QCOMPARE(typist.editor->toPlainText(), "A: a\n");
        QVERIFY(typist.editor->hasFocus() && !typist.window.isWindowModified());
        while (typist.document().redoable() != nullptr) {
            typist.press({Qt::CTRL | Qt::Key_Y});
        }
        QCOMPARE(typist.statements(), "A: typed");
    }

    static void wrongTextIsUnderlinedAndTheLastGoodDiagramStays() {
        const Typist typist("A: a \"😀\" send m\n");
        typist.press({Qt::Key_End});
        typist.type(" ?x");
        QCOMPARE(typist.underlined(), "?x");
        QVERIFY(typist.label("textError").startsWith("Line 1: "));
        QCOMPARE(typist.statements(), "A: a \"😀\" send m");
        typist.press({Qt::Key_Backspace, Qt::Key_Backspace});
        QCOMPARE(typist.underlined(), "");
        QVERIFY(!typist.find<QWidget>("textError")->isVisible());
    }

    static void wrongTextIsSavedAsItIsAndNeverDrawnOver() {
        const QTemporaryDir folder;
        const Typist typist("A: a\n");
        typist.type("?");
        const Answers answers({choosingFile(folder.filePath("a.lightcone"))});
        typist.use("save");
        QCOMPARE(contentsOf(folder.filePath("a.lightcone")), "?A: a\n");
        QVERIFY(!typist.window.isWindowModified());
        typist.click(typist.onLane(0, 400));
        QVERIFY(typist.label("refusal").startsWith("The text has an error"));
        QCOMPARE(typist.statements(), "A: a");
        QCOMPARE(typist.editor->toPlainText(), "?A: a\n");
    }

    static void selectionFollowsBothWays() {
        const Typist typist("A: a\nB: b\nA -> B \"hi\"\n");
        typist.click(typist.onEvent("b"));
        QCOMPARE(typist.editor->textCursor().block().text(), "B: b");
        QVERIFY(typist.editor->extraSelections().front().cursor.selectedText().startsWith("B: b"));
        typist.clickBefore("A ->");
        QCOMPARE(typist.pickedNames(), QStringList("a2"));
        typist.clickBefore("\"hi");
        QCOMPARE(typist.pickedNames(), QStringList("b2"));
        typist.press({Qt::CTRL | Qt::Key_Home});
        QCOMPARE(typist.state().analysis().nameOf(typist.state().selection().focused<EventId>()), "a");
    }

    static void aVerdictKeepsItsEventsWhileLinesAreTypedAboveThem() {
        const Typist typist("\nA: a send m\nB: b receive m\n");
        typist.click(typist.onEvent("a"));
        typist.click(typist.onEvent("b"));
        typist.editor->setFocus();
        typist.press({Qt::CTRL | Qt::Key_Home});
        typist.type("C: c");
        QCOMPARE(typist.pickedNames(), QStringList({"a", "b"}));
        typist.press({Qt::CTRL | Qt::Key_Z});
        QCOMPARE(typist.pickedNames(), QStringList({"a", "b"}));
    }

    static void typingKeepsCharactersThatAFieldCannotHold() {
        const QString label = QString("x") + QChar::Nbsp + QChar::ParagraphSeparator + QChar::LineSeparator;
        const Typist typist("A: \"" + label + "\"\n");
        typist.type("A:\n");
        QCOMPARE(typist.document().listing()->text, "A:\nA: \"" + label + "\"\n");
    }

    static void pastingNothingChangesNothing() {
        const Typist typist("A: a");
        QApplication::clipboard()->setMimeData(new QMimeData);
        typist.press({Qt::CTRL | Qt::Key_V});
        QCOMPARE(typist.editor->toPlainText(), "A: a");
        QApplication::clipboard()->setText("B: b\r\n");
        typist.press({Qt::CTRL | Qt::Key_V});
        QCOMPARE(typist.statements(), "B: b; A: a");
    }

    static void keywordsAreColouredButNotInsideStrings() {
        const Typist typist("A: \"send\" send m");
        const auto formats = typist.editor->document()->firstBlock().layout()->formats();
        const auto colourAt = [&](int start) {
            return std::ranges::find(formats, start, &QTextLayout::FormatRange::start)->format.foreground().color();
        };
        QCOMPARE(colourAt(3), Theme::light().after);
        QCOMPARE(colourAt(10), Theme::light().before);
    }

    static void aHugeTraceIsNotListed() {
        const Typist typist(QString("A:\n").repeated(20'001));
        QVERIFY(typist.editor->isReadOnly() && typist.editor->placeholderText().contains("20000"));
    }
};

LIGHTCONE_SUITE(TextTest)

} // namespace lightcone::testing

#include "text_test.moc"
