#pragma once

#include "diagram/lattice/lattice_layout.h"
#include "diagram/scene/scene.h"
#include "diagram/scene/theme.h"

namespace lightcone {

/// What is laid over a lattice.
struct LatticeMarks {
    std::vector<LatticeLayout::NodeId> path;
    std::vector<bool> holds; ///< By node, whether the condition does. Empty if there is none.
    LatticeLayout::NodeId current;
    LatticeLayout::NodeId hovered;
};

/// The path is thick, the current cut is ringed, and cuts where the condition holds are solid and square.
Scene latticeScene(const lattice::Graph& graph, const LatticeLayout& layout, const LatticeMarks& marks,
                   const Theme& theme);

} // namespace lightcone
