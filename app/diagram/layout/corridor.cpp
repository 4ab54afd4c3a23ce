#include "diagram/layout/corridor.h"

#include <algorithm>
#include <array>

namespace lightcone {
namespace {

constexpr double labelGap = 7;

/// The stretch along the lanes that an arrow covers while it is between two depths.
std::pair<double, double> sweptBy(const Arrow& arrow, double from, double to) {
    if (arrow.loops()) {
        return {arrow.at(0.5).along, arrow.at(0.5).along};
    }
    const double slope = (arrow.to.along - arrow.from.along) / (arrow.to.across - arrow.from.across);
    const auto alongAt = [&](double across) {
        return std::clamp(arrow.from.along + ((across - arrow.from.across) * slope), arrow.from.along, arrow.to.along);
    };
    const double crossRoom = arrow.receiver ? 0 : 5;
    const double first = alongAt(from);
    const double second = alongAt(to);
    return {std::min(first, second), std::max(first, second) + crossRoom};
}

/// The labels placed so far in one corridor.
class Occupancy {
public:
    [[nodiscard]] double end() const { return ends_.empty() ? 0 : ends_.back(); }

    [[nodiscard]] bool isFree(Area area) const {
        constexpr std::size_t mostCompared = 24; // In a deeper crowd, give up and keep the time linear.
        area.from.along -= labelGap;
        area.to.along += labelGap;
        for (std::size_t count = areas_.size(); count > 0 && ends_[count - 1] > area.from.along; --count) {
            if (areas_[count - 1].meets(area) || areas_.size() - count >= mostCompared) {
                return false;
            }
        }
        return area.from.along >= 0;
    }

    void add(const Area& area) {
        ends_.push_back(std::max(end(), area.to.along));
        areas_.push_back(area);
    }

private:
    std::vector<Area> areas_;
    std::vector<double> ends_; ///< The furthest that any label up to this one reaches.
};

std::array<Area, 6> placesFor(const Corridor& corridor, const Corridor::Request& request) {
    const auto& [arrow, extent] = request;
    const bool fromNear = arrow.from.across < corridor.from;
    const double nearRow = corridor.from;
    const double farRow = corridor.to - extent.across;
    const double middleRow = (nearRow + farRow) / 2;
    const double firstRow = fromNear ? nearRow : farRow;
    const double lastRow = fromNear ? farRow : nearRow;
    // A loop reaches a little way into the corridor, and its label sits on top of it.
    const double loopRow = std::clamp(fromNear ? arrow.turn + 3 : arrow.turn - 3 - extent.across, nearRow, farRow);
    const std::array rows{arrow.loops() ? loopRow : middleRow, arrow.loops() ? lastRow : firstRow, lastRow};
    std::array<Area, 6> places;
    for (std::size_t index = 0; const double row : rows) {
        const auto [first, last] = sweptBy(arrow, row, row + extent.across);
        const double after = arrow.loops() ? last - (extent.along / 2) : last + labelGap;
        places.at(index++) = Area::at({.along = after, .across = row}, extent);
        places.at(index++) = Area::at({.along = first - labelGap - extent.along, .across = row}, extent);
    }
    return places;
}

} // namespace

void Corridor::placeLabels(std::vector<MessageLabel>& labels) const {
    constexpr std::size_t neighbours = 2;
    Occupancy occupancy;
    for (std::size_t index = 0; index < requests.size(); ++index) {
        const Request& request = requests[index];
        const auto nearby = std::span(requests)
                                .first(std::min(requests.size(), index + neighbours + 1))
                                .subspan(index - std::min(index, neighbours));
        const auto isFree = [&](const Area& area) { return occupancy.isFree(area); };
        // A label is taken for the nearest arrow's, so no other may run through it or between the two.
        const auto isClear = [&](const Area& area) {
            const double row = (area.from.across + area.to.across) / 2;
            const double own = sweptBy(request.arrow, row, row).first;
            return isFree(area) && std::ranges::none_of(nearby, [&](const Request& other) {
                       const double along = sweptBy(other.arrow, row, row).first;
                       return &other != &request && along > std::min(own, area.from.along) - 6 &&
                              along < std::max(own, area.to.along) + 6;
                   });
        };
        const std::array places = placesFor(*this, request);
        const auto* place = std::ranges::find_if(places, isClear);
        place = place != places.end() ? place : std::ranges::find_if(places, isFree);

        MessageLabel label{.arrow = request.arrow,
                           .anchor = {.along = sweptBy(request.arrow, middle(), middle()).first, .across = middle()},
                           .isAdrift = place == places.end()};
        label.area = label.isAdrift ? Area::at({.along = std::max(occupancy.end() + labelGap, places[0].from.along),
                                                .across = places[0].from.across},
                                               request.extent)
                                    : *place;
        if (label.isAdrift) {
            // Its leader runs along the labels' edge, so that it strikes none out on its way.
            const double edge = label.area.to.across;
            label.anchor = {.along = sweptBy(request.arrow, edge, edge).first, .across = edge};
        }
        occupancy.add(label.area);
        labels.push_back(label);
    }
}

} // namespace lightcone
