#include "diagram/layout/blocks.h"

#include "diagram/layout/labels.h"

#include <QException>
#include <QtConcurrentMap>

#include <algorithm>

namespace lightcone {
namespace {

/// Arrows leave forwards and arrive from behind, so a label steps the other way. Between both, it steps past the one
/// that leaves, and so never hides an arrowhead.
double offsetAmid(Traffic traffic, double length) {
    constexpr double step = 4;
    if (traffic.count() == 1) {
        return traffic.leaves ? -length - step : step;
    }
    return traffic.count() == 2 ? 5 * step : -length / 2;
}

/// Measures the events of a range of ids, which lie together in memory. Several can run at once.
class BlockMeasurer {
public:
    BlockMeasurer(Layout& layout, const Routes& routes, Search search, const Layout* measured, std::size_t first,
                  std::size_t end)
        : layout_(&layout), routes_(&routes), measured_(measured), labels_(layout), first_(first), end_(end),
          search_(search),
          // Room for a name is kept from the start, so that a lane's first event does not move it.
          bands_(layout.analysis->trace().laneCount(), labels_.stampsHeight() + labels_.nameHeight()) {}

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
            bands[lane] = std::max(bands[lane], bands_[lane]);
        }
    }

private:
    void size(EventId event, EventPlace& place) {
        if (measured_ != nullptr && measured_->sieve.passes(event) &&
            measured_->sieve.runOf(event) == layout_->sieve.runOf(event)) {
            place.caption = measured_->events[event].caption;
            place.stamps = measured_->events[event].stamps;
            return;
        }
        const QSizeF stamps = labels_.stampsExtent(event);
        const QSizeF caption = sizeOf(labels_.of(event));
        const auto blockOf = [&](double height) {
            const Extent extent = layout_->projection.extentOf({std::max(stamps.width(), caption.width()), height});
            return Block{.length = static_cast<float>(extent.along), .depth = static_cast<float>(extent.across)};
        };
        place.caption = blockOf(caption.height());
        place.stamps = blockOf(stamps.height());
    }

    void measure(EventId event) {
        size(event, layout_->events[event]);
        const std::size_t lane = layout_->analysis->order().lane(event);
        const Side side = routes_->labelSide(lane);
        const Extent extent = layout_->labelExtent(event);
        // A label that will be searched a place for needs only its share of the lane.
        const double offset =
            offsetAmid(search_ == Search::All ? Traffic() : routes_->trafficAt(event)[side], extent.along);
        layout_->moveLabel(
            event,
            {.along = offset, .across = side == Side::Near ? -Layout::bandInset - extent.across : Layout::bandInset});
        bands_[lane] = std::max(bands_[lane], extent.across);
        reach_ = std::max(reach_, extent.along + std::max(offset, Block::gap));
    }

    Layout* layout_;
    const Routes* routes_;
    const Layout* measured_;
    Labels labels_;
    std::size_t first_;
    std::size_t end_;
    Search search_;
    Bands bands_;
    double reach_ = 0;
};

} // namespace

Bands measureBlocks(Layout& layout, const Routes& routes, Search search, const Layout* measured) {
    constexpr std::size_t eventsInPart = 50'000;
    const std::size_t limit = layout.analysis->trace().eventIdLimit();
    layout.events.resize(limit);
    std::vector<BlockMeasurer> parts;
    for (std::size_t first = 0; first < limit || parts.empty(); first += eventsInPart) {
        parts.emplace_back(layout, routes, search, measured, first, std::min(first + eventsInPart, limit));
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
