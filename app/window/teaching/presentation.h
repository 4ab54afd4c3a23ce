#pragma once

#include "document/what_if.h"

#include <QWidget>

class QLabel;

namespace lightcone {

class Lectern;
class LogsView;
class NarrationView;
class SlideView;
class TextLabel;

/// The walkthrough on the whole screen, in large type, driven by a clicker. It works on a copy, so a what-if never
/// reaches the document. It deletes itself when closed, and leaves the source at the step it reached.
class Presentation : public QWidget {
    Q_OBJECT
public:
    Presentation(Player& source, QWidget* parent);
    Q_DISABLE_COPY_MOVE(Presentation)
    ~Presentation() override;

    /// Fills the room's screen, and gives the lecturer another if there is one.
    void takeScreens();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    [[nodiscard]] SlideView* makeView();
    Lectern& lectern();
    void toggleLectern();
    bool press(int key);
    void shareScreen();
    void refresh();
    void showProtocol();

    Player* source_;
    Editor editor_{nullptr, Density::Compact};
    WhatIf whatIf_{editor_};
    Player* player_ = &whatIf_.player();
    SlideView* view_;
    NarrationView* narration_;
    TextLabel* status_;
    TextLabel* broken_;
    LogsView* logs_;
    QLabel* counter_;
    QWidget* foot_;
    Lectern* lectern_ = nullptr; ///< Made when it is first wanted.
    bool swapsScreens_ = false;
};

} // namespace lightcone
