#include "import/spans/call_tree.h"

#include <algorithm>
#include <tuple>

namespace lightcone::spans {
namespace {

/// How many spans of one id are compared, which keeps a file quick whose ids are all alike.
constexpr std::size_t mostNamesakes = 16;

bool isServerHalf(const Span& span) {
    return span.isShared || span.kind == Kind::Server;
}

class TreeBuilder {
public:
    TreeBuilder(std::span<Span* const> spans, const SpanSet& set) : set_(&set) {
        std::vector<std::pair<std::string_view, Span*>> parts;
        parts.reserve(spans.size());
        for (Span* span : spans) {
            parts.emplace_back(keyOf(span->id), span);
        }
        // A part with a kind says which half it is, so the others join those.
        std::ranges::stable_sort(
            parts, {}, [](const auto& part) { return std::pair(part.first, part.second->kind == Kind::Internal); });
        for (const auto& [key, part] : parts) {
            add(key, *part);
        }
        for (const Span* span : wholes_) {
            calls_.push_back({.span = span, .resource = &set.resources[span->resource]});
        }
    }

    std::vector<Call> build() && {
        for (std::size_t index = 0; index < calls_.size(); ++index) {
            findCauses(index);
        }
        cutLoops();
        return inOrder(walk());
    }

private:
    [[nodiscard]] bool arePartsOfOne(const Span& a, const Span& b) const {
        const auto agree = [](std::string_view x, std::string_view y) { return x == y || x.empty() || y.empty(); };
        const Resource& first = set_->resources[a.resource];
        const Resource& second = set_->resources[b.resource];
        const bool kindsAgree = b.kind == Kind::Internal ? !b.isShared || isServerHalf(a) : a.kind == b.kind;
        const bool areBothWhole = a.duration && b.duration && a.start != b.start;
        return agree(first.service, second.service) && agree(first.instance, second.instance) && kindsAgree &&
               !areBothWhole;
    }

    void join(Span& whole, const Span& part) const {
        const Resource& known = set_->resources[whole.resource];
        if (known.service.empty() || (known.instance.empty() && !set_->resources[part.resource].service.empty())) {
            whole.resource = part.resource;
        }
        const bool isCopy = whole.duration && part.duration && whole.attributes.size() == part.attributes.size();
        if (!isCopy) {
            whole.attributes.insert(whole.attributes.end(), part.attributes.begin(), part.attributes.end());
        }
        whole.links.insert(whole.links.end(), part.links.begin(), part.links.end());
        whole.parent = whole.parent.empty() ? part.parent : whole.parent;
        whole.name = whole.name.empty() ? part.name : whole.name;
        whole.start = part.start && (!whole.start || part.duration) ? part.start : whole.start;
        whole.duration = std::max(whole.duration, part.duration);
        whole.isError |= part.isError;
        whole.isShared |= part.isShared;
    }

    void add(std::string_view key, Span& part) {
        for (std::size_t back = 1; back <= std::min(keys_.size(), mostNamesakes) && !key.empty(); ++back) {
            const std::size_t index = keys_.size() - back;
            if (keys_[index] != key) {
                break;
            }
            if (arePartsOfOne(*wholes_[index], part)) {
                join(*wholes_[index], part);
                return;
            }
        }
        keys_.push_back(key);
        wholes_.push_back(&part);
    }

    /// Of the calls with that id, the one that scores highest and above 0.
    template <class Score>
    [[nodiscard]] std::size_t bestOf(std::string_view id, Score score) const {
        const std::string_view key = keyOf(id);
        const auto first = static_cast<std::size_t>(std::ranges::lower_bound(keys_, key) - keys_.begin());
        const std::size_t end = key.empty() ? first : std::min(keys_.size(), first + mostNamesakes);
        std::size_t best = Call::none;
        int highest = 0;
        for (std::size_t index = first; index < end && keys_[index] == key; ++index) {
            if (const int points = score(calls_[index]); points > highest) {
                highest = points;
                best = index;
            }
        }
        return best;
    }

    [[nodiscard]] bool hasNamesake(std::size_t index) const {
        return (index > 0 && keys_[index - 1] == keys_[index]) ||
               (index + 1 < keys_.size() && keys_[index + 1] == keys_[index]);
    }

    void findCauses(std::size_t index) {
        Call& call = calls_[index];
        const Span& span = *call.span;
        // Where a client and its server share an id, children belong to the half beside them, or else to the server.
        const auto nearness = [&](const Call& other) {
            return 1 + (call.sharesInstance(other) ? 2 : 0) + (isServerHalf(*other.span) ? 1 : 0);
        };
        if (isServerHalf(span) && hasNamesake(index)) {
            call.parent = bestOf(span.id, [](const Call& other) { return isServerHalf(*other.span) ? 0 : 1; });
        }
        if (call.parent == Call::none) {
            call.parent = bestOf(span.parent, nearness);
            call.lacksParent = call.parent == Call::none && !keyOf(span.parent).empty();
        }
        for (const Link& link : span.links) {
            const bool isOwnTrace = link.trace.empty() || keyOf(link.trace) == keyOf(span.trace);
            if (const std::size_t cause = isOwnTrace ? bestOf(link.span, nearness) : Call::none;
                cause != Call::none && cause != call.parent) {
                call.links.push_back(cause);
            }
        }
        std::ranges::sort(call.links);
        call.links.erase(std::ranges::unique(call.links).begin(), call.links.end());
    }

    void cutLoops() {
        std::vector<std::size_t> reachedFrom(calls_.size(), Call::none);
        for (std::size_t first = 0; first < calls_.size(); ++first) {
            std::size_t at = first;
            for (; at != Call::none && reachedFrom[at] == Call::none; at = calls_[at].parent) {
                reachedFrom[at] = first;
            }
            if (at != Call::none && reachedFrom[at] == first) {
                calls_[at].parent = Call::none;
                calls_[at].isOwnAncestor = true;
            }
        }
    }

    /// By parent, with the roots last. Of two that start together, an instant one is over first, and else the longer
    /// holds the shorter.
    [[nodiscard]] std::vector<std::size_t> byParent() const {
        using Key = std::tuple<std::size_t, bool, Nanos, Nanos, std::size_t>;
        std::vector<Key> keys;
        keys.reserve(calls_.size());
        for (const Call& call : calls_) {
            const Nanos length = call.span->duration.value_or(Nanos());
            keys.emplace_back(call.parent, call.lacksParent, call.span->start.value_or(Nanos()),
                              length == Nanos() ? Nanos::min() : -length, keys.size());
        }
        std::ranges::sort(keys);
        std::vector<std::size_t> sorted(keys.size());
        std::ranges::transform(keys, sorted.begin(), [](const Key& key) { return std::get<4>(key); });
        return sorted;
    }

    void enter(Call& call) {
        call.entered = steps_++;
        call.start = call.span->start.value_or(call.parent != Call::none ? calls_[call.parent].start : Nanos());
        call.end = call.start + call.span->duration.value_or(Nanos());
    }

    void leave(Call& call) {
        call.left = steps_++;
        if (call.parent != Call::none) {
            Call& parent = calls_[call.parent];
            const bool isOpenEnded = !parent.span->duration && parent.sharesInstance(call);
            parent.end = isOpenEnded ? std::max(parent.end, call.end) : parent.end;
        }
    }

    /// Returns the calls as they were entered.
    std::vector<std::size_t> walk() {
        const std::vector<std::size_t> sorted = byParent();
        // For each call, and last for the roots, where its next child stands in `sorted`.
        std::vector<std::size_t> next(calls_.size() + 1, sorted.size());
        const auto slotOf = [this](std::size_t index) { return std::min(index, calls_.size()); };
        for (std::size_t place = sorted.size(); place-- > 0;) {
            next[slotOf(calls_[sorted[place]].parent)] = place;
        }
        std::vector<std::size_t> order;
        order.reserve(calls_.size());
        for (std::size_t at = Call::none; at != Call::none || order.size() < calls_.size();) {
            std::size_t& place = next[slotOf(at)];
            if (place < sorted.size() && calls_[sorted[place]].parent == at) {
                at = sorted[place++];
                order.push_back(at);
                enter(calls_[at]);
            } else {
                leave(calls_[at]);
                at = calls_[at].parent;
            }
        }
        return order;
    }

    std::vector<Call> inOrder(const std::vector<std::size_t>& order) {
        std::vector<std::size_t> places(order.size());
        for (std::size_t place = 0; place < order.size(); ++place) {
            places[order[place]] = place;
        }
        std::vector<Call> calls;
        calls.reserve(order.size());
        for (const std::size_t index : order) {
            Call& call = calls.emplace_back(std::move(calls_[index]));
            call.parent = call.parent != Call::none ? places[call.parent] : Call::none;
            for (std::size_t& link : call.links) {
                link = places[link];
            }
        }
        return calls;
    }

    const SpanSet* set_;
    std::vector<std::string_view> keys_; ///< Sorted, and in step with the next two.
    std::vector<Span*> wholes_;
    std::vector<Call> calls_;
    std::size_t steps_ = 0;
};

} // namespace

std::vector<Call> callTreeOf(std::span<Span* const> spans, const SpanSet& set) {
    return TreeBuilder(spans, set).build();
}

} // namespace lightcone::spans
