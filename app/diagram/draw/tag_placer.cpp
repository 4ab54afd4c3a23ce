#include "diagram/draw/tag_placer.h"

#include "diagram/draw/shapes.h"

namespace lightcone {

void TagPlacer::add(Point rest, Point now, std::vector<Run> runs, const QColor& colour) {
    constexpr int mostTries = 40;
    Words words = Words::at({}, Qt::AlignCenter, 13, std::move(runs));
    const Extent extent = canvas_->projection().extentOf(words.rect.size() + QSizeF(16, 8));
    const auto placeAt = [&](int attempt) {
        const int further = attempt / 2;
        const double distance = (extent.along / 2) + 10 + (further * 12);
        return canvas_->map({.along = rest.along + (attempt % 2 == 0 ? distance : -distance), .across = rest.across});
    };
    const auto patchAt = [&](int attempt) { return words.rect.translated(placeAt(attempt)).adjusted(-8, -4, 8, 4); };
    int attempt = 0;
    while (attempt < mostTries &&
           (canvas_->projection().unmap(patchAt(attempt)).from.along < 0 ||
            std::ranges::any_of(
                taken_, [patch = patchAt(attempt)](const QRectF& rect) { return rect.intersects(patch); }))) {
        ++attempt;
    }
    taken_.push_back(patchAt(attempt));
    words.rect.translate(placeAt(attempt) + canvas_->map(now) - canvas_->map(rest));
    scene_->add(Path{.points = QPolygonF({canvas_->map(now), words.rect.center()}), .stroke = {.colour = colour}});
    shapes::addTag(*scene_, std::move(words), canvas_->theme.tint(colour, 0.08F), colour);
}

} // namespace lightcone
