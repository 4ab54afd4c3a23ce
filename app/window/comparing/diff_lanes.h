#pragma once

#include "diagram/scene/scene.h"
#include "window/comparing/diff_rows.h"

namespace lightcone {

/// Where the two runs' processes are drawn. One that both have takes the same place and colour on either side.
class DiffLanes {
public:
    DiffLanes() = default;
    explicit DiffLanes(const RunDiff& compared);

    [[nodiscard]] std::size_t count() const { return pairs_.size(); }
    /// That run's lane at the place, if it has one.
    [[nodiscard]] std::optional<std::size_t> laneAt(diff::Side side, std::size_t place) const;
    [[nodiscard]] std::size_t placeOf(diff::Side side, std::size_t lane) const { return places_[side][lane]; }
    /// The middle of the place, in a column of that width.
    [[nodiscard]] double across(std::size_t place, double width) const;
    /// As in the second run's own window.
    [[nodiscard]] QColor colourAt(std::size_t place, const Theme& theme) const;

private:
    std::vector<diff::LanePair> pairs_;
    diff::Both<std::vector<std::size_t>> places_;
    std::vector<ProcessId> hosts_; ///< Whose colour each place has.
};

/// The part of a table's column of lanes that is in view.
struct LanesInView {
    diff::Side side = diff::Side::First;
    QRectF rect;
    int firstLine = 0; ///< At the top of that.
    double lineHeight = 1;
    int currentLine = -1;
};

/// One run as a diagram in which time runs down, an event a line.
Scene sceneOf(const DiffRows& rows, const DiffLanes& lanes, const LanesInView& view, const Theme& theme);

} // namespace lightcone
