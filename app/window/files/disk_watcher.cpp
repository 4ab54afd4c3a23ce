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
        watch();
        quiet_.start(); // It may have been written while it was being read.
    };
    shell.state->on(Change::Replaced, this, startAfresh);
    connect(shell.document, &Document::saved, this, startAfresh);
}

void DiskWatcher::watch() {
    if (const QStringList watched = watcher_.files() + watcher_.directories(); !watched.isEmpty()) {
        watcher_.removePaths(watched);
    }
    if (const QStringList paths = pathsBehind(shell_.document->origin().source()); !paths.isEmpty()) {
        watcher_.addPaths(paths);
    }
}

void DiskWatcher::check() {
    Document& document = *shell_.document;
    if (QApplication::activeModalWidget() != nullptr || QApplication::activePopupWidget() != nullptr ||
        shell_.state->isPreviewing()) {
        quiet_.start();
        return;
    }
    watch();
    const QString now = fingerprintOf(document.origin().source());
    if (now == handled_) {
        return;
    }
    handled_ = now;
    document.setFileGone(now.isEmpty() && !document.path().isEmpty());
    if (!document.origin().isStale()) {
        return;
    }
    const bool isAllowed = mayReload();
    if (isAllowed) {
        reload();
    }
}

bool DiskWatcher::mayReload() const {
    shell_.view->finishTyping();
    if (!shell_.document->hasUnsavedEdits()) {
        return true;
    }
    QMessageBox box(QMessageBox::Question, "Lightcone",
                    fill(Tr::tr("Another program has changed “%1”, and you have unsaved changes here. If you reload, "
                                "Undo brings yours back."),
                         shell_.document->name()),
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
