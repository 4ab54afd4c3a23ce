#pragma once

#include "analysis/clocks/clock_column.h"
#include "diagram/layout/filter.h"
#include "diagram/layout/projection.h"
#include "diagram/layout/rows.h"
#include "diagram/layout/time_axis.h"

#include <QPolygonF>

#include <variant>

namespace lightcone {

/// The side of a lane towards the first process, or towards the last.
enum class Side : std::uint8_t { Near, Far };

/// Compact lanes lie closer, so that type can be larger.
enum class Density : std::uint8_t { Roomy, Compact };

/// A diagram with its labels, or for a log a row for each event, whose words stand in a table beside it.
enum class Arrangement : std::uint8_t { Diagram, Rows };

/// An event's name or its stamps. The name stands on the stamps, and both are as wide as the wider.
struct Block {
    static constexpr double gap = 12; ///< To the next one along its band.

    float offset = 0; ///< From the event to the block's start, along the lane.
    float shift = 0;  ///< The same across.
    float length = 0;
    float depth = 0;
};

struct EventPlace {
    double along = 0;
    Block caption;
    Block stamps;
};

/// Where each event stands: as it was placed, or in its row, which takes no memory.
class EventPlaces {
public:
    EventPlaces() = default;
    explicit EventPlaces(Rows rows) : rows_(std::move(rows)) {}

    [[nodiscard]] const Rows* rows() const { return rows_ ? &*rows_ : nullptr; }
    EventPlace operator[](EventId event) const {
        return rows_ ? EventPlace{.along = Rows::alongOf(rows_->rowOf(event))} : placed_[event];
    }
    /// These three are for placing events, which rows do not need.
    EventPlace& operator[](EventId event) { return placed_[event]; }
    [[nodiscard]] std::size_t size() const { return placed_.size(); }
    void resize(std::size_t size) { placed_.resize(size); }

private:
    Table<EventId, EventPlace> placed_;
    std::optional<Rows> rows_;
};

/// One delivery of a message, or its loss.
struct Arrow {
    MessageId message;
    EventId sender;
    EventId receiver; ///< None if it is lost.
    Point from;
    Point to;
    double turn = 0; ///< For a message to its own sender, how far across it swings.
    double rest = 1; ///< How far along it the message waits in a walkthrough, where its tag has room.

    [[nodiscard]] bool loops() const { return from.across == to.across; }
    /// From 0 at the sender to 1 at the end.
    [[nodiscard]] Point at(double fraction) const;
    [[nodiscard]] QPolygonF path(const Projection& projection, double upTo = 1) const;
};

struct MessageLabel {
    Arrow arrow; ///< The one of the message's that it stands by.
    Area area;
    Point anchor;          ///< On its arrow.
    bool isAdrift = false; ///< Crowded away from its arrow, so it needs a leader line.
};

/// Words that the author has added to the figure.
struct Annotation {
    enum class Kind : std::uint8_t { Bar, Aside, Cut };

    Kind kind = Kind::Aside;
    EventId event;
    std::size_t index = 0; ///< Among the bars, asides or cuts of the event's look.
    Area area;
    Point anchor;
    bool hasLeader = false;
};

/// A label that its author can pin: an event's name and stamps, one of its asides, or a message's label.
struct PlacedLabel {
    std::variant<EventId, MessageId> owner;
    std::optional<std::size_t> aside; ///< Which of the event's.
    Area area;
    Point origin; ///< What a `Pin` is measured from.
};

/// Where everything in a diagram stands. Lanes start at 0 along, and the first lies at 0 across.
struct Layout {
    static constexpr double bandInset = 13;
    static constexpr double legendGap = 6;
    static constexpr double longestUnled = 27; ///< An event's label that is further from it has a leader.
    static constexpr double usualWidthInEms = 16;

    AnalysisPtr analysis;
    Clocks clocks;
    Sieve sieve;
    Projection projection;
    /// Give it to the next layout, and an edit moves only what it must.
    std::shared_ptr<const TimeAxis> axis;
    std::vector<double> lanes;     ///< Across. A hidden one lies on the shown one before it.
    Extent plate;                  ///< Of a process's name.
    EventPlaces events;            ///< A hidden one lies on the shown one before it.
    std::vector<Arrow> arrows;     ///< By where they start.
    std::vector<double> arrowEnds; ///< The furthest that any arrow up to each one reaches.
    std::vector<MessageLabel> messageLabels;
    std::vector<Annotation> annotations;
    double widthInEms = usualWidthInEms; ///< Longer labels are wrapped.
    double reach = 0;                    ///< No block extends further than this along from its event.
    Area bounds;
    std::optional<double> ruler; ///< Across, in a diagram that is to scale.
    QString legend;              ///< The rules that are not the default ones.
    double legendHeight = 0;

    /// Null unless it is arranged in rows.
    [[nodiscard]] const Rows* rows() const { return events.rows(); }
    [[nodiscard]] Arrangement arrangement() const {
        return rows() != nullptr ? Arrangement::Rows : Arrangement::Diagram;
    }
    [[nodiscard]] Point centre(EventId event) const {
        return {.along = events[event].along, .across = lanes[analysis->order().lane(event)]};
    }
    [[nodiscard]] Area areaOf(EventId event, const Block& block) const;
    /// The event's name and stamps together.
    [[nodiscard]] Area labelOf(EventId event) const;
    [[nodiscard]] Extent labelExtent(EventId event) const;
    /// `corner` is measured from the event.
    void moveLabel(EventId event, Point corner);
    /// From a lost write to the one that beat it.
    [[nodiscard]] Arrow pointerOf(const Casualty& casualty) const;
    /// Those that reach into that stretch.
    [[nodiscard]] std::vector<PlacedLabel> labelsNear(double from, double to) const;
    [[nodiscard]] Area plateOf(std::size_t lane) const;
    /// How many of the lane's events stand before that point.
    [[nodiscard]] std::size_t positionAt(std::size_t lane, double along) const;
    /// The shown events of a lane between two points along it.
    [[nodiscard]] std::span<const EventId> eventsBetween(std::size_t lane, double from, double to) const;
    /// All the arrows that reach into that stretch, and some others.
    [[nodiscard]] std::span<const Arrow> arrowsNear(double from, double to) const;
    /// Among the shown ones. There must be a lane.
    [[nodiscard]] std::size_t nearestLane(double across) const;
};

using LayoutPtr = std::shared_ptr<const Layout>;

struct LayoutOptions {
    /// Its spacing is kept, and stretched where labels need room. Null for a natural one.
    const TimeAxis* base = nullptr;
    Density density = Density::Roomy;
    Filter filter;
    /// A layout of the same analysis and clocks in the same language, whose labels need not be measured again.
    const Layout* measured = nullptr;
    /// Width over height of the framed figure, to come as near to as its labels allow.
    std::optional<double> aspect;
    /// Labels make do with the room that they have, as in a frame that the next one replaces.
    bool isFleeting = false;
    /// Rows heed only the filter.
    Arrangement arrangement = Arrangement::Diagram;
};

LayoutPtr layOut(const AnalysisPtr& analysis, const Clocks& clocks, const LayoutOptions& options = {});

} // namespace lightcone
