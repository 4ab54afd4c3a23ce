#pragma once

#include "window/common/shell.h"
#include "window/protocol/current_step.h"

#include <QElapsedTimer>
#include <QWidget>

class QPushButton;

namespace lightcone {

class ScriptTrial;
class SourceEditor;
class TextLabel;

/// A scenario's script beside its diagram, with the lines that ran marked. Typing in a copy reruns it.
class ScriptPane : public QWidget {
    Q_OBJECT
public:
    ScriptPane(const Shell& shell, CurrentStep& current);

    /// Checked while the pane is shown.
    [[nodiscard]] QAction& toggle() const { return *toggle_; }
    [[nodiscard]] QSize sizeHint() const override { return {std::min(520, window()->width() / 3), 0}; }

protected:
    void showEvent(QShowEvent* event) override;

private:
    void follow(Changes what);
    void refresh();
    void mark(const std::optional<Place>& error);
    void takeTyping();
    void tryOut(const protocol::Script& script, std::chrono::milliseconds patience);
    void give(const std::optional<Fault>& fault);

    DiagramView* view_;
    CurrentStep* current_;
    QAction* toggle_;
    TextLabel* name_;
    QPushButton* copy_;
    SourceEditor* editor_;
    TextLabel* error_;
    ScriptTrial* trial_;
    ScriptPtr followed_;
    protocol::Script tried_;
    bool goesOn_ = false; ///< What is tried is one step of undo with the typing before it.
    bool isGiving_ = false;
    std::vector<int> shownLines_;
    QElapsedTimer sinceTyped_;
    int typedLine_ = 0;
};

} // namespace lightcone
