#include "export/figure/step_figures.h"

#include "analysis/teaching/steps.h"
#include "base/tr.h"
#include "diagram/scene/prose.h"
#include "export/export_faults.h"

#include <lightcone/causality/edits.h>

namespace lightcone {

Staging stagingAt(const Analysis& analysis, const Step& step) {
    Staging staging{.playhead = Playhead{.played = step.played},
                    .spotlight = step.isFirstSight ? step.event : EventId()};
    if (step.remark != nullptr) {
        const Remark& remark = *step.remark;
        staging.highlight =
            step.asks() ? Highlight{.picked = remark.compared} : Highlight::of(analysis, remark.compared);
        staging.cut = remark.cut.empty() ? std::nullopt : std::optional(Cut::through(analysis.order(), remark.cut));
        staging.judgesCut = !step.asks();
    }
    return staging;
}

LayoutPtr layoutAt(const LayoutPtr& layout, const Step& step, Density density) {
    const std::optional<Ticks> ticks = step.remark != nullptr ? step.remark->ticks : std::nullopt;
    return ticks ? layOut(analyse(withTicks(layout->analysis->execution(), *ticks)), layout->clocks,
                          {.base = layout->axis.get(), .density = density})
                 : layout;
}

void addNarration(Prose& prose, const Narration& said, std::size_t index, std::size_t steps, const Theme& theme) {
    prose.add(fill("%1 / %2", index + 1, steps), 12, theme.muted);
    prose.add(said.headline, 17, theme.ink, typeface::Weight::Bold);
    prose.add(said.details.join('\n'), 15, theme.ink);
    prose.skip(4);
    prose.add(said.remark, 17, theme.ink);
}

Fallible<std::vector<Figure>> stepFigures(const LayoutPtr& layout, const Theme& theme, const Figure& look) {
    constexpr double narrowest = 560;
    const auto& steps = layout->analysis->get<Steps>();
    if (steps.size() > mostExportedSteps) {
        return std::unexpected(Fault{.cause = faults::TooManySteps{.steps = steps.size(), .limit = mostExportedSteps}});
    }
    std::vector<Figure> figures(steps.size(), look);
    std::vector<Narration> narrations;
    QRectF drawn = framing(*layout, layout->projection);
    for (std::size_t index = 0; index < steps.size(); ++index) {
        const Step step = steps[index];
        const LayoutPtr shown = layoutAt(layout, step);
        figures[index].scene = compose(*shown, stagingAt(*shown->analysis, step), theme);
        narrations.push_back(narrate(*shown->analysis, step, layout->clocks));
        drawn |= figures[index].scene.bounds();
    }

    QRectF frame = drawn;
    for (std::size_t index = 0; index < figures.size(); ++index) {
        Scene& scene = figures[index].scene;
        Prose prose(scene, theme, drawn.bottomLeft() + QPointF(0, 8), std::max(drawn.width(), narrowest));
        addNarration(prose, narrations[index], index, figures.size(), theme);
        frame |= scene.bounds();
    }
    for (Figure& figure : figures) {
        figure.frame = frame.adjusted(-16, -12, 16, 16).toAlignedRect();
    }
    return figures;
}

} // namespace lightcone
