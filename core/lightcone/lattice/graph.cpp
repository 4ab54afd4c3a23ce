#include <lightcone/lattice/cut_set.h>
#include <lightcone/lattice/graph.h>

#include <algorithm>
#include <numeric>

namespace lightcone::lattice {

std::optional<Graph> Graph::of(const Execution& execution, std::size_t mostCuts) {
    if (execution.order().sorted().size() >= mostCuts) {
        return std::nullopt;
    }
    const Lattice lattice(execution);
    CutSet cuts(lattice.width());
    std::vector<std::uint32_t> cut(lattice.width());
    cuts.add(cut);
    Graph graph;
    while (graph.nodes_.size() < cuts.size()) {
        const Counts next = cuts[graph.nodes_.size()];
        cut.assign(next.begin(), next.end());
        Node node{.cut = {{cut.begin(), cut.end()}}, .level = std::accumulate(cut.begin(), cut.end(), std::size_t{0})};
        for (std::size_t axis = 0; axis < cut.size(); ++axis) {
            if (lattice.canAdvance(cut, axis)) {
                ++cut[axis];
                node.edges.push_back({.event = lattice.event(axis, cut[axis]), .to = NodeId(cuts.add(cut))});
                --cut[axis];
            }
        }
        if (cuts.size() > mostCuts) {
            return std::nullopt;
        }
        graph.nodes_.append(std::move(node));
    }
    return graph;
}

Graph::NodeId Graph::find(const Cut& cut) const {
    const auto found = std::ranges::find(nodes_, cut, &Node::cut);
    return found != nodes_.end() ? NodeId(found - nodes_.begin()) : NodeId();
}

std::vector<Graph::NodeId> Graph::pathOf(std::span<const EventId> order) const {
    std::vector<NodeId> path{NodeId(0)};
    for (const EventId event : order) {
        path.push_back(std::ranges::find(nodes_[path.back()].edges, event, &Edge::event)->to);
    }
    return path;
}

} // namespace lightcone::lattice
