#pragma once

#include "analysis/verdicts/verdict.h"

#include <QWidget>

namespace lightcone {

/// Two vectors side by side, with a sign between each pair of entries.
/// It paints its own cells: laying out a rich-text table takes longer than a whole frame may.
class VectorTable : public QWidget {
    Q_OBJECT
public:
    VectorTable();

    void compare(const NamedVector& a, const NamedVector& b, const QStringList& entries);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Cell {
        QString words;
        QColor colour;
        bool bold = false;
    };

    [[nodiscard]] int rowHeight() const { return fontMetrics().height() + 4; }

    QList<QList<Cell>> rows_;
};

} // namespace lightcone
