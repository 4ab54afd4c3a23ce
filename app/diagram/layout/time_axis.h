#pragma once

#include <lightcone/causality/execution.h>

namespace lightcone {

/// Where each true time lies along the lanes: straight between its knots, and at a steady scale beyond them.
class TimeAxis {
public:
    /// Events that share a time may still need several columns, so a time covers a stretch.
    struct Knot {
        Millis time = 0;
        double enter = 0;
        double leave = 0;
    };

    /// What else a layout hands to the next, so that an edit leaves the rest of the diagram alone.
    struct Room {
        double widening = 0;         ///< Of each gap between lanes.
        std::vector<Millis> crowded; ///< In order, the times of labels that more room did not help.
        bool isOfRows = false;       ///< Then its spacing is of no use to a diagram.
    };

    Room room;

    /// `knots` rise in time and in place, and there is at least one.
    TimeAxis(std::vector<Knot> knots, double unitsPerMilli) : knots_(std::move(knots)), scale_(unitsPerMilli) {}
    /// In proportion to time, except that gaps too long to show are cut short.
    static TimeAxis natural(const Execution& execution);

    /// In strict proportion to time, with the events spread over that length.
    static TimeAxis uniform(const Execution& execution, double length);

    [[nodiscard]] TimeAxis scaled(double factor) const;
    [[nodiscard]] double scale() const { return scale_; }
    [[nodiscard]] Knot at(Millis time) const;
    /// As `at`, for a caller that asks in rising order and keeps `cursor`, from 0, between calls.
    [[nodiscard]] Knot at(Millis time, std::size_t& cursor) const;
    [[nodiscard]] Millis timeAt(double along) const;
    /// The middle of each gap between those two points that is drawn far shorter than it lasts.
    [[nodiscard]] std::vector<double> breaks(double from, double to) const;

private:
    std::vector<Knot> knots_;
    double scale_;
};

} // namespace lightcone
