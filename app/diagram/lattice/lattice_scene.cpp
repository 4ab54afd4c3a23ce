#include "diagram/lattice/lattice_scene.h"

#include <algorithm>

namespace lightcone {
namespace {

void drawLatticeNode(LatticeLayout::NodeId id, const LatticeLayout& layout, const LatticeMarks& marks,
                     const Theme& theme, Scene& scene) {
    const bool holds = !marks.holds.empty() && marks.holds[id.index()];
    const bool isOnPath = std::ranges::count(marks.path, id) > 0;
    const QRectF rect = layout.rectOf(id);
    const double radius = holds ? 1.5 : rect.height() / 2;
    if (id == marks.current || id == marks.hovered) {
        constexpr double gap = 3.5;
        scene.add(Box{.rect = rect.adjusted(-gap, -gap, gap, gap),
                      .radius = radius + gap,
                      .stroke = {.colour = id == marks.current ? theme.ink : theme.lane, .width = 2},
                      .fill = theme.paper});
    }
    const QColor outline = isOnPath ? theme.cut : theme.lane;
    const QColor ground = isOnPath ? theme.tint(theme.cut, 0.14F) : theme.paper;
    scene.add(Box{.rect = rect,
                  .radius = radius,
                  .stroke = {.colour = holds ? theme.concurrent : outline, .width = isOnPath ? 1.6 : 1},
                  .fill = holds ? theme.concurrent : ground});
    if (!layout.labels[id].isEmpty()) {
        const auto weight = holds || isOnPath ? typeface::Weight::Bold : typeface::Weight::Regular;
        scene.add(
            Words::at(rect.center(), Qt::AlignCenter, LatticeLayout::textSize,
                      {{.words = layout.labels[id], .weight = weight, .colour = holds ? theme.paper : theme.ink}}));
    }
}

} // namespace

Scene latticeScene(const lattice::Graph& graph, const LatticeLayout& layout, const LatticeMarks& marks,
                   const Theme& theme) {
    Scene scene;
    const Stroke thin{.colour = theme.tint(theme.lane, 0.65F)};
    for (std::size_t index = 0; index < graph.nodes().size(); ++index) {
        const LatticeLayout::NodeId id(index);
        for (const lattice::Graph::Edge& edge : graph.nodes()[id].edges) {
            scene.add(Path{.points = QList{layout.places[id], layout.places[edge.to]}, .stroke = thin});
        }
    }
    Path path{.stroke = {.colour = theme.cut, .width = 3}};
    for (const LatticeLayout::NodeId id : marks.path) {
        path.points << layout.places[id];
    }
    scene.add(std::move(path));
    for (std::size_t index = 0; index < graph.nodes().size(); ++index) {
        drawLatticeNode(LatticeLayout::NodeId(index), layout, marks, theme, scene);
    }
    return scene;
}

} // namespace lightcone
