#include "window/text/source_editor.h"

#include "window/common/appearance.h"

#include <QMenu>
#include <QRegularExpression>
#include <QScopedValueRollback>
#include <QTextBlock>

#include <ranges>

namespace lightcone {

namespace {

/// The one replacement that turns a text into another.
struct Splice {
    qsizetype at = 0;
    qsizetype removed = 0;
    QString added;

    Splice(QStringView from, QStringView to) : at(std::ranges::mismatch(from, to).in1 - from.begin()) {
        at -= at > 0 && from[at - 1].isHighSurrogate() ? 1 : 0;
        from = from.sliced(at);
        to = to.sliced(at);
        const auto backwards = std::views::reverse(from);
        qsizetype same = std::ranges::mismatch(backwards, std::views::reverse(to)).in1 - backwards.begin();
        same -= same > 0 && from[from.size() - same].isLowSurrogate() ? 1 : 0;
        removed = from.size() - same;
        added = to.chopped(same).toString();
    }

    [[nodiscard]] bool isEmpty() const { return removed == 0 && added.isEmpty(); }
};

/// As QTextDocument holds it, unit for unit. A string may have characters that it would take for line ends.
QString asHeld(QString text) {
    for (QChar& unit : text) {
        if (QStringView(u"\r\u2028\u2029\uFDD0\uFDD1").contains(unit)) {
            unit = QChar::ReplacementCharacter;
        } else if (unit == u'\n') {
            unit = QChar::ParagraphSeparator;
        }
    }
    return text;
}

bool changesText(const QKeyEvent& key) {
    return (!key.text().isEmpty() && key.text().front().isPrint()) || key.matches(QKeySequence::Paste) ||
           key.matches(QKeySequence::Cut) || key.matches(QKeySequence::Delete) ||
           key.matches(QKeySequence::InsertParagraphSeparator) || key.key() == Qt::Key_Backspace;
}

} // namespace

SourceEditor::SourceEditor() {
    setUndoRedoEnabled(false);
    setTabChangesFocus(true);
    setAcceptDrops(false); // A dropped file is for the window to open.
    document()->setDocumentMargin(6);
    keepStyled(this, [this] {
        QFont face({"Noto Sans Mono", "Noto Sans Mono CJK SC"}, scaled(10));
        face.setStyleHint(QFont::Monospace);
        setFont(face);
    });
    connect(this, &QPlainTextEdit::textChanged, this, &SourceEditor::takeChange);
    connect(this, &QPlainTextEdit::cursorPositionChanged, this, [this] {
        if (!isPresenting_ && document()->toRawText() == asHeld(text_)) {
            emit caretMoved();
        }
    });
}

void SourceEditor::takeChange() {
    if (isPresenting_) {
        return;
    }
    if (Splice splice(asHeld(text_), document()->toRawText()); !splice.isEmpty()) {
        text_.replace(splice.at, splice.removed,
                      splice.added.replace(QChar::ParagraphSeparator, u'\n').replace(QChar::LineSeparator, u'\n'));
        emit typed();
    }
}

void SourceEditor::present(const QString& text) {
    const QScopedValueRollback presenting(isPresenting_, true);
    text_ = text;
    if (const Splice splice(document()->toRawText(), asHeld(text)); !splice.isEmpty()) {
        const bool wasEmpty = document()->isEmpty();
        QTextCursor cursor(document());
        cursor.setPosition(static_cast<int>(splice.at));
        cursor.setPosition(static_cast<int>(splice.at + splice.removed), QTextCursor::KeepAnchor);
        cursor.insertText(splice.added);
        if (wasEmpty) {
            placeCaret(0);
        } else if (hasFocus()) {
            setTextCursor(cursor); // An undo takes the caret to what it changed.
        }
    }
}

void SourceEditor::placeCaret(qsizetype offset) {
    const QScopedValueRollback presenting(isPresenting_, true);
    QTextCursor cursor = textCursor();
    cursor.setPosition(static_cast<int>(offset));
    setTextCursor(cursor);
}

QTextCursor SourceEditor::wordAt(Place place) const {
    const QTextBlock block = document()->findBlockByNumber(static_cast<int>(std::max<qsizetype>(place.line, 1)) - 1);
    const QString line = block.text();
    qsizetype start = 0;
    for (qsizetype column = 1; column < place.column && start < line.size(); ++column) {
        start += line[start].isHighSurrogate() ? 2 : 1;
    }
    if (start >= line.size()) { // Something is missing after the last word.
        start = line.lastIndexOf(u' ', -2) + 1;
    }
    qsizetype end = line.indexOf(u' ', start + 1);
    if (place.line > 0 && place.column == 0) {
        start = line.indexOf(line.trimmed());
        end = line.size();
    }
    QTextCursor word(block);
    word.setPosition(block.position() + static_cast<int>(start));
    word.setPosition(block.position() + static_cast<int>(end < 0 ? line.size() : end), QTextCursor::KeepAnchor);
    return word;
}

void SourceEditor::mark(const std::vector<qsizetype>& lines, const std::optional<Place>& error) {
    const Theme& theme = currentTheme();
    QList<QTextEdit::ExtraSelection> marks;
    for (const qsizetype offset : lines) {
        QTextEdit::ExtraSelection& mark = marks.emplace_back();
        mark.cursor = QTextCursor(document()->findBlock(static_cast<int>(offset)));
        if (!mark.cursor.movePosition(QTextCursor::NextBlock, QTextCursor::KeepAnchor)) {
            mark.cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
        }
        mark.format.setBackground(theme.tint(theme.before, 0.12F));
        mark.format.setProperty(QTextFormat::FullWidthSelection, true);
    }
    if (error) {
        QTextEdit::ExtraSelection& mark = marks.emplace_back();
        mark.cursor = wordAt(*error);
        mark.format.setBackground(theme.tint(theme.danger, 0.14F));
        mark.format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
        mark.format.setUnderlineColor(theme.danger);
    }
    setExtraSelections(marks);
}

bool SourceEditor::event(QEvent* event) {
    if (const auto* key = dynamic_cast<QKeyEvent*>(event); key != nullptr && key->type() == QEvent::ShortcutOverride) {
        if (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo)) {
            return false; // Left to the window's shortcuts.
        }
        if (key->key() == Qt::Key_PageUp || key->key() == Qt::Key_PageDown) {
            event->accept();
            return true;
        }
    }
    return NumberedEditor::event(event);
}

void SourceEditor::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        emit escaped();
    } else if (isReadOnly() && changesText(*event)) {
        emit typedInVain();
    } else {
        NumberedEditor::keyPressEvent(event);
    }
}

void SourceEditor::mouseReleaseEvent(QMouseEvent* event) {
    NumberedEditor::mouseReleaseEvent(event);
    if (event->button() == Qt::LeftButton && !textCursor().hasSelection()) {
        emit clicked();
    }
}

void SourceEditor::contextMenuEvent(QContextMenuEvent* event) {
    QMenu* menu = createStandardContextMenu();
    qDeleteAll(menu->findChildren<QAction*>(QRegularExpression("edit-(un|re)do")));
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->popup(event->globalPos());
}

} // namespace lightcone
