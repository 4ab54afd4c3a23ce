#pragma once

#include "window/teaching/lessons.h"

#include <QDialog>

class QComboBox;
class QDialogButtonBox;
class QLineEdit;
class QListWidget;

namespace lightcone {

class TextLabel;

/// Shows the lessons by chapter, with their thumbnails, to pick one.
class LessonGallery : public QDialog {
    Q_OBJECT
public:
    explicit LessonGallery(QWidget* parent);

    void accept() override;
    /// Once it has been accepted.
    [[nodiscard]] const Lesson& chosen() const;

private:
    void fillList();

    std::vector<Lesson> lessons_;
    QLineEdit* search_;
    QComboBox* chapter_;
    QListWidget* list_;
    TextLabel* footnote_;
    QDialogButtonBox* buttons_;
};

} // namespace lightcone
