#pragma once

#include "document/player.h"

#include <QWidget>

class QLabel;

namespace lightcone {

class DiagramView;
class NarrationView;

/// The walkthrough on the whole screen, in large type, driven by a clicker. It works on a copy, so nothing can be
/// edited by accident. It deletes itself when closed, and leaves the source at the step it reached.
class Presentation : public QWidget {
    Q_OBJECT
public:
    Presentation(Player& source, QWidget* parent);
    Q_DISABLE_COPY_MOVE(Presentation)
    ~Presentation() override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    bool press(int key);
    void refresh();
    void aim(bool glides);

    Player* source_;
    Editor editor_{nullptr, Density::Compact};
    Player player_{editor_, nullptr};
    DiagramView* view_;
    NarrationView* narration_;
    QLabel* counter_;
};

} // namespace lightcone
