#pragma once

#include "document/following.h"
#include "window/common/shell.h"
#include "window/files/end_keeper.h"

#include <QThreadPool>
#include <QTimer>

class QAction;
class QToolButton;

namespace lightcone {

class TextLabel;

/// Keeps an open log as its files have it. A worker looks at them several times a second and makes all that is slow;
/// the window's thread only swaps the result in.
class LogWatcher : public QObject {
public:
    explicit LogWatcher(const Shell& shell);
    Q_DISABLE_COPY_MOVE(LogWatcher)
    ~LogWatcher() override;

private:
    void addControls();
    void restart();
    void stop();
    void goOn();
    void look();
    /// Returns whether the log has changed.
    bool take(Following::Step& step);
    void showStatus();

    Shell shell_;
    EndKeeper end_;
    QAction* follows_;
    TextLabel* status_;
    QToolButton* toEnd_;
    std::shared_ptr<Following> following_;     ///< Null unless it is following.
    std::shared_ptr<Following::Step> untaken_; ///< Waits for the user to let go of the mouse or close a dialog.
    std::shared_ptr<Following::Step> taken_;   ///< It holds the old log, for the worker to free.
    Following::State state_ = Following::State::Reading;
    bool hasChanged_ = false; ///< Since it was opened.
    QTimer rest_;
    QThreadPool worker_; ///< Last, so that it has finished before the rest goes.
};

} // namespace lightcone
