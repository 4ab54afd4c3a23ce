#include "export/slides/storyboard.h"

#include "export/export_faults.h"
#include "export/figure/excerpt.h"
#include "export/figure/fitting.h"
#include "export/figure/step_figures.h"
#include "export/slides/cropping.h"

namespace lightcone {
namespace {

/// Once a diagram has to be shown in parts, its type may as well be this much larger than the least.
constexpr double typeOfParts = 1.4;
constexpr double takeMargin = 6;

QRectF withTakeMargin(const QRectF& rect) {
    return rect.adjusted(-takeMargin, -takeMargin, takeMargin, takeMargin);
}

double legibleZoomIn(const Venue& venue) {
    return venue.slide.leastType / smallestType;
}

double zoomToHold(QSizeF size, const Venue& venue) {
    const QSizeF room = venue.slide.size;
    return std::min({room.width() / size.width(), room.height() / size.height(), venue.isFilled ? 2.0 : 1.0});
}

QRectF frameOfWhole(const Layout& layout) {
    return withTakeMargin(framing(layout, layout.projection));
}

/// The largest at which all the lanes are in view.
double zoomForLanes(const Layout& layout, const Venue& venue) {
    return layout.projection.extentOf(venue.slide.size).across /
           layout.projection.extentOf(frameOfWhole(layout).size()).across;
}

/// It is legible whole, or parts would be no larger.
bool isBestWhole(const Layout& layout, const Venue& venue) {
    return zoomToHold(frameOfWhole(layout).size(), venue) * 1.01 >=
           std::min(legibleZoomIn(venue), zoomForLanes(layout, venue));
}

Fit fitOf(const Venue& venue) {
    return {.aspect = venue.slide.size.width() / venue.slide.size.height()};
}

struct Arranged {
    LayoutPtr layout;
    Density density = Density::Roomy;
};

Arranged arrangedFor(const ExportJob& job, const Venue& venue) {
    const LayoutPtr usual = job.layout ? job.layout : layOut(job.analysis, job.clocks);
    if (!isDrawnWhole(*usual)) {
        return {.layout = usual};
    }
    const auto sizeOf = [](const LayoutPtr& tried) { return frameOfWhole(*tried).size(); };
    const LayoutPtr roomy = venue.isFilled ? fitted(*usual, fitOf(venue), sizeOf) : usual;
    if (zoomToHold(sizeOf(roomy), venue) >= std::min(1.0, typeOfParts * legibleZoomIn(venue))) {
        return {.layout = roomy};
    }
    const std::optional<TimeAxis> spacing = spacingFor(*usual, venue.slide);
    const LayoutPtr compact =
        layOut(usual->analysis, usual->clocks,
               {.base = spacing ? &*spacing : nullptr, .density = Density::Compact, .filter = usual->sieve.filter()});
    const bool isLarger = zoomToHold(sizeOf(compact), venue) > zoomToHold(sizeOf(roomy), venue);
    return isLarger || !isBestWhole(*roomy, venue) ? Arranged{.layout = compact, .density = Density::Compact}
                                                   : Arranged{.layout = roomy};
}

/// In one frame that holds them all, so that nothing jumps.
void frameTogether(std::span<Take> takes, const Theme& theme, const Venue& venue) {
    QRectF drawn;
    for (const Take& take : takes) {
        drawn |= framing(*take.layout, take.layout->projection) | compose(*take.layout, take.staging, theme).bounds();
        if (venue.showsMotion && take.staging.playhead) {
            const Playhead landing{.played = take.staging.playhead->played, .progress = 0.99 * Playhead::arrival};
            drawn |= compose(*take.layout, {.playhead = landing}, theme).bounds();
        }
    }
    const QRectF frame = withTakeMargin(drawn);
    for (Take& take : takes) {
        take.view = {.rect = frame, .projection = take.layout->projection, .zoom = zoomToHold(frame.size(), venue)};
    }
}

void followSteps(std::span<Take> takes, const Venue& venue) {
    const Layout& layout = *takes.front().layout;
    Slide slide{.size = venue.slide.size, .leastType = typeOfParts * venue.slide.leastType};
    if (!venue.isFilled) {
        const double spare = std::max(1.0, zoomForLanes(layout, venue) * smallestType / slide.leastType);
        (layout.projection.horizontal() ? slide.size.rheight() : slide.size.rwidth()) /= spare;
    }
    std::optional<Viewport> before;
    for (Take& take : takes) {
        const Mentions mentions = mentionsOf(*take.layout->analysis, take.step, take.said, take.layout->clocks);
        take.view = steadyShotOf(*take.layout, take.staging, mentions, slide, before);
        take.isPart = true;
        before = take.view;
    }
}

std::vector<Take> partsOf(Take take, const Venue& venue) {
    const Layout& layout = *take.layout;
    const Area whole = layout.projection.unmap(frameOfWhole(layout));
    const double zoom = std::min(typeOfParts * legibleZoomIn(venue), zoomForLanes(layout, venue));
    const double length = std::min(layout.projection.extentOf(venue.slide.size).along / zoom, whole.extent().along);
    // A label that one part has to cut is whole in the next.
    const double overlap = std::min(layout.plate.along + 32 + (2 * layout.reach), length / 2);
    const double travel = whole.extent().along - length;
    const int moves = std::max(1, qCeil(travel / (length - overlap)));
    std::vector<Take> parts;
    take.isPart = true;
    for (int move = 0; move <= moves; ++move) {
        const Area area = Area::at({.along = whole.from.along + (travel * move / moves), .across = whole.from.across},
                                   {.along = length, .across = whole.extent().across});
        take.view = {.rect = layout.projection.map(area), .projection = layout.projection, .zoom = zoom};
        parts.push_back(take);
    }
    return parts;
}

void warnOfTinyType(Exported<std::vector<Take>>& made, const Venue& venue) {
    double zoom = 0;
    for (const Take& take : made.value) {
        zoom = std::max(zoom, take.view.zoom);
    }
    if (zoom < 0.9 * legibleZoomIn(venue)) {
        made.warnings.push_back({.cause = faults::TinyType{.percent = std::max(1, qRound(100 * zoom))}});
    }
}

} // namespace

Scene Take::sceneIn(const QRectF& room, const Theme& theme) const {
    // At its own zoom a view might be an overview, which has no words.
    const Viewport plain{.rect = view.rect, .projection = view.projection};
    const Scene drawn =
        isPart ? croppedTo(view.rect, composePart(*layout, staging, theme, plain)) : compose(*layout, staging, theme);
    const QRectF bounds = drawn.bounds();
    const QRectF place(room.center() + ((bounds.topLeft() - view.rect.center()) * view.zoom),
                       bounds.size() * view.zoom);
    Scene placed;
    placed.addFitted(drawn, place.adjusted(-1, 0, 1, 1), view.zoom);
    return placed;
}

std::vector<Step> stepsToShow(const ExportJob& job) {
    const auto& all = job.analysis->get<Steps>();
    const std::size_t count = job.hasEveryStep ? all.size() : job.analysis->timeline().events().size() + 1;
    if (count > mostExportedSteps) {
        throw FaultError({.cause = faults::TooManySteps{.steps = count, .limit = mostExportedSteps}});
    }
    std::vector<Step> steps;
    for (std::size_t index = 0; index < count; ++index) {
        const Step step = all[job.hasEveryStep ? index : all.indexOf(index)];
        if (job.hasEveryStep) {
            steps.push_back(step);
        } else if (!step.event || !job.layout || job.layout->sieve.passes(step.event)) {
            steps.push_back({.played = step.played, .event = step.event, .isFirstSight = true});
        }
    }
    return steps;
}

Exported<std::vector<Take>> takesOfSteps(const ExportJob& job, std::span<const Step> steps, const Venue& venue) {
    const auto [layout, density] = arrangedFor(asDiagram(job), venue);
    Exported<std::vector<Take>> made;
    for (const Step& step : steps) {
        const LayoutPtr shown = layoutAt(layout, step, density);
        made.value.push_back({.layout = shown,
                              .staging = stagingAt(*shown->analysis, step),
                              .step = step,
                              .said = job.hasEveryStep ? narrate(*shown->analysis, step, shown->clocks) : Narration()});
    }
    if (!job.hasEveryStep) {
        made.value.push_back({.layout = layout,
                              .staging = job.staging,
                              .step = {.played = steps.back().played, .event = steps.back().event}});
        made.value.back().staging.playhead.reset();
        made.value.back().staging.spotlight = {};
    }
    if (isBestWhole(*layout, venue)) {
        frameTogether(made.value, *job.theme, venue);
    } else {
        followSteps(made.value, venue);
    }
    warnOfTinyType(made, venue);
    return made;
}

Exported<std::vector<Take>> takesOfWhole(const ExportJob& job, const Venue& venue) {
    const Fit fit = fitOf(venue);
    ExportJob drawn = asDiagram(job);
    drawn.fit = &fit;
    Exported<std::vector<Take>> made{.value = {{.layout = arrangedFor(drawn, venue).layout, .staging = job.staging}}};
    Take& take = made.value.front();
    const Layout& layout = *take.layout;
    if (!isDrawnWhole(layout)) {
        const Excerpt excerpt = excerptOf(layout, job.staging, *job.theme, {}, partOf(drawn, layout));
        const QRectF frame = excerpt.figure.frame;
        take.view = {.rect = frame, .projection = layout.projection, .zoom = zoomToHold(frame.size(), venue)};
        take.isPart = true;
        if (excerpt.warning) {
            made.warnings.push_back(*excerpt.warning);
        }
    } else if (isBestWhole(layout, venue)) {
        frameTogether(made.value, *job.theme, venue);
    } else {
        made.value = partsOf(take, venue);
    }
    warnOfTinyType(made, venue);
    return made;
}

} // namespace lightcone
