#include "window/files/recovery.h"

#include "document/autosave.h"
#include "window/common/dialogs.h"

#include <QMessageBox>
#include <QPushButton>

namespace lightcone {

void offerRecovery(QWidget* parent, const std::function<Autosave&()>& vacant) {
    for (const Backup& backup : Backup::abandoned()) {
        QMessageBox box(QMessageBox::Question, "Lightcone",
                        fill(Tr::tr("Lightcone stopped with unsaved changes to “%1”, last made at %2. Recover them?"),
                             printable(backup.name()), backup.time().toString("yyyy-MM-dd HH:mm")),
                        QMessageBox::NoButton, parent);
        if (const std::optional<QString> machine = backup.otherMachine()) {
            box.setText(box.text() + "\n\n" +
                        fill(Tr::tr("They were made on the computer “%1”, where they may still be open."),
                             printable(*machine)));
        }
        box.setTextFormat(Qt::PlainText);
        box.setDefaultButton(box.addButton(Tr::tr("Recover"), QMessageBox::AcceptRole));
        box.addButton(Tr::tr("Discard"), QMessageBox::DestructiveRole);
        box.setEscapeButton(box.addButton(Tr::tr("Ask next time"), QMessageBox::RejectRole));
        box.exec();
        const QMessageBox::ButtonRole answer = box.buttonRole(box.clickedButton());
        if (answer == QMessageBox::DestructiveRole) {
            backup.remove();
        } else if (answer == QMessageBox::AcceptRole) {
            if (const Fallible<void> adopted = vacant().adopt(backup); !adopted) {
                showFault(parent, Tr::tr("The changes could not be recovered."), adopted.error());
            }
        }
    }
}

} // namespace lightcone
