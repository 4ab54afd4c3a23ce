#include "window/menus/tool_bar.h"

#include "window/common/appearance.h"
#include "window/common/icons.h"
#include "window/common/widgets.h"

#include <QMainWindow>
#include <QToolBar>
#include <QToolButton>

namespace lightcone {

void finishToolBar(const Shell& shell) {
    QToolBar* bar = shell.toolBar;
    auto* practise = shell.window->findChild<QAction*>("practise");
    setButtonText(practise, [] { return Tr::tr("Practice"); });
    const qsizetype present = bar->actions().indexOf(shell.window->findChild<QAction*>("present"));
    bar->insertAction(bar->actions().value(present + 1), practise);

    // Everyone knows these icons, and without their words the bar fits a small screen.
    const QStringList wordless{"new", "open", "save", "undo", "redo", "copyImage"};
    for (QAction* action : bar->actions()) {
        auto* button = qobject_cast<QToolButton*>(bar->widgetForAction(action));
        const QIcon icon = iconFor(action->objectName());
        if (button != nullptr && !icon.isNull()) {
            action->setIcon(icon);
            action->setIconVisibleInMenu(false);
            button->setToolButtonStyle(wordless.contains(action->objectName()) ? Qt::ToolButtonIconOnly
                                                                               : Qt::ToolButtonTextBesideIcon);
        } else if (button != nullptr) {
            button->setToolButtonStyle(Qt::ToolButtonTextOnly);
        }
    }
    keepStyled(bar, [bar] { bar->setIconSize({scaled(16), scaled(16)}); });
}

} // namespace lightcone
