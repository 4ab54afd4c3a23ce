#pragma once

#include "window/view/diagram_view.h"

#include <QPixmap>

namespace lightcone {

/// The whole of a run in rows, with its messages, matches and findings, and the part in view. A click goes there.
class RunMap : public QWidget {
    Q_OBJECT
public:
    explicit RunMap(DiagramView& view, QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    /// What the backdrop is a picture of. Weak, so that it keeps no old log alive.
    struct Subject {
        std::weak_ptr<const Layout> layout;
        std::weak_ptr<const Inspection> inspection;
    };

    [[nodiscard]] QRectF field() const;
    [[nodiscard]] double heightOf(double along) const;
    void drawRun(QPainter& painter) const;
    void drawMarks(QPainter& painter, const Staging& staging) const;

    DiagramView* view_;
    Subject drawn_;
    QPixmap backdrop_;
};

} // namespace lightcone
