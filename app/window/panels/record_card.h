#pragma once

#include <lightcone/trace/ids.h>

#include <QFrame>

class QPushButton;

namespace lightcone {

class DiagramView;
class TextLabel;

/// One record in full. Its name is a button that brings it into view.
class RecordCard : public QFrame {
    Q_OBJECT
public:
    RecordCard(DiagramView& view, const char* name);

    /// None hides the card.
    void present(EventId event);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitName();

    DiagramView* view_;
    EventId event_;
    QString names_;
    QPushButton* name_;
    TextLabel* label_;
    TextLabel* details_;
};

} // namespace lightcone
