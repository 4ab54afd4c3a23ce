#include "analysis/clocks/interval_tree_column.h"

#include "analysis/marks.h"
#include "base/tr.h"

namespace lightcone {
namespace {

/// Calls `visit(tree, from, width, below)` for each node wide enough to see. It returns what lies below its halves.
template <class Tree, class Visit>
void walkIntervals(const Tree& root, Visit visit) {
    constexpr double narrowest = 1.0 / 64;
    struct Node {
        const Tree* tree;
        double from;
        double width;
        Count below;
    };
    for (std::vector<Node> nodes{{.tree = &root, .from = 0, .width = 1, .below = 0}}; !nodes.empty();) {
        const auto [tree, from, width, below] = nodes.back();
        nodes.pop_back();
        const bool isLast = tree->isLeaf() || width <= narrowest;
        const Count top = visit(*tree, from, width, below, isLast);
        if (!isLast) {
            nodes.push_back({.tree = &tree->left(), .from = from, .width = width / 2, .below = top});
            nodes.push_back({.tree = &tree->right(), .from = from + (width / 2), .width = width / 2, .below = top});
        }
    }
}

} // namespace

void IntervalTreeColumn::writeBrief(EventId event, StampText& text) const {
    constexpr std::size_t longest = 44;
    const std::string whole = steps_[event].stamp.text(longest);
    text.words += whole.size() > longest ? whole.substr(0, longest - 3) + "..." : whole;
}

QString IntervalTreeColumn::arithmetic(EventId event) const {
    const CausalOrder& order = analysis().order();
    const IntervalTreeStep& step = steps_[event];
    QStringList terms;
    if (!step.own.id().isEmpty()) {
        terms << fromUtf8(step.own.text());
    }
    // The gift is shown as travelling with the first message.
    for (itc::IdTree gift = step.gift; const MessageId message : order.receives(event)) {
        terms << fromUtf8(
            IntervalTreeClock(std::exchange(gift, {}), steps_[order.sender(message)].stamp.events()).text());
    }
    const QString joined = terms.size() > 1 ? "join(" + terms.join(", ") + ')' : terms.front();
    const QString sum = "event(" + joined + ") = " + marks::strong(text(event));
    if (step.own.id().isEmpty()) {
        return fill(Tr::tr("born with an id from its sender, %1"), sum);
    }
    return analysis().trace().performs(event, ops::retire) ? fill(Tr::tr("%1, then gives its id away"), sum) : sum;
}

std::vector<SketchBlock> IntervalTreeColumn::sketch(EventId event) const {
    constexpr double skyline = 0.72;
    constexpr double ground = 0.8;
    const IntervalTreeClock& stamp = steps_[event].stamp;
    const double unit = skyline / static_cast<double>(std::max<Count>(stamp.events().max(), 3));
    std::vector<SketchBlock> blocks;
    walkIntervals(stamp.events(), [&](const itc::EventTree& tree, double from, double width, Count below, bool isLast) {
        const Count top = below + (isLast ? tree.max() : tree.min());
        if (top > below) {
            blocks.push_back({.rect = {from, skyline - (static_cast<double>(top) * unit), width,
                                       static_cast<double>(top - below) * unit}});
        }
        return top;
    });
    blocks.push_back({.rect = {0, ground, 1, 1 - ground}});
    walkIntervals(stamp.id(), [&](const itc::IdTree& tree, double from, double width, Count below, bool isLast) {
        if (isLast && !tree.isEmpty()) {
            blocks.push_back({.rect = {from, ground, width, 1 - ground}, .isOwn = true});
        }
        return below;
    });
    return blocks;
}

} // namespace lightcone
