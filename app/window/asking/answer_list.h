#pragma once

#include "analysis/asking/answer.h"

#include <QWidget>

class QPushButton;
class QSpinBox;
class QTreeWidgetItem;

namespace lightcone {

class AnswerTree;

/// An answer's rows, a page at a time, under buttons that step through them all.
class AnswerList : public QWidget {
    Q_OBJECT
public:
    /// `name` is the list's object name, and starts those of its buttons.
    explicit AnswerList(const QString& name);

    /// With `keepsPlace`, the same rows stay open, chosen and in view.
    void list(const QuestionAnswer& answer, bool keepsPlace);
    /// Null if none is.
    [[nodiscard]] const AnswerRow* chosenRow() const;
    /// Chooses that row of the top level, from 0, as a click would.
    void choose(std::size_t index);

signals:
    /// By the user.
    void chosen();

private:
    static constexpr std::size_t pageSize = 100;

    void fillPage();
    void activate(QTreeWidgetItem* item);
    [[nodiscard]] std::optional<std::size_t> chosenIndex() const;
    void showPosition();

    AnswerTree* tree_;
    QPushButton* previous_;
    QPushButton* next_;
    QSpinBox* number_;
    std::size_t count_ = 0;
    std::function<AnswerRow(std::size_t)> rowAt_;
    std::size_t pageStart_ = 0;
};

} // namespace lightcone
