#pragma once

#include <lightcone/causality/cut.h>
#include <lightcone/causality/execution.h>

#include <optional>

namespace lightcone::lattice {

/// A small lattice written out: every consistent cut, and the steps between them.
class Graph {
public:
    using NodeId = Id<struct NodeTag>;

    struct Edge {
        EventId event;
        NodeId to;
    };
    struct Node {
        Cut cut;
        std::size_t level = 0; ///< How many events it holds.
        std::vector<Edge> edges;
    };

    /// None if there are more cuts than that, which it finds without visiting more.
    static std::optional<Graph> of(const Execution& execution, std::size_t mostCuts);

    /// By level, so the empty cut is the first and the full one the last.
    [[nodiscard]] const Table<NodeId, Node>& nodes() const { return nodes_; }
    /// None for a cut that is not consistent.
    [[nodiscard]] NodeId find(const Cut& cut) const;
    /// The nodes that a linearisation passes, from the empty cut.
    [[nodiscard]] std::vector<NodeId> pathOf(std::span<const EventId> order) const;

private:
    Table<NodeId, Node> nodes_;
};

} // namespace lightcone::lattice
