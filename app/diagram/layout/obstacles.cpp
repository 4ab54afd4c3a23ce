#include "diagram/layout/obstacles.h"

#include <algorithm>
#include <cmath>

namespace lightcone {
namespace {

constexpr double mostStrips = 2048;
/// Nothing further than this from a label bears on it.
constexpr double earshot = 36;

bool runsThrough(Point from, Point to, const Area& area) {
    if (std::max(from.along, to.along) <= area.from.along || std::min(from.along, to.along) >= area.to.along ||
        std::max(from.across, to.across) <= area.from.across || std::min(from.across, to.across) >= area.to.across) {
        return false;
    }
    const double along = to.along - from.along;
    const double across = to.across - from.across;
    const Point centre = area.centre();
    const Extent extent = area.extent();
    return 2 * std::abs((along * (centre.across - from.across)) - (across * (centre.along - from.along))) <=
           (std::abs(along) * extent.across) + (std::abs(across) * extent.along);
}

double distanceToLine(Point point, Point from, Point to) {
    const double along = to.along - from.along;
    const double across = to.across - from.across;
    const double fraction =
        std::clamp((((point.along - from.along) * along) + ((point.across - from.across) * across)) /
                       std::max((along * along) + (across * across), 1e-9),
                   0.0, 1.0);
    return distance(point, {.along = from.along + (fraction * along), .across = from.across + (fraction * across)});
}

/// How far a line or a point seems from a label: the eye goes by the gap, and somewhat by the label's middle.
double remoteness(const Area& area, Point from, Point to) {
    double gap = std::min(distance(from, area.nearestTo(from)), distance(to, area.nearestTo(to)));
    for (const Point corner : {area.from, area.to, Point{.along = area.from.along, .across = area.to.across},
                               Point{.along = area.to.along, .across = area.from.across}}) {
        gap = std::min(gap, distanceToLine(corner, from, to));
    }
    return gap + (0.4 * distanceToLine(area.centre(), from, to));
}

} // namespace

/// Adds up what one berth costs.
class Obstacles::Tally {
public:
    explicit Tally(const Berth& berth)
        : berth_(berth), foot_(berth.area.nearestTo(berth.anchor)), surroundings_(berth.area.grown(earshot)),
          cost_(berth.cost + (berth.area.from.along < 0 ? penalty::overlap : 0)) {}

    [[nodiscard]] double soFar() const { return cost_; }

    [[nodiscard]] double total() const {
        constexpr double comfort = 30;
        if (berth_.hasLeader || own_ == far) {
            return cost_;
        }
        const double lead = rival_ - own_;
        if (berth_.arrow == nullptr) {
            return cost_ + (lead < 4 ? penalty::doubt : 0);
        }
        return cost_ + (lead < 7 ? penalty::doubt : 0) + (1.8 * std::clamp(comfort - lead, 0.0, comfort));
    }

    [[nodiscard]] double clashWith(const Thing& thing) const {
        const Area kept = berth_.area.grown(thing.clearance);
        if (thing.kind == Kind::Line || thing.kind == Kind::Arrow) {
            return runsThrough(thing.from, thing.to, kept) ? thing.cost : 0;
        }
        return (thing.box.meets(kept) ? thing.cost : 0) +
               (berth_.hasLeader && thing.kind == Kind::Words && runsThrough(berth_.anchor, foot_, thing.box.grown(2))
                    ? penalty::crossing
                    : 0);
    }

    void count(const Thing& thing) {
        constexpr double crowding = 12;
        cost_ += clashWith(thing);
        if (thing.kind == Kind::Words) {
            cost_ += thing.box.meets(berth_.area.grown(10)) ? crowding : 0;
        } else if (thing.kind == Kind::Event) {
            countEvent(thing.box.centre());
        } else if (thing.kind == Kind::Arrow && berth_.arrow != nullptr && !berth_.hasLeader &&
                   runsThrough(thing.from, thing.to, surroundings_)) {
            double& nearest = thing.message == berth_.arrow->message ? own_ : rival_;
            nearest = std::min(nearest, remoteness(berth_.area, thing.from, thing.to));
        }
    }

private:
    static constexpr double far = 1e9;

    void countEvent(Point centre) {
        const bool isOwn = distance(centre, berth_.anchor) < 0.01;
        if (berth_.hasLeader) {
            cost_ += !isOwn && distanceToLine(centre, berth_.anchor, foot_) < 10 ? penalty::doubt : 0;
        } else if (berth_.arrow != nullptr) {
            cost_ += distance(centre, berth_.area.nearestTo(centre)) < 20 ? 10 : 0;
        } else {
            double& nearest = isOwn ? own_ : rival_;
            nearest = std::min(nearest, remoteness(berth_.area, centre, centre));
        }
    }

    const Berth& berth_;
    Point foot_;
    Area surroundings_;
    double cost_;
    double own_ = far;
    double rival_ = far;
};

Obstacles::Obstacles(double from, double to)
    : start_(from), stripLength_(std::max(128.0, (to - from) / mostStrips)),
      strips_(1 + static_cast<std::size_t>(std::max(to - from, 0.0) / stripLength_)) {}

std::size_t Obstacles::stripAt(double along) const {
    return static_cast<std::size_t>(
        std::clamp((along - start_) / stripLength_, 0.0, static_cast<double>(strips_.size() - 1)));
}

void Obstacles::add(Thing thing) {
    thing.box = Area{.from = thing.from, .to = thing.from}.united({.from = thing.to, .to = thing.to});
    thing.firstStrip = stripAt(thing.box.from.along);
    const auto index = static_cast<std::uint32_t>(things_.size());
    for (std::size_t strip = thing.firstStrip, last = stripAt(thing.box.to.along); strip <= last; ++strip) {
        strips_[strip].push_back(index);
    }
    if (thing.owner != nobody) {
        owned_.resize(std::max(owned_.size(), thing.owner + 1));
        owned_[thing.owner].push_back(index);
    }
    if (thing.kind == Kind::Words || thing.kind == Kind::Event) {
        end_ = std::max(end_, thing.box.to.along);
    }
    things_.push_back(thing);
}

void Obstacles::addArrow(const Arrow& arrow, double upTo) {
    const auto addPiece = [&](Point from, Point to, double clearance) {
        add({.kind = Kind::Arrow,
             .from = from,
             .to = to,
             .clearance = clearance,
             .cost = penalty::crossing,
             .message = arrow.message});
    };
    const int pieces = arrow.loops() ? 12 : 1;
    for (int piece = 0; piece < pieces; ++piece) {
        addPiece(arrow.at(upTo * piece / pieces), arrow.at(upTo * (piece + 1) / pieces), 3.5);
    }
    if (!arrow.receiver || upTo < 1) {
        addPiece(arrow.at(upTo), arrow.at(upTo), 7.5); // A cross or a dot.
    }
}

void Obstacles::addLine(Point from, Point to, double clearance, double cost) {
    add({.from = from, .to = to, .clearance = clearance, .cost = cost});
}

void Obstacles::addEvent(Point centre) {
    const Area mark = Area::around(centre, {.along = 24, .across = 24});
    add({.kind = Kind::Event, .from = mark.from, .to = mark.to, .cost = penalty::overlap});
}

void Obstacles::addLabel(const Berth& berth, std::size_t owner) {
    add({.kind = Kind::Words,
         .from = berth.area.from,
         .to = berth.area.to,
         .clearance = 4,
         .cost = penalty::overlap,
         .owner = owner});
    if (berth.hasLeader) {
        add({.from = berth.anchor,
             .to = berth.area.nearestTo(berth.anchor),
             .clearance = 2,
             .cost = penalty::crossing,
             .owner = owner});
    }
}

void Obstacles::removeLabel(std::size_t owner) {
    for (const std::uint32_t index : owned_[owner]) {
        const Thing& thing = things_[index];
        for (std::size_t strip = thing.firstStrip, last = stripAt(thing.box.to.along); strip <= last; ++strip) {
            std::erase(strips_[strip], index);
        }
    }
    owned_[owner].clear();
}

double Obstacles::costOf(const Berth& berth, double enough, std::vector<std::size_t>* blockers) const {
    const Area near = berth.area.united({.from = berth.anchor, .to = berth.anchor}).grown(earshot);
    Tally tally(berth);
    work_ += 2;
    const std::size_t first = stripAt(near.from.along);
    for (std::size_t strip = first, last = stripAt(near.to.along); strip <= last; ++strip) {
        for (const std::uint32_t index : strips_[strip]) {
            const Thing& thing = things_[index];
            if (std::max(thing.firstStrip, first) != strip || !thing.box.meets(near)) {
                continue;
            }
            ++work_;
            if (blockers == nullptr || thing.owner == nobody) {
                tally.count(thing);
            } else if (tally.clashWith(thing) > 0 && std::ranges::count(*blockers, thing.owner) == 0) {
                blockers->push_back(thing.owner);
            }
            if (tally.soFar() >= enough) {
                return tally.soFar();
            }
        }
    }
    return tally.total();
}

bool Obstacles::isGrazed(Point centre) const {
    constexpr double clearance = 13;
    const Area mark = Area{.from = centre, .to = centre}.grown(clearance);
    const auto grazes = [&](std::uint32_t index) {
        const Thing& thing = things_[index];
        return thing.kind == Kind::Arrow && thing.box.meets(mark) &&
               distanceToLine(centre, thing.from, thing.to) < clearance && thing.box.from.across < centre.across &&
               centre.across < thing.box.to.across;
    };
    return std::ranges::any_of(strips_[stripAt(centre.along)], grazes);
}

Berth Obstacles::cheapest(std::span<const Berth> berths, Berth best) const {
    // Sums that differ only by rounding must not decide, or moving a figure along would move its labels.
    constexpr double slight = 1e-3;
    for (const Berth& berth : berths) {
        if (berth.cost >= best.cost) {
            break;
        }
        if (const double cost = costOf(berth, best.cost); cost < best.cost - slight) {
            best = berth;
            best.cost = cost;
        }
    }
    return best;
}

} // namespace lightcone
