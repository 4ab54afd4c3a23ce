#include <lightcone/causality/bypasses.h>
#include <lightcone/causality/fold.h>

#include <algorithm>

namespace lightcone {
namespace {

/// For each lane, its latest shown event in the past: twice its place in the list, from 1, plus one if a shown event in
/// that past follows it. So the larger entry wins a merge, and an even one needs an arrow.
using LatestShown = std::vector<std::uint32_t>;

constexpr std::uint32_t followed = 1;

bool isSentTo(const CausalOrder& order, Bypass pair) {
    return std::ranges::any_of(order.receives(pair.to),
                               [&](MessageId message) { return order.sender(message) == pair.from; });
}

} // namespace

std::vector<Bypass> bypassesAmong(const CausalOrder& order, std::span<const EventId> events, const EventSet& shown) {
    std::vector<std::optional<std::size_t>> columns(order.laneCount());
    std::size_t width = 0;
    shown.forEach([&](EventId event) {
        if (std::optional<std::size_t>& column = columns[order.lane(event)]; !column) {
            column = width++;
        }
    });
    std::vector<Bypass> bypasses;
    std::vector<char> hasNews(order.laneCount()); // It has received since its last shown event.
    std::uint32_t place = 1;
    const auto takeNews = [&](EventId event, LatestShown& own) {
        for (std::uint32_t& entry : own) {
            if ((entry & followed) == 0 && !isSentTo(order, {.from = events[(entry / 2) - 1], .to = event})) {
                bypasses.push_back({.from = events[(entry / 2) - 1], .to = event});
            }
            entry |= followed;
        }
    };
    const auto step = [&](EventId event, LatestShown& own, Carried<LatestShown> carried) {
        const std::size_t lane = order.lane(event);
        for (const LatestShown* other : carried) {
            std::ranges::transform(own, *other, own.begin(), [](auto a, auto b) { return std::max(a, b); });
            hasNews[lane] = 1;
        }
        if (const std::optional<std::size_t> column = columns[lane]; column && shown.contains(event)) {
            if (hasNews[lane] != 0) {
                own[*column] = followed; // The line itself joins them.
                takeNews(event, own);
                hasNews[lane] = 0;
            }
            own[*column] = 2 * place;
        }
        ++place;
    };
    fold(order, events, std::vector(order.laneCount(), LatestShown(width, followed)), step);
    return bypasses;
}

} // namespace lightcone
