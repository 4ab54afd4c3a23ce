#include "diagram/shot/shot.h"

#include "diagram/draw/shapes.h"

#include <algorithm>
#include <cmath>

namespace lightcone {
namespace {

constexpr double smallestShot = 0.5;
constexpr double shotMargin = 10;
/// How much larger than the least the type is made, when that costs only spare room.
constexpr double comfort = 1.3;

/// The smallest area around all that it is given.
class Hull {
public:
    void add(const Area& area) {
        const Area was = area_.value_or(area);
        area_ = {
            .from = {.along = std::min(was.from.along, area.from.along),
                     .across = std::min(was.from.across, area.from.across)},
            .to = {.along = std::max(was.to.along, area.to.along), .across = std::max(was.to.across, area.to.across)}};
    }
    void add(Point point) {
        constexpr double mark = 16;
        add(Area::at({.along = point.along - mark, .across = point.across - mark},
                     {.along = 2 * mark, .across = 2 * mark}));
    }
    void add(const Layout& layout, EventId event) {
        add(layout.centre(event));
        for (const Block& block : {layout.events[event].caption, layout.events[event].stamps}) {
            add(layout.areaOf(event, block));
        }
    }
    /// The start of the first lane if it was given nothing.
    [[nodiscard]] Area area() const { return area_.value_or(Area()); }

private:
    std::optional<Area> area_;
};

Area wholeOf(const Layout& layout) {
    return layout.projection.unmap(framing(layout, layout.projection).adjusted(0, 0, 0, 1));
}

/// The names stay at the edge, over whatever has scrolled there.
double namesOf(const Layout& layout) {
    return layout.plate.along + 16;
}

double zoomAcross(const Layout& layout, const Slide& slide) {
    const Area whole = wholeOf(layout);
    return layout.projection.extentOf(slide.size).across / (whole.to.across - whole.from.across);
}

double zoomAlong(const Layout& layout, const Slide& slide, double length) {
    return layout.projection.extentOf(slide.size).along / (length + (2 * shotMargin));
}

double zoomForWhole(const Layout& layout, const Slide& slide) {
    const Area whole = wholeOf(layout);
    return std::min(zoomAcross(layout, slide), zoomAlong(layout, slide, whole.to.along - whole.from.along));
}

double zoomForLegend(const Layout& layout, const Slide& slide) {
    const double indent = layout.projection.horizontal() ? namesOf(layout) + shotMargin : 0;
    return slide.size.width() / (indent + legendOf(layout, Theme::light()).bounds().width() + shotMargin);
}

/// The tags on messages find their places only as they are drawn, so they are the words that the staging adds.
void addTags(const Layout& layout, const Staging& staging, Hull& hull) {
    constexpr double furthestTag = 700;
    Area near = wholeOf(layout);
    near.from.along = hull.area().from.along - furthestTag;
    near.to.along = hull.area().to.along + furthestTag;
    const Viewport part{.rect = layout.projection.map(near), .projection = layout.projection};
    Staging tagged{.playhead = staging.playhead, .early = staging.early, .cut = staging.cut};
    if (tagged.playhead) {
        tagged.playhead->progress = 1;
    }
    const std::vector<QRectF> bare = composePart(layout, {}, Theme::light(), part).wordRects();
    for (const QRectF& rect : composePart(layout, tagged, Theme::light(), part).wordRects()) {
        if (std::ranges::find(bare, rect) == bare.end()) {
            hull.add(layout.projection.unmap(rect.adjusted(-6, 0, 6, 0)));
        }
    }
}

/// Those in flight, those that cross the cut, and the labels of those between events that are mentioned.
void addMessages(const Layout& layout, const Staging& staging, const Mentions& mentions, Hull& hull) {
    const Analysis& analysis = *layout.analysis;
    const auto isPlayed = [&](EventId event) {
        return !staging.playhead || analysis.timeline().rank(event) < staging.playhead->played;
    };
    const auto isInside = [&](EventId event) { return event && staging.cut->contains(analysis.order(), event); };
    for (const Arrow& arrow : layout.arrows) {
        const bool isFlying = arrow.receiver && !isPlayed(arrow.receiver);
        if (isPlayed(arrow.sender) &&
            (isFlying || (staging.cut && isInside(arrow.sender) != isInside(arrow.receiver)))) {
            hull.add(arrow.at(arrow.rest));
        }
    }
    for (const MessageLabel& label : layout.messageLabels) {
        const Arrow& arrow = label.arrow;
        const auto receivers = analysis.order().receivers(arrow.message);
        const auto isMentioned = [&](EventId event) { return mentions.contains(event); };
        if (isMentioned(arrow.sender) && (receivers.empty() || std::ranges::any_of(receivers, isMentioned))) {
            hull.add(label.area);
        }
    }
}

Hull subjectOf(const Layout& layout, const Staging& staging, Mentions mentions) {
    mentions.insert(staging.highlight.picked.begin(), staging.highlight.picked.end());
    mentions.insert(staging.early.begin(), staging.early.end());
    Hull hull;
    if (staging.cut) {
        std::ranges::copy(staging.cut->frontier(layout.analysis->trace()), std::inserter(mentions, mentions.end()));
        for (const std::size_t lane : layout.sieve.lanes()) {
            hull.add(cutPoint(layout, *staging.cut, lane));
        }
    }
    for (const EventId event : mentions) {
        hull.add(layout, event);
    }
    addMessages(layout, staging, mentions, hull);
    return hull;
}

double zoomFor(const Layout& layout, const Slide& slide, const Area& subject) {
    return zoomAlong(layout, slide, namesOf(layout) + subject.to.along - subject.from.along);
}

/// What must be in view. Where no legible size holds it all, that is the last event alone.
Area neededIn(const Layout& layout, const Staging& staging, const Mentions& mentions, const Slide& slide) {
    Hull hull = subjectOf(layout, staging, mentions);
    if (zoomFor(layout, slide, hull.area()) >= smallestShot) {
        addTags(layout, staging, hull);
        return hull.area();
    }
    Hull last;
    if (staging.playhead && staging.playhead->played > 0) {
        last.add(layout, layout.analysis->timeline().events()[staging.playhead->played - 1]);
    }
    return last.area();
}

TimeAxis shortened(const TimeAxis& axis, const Timeline& timeline, double factor) {
    constexpr double roomForBreak = 72; // Or the sign that much time is left out would go.
    std::vector<TimeAxis::Knot> knots;
    double from = 0;
    double along = 0;
    for (const EventId event : timeline.events()) {
        if (const Millis time = timeline.time(event); knots.empty() || knots.back().time != time) {
            const double to = axis.at(time).enter;
            along += std::max((to - from) * factor, axis.breaks(from + 1, to).empty() ? 0 : roomForBreak);
            knots.push_back({.time = time, .enter = along, .leave = along});
            from = to;
        }
    }
    return {std::move(knots), axis.scale() * factor};
}

/// How often an arrow runs through an event on its way, and so seems to stop there.
int grazesIn(const Layout& layout) {
    constexpr double clearance = 16;
    int grazes = 0;
    for (const Arrow& arrow : layout.arrows) {
        const QPolygonF path = arrow.path(layout.projection);
        for (const EventId event : layout.analysis->timeline().events()) {
            const bool isEnd = event == arrow.sender || event == arrow.receiver;
            grazes += !isEnd && shapes::distance(layout.projection.map(layout.centre(event)), path) < clearance ? 1 : 0;
        }
    }
    return grazes;
}

/// `ahead` is how much to show beyond what is needed, where there is a choice.
Viewport shotAround(const Area& needed, double ahead, const Layout& layout, const Staging& staging,
                    const Slide& slide) {
    constexpr double largest = 3;
    Area whole = wholeOf(layout);
    whole.to.along = std::max(whole.to.along, needed.to.along);
    double zoom = zoomAlong(layout, slide, whole.to.along - whole.from.along);
    if (staging.playhead) {
        zoom = std::max(zoom, std::min(slide.leastType / smallestType, zoomFor(layout, slide, needed)));
    }
    zoom = std::clamp(std::min({zoom, zoomAcross(layout, slide), zoomForLegend(layout, slide)}), smallestShot, largest);

    const Extent room = layout.projection.extentOf(slide.size / zoom);
    const double earliest = needed.to.along + shotMargin - room.along;
    const double latest = needed.from.along - shotMargin - namesOf(layout);
    const double first = whole.from.along - shotMargin;
    const double last = whole.to.along + shotMargin - room.along;
    const double start = earliest <= first ? first : std::max(earliest, std::min({earliest + ahead, latest, last}));
    // Where there are too many lanes to show, those that matter are in the middle.
    const double spare = room.across - (whole.to.across - whole.from.across);
    const double across = spare >= 0 ? whole.from.across - (spare / 2)
                                     : std::clamp((needed.from.across + needed.to.across - room.across) / 2,
                                                  whole.from.across, whole.from.across - spare);
    return {.rect = layout.projection.map(Area::at({.along = start, .across = across}, room)),
            .projection = layout.projection,
            .zoom = zoom};
}

} // namespace

double leastTypeOn(QSizeF screen) {
    return std::floor(std::min(screen.height(), screen.width() * 3 / 4) / 54);
}

double legibleHeightOf(const Layout& layout, double leastType) {
    return layout.projection.horizontal() ? layout.projection.map(wholeOf(layout)).height() * leastType / smallestType
                                          : 0;
}

std::optional<TimeAxis> spacingFor(const Layout& layout, const Slide& slide) {
    constexpr std::size_t mostEvents = 200;
    const Analysis& analysis = *layout.analysis;
    const std::size_t count = analysis.timeline().events().size();
    if (count == 0 || count > mostEvents || analysis.trace().preamble().notation.axis == AxisStyle::ToScale) {
        return std::nullopt;
    }
    const TimeAxis natural = TimeAxis::natural(analysis.execution());
    const double legible = slide.leastType / smallestType;
    std::optional<TimeAxis> spacing;
    // Legible first, then unmistakable, then large; and of equals, the closest to true proportion.
    std::tuple<double, int, double> best;
    for (const double factor : {1.0, 0.85, 0.7, 0.55, 0.4, 0.2}) {
        TimeAxis axis = shortened(natural, analysis.timeline(), factor);
        const LayoutPtr tried = layOut(layout.analysis, layout.clocks, {.base = &axis, .density = Density::Compact});
        const double zoom = zoomForWhole(*tried, slide);
        const std::tuple merit(std::min(zoom, legible), -grazesIn(*tried), std::min(zoom, comfort * legible));
        if (merit > best) {
            best = merit;
            spacing = std::move(axis);
        }
    }
    return spacing;
}

Viewport shotOf(const Layout& layout, const Staging& staging, const Mentions& mentions, const Slide& slide) {
    return shotAround(neededIn(layout, staging, mentions, slide), 60, layout, staging, slide);
}

Viewport steadyShotOf(const Layout& layout, const Staging& staging, const Mentions& mentions, const Slide& slide,
                      const std::optional<Viewport>& before) {
    const Area needed = neededIn(layout, staging, mentions, slide);
    const double ahead = 0.6 * layout.projection.extentOf(slide.size).along * smallestType / slide.leastType;
    const Viewport fresh = shotAround(needed, ahead, layout, staging, slide);
    if (!before || before->zoom * comfort < fresh.zoom) {
        return fresh;
    }
    Area clear = layout.projection.unmap(before->rect);
    clear.from.along += namesOf(layout);
    return layout.projection.map(clear).contains(layout.projection.map(needed)) ? *before : fresh;
}

} // namespace lightcone
