#include "window/teaching/teaching_actions.h"

#include "window/common/appearance.h"
#include "window/common/widgets.h"
#include "window/files/file_actions.h"
#include "window/teaching/lesson_gallery.h"
#include "window/teaching/lessons.h"
#include "window/teaching/presentation.h"
#include "window/teaching/walkthrough_bar.h"
#include "window/view/diagram_view.h"

#include <QBoxLayout>
#include <QMainWindow>
#include <QMenu>
#include <QToolBar>

namespace lightcone {

Player& addTeachingActions(const Shell& shell, FileActions& files) {
    QMainWindow* window = shell.window;
    auto* player = new Player(*shell.editor, window);
    keepStyled(player, [player] { player->setMotion(!preferences().isStill); });
    auto* progress = new LessonProgress(*player);
    QAction* lessons = makeAction(
        window, "lessons", [] { return Tr::tr("&Lessons..."); }, {Qt::CTRL | Qt::Key_L},
        [window, progress, &files] {
            if (LessonGallery gallery(window); gallery.exec() == QDialog::Accepted) {
                progress->follow(gallery.chosen());
                files.startFrom(gallery.chosen().reading);
            }
        });
    QAction* present = makeAction(
        window, "present", [] { return Tr::tr("&Present"); }, {Qt::Key_F5},
        [shell, player] {
            shell.view->setFocus();
            player->setPlaying(false);
            (new Presentation(*player, shell.window))->takeScreens();
        });
    setButtonText(lessons, [] { return Tr::tr("Lessons"); });
    setButtonText(present, [] { return Tr::tr("Present"); });
    shell.toolBar->addActions({lessons, present});
    shell.toolBar->addSeparator();

    QMenu* menu = addMenu(window->menuBar(), [] { return Tr::tr("&Teach"); });
    menu->addActions({lessons, present});
    menu->addSeparator();
    shell.belowView->addWidget(new WalkthroughBar(shell, *player, *menu));
    return *player;
}

} // namespace lightcone
