#include "window/comparing/diff_lanes.h"

#include "diagram/draw/host_colours.h"
#include "diagram/draw/shapes.h"

#include <algorithm>
#include <cmath>

namespace lightcone {
namespace {

/// A parabola whose middle is that far to one side of the chord.
QPolygonF bowedLine(const QLineF& chord, double bow) {
    const QLineF normal = chord.normalVector().unitVector();
    QPolygonF line;
    for (const double part : {0.0, 0.125, 0.25, 0.375, 0.5, 0.625, 0.75, 1.0}) {
        line << chord.pointAt(part) + (QPointF(normal.dx(), normal.dy()) * 4 * bow * part * (1 - part));
    }
    return line;
}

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
                                .stroke = {.colour = faded(lanes_.colourAt(place, theme_), 0.35), .width = 1.5}});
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

    /// How near the line comes to an event on the lines between those two.
    [[nodiscard]] double clearanceOf(const QPolygonF& line, EventId sender, EventId receiver) const {
        double clearance = view_.rect.width();
        for (int between = lineOf(sender) + 1; between < lineOf(receiver); ++between) {
            if (const EventId event = rows_.eventsAt(between)[view_.side]) {
                clearance = std::min(clearance, shapes::distance(pointOf(event), line));
            }
        }
        return clearance;
    }

    /// It bows round an event in its way, which would seem to pass the message on.
    [[nodiscard]] QPolygonF routeOf(EventId sender, EventId receiver) const {
        const QLineF chord(pointOf(sender), pointOf(receiver));
        QPolygonF best(QList{chord.p1(), chord.p2()});
        double most = clearanceOf(best, sender, receiver);
        for (const double bow : {2.2, -2.2, 3.6, -3.6}) {
            if (most > radius_ + 2) {
                break;
            }
            const QPolygonF bowed = bowedLine(chord, bow * radius_);
            if (const double clearance = clearanceOf(bowed, sender, receiver); clearance > most) {
                most = clearance;
                best = bowed;
            }
        }
        return best;
    }

    [[nodiscard]] QPolygonF stubOf(EventId sender, EventId receiver, EventId near) const {
        const QPointF from = pointOf(sender);
        const QPointF to = pointOf(receiver);
        const double drop = view_.lineHeight * 0.6;
        return near == sender ? QList{from, QPointF(to.x(), from.y() + drop)}
                              : QList{QPointF(from.x(), to.y() - drop), to};
    }

    void drawArrow(EventId sender, EventId receiver, EventId near) {
        Stroke stroke = strokeOf(sender, receiver);
        stroke.dashed = isFar(sender, receiver);
        QPolygonF line = stroke.dashed ? stubOf(sender, receiver, near) : routeOf(sender, receiver);
        const QLineF end(line[line.size() - 2], line.back());
        line.back() = end.pointAt(std::max(1 - ((radius_ + 1) / end.length()), 0.05));
        scene_.add(Path{.points = line, .stroke = stroke});
        scene_.add(shapes::arrowhead({end.p1(), line.back()}, stroke.colour, 7));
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
        scene_.add(Box::circle(pointOf(event), radius_, {}, lanes_.colourAt(placeOf(event), theme_)));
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

DiffLanes::DiffLanes(const RunDiff& compared) : pairs_(compared.alignment().lanes) {
    const Trace& second = compared.run(diff::Side::Second).trace();
    for (std::size_t spare = second.laneCount(); const diff::LanePair& pair : pairs_) {
        hosts_.push_back(pair.second ? second.processes()[*pair.second] : ProcessId(spare));
        spare += pair.second ? 0 : 1;
    }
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

QColor DiffLanes::colourAt(std::size_t place, const Theme& theme) const {
    return colourOf(hosts_[place], theme);
}

Scene sceneOf(const DiffRows& rows, const DiffLanes& lanes, const LanesInView& view, const Theme& theme) {
    return rows.lineCount() > 0 && view.rect.width() > 0 ? DiffLaneDrawer(rows, lanes, view, theme).draw() : Scene();
}

} // namespace lightcone
