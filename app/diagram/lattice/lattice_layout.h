#pragma once

#include <lightcone/lattice/graph.h>

#include <QRectF>
#include <QString>

namespace lightcone {

/// Where a lattice's cuts stand: a row for each number of events, the empty cut at the top. A step of the first
/// process leans left and one of the last right, so two processes give the grid of the textbooks.
struct LatticeLayout {
    using NodeId = lattice::Graph::NodeId;

    /// Within the room if it can be, with dots where the counts do not fit. Else as much larger as it must be.
    LatticeLayout(const lattice::Graph& graph, QSizeF room);

    static constexpr double textSize = 11;

    Table<NodeId, QPointF> places;
    Table<NodeId, QString> labels;         ///< The counts. All are empty where the cuts are dots.
    std::vector<std::vector<NodeId>> rows; ///< Each from left to right.
    QSizeF node;
    QSizeF size;

    [[nodiscard]] QRectF rectOf(NodeId id) const {
        return {places[id] - QPointF(node.width() / 2, node.height() / 2), node};
    }
    /// The nearest, if the point is near any.
    [[nodiscard]] NodeId at(QPointF point) const;
};

} // namespace lightcone
