#include "export/figure/excerpt.h"

#include "diagram/draw/compose.h"
#include "export/export_faults.h"

namespace lightcone {

namespace {

constexpr double longest = 15'000; // An image at the default scale, and a PDF's page, can be a little longer.

} // namespace

bool isDrawnWhole(const Layout& layout) {
    return layout.bounds.to.along <= longest;
}

Excerpt excerptOf(const Layout& layout, const Staging& staging, const Theme& theme, const Figure& look,
                  std::pair<double, double> wanted) {
    if (isDrawnWhole(layout)) {
        return {.figure = Figure::cropped(compose(layout, staging, theme), look.background, look.title, look.scale)};
    }
    Area area = layout.projection.unmap(framing(layout, layout.projection));
    area.from.along = std::clamp(wanted.first, area.from.along - 12, layout.bounds.to.along - 400);
    area.to.along = std::clamp(wanted.second, area.from.along + 400, area.from.along + longest);
    Excerpt excerpt{.figure = look};
    excerpt.figure.frame = layout.projection.map(area);
    excerpt.figure.scene =
        composePart(layout, staging, theme, {.rect = excerpt.figure.frame, .projection = layout.projection});

    excerpt.figure.scene.dropOutside(excerpt.figure.frame);
    const Timeline& timeline = layout.analysis->timeline();
    const auto nameAt = [&](double along, std::ptrdiff_t back) {
        const auto next = std::ranges::lower_bound(timeline.events(), layout.axis->timeAt(along), {},
                                                   [&](EventId event) { return timeline.time(event); });
        return layout.analysis->nameOf(timeline.events()[std::clamp<std::ptrdiff_t>(
            next - timeline.events().begin() - back, 0, std::ssize(timeline.events()) - 1)]);
    };
    excerpt.warning = {.cause =
                           faults::PartOfFigure{.first = nameAt(area.from.along, 0), .last = nameAt(area.to.along, 1)}};
    return excerpt;
}

} // namespace lightcone
