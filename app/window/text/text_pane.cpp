#include "window/text/text_pane.h"

#include "document/listing.h"
#include "language/faults.h"
#include "window/common/appearance.h"
#include "window/common/widgets.h"
#include "window/text/trace_editor.h"
#include "window/view/diagram_view.h"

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

} // namespace

TextPane::TextPane(const Shell& shell)
    : view_(shell.view), editor_(new TraceEditor), error_(new TextLabel("textError", "alarm")) {
    setObjectName("textPane");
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
    keepCurrent(view_->document(), this, [this] { refresh(); });
    keepStyled(this, [this] { refresh(); });
    connect(&view_->document(), &Document::replaced, this, [this] { editor_->placeCaret(0); });
    connect(editor_, &TraceEditor::typed, this, &TextPane::takeTyping);
    connect(editor_, &TraceEditor::caretMoved, this, [this] { followCaret(false); });
    connect(editor_, &TraceEditor::clicked, this, [this] { followCaret(true); });
    connect(editor_, &TraceEditor::escaped, view_, qOverload<>(&QWidget::setFocus));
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
    // Text with an error is never out of sight when it arrives, as it may by an undo or a recovery.
    connect(shell.document, &Document::changed, this,
            [toggle, document = shell.document, seen = Document::Revision()]() mutable {
                if (std::exchange(seen, document->revision()) != document->revision() && document->draft()) {
                    toggle->setChecked(true);
                }
            });
    shell.viewMenu->addAction(toggle);
}

void TextPane::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void TextPane::refresh() {
    const Document& document = view_->document();
    if (!isVisible()) {
        return;
    }
    if (std::exchange(listed_, document.revision()) != document.revision()) {
        list();
    }
    showSelection();
}

void TextPane::list() {
    const Document& document = view_->document();
    const std::optional<Draft>& draft = document.draft();
    const bool isTooLong = !draft && !isTyping_ && document.trace().eventCount() > mostEventsAsText;
    listing_ = draft || isTooLong ? nullptr : document.listing();
    editor_->setReadOnly(isTooLong);
    if (draft) {
        editor_->present(draft->text);
        error_->setWords(fill(Tr::tr("Line %1: %2"), draft->fault.place.line, sentenceOf(draft->fault)));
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
    const Document& document = view_->document();
    const Selection& selection = document.selection();
    std::vector<Focus> subjects(selection.picked.begin(), selection.picked.end());
    subjects.push_back(selection.focus);
    std::vector<qsizetype> lines;
    for (const Focus& subject : listing_ ? subjects : std::vector<Focus>()) {
        if (const Manuscript::Line* line = lineStating(*listing_, subject)) {
            lines.push_back(line->start);
            if (subject == selection.focus && std::exchange(shownFocus_, subject) != subject && !editor_->hasFocus()) {
                editor_->placeCaret(line->start);
            }
        }
    }
    editor_->mark(lines, document.draft().transform([](const Draft& draft) { return draft.fault.place; }));
}

void TextPane::takeTyping() {
    constexpr qint64 pause = 1500;
    const int line = editor_->textCursor().blockNumber();
    const bool goesOn =
        std::exchange(typedLine_, line) == line && sinceTyped_.isValid() && !sinceTyped_.hasExpired(pause);
    sinceTyped_.start();
    const QScopedValueRollback typing(isTyping_, true);
    view_->document().rewrite(editor_->text(), goesOn ? Document::Undo::WithTheLast : Document::Undo::Apart);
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
        view_->document().focusOn(subject);
        view_->revealFocus();
    }
}

} // namespace lightcone
