#pragma once

#include "analysis/analysis.h"

#include <QStyledItemDelegate>

namespace lightcone {

/// Paints a cell that stands for a record on two lines: its name in its host's colour, and its label. Each is shortened
/// to what tells it apart. Any other cell is painted as usual.
class RecordDelegate : public QStyledItemDelegate {
public:
    struct Cell {
        const Analysis* analysis = nullptr;
        EventId event; ///< None for any other cell.
        QString note;  ///< After the name, where there is room.
    };

    RecordDelegate(std::function<Cell(const QModelIndex&)> cellAt, QObject* parent)
        : QStyledItemDelegate(parent), cellAt_(std::move(cellAt)) {}

    static int rowHeight();
    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    /// What the cell says when it is that wide.
    [[nodiscard]] QStringList linesOf(const QModelIndex& index, int width) const;

private:
    std::function<Cell(const QModelIndex&)> cellAt_;
};

} // namespace lightcone
