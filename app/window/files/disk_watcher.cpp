#include "window/files/disk_watcher.h"

#include "document/document.h"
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
    for (const auto signal : {&Document::replaced, &Document::saved}) {
        connect(shell.document, signal, this, [this] {
            handled_ = shell_.document->origin().fingerprint();
            watch();
            quiet_.start(); // It may have been written while it was being read.
        });
    }
}

/// Folders too, since replacing a file ends the watch on it.
void DiskWatcher::watch() {
    if (const QStringList watched = watcher_.files() + watcher_.directories(); !watched.isEmpty()) {
        watcher_.removePaths(watched);
    }
    QStringList paths;
    for (const QString& file : filesOf(shell_.document->origin().source())) {
        paths << file << QFileInfo(file).path();
    }
    paths.removeDuplicates();
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    if (!paths.isEmpty()) {
        watcher_.addPaths(paths);
    }
}

void DiskWatcher::check() {
    Document& document = *shell_.document;
    if (QApplication::activeModalWidget() != nullptr || QApplication::activePopupWidget() != nullptr ||
        document.isPreviewing()) {
        quiet_.start();
        return;
    }
    watch();
    const QString now = fingerprintOf(document.origin().source());
    if (std::exchange(handled_, now) != now) {
        document.setFileGone(now.isEmpty() && !document.path().isEmpty());
        if (document.origin().isStale() && mayReload()) {
            reload();
        }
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
    Document& document = *shell_.document;
    if (Fallible<Loaded> loaded = loadWithProgress(document.origin().source(), shell_.window)) {
        document.reload(std::move(loaded->reading), std::move(loaded->origin), loaded->layout->analysis);
        emit document.announced([] { return Tr::tr("Reloaded, since another program changed the file."); });
    } else if (!loaded.error().cause.is<faults::Cancelled>()) {
        loaded.error().file = QFileInfo(loaded.error().file).fileName();
        emit document.failed([] { return Tr::tr("The file has changed, but could not be reloaded."); }, loaded.error());
    }
}

} // namespace lightcone
