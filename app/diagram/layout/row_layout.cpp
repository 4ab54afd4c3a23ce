#include "diagram/layout/row_layout.h"

#include "analysis/course_rules.h"
#include "base/tr.h"
#include "diagram/scene/typeface.h"

#include <algorithm>

namespace lightcone {
namespace {

class RowArranger {
public:
    explicit RowArranger(Layout& layout) : layout_(layout), analysis_(*layout.analysis), rows_(*layout.rows()) {}

    void arrange() {
        placeLanes();
        placeTimes();
        placeArrows();
        const double side = std::max(gap_, layout_.plate.across) / 2;
        layout_.bounds = {.from = {.along = -layout_.plate.along - 8, .across = -side},
                          .to = {.along = std::max(Rows::alongOf(rows_.events().size()), furthest_ + 12),
                                 .across = (layout_.lanes.empty() ? 0 : layout_.lanes.back()) + side}};
    }

private:
    /// The lanes leave most of the width to the table. Names that have no room side by side stand in two tiers.
    void placeLanes() {
        constexpr double usualWidth = 540;
        constexpr double widestGap = 132;
        constexpr double narrowestGap = 30;
        constexpr double padding = 22;
        const std::vector<std::size_t>& shown = layout_.sieve.lanes();
        double widest = 0;
        for (const std::size_t lane : shown) {
            widest =
                std::max(widest, typeface::width(analysis_.laneName(lane), typeface::Weight::Bold, Rows::nameSize));
        }
        widest += padding;
        const double share = std::max(usualWidth / std::max(static_cast<double>(shown.size()), 1.0), narrowestGap);
        gap_ = std::min(share, std::max(widest, widestGap * 0.75));
        const double tiers = widest > gap_ && shown.size() > 2 ? 2 : 1;
        gap_ = tiers > 1 ? std::min(gap_, std::max(widest / 2, widestGap * 0.75)) : gap_;
        layout_.plate = {.along = tiers * Rows::nameHeight, .across = std::min(widest, tiers * gap_) - 4};
        double across = -gap_;
        for (std::size_t lane = 0; lane < analysis_.trace().laneCount(); ++lane) {
            across += layout_.sieve.passesLane(lane) ? gap_ : 0;
            layout_.lanes.push_back(std::max(across, 0.0));
        }
    }

    void placeTimes() {
        std::vector<TimeAxis::Knot> knots;
        for (std::size_t row = 0; const EventId event : rows_.events()) {
            const double along = Rows::alongOf(row++);
            if (const Millis time = analysis_.timeline().time(event); knots.empty() || knots.back().time != time) {
                knots.push_back({.time = time, .enter = along});
            }
            knots.back().leave = along;
        }
        knots.resize(std::max<std::size_t>(knots.size(), 1));
        TimeAxis axis(std::move(knots), Rows::pitch / Timeline::defaultGap);
        axis.room.isOfRows = true;
        layout_.axis = std::make_shared<const TimeAxis>(std::move(axis));
    }

    void add(const Arrow& arrow) {
        furthest_ = std::max(furthest_, arrow.to.along);
        layout_.arrows.push_back(arrow);
        layout_.arrowEnds.push_back(furthest_);
    }

    /// A message that stays on its lane, or heads nowhere, swings towards the inside.
    [[nodiscard]] double swingOf(MessageId message, double across) const {
        const Trace& trace = analysis_.trace();
        const ProcessId heading = trace.heading(message);
        const double target = heading ? layout_.lanes[trace.laneOf(heading)] : across;
        const bool isBack = target == across ? across > 0 && across == layout_.lanes.back() : target < across;
        return across + (gap_ * (isBack ? -0.4 : 0.4));
    }

    void addArrows(MessageId message, EventId sender) {
        const Point from = layout_.centre(sender);
        Arrow arrow{.message = message, .sender = sender, .from = from, .rest = 0.5};
        const auto receivers = analysis_.order().receivers(message);
        if (receivers.empty()) {
            arrow.to = {.along = from.along + Rows::pitch, .across = swingOf(message, from.across)};
            add(arrow);
        }
        for (const EventId receiver : receivers) {
            if (layout_.sieve.passes(receiver)) {
                arrow.receiver = receiver;
                arrow.to = layout_.centre(receiver);
                arrow.turn = arrow.loops() ? swingOf(message, from.across) : 0;
                add(arrow);
            }
        }
    }

    void placeArrows() {
        layout_.arrows.reserve(analysis_.trace().receipts().size() + analysis_.trace().messageIdLimit());
        layout_.arrowEnds.reserve(layout_.arrows.capacity());
        for (const EventId event : rows_.events()) {
            for (const MessageId message : analysis_.order().sends(event)) {
                addArrows(message, event);
            }
        }
    }

    Layout& layout_;
    const Analysis& analysis_;
    const Rows& rows_;
    double gap_ = 0;
    double furthest_ = 0; ///< That any arrow reaches.
};

} // namespace

LayoutPtr layOutInRows(const AnalysisPtr& analysis, const Clocks& clocks, const Filter& filter) {
    auto layout = std::make_shared<Layout>();
    layout->analysis = analysis;
    layout->clocks = clocks;
    layout->sieve = Sieve(*analysis, filter);
    layout->projection.direction = TimeDirection::Down;
    layout->events = EventPlaces(Rows(analysis->execution(), layout->sieve));
    layout->reach = Rows::pitch;
    RowArranger(*layout).arrange();
    for (const ClockKind* clock : clocks) {
        clock->column(*analysis); // Made here, which may be on a worker, and not in the first frame.
    }
    layout->legend = paragraphOf(describeRules(*analysis) + describe(*analysis, layout->sieve.filter()));
    return layout;
}

} // namespace lightcone
