#pragma once

#include "document/script_files.h"
#include "window/common/shell.h"

#include <QObject>

namespace lightcone {

/// New, open, save and the recent files. It watches the window for dropped files and for closing with unsaved work.
class FileActions : public QObject {
    Q_OBJECT
public:
    explicit FileActions(const Shell& shell);

    /// These ask about unsaved changes first.
    void open(const Source& source);
    /// Lets the user work out a pattern for the log, then opens it so.
    void openWithPattern(Source source);
    void startFrom(Reading reading);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void load(const Source& source) const;
    void addOpenActions();
    bool save();
    bool saveAs();
    bool saveTo(const QString& path) const;
    /// Asks what to do about a file that has the script's name. None if the user cancels.
    [[nodiscard]] std::optional<ScriptFiles::Clash> settleClash(const QString& path, const Fault& clash) const;
    bool mayDiscard();
    void fillRecent(QMenu& menu);
    void updateTitle() const;

    Shell shell_;
};

} // namespace lightcone
