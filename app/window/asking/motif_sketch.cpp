#include "window/asking/motif_sketch.h"

#include "diagram/draw/shapes.h"
#include "diagram/scene/painter.h"
#include "window/common/appearance.h"
#include "window/common/widgets.h"

#include <QPainter>

namespace lightcone {

MotifSketch::MotifSketch() {
    nameParts(this, [] { return Tr::tr("A picture of the shape"); });
}

void MotifSketch::draw(ask::Motif motif) {
    motif_ = std::move(motif);
    lacksAnswer_ = false;
    depths_.assign(motif_.steps.size(), 0);
    std::ranges::sort(motif_.links, {}, &ask::Motif::Link::to);
    for (const ask::Motif::Link& link : motif_.links) {
        depths_[link.to] = std::max(depths_[link.to], depths_[link.from] + 1);
    }
    setFixedHeight(std::clamp(18 * (std::ranges::max(depths_) + 1), 54, 130));
    update();
}

void MotifSketch::draw(ask::Shape shape) {
    const bool isFan = shape >= ask::Shape::Broadcast;
    ask::Motif motif{.steps = {{.role = isFan ? 1U : 0U}}, .roles = isFan ? 3U : 2U};
    const auto follow = [&](std::size_t role, std::initializer_list<std::size_t> senders) {
        for (const std::size_t sender : senders) {
            motif.links.push_back({.from = sender, .to = motif.steps.size(), .isArrow = true});
        }
        motif.steps.push_back({.role = role});
    };
    if (shape == ask::Shape::Gather) {
        motif.steps = {{.role = 0}, {.role = 2}};
        follow(1, {0, 1});
    } else {
        follow(isFan ? 0 : 1, {0});
    }
    if (shape == ask::Shape::Broadcast || shape == ask::Shape::Round) {
        follow(2, {0});
    }
    if (shape == ask::Shape::Round) {
        follow(1, {1, 2});
    } else if (!isFan) {
        follow(0, {1});
    }
    draw(std::move(motif));
    lacksAnswer_ = shape == ask::Shape::Unanswered;
}

void MotifSketch::paintEvent(QPaintEvent* /*event*/) {
    if (motif_.steps.empty()) {
        return;
    }
    const Theme& theme = currentTheme();
    const auto roles = static_cast<double>(motif_.roles);
    const double pitch = std::min(70.0, width() / roles);
    const auto laneAt = [&](std::size_t role) {
        return (width() / 2.0) + (pitch * (static_cast<double>(role) - ((roles - 1) / 2)));
    };
    const auto pointOf = [&](std::size_t step) {
        return QPointF(laneAt(motif_.steps[step].role),
                       height() * (depths_[step] + 0.5) / (std::ranges::max(depths_) + 1));
    };
    Scene scene;
    for (std::size_t role = 0; role < motif_.roles; ++role) {
        scene.add(Path{.points = QList<QPointF>{QPointF(laneAt(role), 0), QPointF(laneAt(role), height())},
                       .stroke = {.colour = theme.lane, .width = 1.5}});
    }
    const std::size_t shown = motif_.steps.size() - (lacksAnswer_ ? 1 : 0);
    for (const ask::Motif::Link& link : motif_.links) {
        QPolygonF line(QList<QPointF>{pointOf(link.from), pointOf(link.to)});
        if (link.to == shown) {
            line.back() = (line.front() + (line.back() * 2)) / 3;
            scene.add(Path{.points = line, .stroke = {.colour = theme.muted, .dashed = true}});
            shapes::addCross(scene, line.back(), theme.danger);
        } else if (link.isArrow) {
            shapes::shorten(line, 4);
            scene.add(Path{.points = line, .stroke = {.colour = theme.ink, .width = 1.2}});
            scene.add(shapes::arrowhead({line.front(), line.back()}, theme.ink, 8));
        }
    }
    for (std::size_t step = 0; step < shown; ++step) {
        scene.add(Box::circle(pointOf(step), 3.5, {}, theme.ink));
    }
    QPainter painter(this);
    paint(painter, scene);
}

} // namespace lightcone
