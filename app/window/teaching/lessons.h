#pragma once

#include "import/reading.h"

#include <QDialog>

class QListWidget;

namespace lightcone {

/// The lessons that come with the program, in teaching order.
QStringList lessonPaths();

/// Shows the lessons with their thumbnails, to pick one.
class LessonGallery : public QDialog {
    Q_OBJECT
public:
    explicit LessonGallery(QWidget* parent);

    [[nodiscard]] Reading chosen() const;

private:
    QListWidget* list_;
};

} // namespace lightcone
