#pragma once

#include "window/comparing/diff_lanes.h"

#include <QHeaderView>
#include <QStyledItemDelegate>

namespace lightcone {

/// Tints what only one run has, and stresses the words in which two facing labels differ.
class DiffCells : public QStyledItemDelegate {
public:
    DiffCells(const DiffRows& rows, const DiffLanes& lanes, QObject* parent)
        : QStyledItemDelegate(parent), rows_(&rows), lanes_(&lanes) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    const DiffRows* rows_;
    const DiffLanes* lanes_;
};

/// Names each process above its lane.
class DiffHeader : public QHeaderView {
public:
    DiffHeader(const DiffRows& rows, const DiffLanes& lanes, QWidget* parent)
        : QHeaderView(Qt::Horizontal, parent), rows_(&rows), lanes_(&lanes) {}

    [[nodiscard]] QSize sizeHint() const override;
    /// Of all the names, the widest.
    [[nodiscard]] int widestName() const;

protected:
    bool viewportEvent(QEvent* event) override;
    void paintSection(QPainter* painter, const QRect& rect, int column) const override;

private:
    [[nodiscard]] QString nameAt(diff::Side side, std::size_t place) const;
    [[nodiscard]] double pitch() const;

    const DiffRows* rows_;
    const DiffLanes* lanes_;
};

} // namespace lightcone
