#pragma once

#include "analysis/protocols/memories.h"

#include <QAbstractScrollArea>

namespace lightcone {

/// Replicated logs, one above another, with a box for each entry. Its font sets its size, and it hides with no logs.
class LogsView : public QAbstractScrollArea {
    Q_OBJECT
public:
    LogsView();

    void present(std::vector<ReplicatedLog> logs);
    /// Takes the largest type, up to `largest` pixels, in which every log fits that height.
    void fitInto(int height, int largest);
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return {0, sizeHint().height()}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    [[nodiscard]] int rowHeight() const;
    void measure();
    void paintEntry(QPainter& painter, const QRectF& box, const ReplicatedLog& log, std::size_t index) const;

    std::vector<ReplicatedLog> logs_;
    int longest_ = 0;
    int nameWidth_ = 0;
    int termWidth_ = 0;
    int entryWidth_ = 1;
};

} // namespace lightcone
