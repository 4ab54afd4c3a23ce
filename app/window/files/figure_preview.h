#pragma once

#include "export/job.h"

#include <QTimer>
#include <QWidget>

#include <functional>
#include <future>

class QLabel;
class QSlider;

namespace lightcone {

class FigureWidget;

/// Shows the figures that a job would write, with a slider if there are several. They are made on another thread, so
/// that no choice keeps the dialog waiting.
class FigurePreview : public QWidget {
    Q_OBJECT
public:
    using Made = Fallible<Exported<std::vector<Figure>>>;

    FigurePreview();

    /// Of the jobs that come while one is being made, only the last is made next.
    void request(std::function<Made()> job);
    /// The figures of the last job are not there yet.
    [[nodiscard]] bool isBusy() const { return making_.valid(); }
    [[nodiscard]] const Made& made() const { return made_; }

signals:
    void ready();

private:
    void startWaiting();
    void collect();
    void showStep();

    FigureWidget* figure_;
    QWidget* stepRow_;
    QSlider* step_;
    QLabel* count_;
    QTimer poll_;
    std::function<Made()> waiting_;
    std::future<Made> making_;
    Made made_;
};

} // namespace lightcone
