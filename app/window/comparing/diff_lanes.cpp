#include "window/comparing/diff_lanes.h"

#include "diagram/draw/host_colours.h"
#include "diagram/draw/shapes.h"

#include <algorithm>
#include <cmath>

namespace lightcone {
namespace {

class DiffLaneDrawer {
public:
    DiffLaneDrawer(const DiffRows& rows, const DiffLanes& lanes, const LanesInView& view, const Theme& theme)
        : rows_(rows), lanes_(lanes), view_(view), theme_(theme), alignment_(rows.compared()->alignment()),
          order_(rows.compared()->run(view.side).order()),
          endLine_(
              std::min(rows.lineCount(), view.firstLine + 1 + static_cast<int>(view.rect.height() / view.lineHeight))),
          radius_(std::clamp(view.rect.width() / static_cast<double>(lanes.count()) / 2, 2.0, view.lineHeight / 5)) {}

    Scene draw() {
        drawLines();
        for (int line = std::max(view_.firstLine - longestArrow, 0);
             line < std::min(endLine_ + longestArrow, rows_.lineCount()); ++line) {
            if (const EventId event = rows_.eventsAt(line)[view_.side]) {
                drawTraffic(event);
            }
        }
        for (int line = view_.firstLine; line < endLine_; ++line) {
            if (const EventId event = rows_.eventsAt(line)[view_.side]) {
                drawEvent(event);
            }
        }
        return std::move(scene_);
    }

private:
    /// In lines. A longer one would lie along the lanes, so only its two ends are drawn.
    static constexpr int longestArrow = 24;

    [[nodiscard]] double xOf(std::size_t place) const {
        return view_.rect.left() + lanes_.across(place, view_.rect.width());
    }
    [[nodiscard]] double topOf(int line) const {
        return view_.rect.top() + ((line - view_.firstLine) * view_.lineHeight);
    }
    [[nodiscard]] int lineOf(EventId event) const { return rows_.lineOf(alignment_.rowOf[view_.side][event]); }
    [[nodiscard]] std::size_t placeOf(EventId event) const { return lanes_.placeOf(view_.side, order_.lane(event)); }
    [[nodiscard]] QPointF pointOf(EventId event) const {
        return {xOf(placeOf(event)), topOf(lineOf(event)) + (view_.lineHeight / 2)};
    }

    void drawLines() {
        // Lanes closer than two pixels would be one block of colour.
        const auto stride =
            static_cast<std::size_t>(std::ceil(2.0 * static_cast<double>(lanes_.count()) / view_.rect.width()));
        for (std::size_t place = 0; place < lanes_.count(); place += stride) {
            if (lanes_.laneAt(view_.side, place)) {
                scene_.add(Path{.points = QList<QPointF>{{xOf(place), view_.rect.top()}, {xOf(place), topOf(endLine_)}},
                                .stroke = {.colour = faded(DiffLanes::colourAt(place, theme_), 0.35), .width = 1.5}});
            }
        }
    }

    /// Arrows that start at it, and those that reach it from a fold or from afar.
    void drawTraffic(EventId event) {
        for (const MessageId message : order_.sends(event)) {
            for (const EventId receiver : order_.receivers(message)) {
                drawArrow(event, receiver, event);
            }
            if (order_.receivers(message).empty()) {
                drawLoss(event);
            }
        }
        for (const MessageId message : order_.receives(event)) {
            const EventId sender = order_.sender(message);
            if (isFar(sender, event)) {
                drawArrow(sender, event, event);
            }
        }
    }

    [[nodiscard]] bool isFar(EventId sender, EventId receiver) const {
        return lineOf(receiver) - lineOf(sender) > longestArrow || rows_.isFold(lineOf(sender)) ||
               rows_.isFold(lineOf(receiver));
    }

    [[nodiscard]] Stroke strokeOf(EventId sender, EventId receiver) const {
        const bool isCurrent = lineOf(sender) == view_.currentLine || lineOf(receiver) == view_.currentLine;
        const QColor shared = isCurrent ? theme_.ink : theme_.lane;
        return {.colour =
                    rows_.compared()->sharesArrow(view_.side, sender, receiver) ? shared : colourOf(view_.side, theme_),
                .width = isCurrent ? 2 : 1.2};
    }

    void drawArrow(EventId sender, EventId receiver, EventId near) {
        QLineF shaft(pointOf(sender), pointOf(receiver));
        Stroke stroke = strokeOf(sender, receiver);
        if (isFar(sender, receiver)) {
            const double drop = view_.lineHeight * 0.6;
            shaft = near == sender ? QLineF(shaft.p1(), {shaft.x2(), shaft.y1() + drop})
                                   : QLineF({shaft.x1(), shaft.y2() - drop}, shaft.p2());
            stroke.dashed = true;
        }
        shaft.setLength(shaft.length() - radius_ - 1);
        scene_.add(Path{.points = QList{shaft.p1(), shaft.p2()}, .stroke = stroke});
        scene_.add(shapes::arrowhead(shaft, stroke.colour, 7));
    }

    void drawLoss(EventId sender) {
        const double reach = view_.lineHeight / 2;
        const QPointF start = pointOf(sender);
        const QPointF end = start + QPointF(start.x() < view_.rect.center().x() ? reach : -reach, reach);
        const Stroke stroke{.colour = theme_.muted, .width = 1.2};
        scene_.add(Path{.points = QList{start, end}, .stroke = stroke});
        for (const QPointF arm : {QPointF(4, 0), QPointF(0, 4)}) {
            scene_.add(Path{.points = QList{end - arm, end + arm}, .stroke = stroke});
        }
    }

    void drawEvent(EventId event) {
        if (alignment_.isAlone(view_.side, event)) {
            scene_.add(Box::circle(pointOf(event), radius_ + 3, {.colour = colourOf(view_.side, theme_), .width = 1.6},
                                   theme_.paper));
        }
        scene_.add(Box::circle(pointOf(event), radius_, {}, DiffLanes::colourAt(placeOf(event), theme_)));
    }

    const DiffRows& rows_;
    const DiffLanes& lanes_;
    const LanesInView& view_;
    const Theme& theme_;
    const diff::Alignment& alignment_;
    const CausalOrder& order_;
    int endLine_;
    double radius_;
    Scene scene_;
};

} // namespace

DiffLanes::DiffLanes(const diff::Alignment& alignment) : pairs_(alignment.lanes) {
    for (const diff::Side side : diff::sides) {
        places_[side].resize(count());
        for (std::size_t place = 0; place < count(); ++place) {
            if (const std::optional<std::size_t> lane = laneAt(side, place)) {
                places_[side][*lane] = place;
            }
        }
    }
}

std::optional<std::size_t> DiffLanes::laneAt(diff::Side side, std::size_t place) const {
    return side == diff::Side::First ? pairs_[place].first : pairs_[place].second;
}

double DiffLanes::across(std::size_t place, double width) const {
    constexpr double margin = 6;
    return margin + ((static_cast<double>(place) + 0.5) * (width - (2 * margin)) / static_cast<double>(count()));
}

QColor DiffLanes::colourAt(std::size_t place, const Theme& theme) {
    return colourOf(ProcessId(place), theme);
}

Scene sceneOf(const DiffRows& rows, const DiffLanes& lanes, const LanesInView& view, const Theme& theme) {
    return rows.lineCount() > 0 && view.rect.width() > 0 ? DiffLaneDrawer(rows, lanes, view, theme).draw() : Scene();
}

} // namespace lightcone
