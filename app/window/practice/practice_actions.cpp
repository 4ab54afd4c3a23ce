#include "window/practice/practice_actions.h"

#include "window/common/widgets.h"
#include "window/practice/practice_window.h"
#include "window/practice/worksheet_dialog.h"

#include <QMainWindow>
#include <QMenu>

namespace lightcone {

void addPracticeActions(const Shell& shell) {
    QMenu* menu = addMenu(shell.window->menuBar(), [] { return Tr::tr("&Practice"); });
    menu->addAction(makeAction(
        shell.window, "practise", [] { return Tr::tr("Answer &questions..."); }, {Qt::CTRL | Qt::Key_R},
        [shell] { (new PracticeWindow(shell.state->execution(), shell.window))->show(); }));
    menu->addAction(makeAction(
        shell.window, "worksheets", [] { return Tr::tr("Print &worksheets..."); }, {},
        [shell] { WorksheetDialog(shell.state->execution(), shell.document->files(), shell.window).exec(); }));
}

} // namespace lightcone
