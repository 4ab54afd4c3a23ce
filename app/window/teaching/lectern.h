#pragma once

#include "document/cues.h"

#include <QWidget>

class QLabel;

namespace lightcone {

class NarrationView;
class SlideView;

/// The lecturer's own screen in Present: the room's diagram with its notes, the answer and the next step.
class Lectern : public QWidget {
    Q_OBJECT
public:
    /// It owns the view.
    Lectern(SlideView* view, QWidget* parent);

    void setCues(const Cues& cues, const QString& counter);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    NarrationView* now_;
    NarrationView* answer_;
    NarrationView* next_;
    QLabel* answerTitle_;
    QLabel* counter_;
};

} // namespace lightcone
