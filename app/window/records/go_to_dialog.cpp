#include "window/records/go_to_dialog.h"

#include "analysis/records.h"
#include "notation/reading/syntax_faults.h"
#include "window/common/appearance.h"
#include "window/common/widgets.h"
#include "window/view/diagram_view.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QPushButton>
#include <QVBoxLayout>

namespace lightcone {

void askWhereToGo(DiagramView& view) {
    QDialog dialog(view.window());
    dialog.setWindowTitle(Tr::tr("Go to an event"));
    dialog.setMinimumWidth(scaled(420));
    auto* name = new QLineEdit;
    name->setObjectName("eventName");
    name->setAccessibleName(Tr::tr("Event"));
    auto* found = new TextLabel("eventFound", "inset");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* column = new QVBoxLayout(&dialog);
    column->addWidget(new TextLabel(
        [] { return Tr::tr("An event’s name, PROCESS#N for the N-th on a process, or HOST@N for a logged counter."); },
        "muted"));
    column->addWidget(name);
    column->addWidget(found, 1);
    column->addWidget(buttons);
    found->setMinimumHeight(scaled(64));
    found->setAlignment(Qt::AlignTop);

    // Looked up anew each time, since a log may be reloaded meanwhile.
    const auto named = [&] { return view.state().analysis().names().findEvent(name->text().trimmed()); };
    const auto preview = [&] {
        constexpr qsizetype longest = 140;
        const Analysis& analysis = view.state().analysis();
        const EventId event = named();
        buttons->button(QDialogButtonBox::Ok)->setEnabled(static_cast<bool>(event));
        const QString lack = name->text().isEmpty() ? QString() : faults::UnknownEvent{printable(name->text())}.words();
        found->setText(breakable(
            event ? namesOfRecord(analysis, event) + '\n' + labelLine(analysis.trace(), event).left(longest) : lack));
    };
    preview();
    QObject::connect(name, &QLineEdit::textChanged, &dialog, preview);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    const bool isAccepted = dialog.exec() == QDialog::Accepted;
    if (const EventId event = isAccepted ? named() : EventId()) {
        if (std::ranges::count(view.state().selection().picked, event) == 0) {
            view.state().pick(event);
        }
        view.visit(event);
    }
}

} // namespace lightcone
