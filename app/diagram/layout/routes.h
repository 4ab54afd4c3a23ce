#pragma once

#include "diagram/layout/layout.h"

#include <array>

namespace lightcone {

template <class Value>
struct BySide {
    std::array<Value, 2> values{};

    Value& operator[](Side side) { return values[std::to_underlying(side)]; }
    const Value& operator[](Side side) const { return values[std::to_underlying(side)]; }
};

/// Which arrows leave and reach an event on one side of its lane.
struct Traffic {
    bool leaves = false;
    bool arrives = false;

    [[nodiscard]] int count() const { return static_cast<int>(leaves) + static_cast<int>(arrives); }
};

/// How a message is drawn, if it is.
struct Route {
    bool isShown = false;
    std::uint16_t target = 0; ///< The lane of its first receiver, or the one it was heading for, or else its own.
    std::uint16_t corridor = 0;
    Extent label; ///< Empty if it has none.
};

/// The way that each message takes among the shown lanes. A corridor runs before each of them, and one after the last.
class Routes {
public:
    /// Of the layout it needs the analysis, the clocks, the sieve and the projection.
    explicit Routes(const Layout& layout);

    const Route& operator[](MessageId message) const { return routes_[message]; }
    /// A shown lane's place among them.
    [[nodiscard]] std::size_t row(std::size_t lane) const { return rows_[lane]; }
    /// Where its events' labels usually stand: outside if it is an outer lane, where no arrow runs.
    [[nodiscard]] Side labelSide(std::size_t lane) const {
        return rows_[lane] > 0 && rows_[lane] + 1 == sieve_->lanes().size() ? Side::Far : Side::Near;
    }
    [[nodiscard]] std::size_t corridorBeside(std::size_t beside, std::size_t towards) const;
    [[nodiscard]] BySide<Traffic> trafficAt(EventId event) const;
    [[nodiscard]] double deepestLabel() const { return deepestLabel_; }

private:
    [[nodiscard]] Side sideTowards(std::size_t lane, std::size_t target) const;
    [[nodiscard]] Route routeOf(const Trace& trace, MessageId message) const;

    const CausalOrder* order_;
    const Sieve* sieve_;
    std::vector<std::size_t> rows_;
    Table<MessageId, Route> routes_;
    double deepestLabel_ = 0;
};

} // namespace lightcone
