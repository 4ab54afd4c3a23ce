#pragma once

#include "window/practice/practice_place.h"
#include "window/practice/puzzle_fields.h"
#include "window/practice/quiz.h"

#include <QWidget>

class QBoxLayout;
class QComboBox;
class QLineEdit;
class QPushButton;
class QStackedLayout;

namespace lightcone {

class DiagramView;
class NarrationView;
class ScoreTable;
class TextLabel;

/// Asks questions on the open trace or a generated one, and marks each answer at once. It deletes itself when closed.
class PracticeWindow : public QWidget {
    Q_OBJECT
public:
    PracticeWindow(const Execution& openTrace, QWidget* parent);
    Q_DISABLE_COPY_MOVE(PracticeWindow)
    ~PracticeWindow() override;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QBoxLayout* makeChoices();
    QBoxLayout* makeAnswers();
    [[nodiscard]] bool isGenerated() const;
    [[nodiscard]] bool hasNothingToReview() const;
    /// Takes up the remembered place if `resumes`, and if that was on the same trace.
    void start(bool resumes);
    void restart() { start(false); }
    void showFeedback(const QString& complaint = {});
    void proceed();
    /// Takes up the kinds that were missed, on new traces.
    void review();
    void submit(Attempt given);
    void refresh();
    void showChoices(const std::vector<Task::Choice>& choices);
    void showControls();

    Execution openTrace_;
    Quiz quiz_;
    PracticePlace place_ = PracticePlace::recalled();
    DiagramView* view_;
    ScoreTable* scores_;
    QStackedLayout* stage_; ///< The diagram, or the scores once a round is over.
    QComboBox* exercise_;
    QComboBox* source_;
    PuzzleFields puzzle_{place_.seed, place_.size};
    TextLabel* prompt_;
    TextLabel* score_;
    QLineEdit* answer_;
    QPushButton* proceed_ = nullptr;
    QPushButton* review_ = nullptr;
    QBoxLayout* answers_ = nullptr;
    std::vector<QPushButton*> choices_; ///< As many as any question has needed; the rest are hidden.
    NarrationView* feedback_;
};

} // namespace lightcone
