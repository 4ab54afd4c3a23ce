#include "diagram/draw/error_plot.h"

#include "analysis/clocks/physical_columns.h"
#include "analysis/times.h"

#include <QTransform>

namespace lightcone {
namespace {

constexpr double plotTextSize = 11;

/// Milliseconds since `first` against the error in milliseconds.
QPolygonF errorCurve(const PhysicalStamps& stamps, std::size_t lane, Millis first, Millis last) {
    constexpr Millis samples = 80;
    constexpr std::size_t mostCorners = 200;
    std::vector<Millis> times;
    for (Millis sample = 0; sample <= samples; ++sample) {
        times.push_back(first + ((last - first) * sample / samples));
    }
    const auto eras = stamps.eras(lane);
    for (std::size_t era = 1; era < eras.size(); era += 1 + (eras.size() / mostCorners)) {
        times.insert(times.end(), {std::max(eras[era].from - 1, first), eras[era].from});
    }
    std::ranges::sort(times);
    QPolygonF curve;
    for (const Millis time : times) {
        curve << QPointF(static_cast<double>(time - first), static_cast<double>(stamps.wallAt(lane, time) - time));
    }
    return curve;
}

/// Beside the ends of their lines, the stressed one first, and none on top of another.
void addCurveNames(const Analysis& analysis, const std::vector<QPolygonF>& curves, std::size_t stressed,
                   const Theme& theme, Scene& scene) {
    constexpr qsizetype longest = 6;
    std::vector<QRectF> taken;
    for (std::size_t turn = 0; turn < curves.size(); ++turn) {
        const std::size_t lane = (stressed + turn) % curves.size();
        const QString name = analysis.laneName(lane);
        Words words = Words::at(curves[lane].back() + QPointF(5, 0), Qt::AlignLeft, plotTextSize,
                                {{.words = name.size() > longest ? name.first(longest - 1) + "…" : name,
                                  .weight = typeface::Weight::Bold,
                                  .colour = turn == 0 ? theme.before : theme.muted}});
        if (std::ranges::none_of(taken, [&](const QRectF& rect) { return rect.intersects(words.rect); })) {
            taken.push_back(words.rect);
            scene.add(std::move(words));
        }
    }
}

} // namespace

Scene errorPlot(const Analysis& analysis, std::size_t stressed, const QRectF& frame, const Theme& theme) {
    const auto events = analysis.timeline().events();
    const Millis first = events.empty() ? 0 : analysis.timeline().time(events.front());
    const Millis last =
        std::max(events.empty() ? 0 : analysis.timeline().time(events.back()), first + Timeline::defaultGap);
    std::vector<QPolygonF> curves;
    double lowest = 0;
    double highest = 0;
    for (std::size_t lane = 0; lane < analysis.trace().laneCount(); ++lane) {
        const QRectF bounds =
            curves.emplace_back(errorCurve(analysis.get<WallColumn>().stamps(), lane, first, last)).boundingRect();
        lowest = std::min(lowest, bounds.top());
        highest = std::max(highest, bounds.bottom());
    }
    if (lowest == highest) {
        lowest = -(highest = 1);
    }
    const auto widthOf = [](double error) {
        return typeface::width(signedText(std::llround(error)), typeface::Weight::Regular, plotTextSize);
    };
    const QRectF room = frame.adjusted(std::max(widthOf(lowest), widthOf(highest)) + 12, 14, -56, -30);
    QTransform toScene = QTransform::fromTranslate(room.left(), room.top());
    toScene.scale(room.width() / static_cast<double>(last - first), -room.height() / (highest - lowest))
        .translate(0, -highest);

    Scene scene{{Box{.rect = frame.adjusted(0.5, 0.5, -0.5, -0.5),
                     .radius = 8,
                     .stroke = {.colour = theme.border},
                     .fill = theme.paper}}};
    const auto number = [&](QPointF anchor, Qt::Alignment alignment, const QString& words) {
        scene.add(Words::at(anchor, alignment, plotTextSize, {{.words = words, .colour = theme.muted}}));
    };
    const double zero = toScene.map(QPointF()).y();
    scene.add(Path{.points = QList<QPointF>{{room.left(), zero}, {room.right(), zero}},
                   .stroke = {.colour = theme.lane, .dashed = true}});
    number({room.left() - 5, zero}, Qt::AlignRight, "0");
    for (const double error : {lowest, highest}) {
        if (const double y = toScene.map(QPointF(0, error)).y(); std::abs(y - zero) > 14) {
            number({room.left() - 5, y}, Qt::AlignRight, signedText(std::llround(error)));
        }
    }
    number(room.bottomLeft() + QPointF(0, 10), Qt::AlignLeft | Qt::AlignTop, timeText(analysis.trace(), first));
    number(room.bottomRight() + QPointF(0, 10), Qt::AlignRight | Qt::AlignTop, timeText(analysis.trace(), last));
    for (QPolygonF& curve : curves) {
        curve = toScene.map(curve);
        scene.add(Path{.points = curve, .stroke = {.colour = theme.muted}});
    }
    if (stressed < curves.size()) {
        scene.add(Path{.points = curves[stressed], .stroke = {.colour = theme.before, .width = 2.4}});
    }
    addCurveNames(analysis, curves, stressed, theme, scene);
    return scene;
}

} // namespace lightcone
