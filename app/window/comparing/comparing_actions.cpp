#include "window/comparing/comparing_actions.h"

#include "analysis/namesakes.h"
#include "window/common/dialogs.h"
#include "window/common/widgets.h"
#include "window/comparing/diff_window.h"
#include "window/main_window.h"
#include "window/view/diagram_view.h"

#include <QApplication>
#include <QMenu>

namespace lightcone {
namespace {

/// Where the run that is open could be read again, if it could.
Source sourceOfOpenRun(const Document& document) {
    const Source& source =
        document.provenance().isImported() ? document.provenance().source : document.origin().source();
    return source.canBeReadAgain() ? source : Source();
}

/// A log is taken as it stands, since one that grows would never let the comparison rest.
ComparedRun openRunOf(const DiagramView& view) {
    const Document& document = view.document();
    ComparedRun run = ComparedRun::of(document.name(), view.state().committed()->analysis, sourceOfOpenRun(document),
                                      document.provenance());
    run.tie = document.isReadOnly() ? ComparedRun::Tie::Snapshot : ComparedRun::Tie::Followed;
    return run;
}

void showEventIn(DiagramView& view, EventId event) {
    if (event) {
        view.goTo(event);
    } else {
        view.editor().notices().announce([] { return Tr::tr("The open run has no such event."); });
    }
    view.window()->raise();
    view.window()->activateWindow();
}

void goToNamesake(DiagramView& view, const Analysis& run, EventId event) {
    const Analysis& shown = *view.state().committed()->analysis;
    showEventIn(view, &shown == &run ? event : Namesakes(run, shown)(event));
}

/// In the window that has that run open, which is a new one if none has.
void showComparedEvent(DiagramView& home, const ComparedRun& run, EventId event) {
    const auto hasRun = [&](const DiagramView& view) {
        const Source source = sourceOfOpenRun(view.document());
        return !source.paths.isEmpty() && source.paths == run.source.paths && std::max(source.run, 1) == run.run();
    };
    if (run.tie != ComparedRun::Tie::None || hasRun(home)) {
        goToNamesake(home, *run.analysis, event);
        return;
    }
    if (run.source.paths.isEmpty()) {
        showEventIn(home, {});
        return;
    }
    for (QWidget* widget : QApplication::topLevelWidgets()) {
        if (auto* window = qobject_cast<MainWindow*>(widget); window != nullptr && hasRun(window->view())) {
            goToNamesake(window->view(), *run.analysis, event);
            return;
        }
    }
    // Copies, since the comparison goes on while the file is read.
    const auto [source, analysis] = std::pair(run.source, run.analysis);
    auto* window = new MainWindow;
    window->setAttribute(Qt::WA_DeleteOnClose);
    window->show();
    window->open(source);
    goToNamesake(window->view(), *analysis, event);
}

DiffSession& startComparing(DiagramView& view, ComparedRun first) {
    auto* window = new DiffWindow({.first = std::move(first), .second = openRunOf(view)},
                                  Leniency::suitedTo(view.state().trace()), view.window());
    DiffSession& session = window->session();
    QObject::connect(&view.state(), &ViewState::changed, &session, [&view, &session](Changes what) {
        if (what.testFlag(Change::Replaced)) {
            session.untie();
        } else if (what.testFlag(Change::Edited)) {
            session.follow(view.state().committed()->analysis);
        }
    });
    QObject::connect(window, &DiffWindow::eventOpened, &view,
                     [&view](const ComparedRun& run, EventId event) { showComparedEvent(view, run, event); });
    window->show();
    return session;
}

void compareWithPaths(DiagramView& view, const QStringList& paths) {
    if (!paths.isEmpty()) {
        startComparing(view, {}).open(diff::Side::First, paths);
    }
}

void compareWithEdits(DiagramView& view) {
    startComparing(view, {.name = fill(Tr::tr("%1, as it was"), view.document().name()),
                          .analysis = view.state().committed()->analysis,
                          .tie = ComparedRun::Tie::Snapshot});
}

} // namespace

bool hasExecutionsToCompare(const Document& document) {
    return document.provenance().runs > 1 && !sourceOfOpenRun(document).paths.isEmpty();
}

void compareExecutions(DiagramView& view) {
    startComparing(view, {}).groupExecutions();
}

void addComparingActions(const Shell& shell) {
    DiagramView* view = shell.view;
    QAction* executions = makeAction(
        shell.window, "compareExecutions", [] { return Tr::tr("Its other &executions"); }, {},
        [view] { compareExecutions(*view); });
    QAction* edits = makeAction(
        shell.window, "compareEdits", [] { return Tr::tr("What I &change from now on"); }, {},
        [view] { compareWithEdits(*view); });
    QMenu* menu = addMenu(shell.fileMenu, [] { return Tr::tr("Co&mpare with"); });
    menu->addActions(
        {makeAction(
             shell.window, "compareFile", [] { return Tr::tr("A &file..."); }, {Qt::CTRL | Qt::SHIFT | Qt::Key_D},
             [view] { compareWithPaths(*view, askForFilesToOpen(view->window())); }),
         makeAction(
             shell.window, "compareFolder", [] { return Tr::tr("A folder of &logs..."); }, {},
             [view] { compareWithPaths(*view, askForFolder(view->window())); }),
         executions, edits});
    keepCurrent(*shell.state, menu, [document = shell.document, executions, edits] {
        executions->setEnabled(hasExecutionsToCompare(*document));
        edits->setEnabled(!document->isReadOnly());
    });
}

} // namespace lightcone
