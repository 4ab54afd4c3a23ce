#pragma once

#include "window/comparing/diff_session.h"

#include <QTimer>
#include <QWidget>

class QCheckBox;
class QHBoxLayout;
class QPlainTextEdit;

namespace lightcone {

class DiffTable;
class TextLabel;

/// A comparison of two runs, in a window of its own.
class DiffWindow : public QWidget {
    Q_OBJECT
public:
    DiffWindow(diff::Both<ComparedRun> runs, Leniency leniency, QWidget* parent);
    Q_DISABLE_COPY_MOVE(DiffWindow)
    ~DiffWindow() override;

    [[nodiscard]] DiffSession& session() { return session_; }

signals:
    /// The user wants to see the event in the whole of its run.
    void eventOpened(const lightcone::ComparedRun& run, lightcone::EventId event);

private:
    QHBoxLayout* makeStepBar();
    void addStep(QHBoxLayout& bar, const char* name, Phrase text, const QKeySequence& keys,
                 std::function<std::optional<std::uint32_t>()> target);
    QWidget* makeRuns();
    QWidget* makeDetails();
    void showSession();
    void showCurrentLine();
    void activateCell(const QModelIndex& index);

    DiffSession session_;
    DiffTable* table_;
    TextLabel* summary_;
    TextLabel* fault_;
    TextLabel* place_;
    QCheckBox* folding_;
    diff::Both<QPlainTextEdit*> details_;
    QTimer patience_; ///< Work that is over sooner is not announced.
};

} // namespace lightcone
