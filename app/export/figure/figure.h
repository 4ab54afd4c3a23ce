#pragma once

#include "base/fault.h"
#include "diagram/scene/scene.h"

#include <QImage>

#include <span>

namespace lightcone {

/// A scene ready to leave the program.
struct Figure {
    Scene scene;
    QRectF frame;
    QColor background; ///< Invalid for a transparent one.
    QString title;
    double scale = 1; ///< Pixels a unit, in an image.

    /// Framed by what is drawn and a small margin.
    static Figure cropped(Scene scene, const QColor& background, QString title, double scale);
};

/// The refusal of a format that cannot hold a figure of that size.
std::unexpected<Fault> tooLarge(QSizeF size);

Fallible<QImage> toImage(const Figure& figure);
Fallible<QByteArray> toPng(const Figure& figure);
QByteArray toSvg(const Figure& figure);
/// A `tikzpicture`, for `\input`.
QByteArray toTikz(const Figure& figure);
/// The same, unless it is too large for TeX.
Fallible<QByteArray> toTex(const Figure& figure);
/// One `tikzpicture` for a Beamer frame, whose n-th overlay is the n-th figure. They share a frame.
Fallible<QByteArray> toBeamer(std::span<const Figure> steps);
/// Warns of the characters that TeX may be unable to set.
std::vector<Fault> lossesInTex(std::span<const Figure> figures);
/// One page a figure.
Fallible<QByteArray> toPdf(std::span<const Figure> pages);

} // namespace lightcone
