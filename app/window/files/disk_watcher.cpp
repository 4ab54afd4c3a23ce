#include "window/files/disk_watcher.h"

#include "document/editor.h"
#include "import/import_faults.h"
#include "window/common/widgets.h"
#include "window/files/loader.h"
#include "window/view/diagram_view.h"

#include <QApplication>
#include <QFileInfo>
#include <QMainWindow>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>

namespace lightcone {

DiskWatcher::DiskWatcher(const Shell& shell) : QObject(shell.window), shell_(shell) {
    using namespace std::chrono_literals;
    // Programs write in pieces, and some remove a file before they write it anew.
    quiet_.setSingleShot(true);
    quiet_.setInterval(300ms);
    connect(&quiet_, &QTimer::timeout, this, &DiskWatcher::check);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, this, [this] {
        if (!quiet_.isActive()) {
            putOff_.start();
        }
        if (!quiet_.isActive() || (putOff_.isValid() && !putOff_.hasExpired(1000))) { // A writer may never rest.
            quiet_.start();
        }
    });
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (!quiet_.isActive()) { // Or a busy neighbour could put the check off for ever.
            quiet_.start();
        }
    });
    const auto startAfresh = [this] {
        handled_ = shell_.document->origin().fingerprint();
        handledScript_.reset();
        watch();
        quiet_.start(); // It may have been written while it was being read.
    };
    shell.state->on(Change::Replaced, this, startAfresh);
    connect(shell.document, &Document::saved, this, startAfresh);
    shell.state->on(Change::Renumbered, this, [this] {
        if (shell_.document->scriptPath() != watchedScript_ || shell_.document->isFollowable() == isWatching_) {
            quiet_.start();
        }
    });
    addReloadAction();
}

void DiskWatcher::addReloadAction() {
    QAction* action = makeAction(
        shell_.window, "reload", [] { return Tr::tr("Re&load"); }, {Qt::CTRL | Qt::SHIFT | Qt::Key_R},
        [this] {
            shell_.view->finishTyping();
            reload([] { return Tr::tr("Reloaded."); });
        });
    shell_.fileMenu->insertAction(shell_.window->findChild<QAction*>("save"), action);
    const auto update = [this, action] { action->setEnabled(!shell_.document->origin().source().paths.isEmpty()); };
    keepCurrent(*shell_.state, action, update);
    connect(shell_.document, &Document::saved, action, update);
}

void DiskWatcher::watch() {
    if (const QStringList watched = watcher_.files() + watcher_.directories(); !watched.isEmpty()) {
        watcher_.removePaths(watched);
    }
    isWatching_ = !shell_.document->isFollowable();
    Source source = isWatching_ ? shell_.document->origin().source() : Source();
    watchedScript_ = shell_.document->scriptPath();
    if (!watchedScript_.isEmpty()) {
        source.paths << watchedScript_;
    }
    if (const QStringList paths = pathsBehind(source); !paths.isEmpty()) {
        watcher_.addPaths(paths);
    }
}

void DiskWatcher::check() {
    if (QApplication::activeModalWidget() != nullptr || QApplication::activePopupWidget() != nullptr ||
        shell_.state->isPreviewing()) {
        quiet_.start();
        return;
    }
    watch();
    if (isWatching_) {
        checkSource();
        checkScript();
    }
    // What has gone with its folder leaves nothing to watch for its return.
    const QStringList paths = isWatching_ ? shell_.document->files() : QStringList();
    if (!shell_.document->origin().source().stream && !shell_.document->origin().source().paths.isEmpty() &&
        !std::ranges::all_of(paths, [](const QString& path) { return QFileInfo::exists(path); })) {
        quiet_.start();
    }
}

void DiskWatcher::checkScript() {
    const Document& document = *shell_.document;
    const QString path = document.scriptPath();
    const std::optional<std::string> known = document.scriptFiles().known(path);
    const std::optional<std::string> now = path.isEmpty() ? std::nullopt : scriptOnDisk(path);
    if (known) {
        shell_.document->setScriptGone(!QFileInfo::exists(path));
    }
    if (!known || !now || now == known || now == handledScript_) {
        return;
    }
    handledScript_ = now;
    // Unsaved changes to the scenario stay, so only those to the script need asking about.
    const bool isAllowed = document.script()->text == known || askToReload(QFileInfo(path).fileName());
    if (isAllowed) {
        handledScript_.reset();
        shell_.editor->reloadScript();
        shell_.editor->notices().announce([] { return Tr::tr("Reloaded, since another program changed the file."); });
    }
}

void DiskWatcher::checkSource() {
    Document& document = *shell_.document;
    const QString now = fingerprintOf(document.origin().source());
    if (now == handled_) {
        return;
    }
    handled_ = now;
    document.setFileGone(now.isEmpty() && !document.path().isEmpty());
    if (!document.origin().isStale()) {
        return;
    }
    shell_.view->finishTyping();
    const bool isAllowed = !document.hasUnsavedEdits() || askToReload(document.name());
    if (isAllowed) {
        reload([] { return Tr::tr("Reloaded, since another program changed the file."); });
    }
}

bool DiskWatcher::askToReload(const QString& name) const {
    QMessageBox box(QMessageBox::Question, "Lightcone",
                    fill(Tr::tr("Another program has changed “%1”, and you have unsaved changes here. If you reload, "
                                "Undo brings yours back."),
                         name),
                    QMessageBox::NoButton, shell_.window);
    box.setTextFormat(Qt::PlainText);
    const QPushButton* reload = box.addButton(Tr::tr("Reload"), QMessageBox::AcceptRole);
    box.setDefaultButton(box.addButton(Tr::tr("Keep mine"), QMessageBox::RejectRole));
    box.exec();
    return box.clickedButton() == reload;
}

void DiskWatcher::reload(Phrase done) const {
    Editor& editor = *shell_.editor;
    if (Fallible<Loaded> loaded =
            loadWithProgress(editor.document().origin().source(), editor.state().arranger(), shell_.window)) {
        editor.reload(std::move(*loaded));
        editor.notices().announce(done);
    } else if (!loaded.error().cause.is<faults::Cancelled>()) {
        loaded.error().file = QFileInfo(loaded.error().file).fileName();
        editor.notices().fail([] { return Tr::tr("The file has changed, but could not be reloaded."); },
                              loaded.error());
    }
}

} // namespace lightcone
