#include "window/text/text_pane.h"

#include "document/listing.h"
#include "language/faults.h"
#include "window/common/appearance.h"
#include "window/common/widgets.h"
#include "window/text/source_editor.h"
#include "window/text/trace_highlighter.h"
#include "window/view/diagram_view.h"

#include <QFileInfo>
#include <QMainWindow>
#include <QMenu>
#include <QScopedValueRollback>
#include <QSettings>
#include <QSplitter>
#include <QVBoxLayout>

namespace lightcone {

namespace {

/// Every key reads the whole text again.
constexpr std::size_t mostEventsAsText = 20'000;

QString wordsOfError(const FaultyText& faulty) {
    Fault fault = faulty.fault;
    if (faulty.isInScript) {
        fault.file = QFileInfo(fault.file).fileName();
        return messageOf(fault);
    }
    return fault.place.line > 0 ? fill(Tr::tr("Line %1: %2"), fault.place.line, sentenceOf(fault)) : sentenceOf(fault);
}

} // namespace

TextPane::TextPane(const Shell& shell)
    : view_(shell.view), editor_(new SourceEditor), error_(new TextLabel("textError", "alarm")) {
    setObjectName("textPane");
    editor_->setObjectName("traceText");
    new TraceHighlighter(editor_->document());
    setFocusProxy(editor_);
    setMinimumWidth(200);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(editor_, 1);
    column->addWidget(error_);
    error_->setMargin(8);
    shell.besideView->insertWidget(0, this);
    addToggle(shell);

    keepWorded(this, [this] {
        editor_->setAccessibleName(Tr::tr("The trace as text"));
        listed_.reset();
    });
    keepCurrent(view_->state(), this, [this] { refresh(); });
    keepStyled(this, [this] { refresh(); });
    view_->state().on(Change::Replaced, this, [this] {
        if (!view_->document().faultyText()) {
            editor_->placeCaret(0);
        }
    });
    connect(editor_, &SourceEditor::typed, this, &TextPane::takeTyping);
    connect(editor_, &SourceEditor::caretMoved, this, [this] { followCaret(false); });
    connect(editor_, &SourceEditor::clicked, this, [this] { followCaret(true); });
    connect(editor_, &SourceEditor::typedInVain, this, [this] { view_->editor().explainRefusal(); });
    connect(editor_, &SourceEditor::escaped, view_, qOverload<>(&QWidget::setFocus));
}

void TextPane::addToggle(const Shell& shell) {
    QAction* toggle = makeAction(
        shell.window, "text", [] { return Tr::tr("Te&xt beside the diagram"); }, {Qt::CTRL | Qt::Key_T},
        [this] {
            QSettings().setValue("text", !isHidden());
            (isHidden() ? static_cast<QWidget*>(view_) : this)->setFocus();
        });
    toggle->setCheckable(true);
    hide();
    connect(toggle, &QAction::toggled, this, &QWidget::setVisible);
    toggle->setChecked(QSettings().value("text").toBool());
    // Text with an error is never out of sight when it arrives, as it may from a file or by an undo.
    connect(shell.state, &ViewState::changed, this, [this, toggle](Changes what) {
        const bool isNewText =
            what.testFlag(Change::Text) || what.testFlag(Change::Edited) || what.testFlag(Change::Replaced);
        const Document& document = view_->document();
        if (isNewText && document.faultyText() && !document.scriptFault() && !isTyping_) {
            toggle->setChecked(true);
            refresh();
            // Typing in a script can make its scenario wrong for a moment, and must keep the keyboard.
            if (document.undoable() != &intents::SetScript::change) {
                placeCaretAtError();
            }
        }
    });
    shell.viewMenu->addAction(toggle);
}

void TextPane::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void TextPane::placeCaretAtError() {
    if (const std::optional<FaultyText>& faulty = view_->document().faultyText(); faulty && isVisible()) {
        editor_->placeCaret(editor_->wordAt(faulty->fault.place).selectionStart());
        editor_->setFocus();
        // Once the pane has its size.
        QMetaObject::invokeMethod(editor_, &QPlainTextEdit::centerCursor, Qt::QueuedConnection);
    }
}

void TextPane::refresh() {
    const Document& document = view_->document();
    if (!isVisible()) {
        return;
    }
    if (listed_ != document.revision()) {
        list();
        listed_ = document.revision();
    }
    editor_->setReadOnly(document.isReadOnly() || (!listing_ && !document.faultyText()));
    if (document.isReadOnly()) {
        editor_->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    }
    showSelection();
}

void TextPane::list() {
    const Document& document = view_->document();
    const std::optional<FaultyText>& faulty = document.faultyText();
    const bool isTooLong =
        !faulty && !isTyping_ && !document.script() && document.trace().eventCount() > mostEventsAsText;
    listing_ = faulty || isTooLong ? nullptr : document.listing();
    if (faulty) {
        editor_->present(faulty->text);
        error_->setWords(wordsOfError(*faulty));
    } else {
        editor_->present(listing_ ? listing_->text : QString());
        error_->setWords({});
    }
    editor_->setPlaceholderText(isTooLong ? fill(Tr::tr("Text is shown for up to %1 events."), mostEventsAsText)
                                          : QString());
    editor_->setAccessibleDescription(error_->text());
    shownFocus_ = {};
}

void TextPane::showSelection() {
    const Selection& selection = view_->state().selection();
    std::vector<Focus> subjects(selection.picked.begin(), selection.picked.end());
    subjects.push_back(selection.focus);
    std::vector<qsizetype> lines;
    for (const Focus& subject : listing_ && view_->state().showsSameIds() ? subjects : std::vector<Focus>()) {
        const Manuscript::Line* line = lineStating(*listing_, subject);
        if (line == nullptr) {
            continue;
        }
        lines.push_back(line->start);
        if (subject == selection.focus && subject != shownFocus_) {
            shownFocus_ = subject;
            if (!editor_->hasFocus()) {
                editor_->placeCaret(line->start);
            }
        }
    }
    const std::optional<FaultyText>& faulty = view_->document().faultyText();
    editor_->mark(lines, faulty && !faulty->isInScript ? std::optional(faulty->fault.place) : std::nullopt);
}

void TextPane::takeTyping() {
    constexpr qint64 pause = 1500;
    const int line = editor_->textCursor().blockNumber();
    const bool goesOn = typedLine_ == line && sinceTyped_.isValid() && !sinceTyped_.hasExpired(pause);
    typedLine_ = line;
    sinceTyped_.start();
    const QScopedValueRollback typing(isTyping_, true);
    view_->editor().rewrite(editor_->text(), goesOn ? Document::Undo::WithTheLast : Document::Undo::Apart);
    followCaret(false);
}

void TextPane::followCaret(bool picks) {
    const Focus subject = listing_ ? subjectAt(*listing_, editor_->textCursor().position()) : Focus();
    if (subject == Focus()) {
        return;
    }
    if (const auto* event = std::get_if<EventId>(&subject); event != nullptr && picks) {
        view_->goTo(*event);
    } else {
        view_->state().focusOn(subject);
        view_->revealFocus();
    }
}

} // namespace lightcone
