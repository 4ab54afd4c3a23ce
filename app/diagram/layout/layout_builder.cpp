#include "diagram/layout/layout_builder.h"

#include "analysis/times.h"
#include "diagram/layout/corridor.h"
#include "diagram/layout/labels.h"

#include <algorithm>

namespace lightcone {
namespace {

constexpr double eventGap = 32;
constexpr double leastSlant = 48;
constexpr double lossLength = 56;
constexpr double loopSwing = 32;
constexpr double laneTail = 44;
constexpr double plateGap = 14;

class LayoutBuilder {
public:
    LayoutBuilder(Layout& layout, const Routes& routes, const Bands& bands, const Spacing& spacing)
        : layout_(layout), trace_(layout.analysis->trace()), order_(layout.analysis->order()), sieve_(layout.sieve),
          routes_(routes), bands_(bands), spacing_(spacing), corridors_(sieve_.lanes().size() + 1),
          edges_(trace_.laneCount()), corridorEdges_(corridors_.size()) {}

    std::pair<TimeAxis, Outcome> build() {
        placeLanes();
        TimeAxis axis =
            spacing_.style == AxisStyle::ToScale ? placeToScale(*spacing_.base) : placeEvents(*spacing_.base);
        placeHidden();
        placeArrows();
        const double end = layout_.bounds.to.along = std::max(layout_.bounds.to.along + laneTail, 200.0);
        Outcome outcome = placeLabels(layout_, routes_, spacing_.search);
        layout_.bounds.to.along += layout_.bounds.to.along > end ? Block::gap : 0;
        if (spacing_.style == AxisStyle::ToScale && trace_.laneCount() > 0) {
            placeRuler(axis);
        }
        return {std::move(axis), std::move(outcome)};
    }

private:
    /// How far a lane's labels or its name reach to one side.
    [[nodiscard]] double reachOf(std::size_t lane, Side side) const {
        // The last inner lane has room on both sides, as each one before it has by sharing the next one's band.
        const std::size_t row = routes_.row(lane);
        double band = 0;
        if (side == routes_.labelSide(lane)) {
            band = bands_[lane];
        } else if (row > 0 && row + 2 == sieve_.lanes().size()) {
            band = spacing_.density == Density::Roomy ? bands_[lane] : std::min(bands_[lane], 24.0);
        }
        return std::max(band + Layout::bandInset, layout_.plate.across / 2);
    }

    [[nodiscard]] double corridorDepth() const {
        const bool isRoomy = spacing_.density == Density::Roomy;
        // With no band between two lanes, the corridor alone gives the arrows their length.
        const double least = (isRoomy ? 40 : 28) + (sieve_.lanes().size() == 2 ? 26 : 0);
        return std::max(least, routes_.deepestLabel() + 8) + spacing_.widening;
    }

    void placeLanes() {
        Labels labels(layout_);
        QSizeF plate(64, 38);
        for (const ProcessId process : trace_.processes()) {
            plate = plate.expandedTo(typeface::extent(labels.of(process)) + QSizeF(24, 14));
        }
        layout_.plate = layout_.projection.extentOf(plate);
        const double depth = corridorDepth();
        double across = trace_.laneCount() > 0 ? -reachOf(sieve_.lanes().front(), Side::Near) : 0;
        corridors_.front() = {.from = across - depth, .to = across};
        for (std::size_t lane = 0; lane < trace_.laneCount(); ++lane) {
            if (!sieve_.passesLane(lane)) {
                layout_.lanes.push_back(lane > 0 ? layout_.lanes.back() : 0);
                continue;
            }
            layout_.lanes.push_back(across + reachOf(lane, Side::Near));
            across = layout_.lanes.back() + reachOf(lane, Side::Far);
            corridors_[routes_.row(lane) + 1] = {.from = across, .to = across + depth};
            across += depth;
        }
    }

    /// The first point at which the event is clear of all that is placed.
    [[nodiscard]] double earliestFor(EventId event) const {
        const EventPlace& place = layout_.events[event];
        const std::size_t lane = order_.lane(event);
        double along = std::max(nextFree_[lane], edges_[lane] - std::min(place.caption.offset, place.stamps.offset));
        for (const MessageId message : order_.receives(event)) {
            const EventId sender = order_.sender(message);
            along =
                std::max(along, layout_.events[sender].along + (leastSlant * (order_.lane(sender) == lane ? 2 : 1)));
        }
        for (const MessageId message : order_.sends(event)) {
            along = std::max(along, corridorEdges_[routes_[message].corridor]);
        }
        return along;
    }

    void put(EventId event, double along) {
        EventPlace& place = layout_.events[event];
        place.along = along;
        nextFree_[order_.lane(event)] = along + eventGap;
        const double labelEnd =
            std::max({0.0F, place.caption.offset + place.caption.length, place.stamps.offset + place.stamps.length});
        edges_[order_.lane(event)] = along + labelEnd + Block::gap;
        end_ = std::max(end_, along + labelEnd);
        for (const MessageId message : order_.sends(event)) {
            // A corridor is about two labels deep.
            double& edge = corridorEdges_[routes_[message].corridor];
            edge = std::max(edge, along) + (routes_[message].label.along / 2);
        }
    }

    /// Events at one time share a column, unless one follows another.
    [[nodiscard]] std::size_t columnEnd(std::size_t first) const {
        const Timeline& timeline = layout_.analysis->timeline();
        const auto events = timeline.events();
        for (std::size_t next = first + 1; next < events.size(); ++next) {
            if (timeline.time(events[next]) != timeline.time(events[first])) {
                return next;
            }
            bool apart = false;
            order_.forEachCause(events[next], [&](EventId cause) { apart = apart || timeline.rank(cause) >= first; });
            if (apart) {
                return next;
            }
        }
        return events.size();
    }

    TimeAxis placeEvents(const TimeAxis& base) {
        const Timeline& timeline = layout_.analysis->timeline();
        std::vector<TimeAxis::Knot> knots;
        knots.reserve(timeline.events().size());
        std::size_t cursor = 0;
        double baseLeave = 0;
        std::vector<EventId> column;
        auto push = spacing_.pushes.begin();
        // What is left out leaves no hole.
        const double widestGap = sieve_.passesAll() ? std::numeric_limits<double>::max() : 2 * leastSlant;
        for (std::size_t first = 0; first < timeline.events().size();) {
            const auto events = timeline.events().subspan(first, columnEnd(first) - first);
            first += events.size();
            column.clear();
            std::ranges::copy_if(events, std::back_inserter(column),
                                 [this](EventId event) { return sieve_.passes(event); });
            if (column.empty()) {
                continue;
            }
            const TimeAxis::Knot wanted = base.at(timeline.time(column.front()), cursor);
            const bool isNewTime = knots.empty() || knots.back().time != wanted.time;
            double along = (knots.empty() ? 0 : knots.back().leave) +
                           (isNewTime ? std::min(wanted.enter - baseLeave, widestGap) : 0);
            for (const EventId event : column) {
                along = std::max(along, earliestFor(event));
            }
            for (; push != spacing_.pushes.end() && push->first <= wanted.time; ++push) {
                along += push->second;
            }
            for (const EventId event : column) {
                put(event, along);
            }
            if (isNewTime) {
                knots.push_back({.time = wanted.time, .enter = along});
            }
            knots.back().leave = std::max(along, knots.back().enter);
            // A time that needs fewer columns than it did leaves their room to the gap after it.
            baseLeave = std::min(wanted.leave, wanted.enter + knots.back().leave - knots.back().enter);
        }
        return knots.empty() ? base : TimeAxis(std::move(knots), base.scale());
    }

    /// Events cannot give way here, so their labels do.
    TimeAxis placeToScale(const TimeAxis& axis) {
        const Timeline& timeline = layout_.analysis->timeline();
        for (const EventId event : timeline.events()) {
            if (!sieve_.passes(event)) {
                continue;
            }
            const double along = axis.at(timeline.time(event)).enter;
            if (spacing_.search == Search::AuthorsOnly) {
                const Area label = layout_.labelOf(event); // The event still lies at 0.
                const double offset = std::max(label.from.along, edges_[order_.lane(event)] - along);
                layout_.moveLabel(event, {.along = offset, .across = label.from.across - layout_.centre(event).across});
                layout_.reach = std::max(layout_.reach, offset + label.extent().along);
            }
            put(event, along);
        }
        return axis;
    }

    void placeHidden() {
        if (sieve_.passesAll()) {
            return;
        }
        std::vector<double> last(trace_.laneCount());
        for (const EventId event : layout_.analysis->timeline().events()) {
            double& along = last[order_.lane(event)];
            along = layout_.events[event].along = std::max(along, layout_.events[event].along);
        }
    }

    void placeRuler(const TimeAxis& axis) {
        const QString widest = timeText(trace_, axis.timeAt(layout_.bounds.to.along)) + "00";
        layout_.ruler = layout_.bounds.from.across - 10;
        layout_.bounds.from.across =
            *layout_.ruler - 8 -
            layout_.projection.extentOf(typeface::extent({.rest = widest.toStdString(), .size = 11})).across;
    }

    void addArrows(MessageId message) {
        const EventId sender = order_.sender(message);
        const std::size_t lane = order_.lane(sender);
        const std::size_t first = layout_.arrows.size();
        Corridor& corridor = corridors_[routes_[message].corridor];
        Arrow arrow{.message = message, .sender = sender, .from = layout_.centre(sender)};
        if (order_.receivers(message).empty()) {
            arrow.to = {.along = arrow.from.along + lossLength, .across = corridor.middle()};
            layout_.arrows.push_back(arrow);
        }
        for (const EventId receiver : order_.receivers(message)) {
            if (!sieve_.passes(receiver)) {
                continue;
            }
            arrow.receiver = receiver;
            arrow.to = layout_.centre(receiver);
            arrow.turn = arrow.from.across + (routes_.labelSide(lane) == Side::Near ? loopSwing : -loopSwing);
            // The copies of a multicast wait apart, each near its own receiver.
            const bool isMulticast = order_.receivers(message).size() > 1;
            const double waiting =
                (isMulticast ? corridors_[routes_.corridorBeside(order_.lane(receiver), lane)] : corridor).middle();
            arrow.rest = arrow.loops() ? 0.5 : (waiting - arrow.from.across) / (arrow.to.across - arrow.from.across);
            layout_.arrows.push_back(arrow);
        }
        if (const Extent label = routes_[message].label; label.along > 0 && spacing_.search != Search::All) {
            corridor.requests.push_back({.arrow = layout_.arrows[first], .extent = label});
        }
    }

    void placeArrows() {
        layout_.arrows.reserve(trace_.receipts().size() + trace_.messageIdLimit());
        layout_.arrowEnds.reserve(layout_.arrows.capacity());

        for (const EventId event : layout_.analysis->timeline().events()) {
            for (const MessageId message : order_.sends(event)) {
                if (routes_[message].isShown) {
                    addArrows(message);
                }
            }
        }
        for (const Corridor& corridor : corridors_) {
            corridor.placeLabels(layout_.messageLabels);
        }
        Area& bounds = layout_.bounds;
        bounds = {.from = {.along = -layout_.plate.along - plateGap, .across = corridors_.front().to},
                  .to = {.along = end_, .across = corridors_.back().from}};
        const auto include = [&](Point point) {
            bounds.from.across = std::min(bounds.from.across, point.across);
            bounds.to = {.along = std::max(bounds.to.along, point.along),
                         .across = std::max(bounds.to.across, point.across)};
        };
        for (const MessageLabel& label : layout_.messageLabels) {
            include(label.area.from);
            include(label.area.to);
        }
        for (const Arrow& arrow : layout_.arrows) {
            include(arrow.loops() ? arrow.at(0.5) : arrow.to);
            layout_.arrowEnds.push_back(
                std::max(arrow.to.along, layout_.arrowEnds.empty() ? 0 : layout_.arrowEnds.back()));
        }
    }

    Layout& layout_;
    const Trace& trace_;
    const CausalOrder& order_;
    const Sieve& sieve_;
    const Routes& routes_;
    const Bands& bands_;
    const Spacing& spacing_;
    std::vector<double> nextFree_ = std::vector(trace_.laneCount(), eventGap / 2);
    std::vector<Corridor> corridors_;
    std::vector<double> edges_; ///< How far along each band is taken.
    std::vector<double> corridorEdges_;
    double end_ = 0;
};

} // namespace

std::pair<TimeAxis, Outcome> build(Layout& layout, const Routes& routes, const Bands& bands, const Spacing& spacing) {
    return LayoutBuilder(layout, routes, bands, spacing).build();
}

} // namespace lightcone
