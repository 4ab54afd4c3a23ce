#pragma once

#include "base/tr.h"
#include "window/common/shell.h"

#include <QElapsedTimer>
#include <QFileSystemWatcher>
#include <QTimer>

#include <optional>

namespace lightcone {

/// Reads the document's files again when another program has changed them, and asks first if it has unsaved edits.
/// Logs are left to the `LogWatcher`, unless the user asks for a reload.
class DiskWatcher : public QObject {
    Q_OBJECT

public:
    explicit DiskWatcher(const Shell& shell);

private:
    void watch();
    void check();
    void checkSource();
    void checkScript();
    [[nodiscard]] bool askToReload(const QString& name) const;
    void reload(Phrase done) const;
    void addReloadAction();

    Shell shell_;
    QFileSystemWatcher watcher_;
    QTimer quiet_;
    QElapsedTimer putOff_; ///< Since the first change that has not been checked.
    bool isWatching_ = false;
    QString handled_; ///< The fingerprint that was last dealt with, so that one change asks once.
    std::optional<std::string> handledScript_; ///< The same for a scenario's script, by its text.
    QString watchedScript_;
};

} // namespace lightcone
