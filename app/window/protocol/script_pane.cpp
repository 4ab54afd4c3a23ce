#include "window/protocol/script_pane.h"

#include "language/faults.h"
#include "window/common/widgets.h"
#include "window/protocol/lua_highlighter.h"
#include "window/protocol/script_trial.h"
#include "window/text/source_editor.h"
#include "window/view/diagram_view.h"

#include <QBoxLayout>
#include <QMainWindow>
#include <QMenu>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QSplitter>
#include <QTextBlock>

namespace lightcone {
namespace faults {

/// Stands in until a slow script's trial ends, so that the document has what was typed, to save or to undo.
struct ScriptStillRuns {
    static QString words() { return Tr::tr("Running the script..."); }
};

} // namespace faults

namespace {

bool awaitsTrial(const Document& document) {
    const std::optional<Fault> fault = document.scriptFault();
    return fault && fault->cause.is<faults::ScriptStillRuns>();
}

} // namespace

ScriptPane::ScriptPane(const Shell& shell, CurrentStep& current)
    : view_(shell.view), current_(&current),
      toggle_(makeAction(
          shell.window, "script", [] { return Tr::tr("Script beside the dia&gram"); },
          {Qt::CTRL | Qt::SHIFT | Qt::Key_T},
          [this] { (isHidden() ? static_cast<QWidget*>(view_) : this)->setFocus(); })),
      name_(new TextLabel("scriptName", "muted")),
      copy_(makeButton(
          "copyScript", [] { return Tr::tr("Edit a copy"); }, [this] { view_->editor().editCopy(); })),
      editor_(new SourceEditor), error_(new TextLabel("scriptError", "alarm")), trial_(new ScriptTrial(this)) {
    setObjectName("scriptPane");
    setFocusProxy(editor_);
    setMinimumWidth(200);
    editor_->setObjectName("scriptText");
    new LuaHighlighter(editor_->document());
    error_->setMargin(8);
    auto* top = new QHBoxLayout;
    top->setContentsMargins(8, 4, 6, 4);
    top->setSpacing(6);
    top->addWidget(name_, 1);
    top->addWidget(copy_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(top);
    column->addWidget(editor_, 1);
    column->addWidget(error_);
    shell.besideView->addWidget(this);
    hide();
    toggle_->setCheckable(true);
    toggle_->setVisible(false);
    shell.viewMenu->insertAction(shell.window->findChild<QAction*>("sidePanel"), toggle_);

    keepWorded(this, [this] { editor_->setAccessibleName(Tr::tr("Script")); });
    connect(toggle_, &QAction::toggled, this, &QWidget::setVisible);
    connect(shell.state, &ViewState::changed, this, &ScriptPane::follow);
    connect(&current, &CurrentStep::changed, this, &ScriptPane::refresh);
    connect(trial_, &ScriptTrial::finished, this, &ScriptPane::give);
    connect(editor_, &SourceEditor::typed, this, &ScriptPane::takeTyping);
    connect(editor_, &SourceEditor::escaped, view_, qOverload<>(&QWidget::setFocus));
    connect(editor_, &SourceEditor::typedInVain, this, [this] {
        view_->editor().notices().announce(
            [] { return Tr::tr("A built-in script stays as it is. Edit a copy to change it."); });
    });
}

void ScriptPane::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void ScriptPane::follow(Changes what) {
    if (isGiving_ || !what.testAnyFlags(Changes(Change::Replaced) | Change::Edited | Change::Text)) {
        return;
    }
    const Document& document = view_->document();
    const ScriptPtr& script = document.script();
    const ScriptPtr before = std::exchange(followed_, script);
    trial_->abandon();
    toggle_->setVisible(script != nullptr);
    if (!script) {
        toggle_->setChecked(false);
        return;
    }
    const bool isReplaced = what.testFlag(Change::Replaced);
    const bool isCopied =
        !isReplaced && before && before->isBuiltIn && !script->isBuiltIn && before->text == script->text;
    // An error is never out of sight when it arrives, as it may from a file or by an undo.
    if (isCopied || document.scriptFault()) {
        toggle_->setChecked(true);
    }
    if (isReplaced) {
        editor_->present({});
    }
    refresh();
    if (isCopied) {
        editor_->setFocus();
    }
    if (const std::optional<Fault> fault = document.scriptFault(); fault && !editor_->hasFocus()) {
        editor_->placeCaret(editor_->wordAt(fault->place).selectionStart());
    }
    // Its outcome would be a new step, and take the place of those that can be redone.
    if (awaitsTrial(document) && document.redoable() == nullptr) {
        goesOn_ = true;
        tryOut(*script, {});
    }
}

void ScriptPane::refresh() {
    const Document& document = view_->document();
    const ScriptPtr& script = document.script();
    if (!isVisible() || !script) {
        return;
    }
    if (const QString text = fromUtf8(script->text); text != editor_->text()) {
        editor_->present(text);
    }
    editor_->setReadOnly(script->isBuiltIn);
    if (script->isBuiltIn) {
        editor_->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    }
    name_->setWords(printable(fromUtf8(script->name)));
    copy_->setVisible(script->isBuiltIn);
    const std::optional<Fault> fault = document.scriptFault();
    const bool isPlaced = fault && fault->place.line > 0;
    const QString cause = fault ? sentenceOf(*fault) : QString();
    error_->setWords(isPlaced ? fill(Tr::tr("Line %1: %2"), fault->place.line, cause) : cause);
    editor_->setAccessibleDescription(error_->text());
    mark(isPlaced ? std::optional(Place{.line = fault->place.line}) : std::nullopt);
}

void ScriptPane::mark(const std::optional<Place>& error) {
    // While the text has an error, the run is of another text, whose lines have other numbers.
    const std::vector<int> lines = view_->document().faultyText() ? std::vector<int>() : current_->lines();
    std::vector<qsizetype> offsets;
    offsets.reserve(lines.size());
    for (const int line : lines) {
        offsets.push_back(editor_->document()->findBlockByNumber(line - 1).position());
    }
    editor_->mark(offsets, error);
    const bool areOthers = std::exchange(shownLines_, lines) != lines;
    if (areOthers && !offsets.empty() && (editor_->isReadOnly() || !editor_->hasFocus())) {
        // If they do not all fit, the last are in sight: a handler comes after the functions that it calls.
        editor_->placeCaret(offsets.front());
        editor_->placeCaret(offsets.back());
    }
}

void ScriptPane::takeTyping() {
    using namespace std::chrono_literals;
    constexpr qint64 pause = 1500;
    const int line = editor_->textCursor().blockNumber();
    goesOn_ = awaitsTrial(view_->document()) ||
              (typedLine_ == line && sinceTyped_.isValid() && !sinceTyped_.hasExpired(pause));
    typedLine_ = line;
    sinceTyped_.start();
    protocol::Script script = *view_->document().script();
    script.text = editor_->text().toStdString();
    tryOut(script, 60ms);
    if (trial_->isRunning()) {
        give(Fault{.cause = faults::ScriptStillRuns{}});
    }
}

void ScriptPane::tryOut(const protocol::Script& script, std::chrono::milliseconds patience) {
    tried_ = script;
    trial_->start(script, view_->document(), patience);
}

void ScriptPane::give(const std::optional<Fault>& fault) {
    const QScopedValueRollback giving(isGiving_, true);
    view_->editor().perform(intents::SetScript{.script = tried_, .goesOn = goesOn_, .fault = fault});
    followed_ = view_->document().script();
    goesOn_ = true;
}

} // namespace lightcone
