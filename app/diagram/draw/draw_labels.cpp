#include "base/strings.h"
#include "diagram/draw/canvas.h"
#include "diagram/draw/shapes.h"
#include "diagram/layout/labels.h"

#include <QTransform>

namespace lightcone {
namespace {

using enum typeface::Weight;

QPointF anchorIn(const QRectF& rect, Qt::Alignment alignment, double top) {
    if (alignment.testFlag(Qt::AlignHCenter)) {
        return {rect.center().x(), top};
    }
    return {alignment.testFlag(Qt::AlignLeft) ? rect.left() : rect.right(), top};
}

/// Lines of unequal width hug their event.
Qt::Alignment alignmentOf(const Canvas& canvas, const Block& block) {
    if (!canvas.projection().horizontal()) {
        return block.side == Side::Near ? Qt::AlignRight : Qt::AlignLeft;
    }
    if (block.offset > 0) {
        return Qt::AlignLeft;
    }
    return block.offset + block.length < 0 ? Qt::AlignRight : Qt::AlignHCenter;
}

class EventLabeller {
public:
    EventLabeller(const Canvas& canvas, Scene& scene) : canvas_(canvas), scene_(scene), labels_(canvas.layout) {
        if (canvas.staging.flashAgainst && canvas.staging.flash > 0 &&
            std::ranges::all_of(canvas.layout.clocks, [&](const ClockKind* clock) {
                return clock->suits(canvas.staging.flashAgainst->trace());
            })) {
            earlier_.emplace(*canvas.staging.flashAgainst, canvas.layout.clocks);
        }
    }

    void draw(EventId event) {
        const EventPlace& place = canvas_.layout.events[event];
        if (const Area area = canvas_.layout.areaOf(event, place.caption); area.meets(canvas_.visible)) {
            addCaption(scene_, labels_.of(event), canvas_.projection().map(area), alignmentOf(canvas_, place.caption),
                       canvas_.theme);
        }
        if (const Area area = canvas_.layout.areaOf(event, place.stamps); area.meets(canvas_.visible)) {
            QRectF rest = canvas_.projection().map(area);
            for (std::size_t row = 0; row < labels_.stampCount(); ++row) {
                drawStamp(event, row, rest, alignmentOf(canvas_, place.stamps));
                rest.adjust(0, Labels::stampHeight, 0, 0);
                if (canvas_.layout.clocks[row]->hasSketch) {
                    drawSketch(event, row, rest, alignmentOf(canvas_, place.stamps));
                    rest.adjust(0, Labels::sketchHeight, 0, 0);
                }
            }
        }
        for (const Block& block : {place.caption, place.stamps}) {
            if (block.isAdrift) {
                drawLeader(event, block);
            }
        }
    }

private:
    void drawLeader(EventId event, const Block& block) {
        const Area area = canvas_.layout.areaOf(event, block);
        const Point corner{.along = area.from.along,
                           .across = block.side == Side::Near ? area.to.across : area.from.across};
        const QPolygonF line(
            {canvas_.map(event), canvas_.map(corner), canvas_.map({.along = area.to.along, .across = corner.across})});
        for (QPolygonF& piece : shapes::visiblePieces(line, canvas_.window())) {
            scene_.add(Path{.points = std::move(piece), .stroke = {.colour = canvas_.theme.lane, .width = 0.8}});
        }
    }

    void drawSketch(EventId event, std::size_t row, const QRectF& rect, Qt::Alignment alignment) {
        if (canvas_.masks(event)) {
            return;
        }
        const Theme& theme = canvas_.theme;
        const QPointF corner = anchorIn(rect.adjusted(0, 0, -Labels::sketchSize.width(), 0), alignment, rect.top() + 2);
        const QTransform toScene(Labels::sketchSize.width(), 0, 0, Labels::sketchSize.height(), corner.x(), corner.y());
        for (const SketchBlock& block : canvas_.layout.clocks[row]->column(canvas_.analysis()).sketch(event)) {
            scene_.add(Box{.rect = toScene.mapRect(block.rect),
                           .stroke = {.colour = theme.muted, .width = 0.7},
                           .fill = block.isOwn ? theme.before : theme.tint(theme.muted, 0.18F)});
        }
    }

    void drawStamp(EventId event, std::size_t row, const QRectF& rect, Qt::Alignment alignment) {
        const StampText stamp = canvas_.masks(event)
                                    ? StampText{.words = std::string(canvas_.layout.clocks[row]->prefix) + '?'}
                                    : labels_.stamp(event, row);
        const auto part = [&](std::size_t from, std::size_t to) {
            return printable(fromUtf8(std::string_view(stamp.words).substr(from, to - from)));
        };
        const Theme& theme = canvas_.theme;
        const std::size_t prefix = canvas_.layout.clocks[row]->prefix.size();
        const std::size_t own = std::max(prefix, stamp.ownStart);
        const std::size_t rest = std::max(prefix, stamp.ownEnd);
        const QColor ink = stamp.isAlarming ? theme.danger : theme.ink;
        Words words = Words::at(anchorIn(rect, alignment, rect.top()), alignment | Qt::AlignTop, Labels::stampSize,
                                {{.words = part(0, prefix), .colour = theme.muted},
                                 {.words = part(prefix, own), .colour = ink},
                                 {.words = part(own, rest), .weight = Bold, .colour = ink},
                                 {.words = part(rest, stamp.words.size()), .colour = ink}});
        if (!canvas_.masks(event) && hasChanged(event, row, stamp.words)) {
            scene_.add(Box{.rect = words.rect.adjusted(-3, 0.5, 3, -0.5),
                           .radius = 4,
                           .fill = faded(theme.flash, 0.8 * canvas_.staging.flash)});
        }
        scene_.add(std::move(words));
    }

    bool hasChanged(EventId event, std::size_t row, std::string_view stamp) {
        if (!earlier_) {
            return false;
        }
        const Staging& staging = canvas_.staging;
        const EventId then = staging.flashNamesakes ? (*staging.flashNamesakes)[event] : event;
        return !staging.flashAgainst->trace().has(then) || earlier_->stamp(then, row).words != stamp;
    }

    const Canvas& canvas_;
    Scene& scene_;
    Labels labels_;
    std::optional<Labels> earlier_;
};

} // namespace

void addCaption(Scene& scene, const typeface::Caption& caption, const QRectF& rect, Qt::Alignment alignment,
                const Theme& theme, bool isAlarming) {
    const std::vector<typeface::Line> lines = typeface::lines(caption);
    const double height = caption.size * typeface::lineSpacing;
    double top = rect.center().y() - (static_cast<double>(lines.size()) * height / 2);
    for (const typeface::Line& line : lines) {
        scene.add(Words::at(anchorIn(rect, alignment, top), alignment | Qt::AlignTop, caption.size,
                            {{.words = line.lead, .weight = Bold, .colour = theme.ink},
                             {.words = line.rest, .colour = isAlarming ? theme.danger : theme.muted}}));
        top += height;
    }
}

void drawLabels(const Canvas& canvas, Scene& scene) {
    EventLabeller labeller(canvas, scene);
    for (std::size_t lane = 0; lane < canvas.layout.lanes.size(); ++lane) {
        for (const EventId event : canvas.eventsInView(lane)) {
            if (canvas.shows(event)) {
                labeller.draw(event);
            }
        }
    }
    Labels labels(canvas.analysis(), canvas.layout.clocks);
    for (const MessageLabel& label : canvas.layout.messageLabels) {
        if (!label.area.meets(canvas.visible) || canvas.travelled(label.arrow) < 1) {
            continue;
        }
        if (label.isAdrift) {
            // Along the label's edge, so that it strikes no label out on its way.
            const Point corner{.along = label.area.from.along, .across = label.area.to.across};
            const Point start{.along = std::max(label.anchor.along, canvas.visible.from.along),
                              .across = corner.across};
            scene.add(Path{.points = QPolygonF({canvas.map(start), canvas.map(corner), canvas.map(label.area.to)}),
                           .stroke = {.colour = canvas.theme.lane, .width = 0.8}});
        }
        const MessageId message = label.arrow.message;
        const bool objected = canvas.objectsTo(label.arrow) ||
                              std::ranges::any_of(canvas.analysis().order().receivers(message), [&](EventId receiver) {
                                  return canvas.objectsTo({.sender = label.arrow.sender, .receiver = receiver});
                              });
        addCaption(scene, objected ? labels.withObjections(message) : labels.of(message),
                   canvas.projection().map(label.area), Qt::AlignLeft, canvas.theme, objected);
    }
}

} // namespace lightcone
