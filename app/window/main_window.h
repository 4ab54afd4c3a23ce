#pragma once

#include "document/editor.h"
#include "import/reading.h"
#include "window/common/shell.h"

#include <QMainWindow>

namespace lightcone {

class Autosave;
class FileActions;

/// Lays the window out and lets each feature install itself. It starts with a small example.
class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    MainWindow();
    Q_DISABLE_COPY_MOVE(MainWindow)
    ~MainWindow() override;

    [[nodiscard]] Editor& editor() const { return *shell_.editor; }
    [[nodiscard]] Document& document() const { return editor().document(); }
    [[nodiscard]] ViewState& state() const { return editor().state(); }
    [[nodiscard]] DiagramView& view() const { return *shell_.view; }
    [[nodiscard]] Autosave& autosave() const { return *autosave_; }
    /// Says so in a dialog if it cannot.
    void open(const Source& source);

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void buildShell();
    void joinColumns();

    Shell shell_;
    FileActions* files_ = nullptr;
    Autosave* autosave_ = nullptr;
};

} // namespace lightcone
