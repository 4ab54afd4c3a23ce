#include "analysis/course_rules.h"
#include "analysis/times.h"
#include "base/tr.h"
#include "diagram/draw/compose.h"
#include "diagram/layout/blocks.h"
#include "diagram/layout/corridor.h"
#include "diagram/layout/labels.h"
#include "diagram/layout/layout.h"

#include <algorithm>

namespace lightcone {
namespace {

constexpr double eventGap = 32;
constexpr double leastSlant = 48;
constexpr double lossLength = 56;
constexpr double laneTail = 44;
constexpr double plateGap = 14;

class LayoutBuilder {
public:
    LayoutBuilder(Layout& layout, const LayoutOptions& options)
        : layout_(layout), trace_(layout.analysis->trace()), order_(layout.analysis->order()), sieve_(layout.sieve),
          routes_(layout), bands_(measureBlocks(layout, routes_, options)),
          corridorDepth_(std::max(options.density == Density::Roomy ? 44.0 : 28.0, routes_.deepestLabel() + 8)),
          corridors_(sieve_.lanes().size() + 1), edges_(trace_.laneCount()), corridorEdges_(corridors_.size()) {}

    void build(const TimeAxis& base, AxisStyle style) {
        placeLanes();
        if (style == AxisStyle::ToScale) {
            placeToScale(base);
        } else {
            placeEvents(base);
        }
        placeHidden();
        placeArrows();
        if (style == AxisStyle::ToScale && trace_.laneCount() > 0) {
            placeRuler();
        }
    }

private:
    void placeLanes() {
        Labels labels(layout_);
        QSizeF plate(64, 38);
        for (const ProcessId process : trace_.processes()) {
            plate = plate.expandedTo(typeface::extent(labels.of(process)) + QSizeF(24, 14));
        }
        layout_.plate = layout_.projection.extentOf(plate);
        const auto reach = [&](std::size_t lane, Side side) {
            return std::max(bands_[lane][side] + Layout::bandInset, layout_.plate.across / 2);
        };
        double across = trace_.laneCount() > 0 ? -reach(sieve_.lanes().front(), Side::Near) : 0;
        corridors_.front() = {.from = across - corridorDepth_, .to = across};
        for (std::size_t lane = 0; lane < trace_.laneCount(); ++lane) {
            if (!sieve_.passesLane(lane)) {
                layout_.lanes.push_back(lane > 0 ? layout_.lanes.back() : 0);
                continue;
            }
            layout_.lanes.push_back(across + reach(lane, Side::Near));
            across = layout_.lanes.back() + reach(lane, Side::Far);
            corridors_[routes_.row(lane) + 1] = {.from = across, .to = across + corridorDepth_};
            across += corridorDepth_;
        }
    }

    /// The first point at which the event is clear of all that is placed.
    [[nodiscard]] double earliestFor(EventId event) const {
        const EventPlace& place = layout_.events[event];
        const std::size_t lane = order_.lane(event);
        double along = nextFree_[lane];
        for (const Block& block : {place.stamps, place.caption}) {
            along = std::max(along, edges_[lane][block.side] - block.offset);
        }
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
        for (const Block& block : {place.stamps, place.caption}) {
            edges_[order_.lane(event)][block.side] = along + block.offset + block.length + Block::gap;
            end_ = std::max(end_, along + std::max(0.0F, block.offset + block.length));
        }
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

    void placeEvents(const TimeAxis& base) {
        const Timeline& timeline = layout_.analysis->timeline();
        std::vector<TimeAxis::Knot> knots;
        knots.reserve(timeline.events().size());
        std::size_t cursor = 0;
        double baseLeave = 0;
        std::vector<EventId> column;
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
        layout_.axis =
            std::make_shared<const TimeAxis>(knots.empty() ? base : TimeAxis(std::move(knots), base.scale()));
    }

    /// Events cannot give way here, so their labels do.
    void placeToScale(const TimeAxis& axis) {
        const Timeline& timeline = layout_.analysis->timeline();
        for (const EventId event : timeline.events()) {
            if (!sieve_.passes(event)) {
                continue;
            }
            const double along = axis.at(timeline.time(event)).enter;
            for (Block* block : {&layout_.events[event].stamps, &layout_.events[event].caption}) {
                block->offset =
                    std::max(block->offset, static_cast<float>(edges_[order_.lane(event)][block->side] - along));
                block->isAdrift = block->offset > Block::gap;
                layout_.reach = std::max<double>(layout_.reach, block->offset + block->length);
            }
            put(event, along);
        }
        layout_.axis = std::make_shared<const TimeAxis>(axis);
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

    void placeRuler() {
        const QString widest = timeText(trace_, layout_.axis->timeAt(layout_.bounds.to.along)) + "00";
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
            const Corridor& beside = corridors_[routes_.corridorBeside(lane, lane)];
            arrow.receiver = receiver;
            arrow.to = layout_.centre(receiver);
            arrow.turn = beside.from > arrow.from.across ? beside.from + 6 : beside.to - 6;
            // The copies of a multicast wait apart, each near its own receiver.
            const bool isMulticast = order_.receivers(message).size() > 1;
            const double waiting =
                (isMulticast ? corridors_[routes_.corridorBeside(order_.lane(receiver), lane)] : corridor).middle();
            arrow.rest = arrow.loops() ? 0.5 : (waiting - arrow.from.across) / (arrow.to.across - arrow.from.across);
            layout_.arrows.push_back(arrow);
        }
        if (const Extent label = routes_[message].label; label.along > 0) {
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
        bounds.to.along = std::max(bounds.to.along + laneTail, 200.0);
    }

    Layout& layout_;
    const Trace& trace_;
    const CausalOrder& order_;
    const Sieve& sieve_;
    Routes routes_;
    Bands bands_;
    double corridorDepth_;
    std::vector<double> nextFree_ = std::vector(trace_.laneCount(), eventGap / 2);
    std::vector<Corridor> corridors_;
    std::vector<BySide<double>> edges_; ///< How far along each band is taken.
    std::vector<double> corridorEdges_;
    double end_ = 0;
};

} // namespace

LayoutPtr layOut(AnalysisPtr analysis, Clocks clocks, const LayoutOptions& options) {
    const TimeAxis* base = options.base;
    auto layout = std::make_shared<Layout>();
    layout->projection.direction = analysis->trace().preamble().notation.direction;
    layout->analysis = std::move(analysis);
    layout->clocks = std::move(clocks);
    const Execution& execution = layout->analysis->execution();
    layout->sieve = Sieve(execution, options.filter);
    const AxisStyle style = execution.trace().preamble().notation.axis;
    const auto events = execution.timeline().events();
    if (base != nullptr && (style == AxisStyle::Elastic || events.empty() ||
                            base->at(execution.timeline().time(events.front())).enter >= 0)) {
        LayoutBuilder(*layout, options).build(*base, style);
    } else if (style == AxisStyle::ToScale) {
        // A little longer than the labels need, so that most can stay beside their events.
        Layout elastic = *layout;
        LayoutBuilder(elastic, options).build(TimeAxis::natural(execution), AxisStyle::Elastic);
        LayoutBuilder(*layout, options)
            .build(TimeAxis::uniform(execution, std::max(elastic.bounds.to.along - 120, 480.0)), style);
    } else {
        LayoutBuilder(*layout, options).build(TimeAxis::natural(execution), style);
    }
    layout->legend = paragraphOf(describeRules(*layout->analysis) + describeClocks(*layout->analysis, layout->clocks) +
                                 describe(*layout->analysis, layout->sieve.filter()));
    const Scene legend = legendOf(*layout, Theme::light());
    layout->legendHeight = legend.items.empty() ? 0 : Layout::legendGap + legend.bounds().height();
    return layout;
}

} // namespace lightcone
