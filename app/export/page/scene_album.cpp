#include "export/page/scene_album.h"

#include "export/figure/svg.h"

#include <array>
#include <bit>
#include <utility>

namespace lightcone {
namespace {

/// Spells an item as bytes that are equal only for equal items, which is far quicker than writing its SVG.
struct ShapeKey {
    QByteArray* bytes;

    template <class... Numbers>
    void put(Numbers... numbers) const {
        constexpr std::size_t count = sizeof...(Numbers);
        const auto raw =
            std::bit_cast<std::array<char, count * sizeof(double)>>(std::array{static_cast<double>(numbers)...});
        bytes->append(raw.data(), raw.size());
    }
    static double numberOf(const QColor& colour) { return colour.isValid() ? colour.rgba() : -1.0; }
    void style(const Stroke& stroke, const QColor& fill) const {
        put(numberOf(stroke.colour), stroke.width, stroke.dashed, std::to_underlying(stroke.dashes), numberOf(fill));
    }

    void operator()(const Path& path) const {
        put(path.points.size());
        for (const QPointF point : path.points) {
            put(point.x(), point.y());
        }
        style(path.stroke, path.fill);
    }
    void operator()(const Box& box) const {
        put(box.rect.x(), box.rect.y(), box.rect.width(), box.rect.height(), box.radius);
        style(box.stroke, box.fill);
    }
    void operator()(const Hairlines& hairlines) const {
        put(hairlines.lines.size(), numberOf(hairlines.colour));
        for (const QLineF& line : hairlines.lines) {
            put(line.x1(), line.y1(), line.x2(), line.y2());
        }
    }
    void operator()(const Words& words) const {
        put(words.rect.x(), words.rect.y(), words.rect.width(), words.size, words.runs.size());
        for (const Run& run : words.runs) {
            put(std::to_underlying(run.weight), numberOf(run.colour), run.words.size());
            bytes->append(run.words.toUtf8());
        }
    }
};

} // namespace

int SceneAlbum::add(const PartedScene& parted) {
    std::vector<int> shapes;
    std::size_t next = 0;
    const auto addLooseItems = [&](std::size_t end) {
        for (; next < end; ++next) {
            shapes.push_back(shapeOf(parted.scene, {.first = next, .end = next + 1}));
        }
    };
    for (const ScenePart& part : parted.parts) {
        addLooseItems(part.first);
        if (part.kind != ScenePart::Kind::Legend) {
            shapes.push_back(shapeOf(parted.scene, part));
        }
        next = part.end;
    }
    addLooseItems(parted.scene.items.size());
    return addShapes(std::move(shapes));
}

int SceneAlbum::addHighlight(const PartedScene& parted) {
    using enum ScenePart::Kind;
    std::vector<int> shapes;
    for (const ScenePart& part : parted.parts) {
        if (part.kind != Legend && part.kind != Names) {
            shapes.push_back(shapeOf(parted.scene, part));
        }
    }
    return addShapes(std::move(shapes));
}

int SceneAlbum::shapeOf(const Scene& scene, const ScenePart& part) {
    static constexpr std::array kinds{"", "cones", "arrow", "flight", "marker", "ring", "legend", "names"};
    const auto items = std::span(scene.items).subspan(part.first, part.end - part.first);
    key_.resize(0);
    const ShapeKey speller{&key_};
    speller.put(std::to_underlying(part.kind), part.owner);
    for (const Item& item : items) {
        speller.put(item.index());
        std::visit(speller, item);
    }
    if (const auto known = numbers_.constFind(key_); known != numbers_.constEnd()) {
        return *known;
    }
    const QRectF bounds = Scene{.items = {items.begin(), items.end()}}.bounds();
    bounds_ |= bounds;
    if (part.kind == ScenePart::Kind::Names) {
        names_ |= bounds;
    }
    const auto number = static_cast<int>(shapes_.size());
    numbers_.insert(QByteArray(key_.constData(), key_.size()), number);
    shapes_.append(
        QJsonArray{kinds.at(std::to_underlying(part.kind)), static_cast<int>(part.owner), toSvgElements(items)});
    return number;
}

int SceneAlbum::addShapes(std::vector<int> shapes) {
    std::vector<std::size_t> placeInLast(shapes_.size(), last_.size());
    for (std::size_t place = 0; place < last_.size(); ++place) {
        placeInLast[last_[place]] = place;
    }
    QJsonArray changes;
    for (std::span<const int> rest = shapes; !rest.empty();) {
        const std::size_t start = placeInLast[rest.front()];
        const auto shared = std::ranges::mismatch(rest, std::span(last_).subspan(start)).in1 - rest.begin();
        if (shared > 1) {
            changes << -1 - static_cast<int>(start) << static_cast<int>(shared);
        } else {
            changes << rest.front();
        }
        rest = rest.subspan(std::max<std::size_t>(shared, 1));
    }
    last_ = std::move(shapes);
    scenes_.append(changes);
    return static_cast<int>(scenes_.size()) - 1;
}

} // namespace lightcone
