#pragma once

#include "export/figure/figure.h"

#include <QWidget>

namespace lightcone {

/// Shows a figure, shrunk to fit and centred.
class FigureWidget : public QWidget {
    Q_OBJECT
public:
    explicit FigureWidget(QSize size) { setMinimumSize(size); }

    void setFigure(Figure figure);
    [[nodiscard]] QSize sizeHint() const override { return minimumSize(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Figure figure_;
};

} // namespace lightcone
