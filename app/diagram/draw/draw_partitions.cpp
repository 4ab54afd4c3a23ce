#include "diagram/draw/canvas.h"
#include "diagram/draw/shapes.h"

#include <lightcone/protocol/enactment.h>

#include <cmath>
#include <numeric>

namespace lightcone {

void drawPartitions(const Canvas& canvas, const Scene& words, Scene& scene) {
    constexpr double tooth = 7;
    const Layout& layout = canvas.layout;
    const std::shared_ptr<const protocol::Enactment>& enactment = canvas.analysis().trace().enactment();
    if (!enactment || enactment->scenario.partitions.empty()) {
        return;
    }
    const std::vector<QRectF> holes = words.wordRects();
    const std::vector<std::size_t>& lanes = layout.sieve.lanes();
    const double stride = tooth / canvas.projection().squeeze;
    for (const protocol::Partition& partition : enactment->scenario.partitions) {
        const double from = std::max({layout.axis->at(partition.from).enter, canvas.visible.from.along, 0.0});
        const double to = std::min({layout.axis->at(partition.to).enter, canvas.visible.to.along, canvas.laneEnd});
        for (std::size_t row = 1; row < lanes.size() && from < to; ++row) {
            if (partition.side.contains(lanes[row - 1]) == partition.side.contains(lanes[row])) {
                continue;
            }
            const double middle = std::midpoint(layout.lanes[lanes[row - 1]], layout.lanes[lanes[row]]);
            scene.add(Box{.rect = canvas.projection().map(Area{.from = {.along = from, .across = middle - tooth},
                                                               .to = {.along = to, .across = middle + tooth}}),
                          .fill = faded(canvas.theme.danger, 0.08)});
            QPolygonF tear;
            for (auto index = static_cast<std::int64_t>(std::ceil(from / stride));
                 static_cast<double>(index) * stride <= to; ++index) {
                tear << canvas.map(
                    {.along = static_cast<double>(index) * stride, .across = middle + (index % 2 == 0 ? 4 : -4)});
            }
            for (QPolygonF& piece : shapes::visiblePieces(tear, canvas.window(), holes)) {
                scene.add(Path{.points = std::move(piece), .stroke = {.colour = canvas.theme.danger, .width = 1.4}});
            }
        }
    }
}

} // namespace lightcone
