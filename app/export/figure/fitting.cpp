#include "export/figure/fitting.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace lightcone {
namespace {

struct Fitting {
    LayoutPtr layout;
    double width = 0; ///< Of the smallest place of the wanted shape that holds its figure.
};

/// A layout knows nothing of what is drawn round it, so its aim is corrected by how far the figure misses.
Fitting fittingOf(const AnalysisPtr& analysis, const Layout& like, double aspect,
                  const std::function<QSizeF(const LayoutPtr&)>& sizeOf) {
    constexpr int mostTries = 3;
    constexpr double tolerance = 0.02;
    Fitting best;
    double aim = aspect;
    for (int tries = 0; tries < mostTries; ++tries) {
        LayoutPtr layout = layOut(analysis, like.clocks, {.filter = like.sieve.filter(), .aspect = aim});
        const QSizeF size = sizeOf(layout);
        const double width = std::max(size.width(), size.height() * aspect);
        if (best.layout && width > best.width * (1 + tolerance)) {
            break;
        }
        best = {.layout = std::move(layout), .width = width};
        const double miss = aspect * size.height() / size.width();
        if (std::abs(miss - 1) < tolerance) {
            break;
        }
        aim *= miss;
    }
    return best;
}

AnalysisPtr runningDown(const Analysis& analysis) {
    Trace trace = analysis.trace();
    trace.preamble().notation.direction = TimeDirection::Down;
    return analyse(Execution::of(std::move(trace)).value());
}

} // namespace

QRectF Fit::framed(const QRectF& frame) const {
    if (!isSlide) {
        return frame;
    }
    // In these steps both shapes have whole sides, so an image has them to the pixel.
    constexpr double step = 16;
    const double width = step * std::ceil(std::max(frame.width(), frame.height() * aspect) / step);
    const QSizeF size(width, std::round(width / aspect));
    const QSizeF spare = size - frame.size();
    return {frame.topLeft() - QPointF(std::floor(spare.width() / 2), std::floor(spare.height() / 2)), size};
}

std::span<const Fit> fits() {
    using Key = QLatin1String;
    static const std::array all{
        Fit{.key = Key("16:9"), .title = [] { return Tr::tr("A wide slide, 16:9"); }, .aspect = 16.0 / 9},
        Fit{.key = Key("4:3"), .title = [] { return Tr::tr("A slide, 4:3"); }, .aspect = 4.0 / 3},
        Fit{.key = Key("column"), .title = [] { return Tr::tr("A column of text"); }, .aspect = 0.75, .isSlide = false},
    };
    return all;
}

const Fit* findFit(const QString& key) {
    const auto found = std::ranges::find(fits(), key, &Fit::key);
    return found != fits().end() ? &*found : nullptr;
}

LayoutPtr fitted(const Layout& layout, const Fit& fit, const std::function<QSizeF(const LayoutPtr&)>& sizeOf) {
    const Fitting asDrawn = fittingOf(layout.analysis, layout, fit.aspect, sizeOf);
    if (fit.isSlide || !layout.projection.horizontal()) {
        return asDrawn.layout;
    }
    // The author's direction is given up only for clearly larger type.
    constexpr double worthTurning = 1.15;
    const Fitting turned = fittingOf(runningDown(*layout.analysis), layout, fit.aspect, sizeOf);
    return turned.width * worthTurning < asDrawn.width ? turned.layout : asDrawn.layout;
}

} // namespace lightcone
