#include "base/strings.h"
#include "base/tr.h"
#include "diagram/scene/theme.h"
#include "export/export_faults.h"
#include "export/figure/figure.h"
#include "export/figure/overlays.h"
#include "export/figure/tex_text.h"

#include <QHash>

namespace lightcone {

namespace {

/// Writes a scene's items as TikZ paths, one a line, and names their colours.
class TikzWriter {
public:
    explicit TikzWriter(QPointF origin) : origin_(origin) {}

    [[nodiscard]] QString point(QPointF at) const {
        return '(' + decimal(at.x() - origin_.x()) + ',' + decimal(at.y() - origin_.y()) + ')';
    }
    [[nodiscard]] QString rectangle(const QRectF& rect) const {
        return point(rect.topLeft()) + " rectangle " + point(rect.bottomRight());
    }

    QString operator()(const Path& path) {
        QStringList points;
        std::ranges::transform(path.points, std::back_inserter(points), [this](QPointF at) { return point(at); });
        if (path.fill.isValid()) {
            points << "cycle";
        }
        return command(style(path.stroke, path.fill), points.join(" -- "));
    }

    QString operator()(const Box& box) {
        QStringList options = style(box.stroke, box.fill);
        if (2 * box.radius >= std::max(box.rect.width(), box.rect.height())) {
            return command(options, point(box.rect.center()) + " circle[radius=" + length(box.radius) + ']');
        }
        if (box.radius > 0) {
            options << "rounded corners=" + length(std::min({box.radius, box.rect.width() / 2, box.rect.height() / 2}));
        }
        return command(options, rectangle(box.rect));
    }

    QString operator()(const Hairlines& hairlines) {
        QString lines;
        for (const QLineF& line : hairlines.lines) {
            lines += (*this)(Path{.points = QPolygonF({line.p1(), line.p2()}), .stroke = {.colour = hairlines.colour}});
        }
        return lines;
    }

    QString operator()(const Words& words) {
        QStringList options{"words=" + length(words.size)};
        QColor ink;
        QString text;
        for (const Run& run : words.runs) {
            if (run.words.isEmpty()) {
                continue;
            }
            if (!ink.isValid()) {
                options << paint("text", ink = run.colour);
            }
            QString tex = texOf(run.words);
            tex = run.weight == typeface::Weight::Bold ? "\\textbf{" + tex + '}' : tex;
            text += run.colour == ink ? tex : "\\textcolor{" + nameOf(run.colour) + "}{" + tex + '}';
        }
        // Anchored at its middle, a line stays in place in the document's own font.
        return text.isEmpty() ? text
                              : "  \\node[" + options.join(", ") + "] at " +
                                    point({words.rect.center().x(), words.baseline().y()}) + " {" + text + "};\n";
    }

    /// Of all that have been used.
    [[nodiscard]] QString colours() const { return definitions_; }

private:
    static QString decimal(double value, double parts = 10) {
        return QString::number((std::round(value * parts) / parts) + 0.0);
    }
    static QString length(double units) { return decimal(units * 0.75, 100) + "bp"; }
    static QString command(const QStringList& options, const QString& path) {
        return "  \\path[" + options.join(", ") + "] " + path + ";\n";
    }

    QString nameOf(const QColor& colour) {
        const QString hex = colour.name().mid(1).toUpper();
        QString& name = names_[hex];
        if (name.isEmpty()) {
            const QString role = Theme::roleOf(colour);
            name = role.isEmpty() || names_.values().contains(role) ? "tint" + QString::number(++tints_) : role;
            definitions_ += "  \\definecolor{" + name + "}{HTML}{" + hex + "}\n";
        }
        return name;
    }

    QString paint(const QString& part, const QColor& colour) {
        return part + '=' + nameOf(colour) +
               (colour.alpha() < 255 ? ", " + part + " opacity=" + decimal(colour.alphaF(), 100) : QString());
    }

    QStringList style(const Stroke& stroke, const QColor& fill) {
        QStringList options;
        if (fill.isValid()) {
            options << paint("fill", fill);
        }
        if (stroke.colour.isValid()) {
            options << paint("draw", stroke.colour) << "line width=" + length(stroke.width);
        }
        if (stroke.dashed) {
            QStringList parts;
            for (const double widths : stroke.pattern()) {
                parts << (parts.size() % 2 == 0 ? "on " : "off ") + length(widths * stroke.width);
            }
            options << "dash pattern=" + parts.join(' ');
        }
        return options;
    }

    QPointF origin_;
    QHash<QString, QString> names_;
    int tints_ = 0;
    QString definitions_;
};

/// Back to front.
QStringList commandsOf(const Figure& figure, TikzWriter& writer) {
    QStringList commands{"  \\clip " + writer.rectangle(figure.frame) + ";\n"};
    if (figure.background.isValid()) {
        commands << writer(Box{.rect = figure.frame, .fill = figure.background});
    }
    for (const Item& item : figure.scene.items) {
        commands << std::visit(writer, item);
    }
    return commands;
}

bool isBeyondTex(const Figure& figure) {
    constexpr double longestSide = 16'000; // TeX counts to 16,383.
    return std::max(figure.frame.width(), figure.frame.height()) > longestSide;
}

QByteArray pictureOf(const Figure& figure, const TikzWriter& writer, const QString& body) {
    const QString heading = figure.title.isEmpty() ? QString() : "% " + printable(figure.title) + '\n';
    return (heading + R"(% XeLaTeX: \usepackage{tikz,fontspec} \setsansfont{Noto Sans}
% 中文: \usepackage{xeCJK} \setCJKmainfont{Noto Sans CJK SC} \setCJKsansfont{Noto Sans CJK SC}
\begin{tikzpicture}[x=0.75bp, y=-0.75bp, line cap=round, line join=round,
    words/.style={anchor=base, inner sep=0, font=\sffamily\fontsize{#1}{#1}\selectfont}]
)" + texDefinitionsFor(body) +
            writer.colours() + body + "\\end{tikzpicture}%\n")
        .toUtf8();
}

} // namespace

QByteArray toTikz(const Figure& figure) {
    TikzWriter writer(figure.frame.topLeft());
    const QString body = commandsOf(figure, writer).join(QString());
    return pictureOf(figure, writer, body);
}

Fallible<QByteArray> toTex(const Figure& figure) {
    if (isBeyondTex(figure)) {
        return tooLarge(figure.frame.size());
    }
    return toTikz(figure);
}

Fallible<QByteArray> toBeamer(std::span<const Figure> steps) {
    const Figure& first = steps.front();
    if (isBeyondTex(first)) {
        return tooLarge(first.frame.size());
    }
    TikzWriter writer(first.frame.topLeft());
    Overlays overlays;
    for (const Figure& step : steps) {
        overlays.addSlide(commandsOf(step, writer));
    }
    return pictureOf(first, writer, overlays.tex());
}

std::vector<Fault> lossesInTex(std::span<const Figure> figures) {
    QStringList characters;
    for (const Figure& figure : figures) {
        for (const Item& item : figure.scene.items) {
            if (const auto* words = std::get_if<Words>(&item)) {
                characters << beyondTex(words->text());
            }
        }
    }
    characters.removeDuplicates();
    if (characters.isEmpty()) {
        return {};
    }
    return {{.cause = faults::BeyondTex{.characters = listOf(characters)}}};
}

} // namespace lightcone
