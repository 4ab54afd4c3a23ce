#pragma once

#include "window/practice/puzzle_fields.h"

#include <QDialog>

class QComboBox;
class QPushButton;

namespace lightcone {

class FigureWidget;
class KindPicker;
class TextLabel;
struct QuizFormat;

/// Chooses worksheets, with a preview of the first, and writes them and their key, or a quiz of them.
class WorksheetDialog final : public QDialog {
    Q_OBJECT
public:
    /// `inputs` are the files that no output may replace.
    WorksheetDialog(Execution openTrace, QStringList inputs, QWidget* parent);

    void accept() override;

private:
    [[nodiscard]] bool isGenerated() const;
    [[nodiscard]] bool picksKinds() const;
    /// Null for clocks, and for kinds that are picked.
    [[nodiscard]] const ExerciseKind* exercise() const;
    [[nodiscard]] WorksheetOrder order(std::size_t count) const;
    /// Null for paper.
    [[nodiscard]] const QuizFormat* quizFormat() const;
    void showFirst();
    void showPage();

    Execution openTrace_;
    QStringList inputs_;
    QComboBox* format_;
    QComboBox* topic_;
    QComboBox* source_;
    QSpinBox* count_;
    PuzzleFields puzzle_{randomSeed(), {}};
    FigureWidget* preview_;
    TextLabel* about_;
    KindPicker* kinds_;
    QSpinBox* page_;
    std::vector<Figure> firstPages_;
    QPushButton* export_ = nullptr;
};

} // namespace lightcone
