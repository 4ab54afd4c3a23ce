#include "window/menus/view_actions.h"

#include "window/common/widgets.h"
#include "window/view/diagram_view.h"

#include <QMainWindow>
#include <QMenu>
#include <QTabBar>
#include <QTabWidget>
#include <QToolBar>
#include <QToolButton>

namespace lightcone {
namespace {

void toggleClock(ViewState& state, const ClockKind& kind) {
    Clocks clocks = state.clocks();
    if (std::erase(clocks, &kind) == 0) {
        clocks.insert(std::ranges::lower_bound(clocks, &kind), &kind);
    }
    state.setClocks(clocks);
}

void addClockActions(const Shell& shell) {
    ViewState* state = shell.state;
    shell.toolBar->addSeparator();
    auto* more = new QMenu(shell.window);
    QMenu* clocks = addMenu(shell.viewMenu, [] { return Tr::tr("&Clocks"); });
    for (const ClockKind& kind : clockKinds()) {
        QAction* action = makeAction(shell.window, std::string(kind.key).c_str(), kind.title, {},
                                     [state, &kind] { toggleClock(*state, kind); });
        action->setCheckable(true);
        keepCurrent(*state, action, [=, &kind] {
            action->setChecked(std::ranges::count(state->clocks(), &kind) > 0);
            action->setEnabled(kind.suits(state->trace()));
            action->setToolTip(Tr::tr("Show or hide this clock’s stamps"));
        });
        clocks->addAction(action);
        (std::ranges::count(defaultClocks(), &kind) > 0 ? static_cast<QWidget*>(shell.toolBar) : more)
            ->addAction(action);
    }
    auto* button = new QToolButton;
    button->setObjectName("moreClocks");
    button->setMenu(more);
    button->setPopupMode(QToolButton::InstantPopup);
    keepWorded(button, [button] { button->setText(Tr::tr("More") + " ▾"); });
    shell.toolBar->addWidget(button);
}

} // namespace

void addPanelToggle(const Shell& shell) {
    QAction* toggle = makeAction(
        shell.window, "sidePanel", [] { return Tr::tr("&Side panel"); }, {Qt::CTRL | Qt::Key_B},
        [panels = shell.panels] { panels->setVisible(panels->isHidden()); });
    toggle->setCheckable(true);
    toggle->setChecked(true);
    shell.viewMenu->addAction(toggle);
    QMenu* goTo = addMenu(shell.viewMenu, [] { return Tr::tr("&Keyboard focus"); });
    goTo->addActions({
        makeAction(
            shell.window, "toDiagram", [] { return Tr::tr("To the &diagram"); }, {Qt::CTRL | Qt::Key_1},
            [view = shell.view] { view->setFocus(Qt::ShortcutFocusReason); }),
        makeAction(
            shell.window, "toPanel", [] { return Tr::tr("To the side &panel"); }, {Qt::CTRL | Qt::Key_2},
            [toggle, panels = shell.panels] {
                toggle->setChecked(true);
                panels->show();
                panels->tabBar()->setFocus(Qt::ShortcutFocusReason);
            }),
    });
}

void addViewActions(const Shell& shell) {
    constexpr double zoomStep = 1.25;
    DiagramView* view = shell.view;
    shell.viewMenu->addSeparator();
    addClockActions(shell);
    shell.viewMenu->addSeparator();
    for (QAction* action : {
             makeAction(
                 view, "zoomIn", [] { return Tr::tr("Zoom &in"); },
                 {Qt::Key_Plus, Qt::Key_Equal, Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal},
                 [view] { view->zoomBy(zoomStep); }),
             makeAction(
                 view, "zoomOut", [] { return Tr::tr("Zoom &out"); }, {Qt::Key_Minus, Qt::CTRL | Qt::Key_Minus},
                 [view] { view->zoomBy(1 / zoomStep); }),
             makeAction(
                 view, "fit", [] { return Tr::tr("&Fit"); }, {Qt::Key_0, Qt::CTRL | Qt::Key_0},
                 [view] { view->fit(); }),
             makeAction(
                 view, "tidy", [] { return Tr::tr("&Tidy the spacing"); }, {}, [view] { view->state().tidy(); }),
         }) {
        confineShortcuts(action, view);
        shell.viewMenu->addAction(action);
    }
}

} // namespace lightcone
