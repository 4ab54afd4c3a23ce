#pragma once

#include "window/protocol/current_step.h"

#include <QWidget>

namespace lightcone {

class LogsView;
class TextLabel;

/// The message in focus, and what each process remembers at the current step.
class MemoryView : public QWidget {
    Q_OBJECT
public:
    MemoryView(const ViewState& state, CurrentStep& current);

signals:
    /// Something that was asked for has appeared, and may be out of sight.
    void shown(QWidget* part);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void showMessage();
    void showMemories(std::size_t played, const protocol::Step* current);

    const ViewState* state_;
    CurrentStep* current_;
    TextLabel* message_;
    TextLabel* moment_;
    TextLabel* lines_;
    LogsView* logs_;
    TextLabel* logsKey_;
    std::vector<TextLabel*> memories_;
    MessageId shownMessage_;
};

} // namespace lightcone
