#pragma once

#include "diagram/layout/layout.h"

namespace lightcone {

/// What is wrong with a place for a label. Anything below `leader` is a matter of taste.
namespace penalty {
inline constexpr double leader = 100;
inline constexpr double doubt = 250; ///< It could be taken for another arrow's or event's.
inline constexpr double crossing = 1000;
inline constexpr double overlap = 100'000;
} // namespace penalty

/// A place that a label could take.
struct Berth {
    Area area;
    Point anchor; ///< On what it belongs to.
    bool hasLeader = false;
    double cost = 0;
    const Arrow* arrow = nullptr; ///< The one that a message's label stands by.
};

/// All that a label should keep clear of, in strips along time so that a question costs only what lies near.
class Obstacles {
public:
    static constexpr std::size_t nobody = std::numeric_limits<std::size_t>::max();

    /// Anything may be added, but it is quickest between `from` and `to` along.
    Obstacles(double from, double to);

    void addArrow(const Arrow& arrow, double upTo = 1);
    void addLine(Point from, Point to, double clearance, double cost);
    void addEvent(Point centre);
    /// Its words and its leader. It can be taken back if it has an owner.
    void addLabel(const Berth& berth, std::size_t owner = nobody);
    void removeLabel(std::size_t owner);

    /// With the berth's own cost. It stops counting at `enough`.
    /// Labels that have owners are looked past if `blockers` is given, and those in the way are listed there.
    [[nodiscard]] double costOf(const Berth& berth, double enough, std::vector<std::size_t>* blockers = nullptr) const;
    /// The cheapest of `berths` and `best`, with its whole cost. They come cheapest first.
    [[nodiscard]] Berth cheapest(std::span<const Berth> berths, Berth best = {.cost = 1e300}) const;
    /// An arrow crosses the event's lane so near to it that it could seem to stop there.
    [[nodiscard]] bool isGrazed(Point centre) const;
    /// How much all the questions so far have cost, in comparisons. Searches are bounded by this and not by the
    /// clock, so that a figure is the same on every machine.
    [[nodiscard]] std::size_t work() const { return work_; }
    /// No label or mark lies beyond this.
    [[nodiscard]] double end() const { return end_; }

private:
    enum class Kind : std::uint8_t { Line, Arrow, Event, Words };
    struct Thing {
        Kind kind = Kind::Line;
        Point from; ///< The ends of a line, or the corners of the rest.
        Point to;
        double clearance = 0;
        double cost = 0;
        MessageId message;
        std::size_t owner = nobody;
        Area box;
        std::size_t firstStrip = 0;
    };
    class Tally;

    void add(Thing thing);
    [[nodiscard]] std::size_t stripAt(double along) const;

    double start_;
    double stripLength_;
    double end_ = 0;
    mutable std::size_t work_ = 0;
    std::vector<Thing> things_;
    std::vector<std::vector<std::uint32_t>> strips_;
    std::vector<std::vector<std::uint32_t>> owned_;
};

} // namespace lightcone
