#include "window/editing/edit_actions.h"

#include "window/common/widgets.h"
#include "window/view/pick_tool.h"

#include <QMenu>
#include <QToolBar>

namespace lightcone {

EditActions::EditActions(DiagramView& view, const Shell& shell)
    : view_(&view), commands_(view),
      addProcess_(makeAction(
          &view, "addProcess", [] { return Tr::tr("Add &process"); }, {Qt::Key_P}, [this] { commands_.addProcess(); })),
      addEvent_(makeAction(
          &view, "addEvent", [] { return Tr::tr("Add &event"); }, {Qt::Key_E},
          [this] { commands_.addEventAfterFocus(); })),
      sendMessage_(makeAction(
          &view, "sendMessage", [] { return Tr::tr("Send &message"); }, {Qt::Key_M},
          [this] { commands_.beginMessage(); })),
      rename_(makeAction(
          &view, "rename", [] { return Tr::tr("&Rename or label"); }, {Qt::Key_F2}, [this] { commands_.rename(); })),
      remove_(makeAction(
          &view, "delete", [] { return Tr::tr("De&lete"); }, {Qt::Key_Delete, Qt::Key_Backspace},
          [this] { commands_.remove(); })) {
    addHistoryActions(shell);
    addCopyAction(shell);
    for (QAction* action : {addProcess_, addEvent_, sendMessage_, rename_, remove_}) {
        confineShortcuts(action, &view);
        shell.editMenu->addAction(action);
    }
    setButtonText(addProcess_, [] { return Tr::tr("+ Process"); });
    shell.toolBar->addSeparator();
    shell.toolBar->addAction(addProcess_);

    keepCurrent(view.state(), &view, [this] {
        const ViewState& state = view_->state();
        // A scenario has inputs instead, which take the same keys.
        addEvent_->setVisible(!view_->document().script());
        sendMessage_->setVisible(addEvent_->isVisible());
        addEvent_->setEnabled(state.trace().laneCount() > 0);
        sendMessage_->setEnabled(state.trace().laneCount() > 0);
        rename_->setEnabled(state.selection().focus != Focus());
        remove_->setEnabled(state.selection().focus != Focus());
    });
}

void EditActions::addHistoryActions(const Shell& shell) {
    Editor* editor = &view_->editor();
    QAction* undo = makeAction(
        view_, "undo", [] { return Tr::tr("&Undo"); }, {QKeySequence::Undo},
        [this, editor] {
            view_->finishTyping(); // Whatever is being typed becomes the step to undo.
            editor->undo();
        });
    QAction* redo = makeAction(
        view_, "redo", [] { return Tr::tr("Re&do"); }, {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y},
        [editor] { editor->redo(); });
    setButtonText(undo, [] { return Tr::tr("Undo"); });
    setButtonText(redo, [] { return Tr::tr("Redo"); });
    keepCurrent(editor->state(), view_, [=] {
        const auto update = [](QAction* action, Phrase change, const QString& bare, const QString& named) {
            action->setEnabled(change != nullptr);
            action->setText(change != nullptr ? fill(named, change()) : bare);
        };
        update(undo, editor->document().undoable(), Tr::tr("&Undo"), Tr::tr("&Undo %1"));
        update(redo, editor->document().redoable(), Tr::tr("Re&do"), Tr::tr("Re&do %1"));
    });
    shell.editMenu->addActions({undo, redo});
    shell.editMenu->addSeparator();
    shell.toolBar->addSeparator();
    shell.toolBar->addActions({undo, redo});
}

void EditActions::addCopyAction(const Shell& shell) {
    QAction* copy = makeAction(
        view_, "editCopy", [] { return Tr::tr("Edit &a copy"); }, {}, [this] { view_->editor().editCopy(); });
    keepCurrent(view_->state(), copy, [this, copy] {
        const Document& document = view_->document();
        copy->setEnabled(document.isReadOnly() || (document.script() && document.script()->isBuiltIn));
    });
    shell.editMenu->addAction(copy);
}

void EditActions::fillMenu(QMenu& menu, const Hit& hit) {
    view_->state().focusOn(focusOf(hit));
    if (const auto* event = std::get_if<EventId>(&hit)) {
        fillForEvent(menu, *event);
    } else if (const auto* process = std::get_if<ProcessId>(&hit)) {
        fillForProcess(menu, *process);
    } else if (const auto* arrow = std::get_if<Arrow>(&hit)) {
        if (!view_->document().script()) {
            fillForMessage(menu, arrow->message);
        }
    } else {
        if (const auto* spot = std::get_if<edits::Spot>(&hit); spot != nullptr && addEvent_->isVisible()) {
            menu.addAction(Tr::tr("Add &event"), [this, spot = *spot] { commands_.addEvent(spot); });
        }
        menu.addAction(addProcess_);
    }
}

void EditActions::addMove(QMenu& menu, const QString& text, Heading heading, bool possible) {
    menu.addAction(text, [this, heading] { commands_.move(heading); })->setEnabled(possible);
}

void EditActions::fillForEvent(QMenu& menu, EventId event) {
    constexpr std::size_t mostListed = 20;
    const Analysis& analysis = view_->state().analysis();
    menu.addActions({rename_, addEvent_, sendMessage_});
    addMove(menu, Tr::tr("Move earlier"), {.along = -1});
    addMove(menu, Tr::tr("Move later"), {.along = 1});
    if (const auto& enactment = analysis.trace().enactment(); !enactment || enactment->stepOf(event).line) {
        menu.addAction(remove_);
    }
    menu.addSeparator();
    // The keyboard's way to a message.
    for (const auto messages : {analysis.order().receives(event), analysis.order().sends(event)}) {
        for (const MessageId message : messages.first(std::min(messages.size(), mostListed))) {
            menu.addAction(fill(Tr::tr("Select message %1"), forMenu(analysis.nameOf(message))),
                           [this, message] { view_->state().focusOn(message); });
        }
    }
}

void EditActions::fillForProcess(QMenu& menu, ProcessId process) {
    const Trace& trace = view_->state().trace();
    const bool horizontal = view_->visible().projection.horizontal();
    menu.addActions({rename_, addEvent_});
    addMove(menu, horizontal ? Tr::tr("Move up") : Tr::tr("Move left"), {.across = -1}, trace.laneOf(process) > 0);
    addMove(menu, horizontal ? Tr::tr("Move down") : Tr::tr("Move right"), {.across = 1},
            trace.laneOf(process) + 1 < trace.laneCount());
    menu.addAction(remove_);
}

void EditActions::fillForMessage(QMenu& menu, MessageId message) {
    const Analysis& analysis = view_->state().analysis();
    const auto receivers = analysis.order().receivers(message);
    menu.addAction(rename_);
    menu.addAction(receivers.empty() ? Tr::tr("Deliver it") : Tr::tr("Add a receiver"),
                   [this, message] { commands_.beginDelivery(message); });
    for (const EventId receiver : receivers) {
        menu.addAction(fill(Tr::tr("Lose it before %1"), forMenu(analysis.nameOf(receiver))),
                       [this, message, receiver] { commands_.lose({.message = message, .event = receiver}); });
    }
    menu.addAction(remove_);
}

} // namespace lightcone
