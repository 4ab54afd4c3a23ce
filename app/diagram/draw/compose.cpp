#include "diagram/draw/compose.h"

#include "analysis/message_kinds.h"
#include "diagram/draw/canvas.h"
#include "diagram/draw/host_colours.h"
#include "diagram/draw/styles.h"
#include "diagram/scene/prose.h"

namespace lightcone {
namespace {

/// At the end of the diagram that the processes' names do not cover.
void drawLegend(const Canvas& canvas, Scene& scene) {
    if (canvas.layout.legendHeight > 0) {
        const Scene legend = legendOf(canvas.layout, canvas.theme);
        const QRectF frame = framing(canvas.layout, canvas.projection());
        const bool above = canvas.projection().direction == TimeDirection::Up;
        // It stays in view, as the names do.
        const double namesEnd = canvas.isPart && !canvas.layout.lanes.empty()
                                    ? plateRect(canvas.layout, 0, canvas.viewport).right() + 14
                                    : 0;
        const QPointF corner(canvas.projection().horizontal() ? std::max(namesEnd, 0.0) : frame.left(),
                             above ? frame.top() : frame.bottom() - canvas.layout.legendHeight + Layout::legendGap);
        scene.addFitted(legend, {corner, legend.bounds().size()});
    }
}

/// Its words stand in a table, so it has none but the hosts' names and what a walkthrough or a cut adds.
Scene composeRows(const Canvas& canvas) {
    Scene words;
    Scene scene;
    addRowBands(scene, canvas.layout, canvas.staging.highlight, canvas.theme, canvas.viewport);
    drawCones(canvas, scene);
    if (!canvas.isOverview()) {
        drawTags(canvas, words);
    }
    drawTrail(canvas, scene);
    drawHostLanes(canvas, scene);
    drawBars(canvas, scene);
    drawKeptCuts(canvas, words, scene);
    drawCut(canvas, words, scene);
    drawSpotlight(canvas, scene);
    drawBypasses(canvas, words, scene);
    drawArrows(canvas, words, scene);
    drawEvents(canvas, scene);
    drawFindings(canvas, scene);
    drawLosses(canvas, words, scene);
    std::ranges::move(words.items, std::back_inserter(scene.items));
    drawHostPlates(canvas, scene);
    return scene;
}

Scene composeOn(const Canvas& canvas) {
    if (canvas.layout.rows() != nullptr) {
        return composeRows(canvas);
    }
    Scene words;
    Scene scene;
    canvas.drawPart(scene, ScenePart::Kind::Cones, 0, [&] { drawCones(canvas, scene); });
    drawRuler(canvas, words, scene);
    if (!canvas.isOverview()) {
        drawLabels(canvas, words);
        tagLosses(canvas, words);
        tagFindings(canvas, words);
        drawTags(canvas, words);
    }
    drawTrail(canvas, scene);
    drawLanes(canvas, scene);
    drawBars(canvas, scene);
    drawSpans(canvas, scene);
    drawPartitions(canvas, words, scene);
    drawKeptCuts(canvas, words, scene);
    drawCut(canvas, words, scene);
    drawSpotlight(canvas, scene);
    drawBypasses(canvas, words, scene);
    drawArrows(canvas, words, scene);
    drawEvents(canvas, scene);
    drawFindings(canvas, scene);
    drawLosses(canvas, words, scene);
    std::ranges::move(words.items, std::back_inserter(scene.items));
    canvas.drawPart(scene, ScenePart::Kind::Legend, 0, [&] { drawLegend(canvas, scene); });
    canvas.drawPart(scene, ScenePart::Kind::Names, 0, [&] { drawPlates(canvas, scene); });
    return scene;
}

Canvas wholeCanvas(const Layout& layout, const Staging& staging, const Theme& theme) {
    const Viewport whole{.rect = framing(layout, layout.projection), .projection = layout.projection};
    return {.layout = layout,
            .staging = staging,
            .theme = theme,
            .viewport = whole,
            .visible = layout.projection.unmap(whole.rect),
            .laneEnd = layout.bounds.to.along};
}

} // namespace

QColor Canvas::inkOf(EventId event) const {
    return layout.rows() != nullptr ? colourOf(analysis().trace().processOf(event), theme) : theme.ink;
}

std::span<const EventId> Canvas::eventsInView(std::size_t lane) const {
    const std::vector<double>& lanes = layout.lanes;
    const auto next = std::ranges::upper_bound(lanes, lanes[lane]);
    const double before = lanes[lane] > 0 ? lanes[lane - 1] : layout.bounds.from.across;
    const double after = next != lanes.end() ? *next : layout.bounds.to.across;
    if (after < visible.from.across || before > visible.to.across) {
        return {};
    }
    return layout.eventsBetween(lane, visible.from.along - layout.reach, visible.to.along + layout.reach);
}

QRectF framing(const Layout& layout, const Projection& projection) {
    if (layout.rows() != nullptr) {
        return projection.map(layout.bounds);
    }
    const double above = projection.direction == TimeDirection::Up ? layout.legendHeight : 0;
    return projection.map(layout.bounds).adjusted(0, -captionRow - above, 0, captionRow + layout.legendHeight - above);
}

Scene legendOf(const Layout& layout, const Theme& theme) {
    const double room =
        layout.projection.horizontal() ? layout.bounds.to.along : layout.projection.map(layout.bounds).width();
    Scene scene;
    const double width = std::clamp(room, 300.0, 760.0);
    const double top = styles::addLegend(scene, layout.analysis->get<MessageKinds>().used(), width, theme);
    if (!layout.legend.isEmpty()) {
        Prose(scene, theme, {0, top}, width).add(layout.legend, 13.5, theme.muted);
    }
    return scene;
}

Scene compose(const Layout& layout, const Staging& staging, const Theme& theme) {
    return composeOn(wholeCanvas(layout, staging, theme));
}

PartedScene composeInParts(const Layout& layout, const Staging& staging, const Theme& theme) {
    PartedScene parted;
    Canvas canvas = wholeCanvas(layout, staging, theme);
    canvas.parts = &parted.parts;
    parted.scene = composeOn(canvas);
    return parted;
}

Scene compose(const Layout& layout, const Staging& staging, const Theme& theme, const Viewport& viewport) {
    constexpr double edgeInPixels = 24;
    const Area visible = viewport.projection.unmap(viewport.rect);
    const double edge = edgeInPixels / (viewport.zoom * viewport.projection.squeeze);
    return composeOn({.layout = layout,
                      .staging = staging,
                      .theme = theme,
                      .viewport = viewport,
                      .visible = visible,
                      .laneEnd = std::max(layout.bounds.to.along, visible.to.along - edge),
                      .isScreen = true,
                      .isPart = true});
}

Scene composePart(const Layout& layout, const Staging& staging, const Theme& theme, const Viewport& viewport) {
    return composeOn({.layout = layout,
                      .staging = staging,
                      .theme = theme,
                      .viewport = viewport,
                      .visible = viewport.projection.unmap(viewport.rect),
                      .laneEnd = layout.bounds.to.along,
                      .isPart = true});
}

} // namespace lightcone
