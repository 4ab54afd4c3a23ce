#include "analysis/records.h"
#include "base/strings.h"
#include "diagram/draw/canvas.h"
#include "diagram/draw/shapes.h"
#include "diagram/layout/labels.h"
#include "diagram/layout/short_words.h"

#include <QTransform>

#include <cmath>

namespace lightcone {
namespace {

using enum typeface::Weight;

QPointF anchorIn(const QRectF& rect, Qt::Alignment alignment, double top) {
    if (alignment.testFlag(Qt::AlignHCenter)) {
        return {rect.center().x(), top};
    }
    return {alignment.testFlag(Qt::AlignLeft) ? rect.left() : rect.right(), top};
}

/// Lines of unequal width hug what they belong to.
Qt::Alignment alignmentOf(const QRectF& label, QPointF anchor) {
    const double offCentre = (label.center().x() - anchor.x()) / std::max(label.width(), 1.0);
    if (std::abs(offCentre) < 0.1) {
        return Qt::AlignHCenter;
    }
    return offCentre > 0 ? Qt::AlignLeft : Qt::AlignRight;
}

void addLeader(const Canvas& canvas, Point anchor, const Area& label, double clearance, Scene& scene) {
    QPolygonF line({canvas.map(label.nearestTo(anchor)), canvas.map(anchor)});
    shapes::shorten(line, clearance);
    for (QPolygonF& piece : shapes::visiblePieces(line, canvas.window())) {
        scene.add(Path{.points = std::move(piece), .stroke = {.colour = canvas.theme.muted, .width = 0.8}});
    }
}

bool isInView(const Canvas& canvas, Point anchor, const Area& label) {
    return label.united({.from = anchor, .to = anchor}).meets(canvas.visible);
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
        const Layout& layout = canvas_.layout;
        const Area label = layout.labelOf(event);
        const Point centre = layout.centre(event);
        if (label.isEmpty() || !isInView(canvas_, centre, label)) {
            return;
        }
        const Qt::Alignment alignment = alignmentOf(canvas_.projection().map(label), canvas_.map(centre));
        if (const Area area = layout.areaOf(event, layout.events[event].caption); !area.isEmpty()) {
            drawCaption(event, canvas_.projection().map(area), alignment);
        }
        QRectF rest = canvas_.projection().map(layout.areaOf(event, layout.events[event].stamps));
        for (std::size_t row = 0; row < labels_.stampCount(); ++row) {
            drawStamp(event, row, rest, alignment);
            rest.adjust(0, Labels::stampHeight, 0, 0);
            if (layout.clocks[row]->hasSketch) {
                drawSketch(event, row, rest, alignment);
                rest.adjust(0, Labels::sketchHeight, 0, 0);
            }
        }
        if (distance(centre, label.nearestTo(centre)) > Layout::longestUnled) {
            addLeader(canvas_, centre, label, shapes::eventRadius + 2, scene_);
        }
    }

private:
    /// Records often start alike, so one that is cut short keeps what differs instead of its start.
    void drawCaption(EventId event, const QRectF& rect, Qt::Alignment alignment) {
        typeface::Caption caption = labels_.of(event);
        std::string rest;
        if (caption.isBrief && hasRecords(canvas_.analysis().trace())) {
            if (const typeface::Line line = typeface::lines(caption).front(); line.rest.endsWith(u'…')) {
                const double lead = typeface::width(line.lead, Bold, caption.size);
                rest = shortLabel(canvas_.analysis(), event, {.width = rect.width() - lead, .size = caption.size})
                           .toStdString();
                caption = {.lead = caption.lead, .rest = rest, .size = caption.size, .widthInEms = 1000};
            }
        }
        addCaption(scene_, caption, rect, alignment, canvas_.theme);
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

void drawMessageLabel(const Canvas& canvas, const MessageLabel& label, Labels& labels, Scene& scene) {
    const MessageId message = label.arrow.message;
    const bool objected = canvas.objectsTo(label.arrow) ||
                          std::ranges::any_of(canvas.analysis().order().receivers(message), [&](EventId receiver) {
                              return canvas.objectsTo({.sender = label.arrow.sender, .receiver = receiver});
                          });
    const typeface::Caption caption = objected ? labels.withObjections(message) : labels.of(message);
    if (caption.rest.empty()) {
        return;
    }
    if (label.isAdrift) {
        addLeader(canvas, label.anchor, label.area, 0, scene);
    }
    const QRectF rect = canvas.projection().map(label.area);
    addCaption(scene, caption, rect, alignmentOf(rect, canvas.map(label.anchor)), canvas.theme, objected);
}

void drawAnnotation(const Canvas& canvas, const Annotation& annotation, Labels& labels, Scene& scene) {
    if (annotation.hasLeader) {
        addLeader(canvas, annotation.anchor, annotation.area, shapes::eventRadius, scene);
    }
    Theme theme = canvas.theme;
    theme.muted = annotation.kind == Annotation::Kind::Cut ? theme.cut : theme.ink;
    const QRectF rect = canvas.projection().map(annotation.area);
    addCaption(scene, labels.of(annotation), rect, alignmentOf(rect, canvas.map(annotation.anchor)), theme);
}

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
    Labels labels(canvas.layout);
    for (const MessageLabel& label : canvas.layout.messageLabels) {
        if (label.area.meets(canvas.visible) && canvas.travelled(label.arrow) == 1) {
            drawMessageLabel(canvas, label, labels, scene);
        }
    }
    for (const Annotation& annotation : canvas.layout.annotations) {
        if (isInView(canvas, annotation.anchor, annotation.area) && canvas.shows(annotation.event)) {
            drawAnnotation(canvas, annotation, labels, scene);
        }
    }
}

} // namespace lightcone
