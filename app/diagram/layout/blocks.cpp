#include "diagram/layout/blocks.h"

#include "diagram/layout/labels.h"

#include <QException>
#include <QtConcurrentMap>

#include <algorithm>

namespace lightcone {
namespace {

constexpr Side opposite(Side side) {
    return side == Side::Near ? Side::Far : Side::Near;
}

/// Arrows leave forwards and arrive from behind, so a block steps the other way. Between both, it steps past the one
/// that leaves, and so never hides an arrowhead.
Block blockOf(Extent extent, Side side, Traffic traffic) {
    constexpr double step = 4;
    double offset = -extent.along / 2;
    if (traffic.count() == 1) {
        offset = traffic.leaves ? -extent.along - step : step;
    } else if (traffic.count() == 2) {
        offset = 5 * step;
    }
    return {.offset = static_cast<float>(offset),
            .length = static_cast<float>(extent.along),
            .depth = static_cast<float>(extent.across),
            .side = side};
}

/// Measures the events of a range of ids, which lie together in memory. Several can run at once.
class BlockMeasurer {
public:
    BlockMeasurer(Layout& layout, const Routes& routes, const LayoutOptions& options, std::size_t first,
                  std::size_t end)
        : layout_(&layout), routes_(&routes), measured_(options.measured), labels_(layout), first_(first), end_(end),
          // Stamps change sides to dodge arrows only while both bands can hold them cheaply.
          stampsDodge_(options.density == Density::Roomy && layout.projection.horizontal() &&
                       labels_.stampsHeight() <= 2 * Labels::stampHeight),
          bands_(layout.analysis->trace().laneCount()) {
        const double stampRoom = std::max(labels_.stampsHeight(), Labels::stampHeight);
        for (const std::size_t lane : layout.sieve.lanes()) {
            bands_[lane][usualSide(lane)] = stampRoom;
            bands_[lane][opposite(usualSide(lane))] = stampsDodge_ ? stampRoom : Labels::stampHeight;
        }
    }

    void run() {
        for (std::size_t index = first_; index < end_; ++index) {
            if (layout_->analysis->trace().has(EventId(index)) && layout_->sieve.passes(EventId(index))) {
                measure(EventId(index));
            }
        }
    }

    void addTo(Bands& bands) const {
        layout_->reach = std::max(layout_->reach, reach_);
        for (std::size_t lane = 0; lane < bands.size(); ++lane) {
            for (const Side side : {Side::Near, Side::Far}) {
                bands[lane][side] = std::max(bands[lane][side], bands_[lane][side]);
            }
        }
    }

private:
    struct Extents {
        Extent stamps;
        Extent caption;
    };

    [[nodiscard]] Side usualSide(std::size_t lane) const {
        return routes_->row(lane) == 0 || !stampsDodge_ ? Side::Near : Side::Far;
    }

    Extents extentsOf(EventId event) {
        if (measured_ != nullptr && measured_->sieve.passes(event) &&
            measured_->sieve.runOf(event) == layout_->sieve.runOf(event)) {
            const EventPlace& place = measured_->events[event];
            return {.stamps = {.along = place.stamps.length, .across = place.stamps.depth},
                    .caption = {.along = place.caption.length, .across = place.caption.depth}};
        }
        return {.stamps = layout_->projection.extentOf(labels_.stampsExtent(event)),
                .caption = layout_->projection.extentOf(typeface::extent(labels_.of(event)))};
    }

    void measure(EventId event) {
        const std::size_t lane = layout_->analysis->order().lane(event);
        const Side usual = usualSide(lane);
        const BySide<Traffic> traffic = routes_->trafficAt(event);
        const bool dodges = stampsDodge_ && traffic[usual].count() > traffic[opposite(usual)].count();
        const Side side = dodges ? opposite(usual) : usual;
        const auto [stamps, caption] = extentsOf(event);
        EventPlace& place = layout_->events[event];
        place.stamps = blockOf(stamps, side, traffic[side]);
        place.caption = blockOf(caption, opposite(side), traffic[opposite(side)]);
        for (const Block* block : {&place.stamps, &place.caption}) {
            bands_[lane][block->side] = std::max<double>(bands_[lane][block->side], block->depth);
            reach_ = std::max(reach_, block->length + std::max<double>(block->offset, Block::gap));
        }
    }

    Layout* layout_;
    const Routes* routes_;
    const Layout* measured_;
    Labels labels_;
    std::size_t first_;
    std::size_t end_;
    bool stampsDodge_;
    Bands bands_;
    double reach_ = 0;
};

} // namespace

Bands measureBlocks(Layout& layout, const Routes& routes, const LayoutOptions& options) {
    constexpr std::size_t eventsInPart = 50'000;
    const std::size_t limit = layout.analysis->trace().eventIdLimit();
    layout.events.resize(limit);
    std::vector<BlockMeasurer> parts;
    for (std::size_t first = 0; first < limit || parts.empty(); first += eventsInPart) {
        parts.emplace_back(layout, routes, options, first, std::min(first + eventsInPart, limit));
    }
    if (parts.size() == 1) {
        parts.front().run(); // Another thread would first have to load the fonts.
    } else {
        try {
            QtConcurrent::blockingMap(parts, &BlockMeasurer::run);
        } catch (const QUnhandledException& wrapped) {
            std::rethrow_exception(wrapped.exception()); // So that running out of memory is known for what it is.
        }
    }
    Bands bands(layout.analysis->trace().laneCount());
    for (const BlockMeasurer& part : parts) {
        part.addTo(bands);
    }
    return bands;
}

} // namespace lightcone
