#include "diagram/lattice/lattice_layout.h"

#include "diagram/scene/typeface.h"

#include <QLineF>
#include <QStringList>

#include <algorithm>

namespace lightcone {
namespace {

using LatticeLeans = Table<LatticeLayout::NodeId, double>;

/// Cuts that differ by an event on neighbouring lanes are 1 apart.
double leanOfCut(const Cut& cut) {
    const double middle = (static_cast<double>(cut.counts.size()) - 1) / 2;
    double lean = 0;
    for (std::size_t lane = 0; lane < cut.counts.size(); ++lane) {
        lean += (static_cast<double>(lane) - middle) * static_cast<double>(cut.counts[lane]);
    }
    return lean;
}

/// Moves a row's cuts as little as keeps them 1 apart: those that collide become a block about their mean.
void spreadLatticeRow(const std::vector<LatticeLayout::NodeId>& row, LatticeLeans& leans) {
    struct Block {
        double sum = 0; ///< Of where each member would have the row begin.
        double count = 0;
    };
    std::vector<Block> blocks;
    for (double index = 0; const LatticeLayout::NodeId node : row) {
        Block block{.sum = leans[node] - index, .count = 1};
        for (; !blocks.empty() && blocks.back().sum / blocks.back().count > block.sum / block.count;
             blocks.pop_back()) {
            block = {.sum = block.sum + blocks.back().sum, .count = block.count + blocks.back().count};
        }
        blocks.push_back(block);
        ++index;
    }
    std::size_t index = 0;
    for (const Block& block : blocks) {
        for (const std::size_t end = index + static_cast<std::size_t>(block.count); index < end; ++index) {
            leans[row[index]] = (block.sum / block.count) + static_cast<double>(index);
        }
    }
}

/// Slides each row inside a band that wide, and squeezes it if it must, so that a drift to one side costs no room.
void confineLatticeRow(const std::vector<LatticeLayout::NodeId>& row, double half, LatticeLeans& leans) {
    for (double index = 0; const LatticeLayout::NodeId node : row) {
        const double after = static_cast<double>(row.size()) - 1 - index;
        leans[node] = std::max(index - half, std::min(leans[node], half - after));
        ++index;
    }
}

QString labelOfCut(const Cut& cut, bool needsCommas) {
    QStringList counts;
    for (const std::size_t count : cut.counts) {
        counts << QString::number(count);
    }
    return counts.join(needsCommas ? "," : "");
}

} // namespace

LatticeLayout::LatticeLayout(const lattice::Graph& graph, QSizeF room)
    : places(graph.nodes().size()), labels(graph.nodes().size()) {
    constexpr double margin = 8;
    constexpr double dot = 8;
    constexpr double pillHeight = 17;
    constexpr double air = 5;
    const auto& nodes = graph.nodes();
    const Cut& full = nodes[NodeId(nodes.size() - 1)].cut;
    const bool needsCommas = std::ranges::any_of(full.counts, [](std::size_t count) { return count > 9; });

    LatticeLeans leans;
    for (const lattice::Graph::Node& each : nodes) {
        rows.resize(each.level + 1);
        rows.back().push_back(leans.append(leanOfCut(each.cut)));
    }
    double widest = 0;
    for (std::vector<NodeId>& row : rows) {
        std::ranges::stable_sort(row, {}, [&](NodeId id) { return leans[id]; });
        spreadLatticeRow(row, leans);
        widest = std::max(widest, static_cast<double>(row.size()) - 1);
    }

    const double pill = typeface::width(labelOfCut(full, needsCommas), typeface::Weight::Bold, textSize) + 9;
    const bool hasLabels = ((widest + 1) * (pill + air)) + (2 * margin) <= room.width();
    node = hasLabels ? QSizeF(std::max(pill, pillHeight), pillHeight) : QSizeF(dot, dot);
    const QSizeF frame = node + QSizeF(2 * margin, 2 * margin);
    const QSizeF inner = room - frame;
    const auto [least, most] = std::ranges::minmax(leans);
    const double across =
        std::clamp(inner.width() / std::max(most - least, 1.0), node.width() + air, node.width() + 44);
    const double span = std::clamp(inner.width() / across, widest, std::max(widest, most - least));
    const double steps = static_cast<double>(rows.size()) - 1;
    const double down = std::clamp(inner.height() / std::max(steps, 1.0), node.height() + 11, 56.0);
    size = (QSizeF(span * across, steps * down) + frame).expandedTo({room.width(), 0});

    for (double& lean : leans) {
        lean -= (least + most) / 2;
    }
    for (const std::vector<NodeId>& row : rows) {
        // The drift is scaled down with the band, and the shape within a row is kept.
        const double middle = (leans[row.front()] + leans[row.back()]) / 2;
        const double drift = most - least > widest ? middle * (1 - ((span - widest) / (most - least - widest))) : 0;
        for (const NodeId id : row) {
            leans[id] -= drift;
        }
        confineLatticeRow(row, span / 2, leans);
        for (const NodeId id : row) {
            places[id] = {(size.width() / 2) + (leans[id] * across),
                          (frame.height() / 2) + (static_cast<double>(nodes[id].level) * down)};
            labels[id] = hasLabels ? labelOfCut(nodes[id].cut, needsCommas) : QString();
        }
    }
}

LatticeLayout::NodeId LatticeLayout::at(QPointF point) const {
    const auto nearest =
        std::ranges::min_element(places, {}, [&](QPointF place) { return QLineF(place, point).length(); });
    const NodeId id(nearest - places.begin());
    return rectOf(id).adjusted(-6, -6, 6, 6).contains(point) ? id : NodeId();
}

} // namespace lightcone
