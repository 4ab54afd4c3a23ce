#include "base/tr.h"
#include "diagram/draw/canvas.h"
#include "diagram/draw/tag_placer.h"
#include "diagram/layout/labels.h"

#include <cmath>

namespace lightcone {
namespace {

std::vector<Run> cargoOf(const Canvas& canvas, const Arrow& arrow) {
    constexpr std::size_t mostStamps = 3;
    Labels labels(canvas.layout);
    QStringList stamps;
    for (std::size_t row = 0; row < std::min(labels.stampCount(), mostStamps) && !canvas.masks(arrow.sender); ++row) {
        if (canvas.layout.clocks[row]->isCarried) {
            stamps << printable(fromUtf8(labels.stamp(arrow.sender, row).words));
        }
    }
    const typeface::Caption caption = labels.of(arrow.message);
    if (caption.rest.empty() && stamps.isEmpty()) {
        return {};
    }
    return {{.words = caption.rest.empty() ? QString()
                                           : typeface::lines(caption).front().rest + (stamps.isEmpty() ? "" : "  "),
             .colour = canvas.theme.muted},
            {.words = stamps.join("  "), .weight = typeface::Weight::Bold, .colour = canvas.theme.ink}};
}

} // namespace

double Canvas::travelled(const Arrow& arrow) const {
    if (!staging.playhead || staging.showsEarly(arrow.receiver ? arrow.receiver : arrow.sender)) {
        return 1;
    }
    const auto [played, progress] = *staging.playhead;
    const std::size_t sent = analysis().timeline().rank(arrow.sender) + 1;
    const std::size_t received = arrow.receiver ? analysis().timeline().rank(arrow.receiver) + 1 : sent;
    if (sent >= played) {
        return sent > played ? 0 : arrow.rest * std::max(0.0, (progress - Playhead::arrival) / (1 - Playhead::arrival));
    }
    if (received == played) {
        return std::lerp(arrow.rest, 1, std::min(1.0, progress / Playhead::arrival));
    }
    return received < played ? 1 : arrow.rest;
}

Crossing Canvas::crossing(const Arrow& arrow) const {
    if (!staging.cut || !staging.judgesCut) {
        return Crossing::None;
    }
    const bool sent = staging.cut->contains(analysis().order(), arrow.sender);
    const bool received = arrow.receiver && staging.cut->contains(analysis().order(), arrow.receiver);
    if (sent == received) {
        return Crossing::None;
    }
    return sent ? Crossing::InTransit : Crossing::Orphan;
}

bool Canvas::objectsTo(const Arrow& arrow) const {
    return travelled(arrow) == 1 && !masks(arrow.receiver ? arrow.receiver : arrow.sender) &&
           std::ranges::any_of(layout.clocks, [&](const ClockKind* clock) {
               return !clock->column(analysis()).objection(arrow.sender, arrow.receiver).isEmpty();
           });
}

void drawTags(const Canvas& canvas, Scene& words) {
    constexpr int mostTags = 60;
    if (!canvas.staging.playhead && !canvas.staging.cut) {
        return;
    }
    TagPlacer placer(canvas, words);
    int tags = 0;
    for (const Arrow& arrow : canvas.layout.arrowsNear(canvas.visible.from.along, canvas.visible.to.along)) {
        const double travelled = canvas.travelled(arrow);
        const Point rest = arrow.at(arrow.rest);
        const Crossing crossing = canvas.crossing(arrow);
        if (travelled == 0 || (travelled == 1 && crossing == Crossing::None) ||
            !canvas.window().contains(canvas.map(rest)) || (canvas.isScreen && tags >= mostTags)) {
            continue;
        }
        ++tags;
        if (travelled < 1) {
            if (std::vector<Run> cargo = cargoOf(canvas, arrow); !cargo.empty()) {
                placer.addInFlight(arrow, std::move(cargo), canvas.theme.before);
            }
        } else {
            const QColor colour = crossing == Crossing::Orphan ? canvas.theme.danger : canvas.theme.cut;
            placer.addBeside(
                arrow,
                {{.words = crossing == Crossing::Orphan ? Tr::tr("orphan") : Tr::tr("in transit"), .colour = colour}},
                colour);
        }
    }
}

} // namespace lightcone
