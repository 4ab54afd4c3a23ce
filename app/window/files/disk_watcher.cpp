#include "window/files/disk_watcher.h"

#include "document/editor.h"
#include "import/import_faults.h"
#include "window/files/loader.h"
#include "window/view/diagram_view.h"

#include <QApplication>
#include <QFileInfo>
#include <QMainWindow>
#include <QMessageBox>
#include <QPushButton>

namespace lightcone {

DiskWatcher::DiskWatcher(const Shell& shell) : QObject(shell.window), shell_(shell) {
    using namespace std::chrono_literals;
    // Programs write in pieces, and some remove a file before they write it anew.
    quiet_.setSingleShot(true);
    quiet_.setInterval(300ms);
    connect(&quiet_, &QTimer::timeout, this, &DiskWatcher::check);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &quiet_, qOverload<>(&QTimer::start));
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
        if (shell_.document->scriptPath() != watchedScript_) {
            quiet_.start();
        }
    });
}

void DiskWatcher::watch() {
    if (const QStringList watched = watcher_.files() + watcher_.directories(); !watched.isEmpty()) {
        watcher_.removePaths(watched);
    }
    Source source = shell_.document->origin().source();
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
    checkSource();
    checkScript();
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
        reload();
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

void DiskWatcher::reload() const {
    Editor& editor = *shell_.editor;
    if (Fallible<Loaded> loaded =
            loadWithProgress(editor.document().origin().source(), editor.state().arranger(), shell_.window)) {
        editor.reload(std::move(*loaded));
        editor.notices().announce([] { return Tr::tr("Reloaded, since another program changed the file."); });
    } else if (!loaded.error().cause.is<faults::Cancelled>()) {
        loaded.error().file = QFileInfo(loaded.error().file).fileName();
        editor.notices().fail([] { return Tr::tr("The file has changed, but could not be reloaded."); },
                              loaded.error());
    }
}

} // namespace lightcone
