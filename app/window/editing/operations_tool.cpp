#include "window/editing/operations_tool.h"

#include "document/placement.h"
#include "language/operations.h"
#include "notation/writing/spelling.h"
#include "window/common/widgets.h"
#include "window/editing/data_type_menu.h"
#include "window/editing/operation_dialog.h"
#include "window/view/diagram_view.h"

#include <QInputDialog>
#include <QMenu>

namespace lightcone {

OperationsTool::OperationsTool(DiagramView& view, const Shell& shell) : view_(&view) {
    QAction* add = makeAction(
        &view, "addOperation", [] { return Tr::tr("Add &operation"); }, {Qt::Key_O},
        [this] {
            auto* menu = new QMenu(view_);
            menu->setAttribute(Qt::WA_DeleteOnClose);
            offerOperations(*menu, view_->state().selection().focused<EventId>());
            menu->popup(
                view_->viewport()->mapToGlobal(view_->pixelOf(view_->focusPoint().value_or(Point{})).toPoint()));
        });
    confineShortcuts(add, &view);
    shell.editMenu->addAction(add);
    QMenu* types = addMenu(shell.editMenu, [] { return Tr::tr("Da&ta type"); });
    offerDataTypes(*types, view.editor());
    keepCurrent(view.state(), add, [this, add, types] {
        add->setVisible(!view_->document().script());
        types->menuAction()->setVisible(add->isVisible());
        add->setEnabled(static_cast<bool>(view_->state().selection().focused<EventId>()));
    });
}

void OperationsTool::fillMenu(QMenu& menu, const Hit& hit) {
    const auto* event = std::get_if<EventId>(&hit);
    if (event == nullptr) {
        return;
    }
    menu.addSeparator();
    menu.addAction(Tr::tr("Set the true time..."), [this, event = *event] { askForTime(event); });
    if (view_->document().script()) {
        return;
    }
    offerDataTypes(*menu.addMenu(Tr::tr("Da&ta type")), view_->editor());
    offerOperations(*menu.addMenu(Tr::tr("Add &operation")), *event);
    for (std::size_t index = 0; const Operation& operation : view_->state().trace().operations(*event)) {
        const QString name = forMenu(spellOperation(operation));
        if (const Signature* signature = findSignature(operation.name); !signature->parameters.empty()) {
            menu.addAction(fill(Tr::tr("Change %1..."), name),
                           [=, this, event = *event] { edit(event, *signature, index); });
        }
        menu.addAction(fill(Tr::tr("Remove %1"), name), [=, this, event = *event] { remove(event, index); });
        ++index;
    }
}

void OperationsTool::offerOperations(QMenu& menu, EventId event) {
    const Trace& trace = view_->state().trace();
    for (const bool actsOnData : {true, false}) {
        menu.addSeparator();
        for (const Signature& signature : signatures()) {
            if (actsOnData ? std::ranges::count(signature.dataTypes, trace.preamble().dataType) > 0
                           : signature.dataTypes.empty() && !signature.isLogFlaw) {
                menu.addAction(purposeOf(signature) + '\t' + fromUtf8(signature.name),
                               [this, event, &signature, index = trace.operations(event).size()] {
                                   edit(event, signature, index);
                               });
            }
        }
    }
}

void OperationsTool::edit(EventId event, const Signature& signature, std::size_t index) {
    if (!view_->editor().isEditable()) {
        view_->editor().explainRefusal();
        return;
    }
    OperationDialog dialog(view_->editor(), event, signature, index, view_);
    if (signature.parameters.empty()) {
        dialog.accept();
    }
    if (dialog.result() != QDialog::Accepted) {
        dialog.exec();
    }
}

void OperationsTool::remove(EventId event, std::size_t index) {
    const std::span<const Operation> had = view_->state().trace().operations(event);
    std::vector<Operation> operations(had.begin(), had.end());
    operations.erase(operations.begin() + static_cast<std::ptrdiff_t>(index));
    view_->editor().perform(intents::SetOperations{.event = event, .operations = std::move(operations)});
}

void OperationsTool::askForTime(EventId event) {
    if (!view_->editor().isEditable()) {
        view_->editor().explainRefusal();
        return;
    }
    ViewState& state = view_->state();
    QInputDialog dialog(view_);
    dialog.setWindowTitle(state.analysis().nameOf(event));
    dialog.setLabelText(Tr::tr("True time (ms)"));
    dialog.setDoubleDecimals(0);
    dialog.setDoubleRange(static_cast<double>(limits::time.min), static_cast<double>(limits::time.max));
    dialog.setDoubleValue(static_cast<double>(state.execution().timeline().time(event)));
    if (dialog.exec() == QDialog::Accepted) {
        view_->editor().perform(moveToTime(*state.committed(), event, std::llround(dialog.doubleValue()), true));
        // The time may lie far outside the old spacing.
        state.tidy();
        view_->revealFocus();
    }
}

} // namespace lightcone
