#pragma once

#include "import/spans/span.h"

#include <limits>
#include <span>

namespace lightcone::spans {

/// A whole span, among the others of its trace.
struct Call {
    static constexpr std::size_t none = std::numeric_limits<std::size_t>::max();

    const Span* span = nullptr;
    const Resource* resource = nullptr;
    std::size_t parent = none;
    std::vector<std::size_t> links;
    bool lacksParent = false;   ///< It names one that is not there.
    bool isOwnAncestor = false; ///< And so has been cut from its parent.
    /// On its instance's clock, with a guess for what was not recorded.
    Nanos start{};
    Nanos end{};
    /// When a walk round the tree enters and leaves it, which settles ties.
    std::size_t entered = 0;
    std::size_t left = 0;

    [[nodiscard]] bool sharesInstance(const Call& other) const {
        return resource->service == other.resource->service && resource->instance == other.resource->instance;
    }
};

/// The spans of one trace, with the parts of each joined and its parent found. Roots come before orphans, and parents
/// before their children. Joining changes the spans.
std::vector<Call> callTreeOf(std::span<Span* const> spans, const SpanSet& set);

} // namespace lightcone::spans
