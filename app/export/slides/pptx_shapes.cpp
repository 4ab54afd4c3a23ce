#include "export/slides/pptx_shapes.h"

#include "base/tr.h"
#include "export/slides/pptx_text.h"

#include <optional>

namespace lightcone::pptx {
namespace {

/// A line that is to end in an arrowhead of its own.
struct HeadedLine {
    Path line;
    bool isThick = false; ///< A head is a multiple of its line's width, so this one needs a smaller multiple.
};

/// Lines of one size that stand evenly under one another.
struct TextBlock {
    std::vector<Words> lines;
    Qt::Alignment edges = Qt::AlignLeft | Qt::AlignHCenter | Qt::AlignRight; ///< Those that they all share.

    [[nodiscard]] double pitch() const { return lines[1].rect.top() - lines[0].rect.top(); }
};

using SlideShape = std::variant<Path, Box, HeadedLine, TextBlock>;

/// The two as one arrow, if `head` is a plain triangle that points on from the line's end.
std::optional<HeadedLine> joinedArrow(const Path& line, const Path& head) {
    if (line.fill.isValid() || line.points.size() < 2 || line.stroke.colour != head.fill ||
        !head.points.containsPoint(line.points.back(), Qt::OddEvenFill)) {
        return std::nullopt;
    }
    const QPointF tip = head.points.front();
    const double turn =
        QLineF(line.points[line.points.size() - 2], line.points.back()).angleTo({line.points.back(), tip});
    const double widths = QLineF(head.points[1], head.points[2]).length() / line.stroke.width;
    // Beyond these widths, no head that DrawingML offers is near the right size.
    if (std::min(turn, 360 - turn) > 1 || widths < 2.5 || widths > 7) {
        return std::nullopt;
    }
    HeadedLine arrow{.line = line, .isThick = widths < 3.5};
    arrow.line.points.back() = tip;
    return arrow;
}

/// Joins the shape at `index` to a line that was drawn with it, if it is an arrowhead. Returns whether it did.
bool joinToLine(std::span<SlideShape> shapes, std::size_t index) {
    constexpr std::size_t reach = 12;
    const auto* head = std::get_if<Path>(&shapes[index]);
    if (head == nullptr || head->points.size() != 3 || !head->fill.isValid() || head->stroke.colour.isValid()) {
        return false;
    }
    for (std::size_t near = index - std::min(index, reach); near < std::min(shapes.size(), index + reach); ++near) {
        const auto* line = std::get_if<Path>(&shapes[near]);
        if (const auto arrow = line != nullptr ? joinedArrow(*line, *head) : std::nullopt) {
            shapes[near] = *arrow;
            return true;
        }
    }
    return false;
}

/// The edges that the block would still share with that line under it. None if the line is no part of it.
Qt::Alignment edgesWith(const TextBlock& block, const Words& line) {
    const auto isNear = [](double a, double b) { return std::abs(a - b) < 0.05; };
    const Words& last = block.lines.back();
    const double pitch = line.rect.top() - last.rect.top();
    if (!isNear(line.size, last.size) || pitch < 1.2 * line.size || pitch > 1.45 * line.size ||
        (block.lines.size() > 1 && !isNear(pitch, block.pitch()))) {
        return {};
    }
    Qt::Alignment shared;
    shared.setFlag(Qt::AlignLeft, isNear(line.rect.left(), last.rect.left()));
    shared.setFlag(Qt::AlignHCenter, isNear(line.rect.center().x(), last.rect.center().x()));
    shared.setFlag(Qt::AlignRight, isNear(line.rect.right(), last.rect.right()));
    return block.edges & shared;
}

struct ShapeGatherer {
    std::vector<SlideShape>* shapes;

    void operator()(const Path& path) const { shapes->emplace_back(path); }
    void operator()(const Box& box) const { shapes->emplace_back(box); }
    void operator()(const Hairlines& hairlines) const {
        for (const QLineF& line : hairlines.lines) {
            (*this)(Path{.points = QPolygonF({line.p1(), line.p2()}), .stroke = {.colour = hairlines.colour}});
        }
    }
    void operator()(const Words& words) const {
        if (words.runs.empty()) {
            return;
        }
        auto* block = shapes->empty() ? nullptr : std::get_if<TextBlock>(&shapes->back());
        if (const Qt::Alignment edges = block != nullptr ? edgesWith(*block, words) : Qt::Alignment();
            edges != Qt::Alignment()) {
            block->lines.push_back(words);
            block->edges = edges;
        } else {
            shapes->emplace_back(TextBlock{.lines = {words}});
        }
    }
};

std::vector<SlideShape> slideShapesOf(const Scene& scene) {
    std::vector<SlideShape> all;
    for (const Item& item : scene.items) {
        std::visit(ShapeGatherer{&all}, item);
    }
    std::vector<std::size_t> apart;
    for (std::size_t index = 0; index < all.size(); ++index) {
        const bool wasJoined = joinToLine(all, index);
        if (!wasJoined) {
            apart.push_back(index);
        }
    }
    std::vector<SlideShape> shapes;
    shapes.reserve(apart.size());
    for (const std::size_t index : apart) {
        shapes.push_back(std::move(all[index]));
    }
    return shapes;
}

QString outlineXml(const Stroke& stroke, const QString& ends = {}) {
    if (!stroke.colour.isValid()) {
        return "<a:ln><a:noFill/></a:ln>";
    }
    // The presets are what the menus of an editor offer, and what every reader draws alike.
    static constexpr std::array presets{"sysDash", "dash", "sysDot", "dashDot"};
    const bool isRound = !stroke.dashed || stroke.dashes == Dashes::Dots;
    return fill(R"(<a:ln w="%1" cap="%2">%3<a:prstDash val="%4"/><a:round/>%5</a:ln>)", emus(stroke.width),
                isRound && ends.isEmpty() ? "rnd" : "flat", fillXml(stroke.colour),
                stroke.dashed ? presets.at(std::to_underlying(stroke.dashes)) : "solid", ends);
}

QString presetXml(const QString& name, const QString& adjustment = {}) {
    return fill(R"(<a:prstGeom prst="%1"><a:avLst>%2</a:avLst></a:prstGeom>)", name, adjustment);
}

QString freeformXml(const Path& path) {
    const QRectF bounds = path.points.boundingRect();
    QString moves;
    for (const QPointF point : path.points) {
        moves += fill(R"(<a:%1><a:pt x="%2" y="%3"/></a:%1>)", moves.isEmpty() ? "moveTo" : "lnTo",
                      emus(point.x() - bounds.x()), emus(point.y() - bounds.y()));
    }
    return placeXml(bounds) +
           fill(R"(<a:custGeom><a:avLst/><a:gdLst/><a:ahLst/><a:cxnLst/><a:rect l="0" t="0" r="r" b="b"/>)"
                R"(<a:pathLst><a:path w="%1" h="%2">%3%4</a:path></a:pathLst></a:custGeom>)",
                std::max<qint64>(1, emus(bounds.width())), std::max<qint64>(1, emus(bounds.height())), moves,
                path.fill.isValid() ? "<a:close/>" : "");
}

struct ShapeSpeller {
    int id = 0;

    [[nodiscard]] QString shape(const QString& name, const QString& properties, const QString& text = {}) const {
        return fill(R"(<p:sp><p:nvSpPr><p:cNvPr id="%1" name="%2"/><p:cNvSpPr%3/><p:nvPr/></p:nvSpPr>)"
                    R"(<p:spPr>%4</p:spPr>%5</p:sp>)",
                    id, escaped(name), text.isEmpty() ? "" : R"( txBox="1")", properties, text);
    }

    [[nodiscard]] QString line(const Path& path, const QString& ends) const {
        const QString name = fill(ends.isEmpty() ? Tr::tr("Line %1") : Tr::tr("Arrow %1"), id);
        if (path.points.size() != 2) {
            return shape(name, freeformXml(path) + fillXml({}) + outlineXml(path.stroke, ends));
        }
        const QPointF span = path.points[1] - path.points[0];
        const QString flips = fill(R"( flipH="%1" flipV="%2")", span.x() < 0 ? 1 : 0, span.y() < 0 ? 1 : 0);
        return fill(R"(<p:cxnSp><p:nvCxnSpPr><p:cNvPr id="%1" name="%2"/><p:cNvCxnSpPr/><p:nvPr/></p:nvCxnSpPr>)"
                    R"(<p:spPr>%3%4%5</p:spPr></p:cxnSp>)",
                    id, escaped(name), placeXml(path.points.boundingRect(), flips), presetXml("line"),
                    outlineXml(path.stroke, ends));
    }

    QString operator()(const Path& path) const {
        return path.fill.isValid() ? shape(fill(Tr::tr("Shape %1"), id),
                                           freeformXml(path) + fillXml(path.fill) + outlineXml(path.stroke))
                                   : line(path, {});
    }

    QString operator()(const HeadedLine& arrow) const {
        return line(arrow.line, fill(R"(<a:tailEnd type="triangle" w="%1" len="%1"/>)", arrow.isThick ? "med" : "lg"));
    }

    QString operator()(const Box& box) const {
        const auto [shorter, longer] = std::minmax({box.rect.width(), box.rect.height()});
        QString geometry = presetXml("rect");
        if (2 * box.radius > longer - 0.01) {
            geometry = presetXml("ellipse");
        } else if (box.radius > 0) {
            const double share = box.radius / std::max(shorter, 2 * box.radius);
            geometry = presetXml("roundRect", fill(R"(<a:gd name="adj" fmla="val %1"/>)", qRound(share * 100'000)));
        }
        return shape(fill(Tr::tr("Shape %1"), id),
                     placeXml(box.rect) + geometry + fillXml(box.fill) + outlineXml(box.stroke));
    }

    /// Held by its middle and never wrapped, it stays in place in a font of other widths.
    QString operator()(const TextBlock& block) const {
        const QString side = block.edges.testFlag(Qt::AlignLeft) ? "l" : "r";
        const QString style = fill(
            R"(<a:pPr algn="%1">%2</a:pPr>)", block.edges.testFlag(Qt::AlignHCenter) ? "ctr" : side,
            block.lines.size() > 1 ? fill(R"(<a:lnSpc><a:spcPts val="%1"/></a:lnSpc>)", typeSize(block.pitch())) : "");
        QRectF rect;
        QString paragraphs;
        for (const Words& words : block.lines) {
            rect |= words.rect;
            paragraphs += "<a:p>" + style;
            for (const Run& run : words.runs) {
                paragraphs += labelRunXml(run, words.size);
            }
            paragraphs += "</a:p>";
        }
        return shape(block.lines.front().text().left(200), placeXml(rect) + presetXml("rect") + fillXml({}),
                     fill(R"(<p:txBody><a:bodyPr wrap="none" lIns="0" tIns="0" rIns="0" bIns="0" anchor="ctr">)"
                          R"(<a:noAutofit/></a:bodyPr><a:lstStyle/>%1</p:txBody>)",
                          paragraphs));
    }
};

} // namespace

QString groupXml(const Scene& scene, const QString& description, int firstId) {
    QString members;
    for (int id = firstId; const SlideShape& shape : slideShapesOf(scene)) {
        ++id;
        members += std::visit(ShapeSpeller{id}, shape);
    }
    if (members.isEmpty()) {
        return {};
    }
    const QRectF bounds = scene.bounds();
    return fill(
        R"(<p:grpSp><p:nvGrpSpPr><p:cNvPr id="%1" name="%2" descr="%3"/><p:cNvGrpSpPr/><p:nvPr/></p:nvGrpSpPr>)"
        R"(<p:grpSpPr><a:xfrm><a:off %4/><a:ext %5/><a:chOff %4/><a:chExt %5/></a:xfrm></p:grpSpPr>%6</p:grpSp>)",
        firstId, escaped(Tr::tr("Diagram")), escaped(description),
        fill(R"(x="%1" y="%2")", emus(bounds.x()), emus(bounds.y())),
        fill(R"(cx="%1" cy="%2")", emus(bounds.width()), emus(bounds.height())), members);
}

} // namespace lightcone::pptx
