#include "export/figure/svg.h"

#include "base/strings.h"
#include "export/figure/figure.h"

#include <QXmlStreamWriter>

namespace lightcone {
namespace {

/// Writes a scene's items as SVG elements. QSvgGenerator is not used: it can write malformed XML, names one font
/// only, and would split a line of text at each change of weight.
struct SvgWriter {
    QXmlStreamWriter* xml;

    static QString decimal(double value) { return QString::number(std::round(value * 100) / 100, 'g', 15); }

    void number(const QString& name, double value) const { xml->writeAttribute(name, decimal(value)); }

    void colour(const QString& name, const QColor& value) const {
        xml->writeAttribute(name, value.isValid() ? value.name() : "none");
        if (value.isValid() && value.alpha() < 255) {
            number(name + "-opacity", value.alphaF());
        }
    }

    void style(const Stroke& stroke, const QColor& fill) const {
        colour("fill", fill);
        if (stroke.colour.isValid()) {
            colour("stroke", stroke.colour);
            number("stroke-width", stroke.width);
        }
        if (stroke.dashed) {
            QStringList lengths;
            for (const double widths : stroke.pattern()) {
                lengths << decimal(widths * stroke.width);
            }
            xml->writeAttribute("stroke-dasharray", lengths.join(' '));
        }
    }

    void operator()(const Path& path) const {
        QStringList points;
        for (const QPointF point : path.points) {
            points << decimal(point.x()) + ',' + decimal(point.y());
        }
        xml->writeEmptyElement(path.fill.isValid() ? "polygon" : "polyline");
        xml->writeAttribute("points", points.join(' '));
        style(path.stroke, path.fill);
    }

    void operator()(const Box& box) const {
        xml->writeEmptyElement("rect");
        number("x", box.rect.x());
        number("y", box.rect.y());
        number("width", box.rect.width());
        number("height", box.rect.height());
        number("rx", box.radius);
        style(box.stroke, box.fill);
    }

    void operator()(const Hairlines& hairlines) const {
        for (const QLineF& line : hairlines.lines) {
            (*this)(Path{.points = QPolygonF({line.p1(), line.p2()}), .stroke = {.colour = hairlines.colour}});
        }
    }

    void operator()(const Words& words) const {
        // Anchored at its middle, a line stays in place where a viewer has to use another font.
        xml->writeStartElement("text");
        number("x", words.rect.center().x());
        number("y", words.baseline().y());
        number("font-size", words.size);
        xml->writeAttribute("xml:space", "preserve");
        for (const Run& run : words.runs) {
            xml->writeStartElement("tspan");
            colour("fill", run.colour);
            if (run.weight == typeface::Weight::Bold) {
                xml->writeAttribute("font-weight", "bold");
            }
            xml->writeCharacters(printable(run.words));
            xml->writeEndElement();
        }
        xml->writeEndElement();
    }
};

} // namespace

QString toSvgElements(std::span<const Item> items) {
    QString markup;
    QXmlStreamWriter xml(&markup);
    for (const Item& item : items) {
        std::visit(SvgWriter{&xml}, item);
    }
    xml.writeCharacters({}); // Ends the last tag.
    return markup;
}

QByteArray toSvg(const Figure& figure) {
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    const SvgWriter writer{&xml};
    const QRectF& frame = figure.frame;
    xml.writeStartDocument();
    xml.writeStartElement("svg");
    xml.writeDefaultNamespace("http://www.w3.org/2000/svg");
    writer.number("width", frame.width());
    writer.number("height", frame.height());
    xml.writeAttribute("viewBox", QStringList{SvgWriter::decimal(frame.x()), SvgWriter::decimal(frame.y()),
                                              SvgWriter::decimal(frame.width()), SvgWriter::decimal(frame.height())}
                                      .join(' '));
    xml.writeAttribute("font-family", typeface::families().join(", ") + ", sans-serif");
    xml.writeAttribute("text-anchor", "middle");
    xml.writeAttribute("stroke-linecap", "round");
    xml.writeAttribute("stroke-linejoin", "round");
    if (!figure.title.isEmpty()) {
        xml.writeTextElement("title", printable(figure.title));
    }
    if (figure.background.isValid()) {
        writer(Box{.rect = frame, .fill = figure.background});
    }
    for (const Item& item : figure.scene.items) {
        xml.writeCharacters("\n");
        std::visit(writer, item);
    }
    xml.writeEndDocument();
    return bytes;
}

} // namespace lightcone
