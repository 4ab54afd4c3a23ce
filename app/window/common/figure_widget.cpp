#include "window/common/figure_widget.h"

#include "diagram/scene/painter.h"

#include <QPainter>

namespace lightcone {

void FigureWidget::setFigure(Figure figure) {
    figure_ = std::move(figure);
    update();
}

void FigureWidget::paintEvent(QPaintEvent* /*event*/) {
    if (figure_.frame.isEmpty()) {
        return;
    }
    QPainter painter(this);
    const double scale = std::min({1.0, width() / figure_.frame.width(), height() / figure_.frame.height()});
    painter.translate(QRectF(rect()).center());
    painter.scale(scale, scale);
    painter.translate(-figure_.frame.center());
    if (figure_.background.isValid()) {
        painter.fillRect(figure_.frame, figure_.background);
    }
    painter.setClipRect(figure_.frame);
    paint(painter, figure_.scene);
}

} // namespace lightcone
