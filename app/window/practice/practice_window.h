#pragma once

#include "window/practice/puzzle_fields.h"
#include "window/practice/quiz.h"

#include <QWidget>

class QBoxLayout;
class QComboBox;
class QLineEdit;
class QPushButton;

namespace lightcone {

class DiagramView;
class NarrationView;
class TextLabel;

/// Asks questions on the open trace or a generated one, and marks each answer at once. It deletes itself when closed.
class PracticeWindow : public QWidget {
    Q_OBJECT
public:
    PracticeWindow(Execution openTrace, QWidget* parent);
    Q_DISABLE_COPY_MOVE(PracticeWindow)
    ~PracticeWindow() override;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QBoxLayout* makeChoices();
    QBoxLayout* makeAnswers();
    [[nodiscard]] bool isGenerated() const;
    void start();
    void proceed();
    void submit(Attempt given);
    void refresh();
    void showChoices(const std::vector<Task::Choice>& choices);
    void showControls();

    Execution openTrace_;
    Quiz quiz_;
    std::uint64_t round_ = 0;
    DiagramView* view_;
    QComboBox* exercise_;
    QComboBox* source_;
    PuzzleFields puzzle_;
    TextLabel* prompt_;
    TextLabel* score_;
    QLineEdit* answer_;
    QPushButton* proceed_ = nullptr;
    QBoxLayout* answers_ = nullptr;
    std::vector<QPushButton*> choices_; ///< As many as any question has needed; the rest are hidden.
    NarrationView* feedback_;
};

} // namespace lightcone
