#include "window/finding/finding_aids.h"

#include "window/common/widgets.h"
#include "window/finding/overview_strip.h"
#include "window/finding/search_bar.h"
#include "window/view/diagram_view.h"

#include <QBoxLayout>
#include <QMainWindow>
#include <QMenu>

namespace lightcone {

void addFindingAids(const Shell& shell) {
    auto* search = new SearchBar(*shell.view);
    shell.belowView->insertWidget(0, search);
    shell.belowView->addWidget(new OverviewStrip(*shell.view, shell.belowView->parentWidget()));
    shell.editMenu->addSeparator();
    shell.editMenu->addActions({
        makeAction(
            shell.window, "find", [] { return Tr::tr("&Find..."); }, {Qt::CTRL | Qt::Key_F},
            [search] { search->begin(); }),
        makeAction(
            shell.window, "nextMatch", [] { return Tr::tr("Find &next"); }, {Qt::Key_F3},
            [search] { search->step(false); }),
        makeAction(
            shell.window, "previousMatch", [] { return Tr::tr("Find pre&vious"); }, {Qt::SHIFT | Qt::Key_F3},
            [search] { search->step(true); }),
    });
}

} // namespace lightcone
