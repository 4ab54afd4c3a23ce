#include "diagram/layout/berths.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace lightcone::berths {
namespace {

/// The area that lies `gap` from a point in a direction, which has length 1, and faces it with a side or a corner.
Area facing(Point point, Point direction, double gap, Extent extent) {
    const double along = std::clamp(3 * direction.along, -1.0, 1.0) * extent.along / 2;
    const double across = std::clamp(3 * direction.across, -1.0, 1.0) * extent.across / 2;
    const double depth =
        (std::abs(direction.along) * extent.along / 2) + (std::abs(direction.across) * extent.across / 2);
    const double further = gap + depth - (along * direction.along) - (across * direction.across);
    return Area::around({.along = point.along + along + (further * direction.along),
                         .across = point.across + across + (further * direction.across)},
                        extent);
}

Point directionOf(Point from, Point to) {
    const double length = distance(from, to);
    return length > 0 ? Point{.along = (to.along - from.along) / length, .across = (to.across - from.across) / length}
                      : Point{.along = 1};
}

/// On both sides of a line that passes the berth's anchor with that heading.
void addFlanks(std::vector<Berth>& berths, Berth berth, Point heading, double gap, Extent extent) {
    for (const double sign : {1.0, -1.0}) {
        berth.area =
            facing(berth.anchor, {.along = sign * heading.across, .across = -sign * heading.along}, gap, extent);
        berths.push_back(berth);
        berth.cost += 1.5;
    }
}

std::vector<Berth> cheapestFirst(std::vector<Berth> berths) {
    std::ranges::stable_sort(berths, {}, &Berth::cost);
    return berths;
}

} // namespace

std::vector<Berth> besideEvent(Point centre, Extent extent, Side usual) {
    struct Step {
        double share = 0; ///< Of half the label's length.
        double further = 0;
        double lift = 0;
        bool changesSide = false;
        double cost = 0;
    };
    static const std::vector<Step> steps = [] {
        constexpr std::array shifts{Step{},
                                    Step{.share = 0.4, .cost = 2},
                                    Step{.share = 0.75, .cost = 3},
                                    Step{.share = 1, .further = 2, .cost = 4},
                                    Step{.share = 1, .further = 11, .cost = 8},
                                    Step{.share = 1, .further = 21, .cost = 24},
                                    Step{.lift = 11, .cost = 26},
                                    Step{.share = 0.6, .lift = 11, .cost = 28},
                                    Step{.share = 1, .further = 4, .lift = 11, .cost = 30}};
        std::vector<Step> all;
        for (const bool changesSide : {false, true}) {
            for (Step step : shifts) {
                step.changesSide = changesSide;
                step.cost += changesSide ? 14 : 0;
                all.push_back(step);
                if (step.share > 0) {
                    step.share = -step.share;
                    step.further = -step.further;
                    all.push_back(step);
                }
            }
        }
        std::ranges::stable_sort(all, {}, &Step::cost);
        return all;
    }();
    std::vector<Berth> berths;
    berths.reserve(steps.size());
    for (const Step& step : steps) {
        const double out = Layout::bandInset + step.lift + (extent.across / 2);
        berths.push_back(
            {.area = Area::around({.along = centre.along + (step.share * extent.along / 2) + step.further,
                                   .across = centre.across + ((usual == Side::Near) != step.changesSide ? -out : out)},
                                  extent),
             .anchor = centre,
             .cost = step.cost});
    }
    return berths;
}

std::vector<Berth> besideArrows(std::span<const Arrow> arrows, Extent extent) {
    constexpr std::size_t mostArrows = 4;
    constexpr double gap = 5.5;
    std::vector<Berth> berths;
    for (double extra = 0; const Arrow& arrow : arrows.first(std::min(arrows.size(), mostArrows))) {
        const int stops = static_cast<int>(std::clamp(distance(arrow.from, arrow.to) / 26, 4.0, 11.0));
        for (int stop = -stops; stop <= stops; ++stop) {
            const double fraction = 0.5 + (0.42 * stop / stops);
            addFlanks(berths,
                      {.anchor = arrow.at(fraction), .cost = extra + (18.0 * std::abs(stop) / stops), .arrow = &arrow},
                      directionOf(arrow.at(fraction - 0.01), arrow.at(fraction + 0.01)), gap, extent);
        }
        if (!arrow.receiver) {
            berths.push_back({.area = facing(arrow.to, {.along = 1}, 10, extent), .anchor = arrow.to, .arrow = &arrow});
        }
        extra += 1;
    }
    return cheapestFirst(std::move(berths));
}

std::vector<Berth> besideLine(Point from, Point to, double thickness, double fraction, Extent extent) {
    constexpr int stops = 12;
    std::vector<Berth> berths;
    for (int stop = 0; stop <= stops; ++stop) {
        const double share = static_cast<double>(stop) / stops;
        addFlanks(berths,
                  {.anchor = {.along = std::lerp(from.along, to.along, share),
                              .across = std::lerp(from.across, to.across, share)},
                   .cost = 30 * std::abs(share - fraction)},
                  directionOf(to, from), (thickness / 2) + 5, extent);
    }
    return cheapestFirst(std::move(berths));
}

std::vector<Berth> onLeaders(std::span<const Point> anchors, double shortest, Extent extent, const Arrow* arrow) {
    static const std::array directions = [] {
        std::array<Point, 16> all;
        for (double angle = 0; Point & direction : all) {
            direction = {.along = std::cos(angle), .across = -std::sin(angle)};
            angle += 2 * std::numbers::pi / all.size();
        }
        return all;
    }();
    constexpr std::array lengths{0.0, 12.0, 28.0, 48.0, 74.0, 108.0, 150.0};
    std::vector<Berth> berths;
    berths.reserve(lengths.size() * anchors.size() * directions.size());
    for (const double longer : lengths) {
        for (double extra = 0; const Point anchor : anchors) {
            for (const Point direction : directions) {
                berths.push_back({.area = facing(anchor, direction, shortest + longer, extent),
                                  .anchor = anchor,
                                  .hasLeader = true,
                                  .cost = penalty::leader + (0.8 * longer) + extra,
                                  .arrow = arrow});
            }
            extra += 1;
        }
    }
    return berths;
}

} // namespace lightcone::berths
