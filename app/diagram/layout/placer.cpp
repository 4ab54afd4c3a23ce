#include "diagram/layout/placer.h"

#include "diagram/draw/compose.h"
#include "diagram/layout/berths.h"
#include "diagram/layout/labels.h"

#include <algorithm>

namespace lightcone {
namespace {

/// One label's search for a place.
struct Claimant {
    std::variant<EventId, MessageId, Annotation> owner;
    Extent extent;
    std::vector<Berth> near;    ///< Those that need no leader.
    std::vector<Point> anchors; ///< Where a leader may start.
    double shortestLeader = 20;
    const Arrow* arrow = nullptr;
    Millis early = 0;
    Millis late = 0;
    bool isPinned = false;
    Berth berth;
};

class Placer {
public:
    Placer(Layout& layout, const Routes& routes, Search search)
        : layout_(layout), routes_(routes), trace_(layout.analysis->trace()), order_(layout.analysis->order()),
          search_(search), labels_(layout), obstacles_(0, layout.bounds.to.along) {}

    Outcome run() {
        claimForEvents();
        claimForMessages();
        claimForAnnotations();
        if (claimants_.empty() && search_ == Search::AuthorsOnly) {
            return {};
        }
        addDrawing();
        std::ranges::stable_partition(claimants_, &Claimant::isPinned);
        for (std::size_t index = 0; index < claimants_.size(); ++index) {
            put(index, claimants_[index].isPinned ? claimants_[index].berth : bestFor(claimants_[index]));
        }
        // In a hopeless crowd, stop early and keep the time linear.
        const std::size_t mostWork = obstacles_.work() + 20'000;
        for (std::size_t index = 0; index < claimants_.size() && obstacles_.work() < mostWork; ++index) {
            if (isTroubled(claimants_[index])) {
                repair(index);
            }
        }
        std::vector<Trouble> troubles = search_ == Search::All ? grazedEvents() : std::vector<Trouble>();
        for (const Claimant& claimant : claimants_) {
            std::visit([&](const auto& owner) { record(owner, claimant.berth); }, claimant.owner);
            layout_.bounds = layout_.bounds.united(claimant.berth.area);
            if (isTroubled(claimant)) {
                troubles.push_back({.early = claimant.early, .late = claimant.late, .cost = claimant.berth.cost});
            }
        }
        return {.troubles = std::move(troubles), .work = obstacles_.work()};
    }

private:
    /// After this much, a label takes a leader only to avoid another label.
    static constexpr std::size_t thoroughWork = 250'000;

    static bool isTroubled(const Claimant& claimant) {
        return claimant.berth.cost >= (claimant.near.empty() ? penalty::crossing : penalty::leader);
    }

    [[nodiscard]] Millis timeOf(EventId event) const { return layout_.analysis->timeline().time(event); }

    [[nodiscard]] std::vector<Trouble> grazedEvents() const {
        std::vector<Trouble> troubles;
        for (const std::size_t lane : layout_.sieve.lanes()) {
            for (const EventId event : layout_.sieve.eventsOn(lane)) {
                if (obstacles_.isGrazed(layout_.centre(event))) {
                    troubles.push_back({.early = timeOf(event), .late = timeOf(event) + 1, .cost = penalty::doubt});
                }
            }
        }
        return troubles;
    }

    [[nodiscard]] Claimant claimantAt(EventId event, Extent extent) const {
        return {.owner = event,
                .extent = extent,
                .anchors = {layout_.centre(event)},
                .shortestLeader = Layout::longestUnled + 3,
                .early = timeOf(event),
                .late = timeOf(event) + 1};
    }

    static void pin(Claimant& claimant, Point origin, Pin pin) {
        claimant.isPinned = true;
        claimant.berth = {.area =
                              Area::around({.along = origin.along + pin.along, .across = origin.across + pin.across},
                                           claimant.extent),
                          .anchor = origin,
                          .arrow = claimant.arrow};
        claimant.berth.hasLeader = distance(origin, claimant.berth.area.nearestTo(origin)) > Layout::longestUnled;
    }

    void claimFor(EventId event) {
        Claimant claimant = claimantAt(event, layout_.labelExtent(event));
        if (claimant.extent.along <= 0 || claimant.extent.across <= 0) {
            return;
        }
        if (const std::optional<Pin>& pinned = trace_.look(event).pin) {
            pin(claimant, layout_.centre(event), *pinned);
        } else {
            claimant.near =
                berths::besideEvent(layout_.centre(event), claimant.extent, routes_.labelSide(order_.lane(event)));
        }
        claimants_.push_back(std::move(claimant));
    }

    void claimForEvents() {
        if (search_ == Search::AuthorsOnly) {
            for (const auto& [event, look] : trace_.eventLooks()) {
                if (look.pin && layout_.sieve.passes(event)) {
                    claimFor(event);
                }
            }
            return;
        }
        for (const std::size_t lane : layout_.sieve.lanes()) {
            for (const EventId event : layout_.sieve.eventsOn(lane)) {
                claimFor(event);
            }
        }
    }

    void claimFor(std::span<const Arrow> arrows) {
        const Arrow& first = arrows.front();
        Claimant claimant{.owner = first.message,
                          .extent = routes_[first.message].label,
                          .anchors = {first.at(0.5), first.at(0.3), first.at(0.7)},
                          .arrow = &first,
                          .early = timeOf(first.sender) + 1,
                          .late = timeOf(first.receiver ? first.receiver : first.sender)};
        if (const std::optional<Pin>& pinned = trace_.look(first.message).pin) {
            pin(claimant, first.at(0.5), *pinned);
            // Dragged along its arrow, it still needs no leader.
            for (int step = 1; step < 20; ++step) {
                const Point point = first.at(step / 20.0);
                const auto gapAt = [&](Point at) { return distance(at, claimant.berth.area.nearestTo(at)); };
                claimant.berth.anchor = gapAt(point) < gapAt(claimant.berth.anchor) ? point : claimant.berth.anchor;
                claimant.berth.hasLeader = gapAt(claimant.berth.anchor) > claimant.shortestLeader;
            }
        } else {
            claimant.near = berths::besideArrows(arrows, claimant.extent);
        }
        claimants_.push_back(std::move(claimant));
    }

    void claimForMessages() {
        if (search_ == Search::AuthorsOnly && trace_.messageLooks().empty()) {
            return;
        }
        for (auto first = layout_.arrows.cbegin(); first != layout_.arrows.cend();) {
            const MessageId message = first->message;
            const auto end = std::find_if(first, layout_.arrows.cend(),
                                          [&](const Arrow& arrow) { return arrow.message != message; });
            if (routes_[message].label.along > 0 && (search_ == Search::All || trace_.look(message).pin)) {
                claimFor(std::span(first, end));
            }
            first = end;
        }
    }

    /// Null if it has no words.
    Claimant* claimFor(const Annotation& annotation) {
        const QSizeF size = sizeOf(labels_.of(annotation));
        if (size.isEmpty()) {
            return nullptr;
        }
        Claimant& claimant = claimants_.emplace_back(claimantAt(annotation.event, layout_.projection.extentOf(size)));
        claimant.owner = annotation;
        return &claimant;
    }

    void claimForBar(EventId event, std::size_t index, const Bar& bar) {
        constexpr double thickness = 12;
        if (Claimant* claimant = claimFor({.kind = Annotation::Kind::Bar, .event = event, .index = index})) {
            const Point from = layout_.centre(event);
            const double length = (bar.until ? layout_.events[bar.until].along : layout_.bounds.to.along) - from.along;
            const auto at = [&](double share) {
                return Point{.along = from.along + (share * length), .across = from.across};
            };
            claimant->near = berths::besideLine(at(0.1), at(0.9), thickness, 0.5, claimant->extent);
            claimant->anchors = {at(0.5), at(0.25), at(0.75)};
            claimant->early = timeOf(event) + 1;
            claimant->late = timeOf(bar.until ? bar.until : event);
        }
    }

    /// Returns the points of its line, which runs straight on past the outer lanes.
    std::vector<Point> addCut(const Cut& cut, double cost) {
        constexpr double beyond = 400;
        std::vector<Point> points;
        for (const std::size_t lane : layout_.sieve.lanes()) {
            points.push_back(cutPoint(layout_, cut, lane));
        }
        Point last{.along = points.front().along, .across = points.front().across - beyond};
        for (const Point point : points) {
            obstacles_.addLine(last, point, 3.5, cost);
            last = point;
        }
        obstacles_.addLine(last, {.along = last.along, .across = last.across + beyond}, 3.5, cost);
        return points;
    }

    /// Its name stands at either end of its line.
    void claimForCut(const Annotation& name, const Cut& cut) {
        const std::vector<Point> points = addCut(cut, penalty::doubt);
        if (Claimant* claimant = claimFor(name)) {
            const double least = Layout::bandInset + (claimant->extent.across / 2);
            const auto addEnd = [&](Point end, double edge, double sign) {
                const Point inner{.along = end.along, .across = end.across + (sign * least)};
                const Point outer{.along = end.along, .across = edge + (sign * least)};
                for (Berth berth : berths::besideLine(inner, outer, 2, 0.6, claimant->extent)) {
                    berth.cost += sign > 0 ? 8 : 0;
                    claimant->near.push_back(berth);
                }
            };
            addEnd(points.front(), layout_.bounds.from.across, -1);
            addEnd(points.back(), layout_.bounds.to.across, 1);
            std::ranges::stable_sort(claimant->near, {}, &Berth::cost);
            claimant->anchors = {points.front(), points.back()};
        }
    }

    void claimForAside(EventId event, std::size_t index, const Aside& aside) {
        Claimant* claimant = claimFor({.kind = Annotation::Kind::Aside, .event = event, .index = index});
        if (claimant != nullptr && aside.pin) {
            pin(*claimant, layout_.centre(event), *aside.pin);
            claimant->berth.hasLeader = true;
        }
    }

    void claimForAnnotations() {
        for (const auto& [event, look] : trace_.eventLooks()) {
            for (std::size_t index = 0; index < look.bars.size() && layout_.sieve.passes(event); ++index) {
                claimForBar(event, index, look.bars[index]);
            }
            for (std::size_t index = 0; index < look.asides.size() && layout_.sieve.passes(event); ++index) {
                claimForAside(event, index, look.asides[index]);
            }
        }
        for (const auto& [name, frontier] : keptCuts(trace_)) {
            // A walkthrough shows the name with the last of them, as it does the line.
            const EventId last = std::ranges::max(
                frontier, {}, [this](EventId event) { return layout_.analysis->timeline().rank(event); });
            const std::vector<std::string>& names = trace_.look(last).cuts;
            claimForCut({.kind = Annotation::Kind::Cut,
                         .event = last,
                         .index = static_cast<std::size_t>(std::ranges::find(names, name) - names.begin())},
                        Cut::through(order_, frontier));
        }
    }

    /// What a walkthrough or a clock will draw over the diagram.
    void addOverlays() {
        constexpr double passing = 20; // It is there for a step or two, and breaks for words.
        for (const auto& [event, remarks] : trace_.remarks()) {
            for (const Remark& remark : remarks) {
                if (!remark.cut.empty()) {
                    addCut(Cut::through(order_, remark.cut), passing);
                }
            }
        }
        for (const ClockKind* clock : layout_.clocks) {
            for (const Casualty& casualty : clock->column(*layout_.analysis).casualties()) {
                if (layout_.sieve.passes(casualty.event) && layout_.sieve.passes(casualty.rival)) {
                    obstacles_.addArrow(layout_.pointerOf(casualty));
                }
            }
        }
    }

    /// The labels that keep the places that their bands and corridors gave them.
    void addStandingLabels() {
        std::erase_if(layout_.messageLabels,
                      [this](const MessageLabel& label) { return trace_.look(label.arrow.message).pin.has_value(); });
        for (const MessageLabel& label : layout_.messageLabels) {
            obstacles_.addLabel({.area = label.area});
        }
        for (const std::size_t lane : layout_.sieve.lanes()) {
            for (const EventId event : layout_.sieve.eventsOn(lane)) {
                if (!trace_.look(event).pin) {
                    obstacles_.addLabel({.area = layout_.labelOf(event)});
                }
            }
        }
    }

    void addDrawing() {
        for (const std::size_t lane : layout_.sieve.lanes()) {
            obstacles_.addLine({.across = layout_.lanes[lane]}, {.along = 1e18, .across = layout_.lanes[lane]}, 10,
                               penalty::overlap);
            for (const EventId event : layout_.sieve.eventsOn(lane)) {
                obstacles_.addEvent(layout_.centre(event));
            }
        }
        for (const Arrow& arrow : layout_.arrows) {
            obstacles_.addArrow(arrow);
        }
        if (search_ == Search::All) {
            addOverlays();
        } else {
            addStandingLabels();
        }
    }

    /// Outside the lanes, and as far along as it must be. There is always room there.
    [[nodiscard]] Berth lastResort(const Claimant& claimant) const {
        constexpr int mostTries = 24;
        const Point anchor = claimant.anchors.front();
        const double row = 2 * anchor.across <= layout_.lanes.back() ? -Layout::bandInset - claimant.extent.across
                                                                     : layout_.lanes.back() + Layout::bandInset;
        Berth berth{.anchor = anchor, .hasLeader = true, .arrow = claimant.arrow};
        for (int attempt = 0; attempt <= mostTries; ++attempt) {
            const double along =
                attempt < mostTries ? anchor.along + (32 * (attempt + 1)) : obstacles_.end() + Block::gap;
            berth.area = Area::at({.along = along, .across = row}, claimant.extent);
            if (obstacles_.costOf(berth, penalty::overlap) < penalty::overlap) {
                break;
            }
        }
        berth.cost = 3 * penalty::crossing;
        return berth;
    }

    [[nodiscard]] Berth bestFor(const Claimant& claimant) const {
        Berth best = obstacles_.cheapest(claimant.near, {.cost = penalty::overlap});
        for (const Point anchor : claimant.anchors) {
            if (best.cost > penalty::leader + 10 &&
                (obstacles_.work() < thoroughWork || best.cost >= penalty::overlap)) {
                best = obstacles_.cheapest(
                    berths::onLeaders(std::span(&anchor, 1), claimant.shortestLeader, claimant.extent, claimant.arrow),
                    best);
            }
        }
        return best.cost < penalty::overlap ? best : lastResort(claimant);
    }

    void put(std::size_t index, const Berth& berth) {
        claimants_[index].berth = berth;
        obstacles_.addLabel(berth, index);
    }

    /// The first of `moved` takes the berth and the rest look again, unless that is no better for them all.
    bool trade(const std::vector<std::size_t>& moved, Berth berth) {
        std::vector<Berth> before;
        double gain = 0;
        for (const std::size_t index : moved) {
            before.push_back(claimants_[index].berth);
            gain += before.back().cost;
            obstacles_.removeLabel(index);
        }
        berth.cost = obstacles_.costOf(berth, penalty::overlap);
        for (const std::size_t index : moved) {
            put(index, index == moved.front() ? berth : bestFor(claimants_[index]));
            gain -= claimants_[index].berth.cost;
        }
        const bool isBetter = gain > 1;
        for (std::size_t place = 0; place < moved.size() && !isBetter; ++place) {
            obstacles_.removeLabel(moved[place]);
            put(moved[place], before[place]);
        }
        return isBetter;
    }

    /// Looks for a good berth that only a label or two are in the way of.
    void repair(std::size_t index) {
        constexpr int mostTrades = 6;
        int trades = 0;
        for (const Berth& berth : claimants_[index].near) {
            std::vector<std::size_t> moved{index};
            if (obstacles_.costOf(berth, penalty::leader, &moved) >= penalty::leader || moved.size() > 3 ||
                std::ranges::any_of(moved, [this](std::size_t other) { return claimants_[other].isPinned; })) {
                continue;
            }
            const bool hasGained = trade(moved, berth);
            ++trades;
            if (trades == mostTrades || (hasGained && !isTroubled(claimants_[index]))) {
                return;
            }
        }
    }

    void record(EventId event, const Berth& berth) {
        const Point centre = layout_.centre(event);
        layout_.moveLabel(
            event, {.along = berth.area.from.along - centre.along, .across = berth.area.from.across - centre.across});
        layout_.reach =
            std::max({layout_.reach, centre.along - berth.area.from.along, berth.area.to.along - centre.along});
    }

    void record(MessageId /*message*/, const Berth& berth) {
        layout_.messageLabels.push_back(
            {.arrow = *berth.arrow, .area = berth.area, .anchor = berth.anchor, .isAdrift = berth.hasLeader});
    }

    void record(Annotation annotation, const Berth& berth) {
        annotation.area = berth.area;
        annotation.anchor = berth.anchor;
        annotation.hasLeader = berth.hasLeader;
        layout_.annotations.push_back(annotation);
    }

    Layout& layout_;
    const Routes& routes_;
    const Trace& trace_;
    const CausalOrder& order_;
    Search search_;
    Labels labels_;
    Obstacles obstacles_;
    std::vector<Claimant> claimants_;
};

} // namespace

Outcome placeLabels(Layout& layout, const Routes& routes, Search search) {
    const double start = layout.bounds.from.along;
    Outcome outcome = Placer(layout, routes, search).run();
    layout.bounds.from.along = start; // The names stand there, even if a label is pinned beyond them.
    return outcome;
}

} // namespace lightcone
