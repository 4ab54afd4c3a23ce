#include "export/figure/figure.h"

#include "base/file_faults.h"
#include "diagram/scene/painter.h"
#include "export/export_faults.h"
#include "export/figure/pdf_text.h"

#include <QBuffer>
#include <QFileInfo>
#include <QPainter>
#include <QPdfWriter>

#include <array>
#include <cmath>

namespace lightcone {
namespace {

constexpr int unitsPerInch = 96;

void paintFramed(QPainter& painter, const Figure& figure) {
    painter.translate(-figure.frame.topLeft());
    if (figure.background.isValid()) {
        painter.fillRect(figure.frame.adjusted(-2, -2, 2, 2), figure.background);
    }
    paint(painter, figure.scene);
}

} // namespace

std::unexpected<Fault> tooLarge(QSizeF size) {
    return failure(faults::FigureTooLarge{.width = std::llround(size.width()), .height = std::llround(size.height())});
}

Fallible<QByteArray> toPng(const Figure& figure) {
    const Fallible<QImage> image = toImage(figure);
    if (!image) {
        return std::unexpected(image.error());
    }
    QBuffer buffer;
    if (!image->save(&buffer, "png")) {
        return std::unexpected(Fault{.cause = faults::WriteFailed{}});
    }
    return buffer.data();
}

Figure Figure::cropped(Scene scene, const QColor& background, QString title, double scale) {
    constexpr double margin = 12;
    const QRectF drawn = scene.bounds().adjusted(-margin, -margin, margin, margin);
    return {
        .scene = std::move(scene),
        .frame = {std::floor(drawn.x()), std::floor(drawn.y()), std::ceil(drawn.width()), std::ceil(drawn.height())},
        .background = background,
        .title = std::move(title),
        .scale = scale};
}

Fallible<QImage> toImage(const Figure& figure) {
    constexpr double longestSide = 32'000; // QPainter's own limit is 32,767.
    constexpr double mostPixels = 200e6;
    const QSizeF size = figure.frame.size() * figure.scale;
    if (std::max(size.width(), size.height()) > longestSide || size.width() * size.height() > mostPixels) {
        return tooLarge(size);
    }
    QImage image(size.toSize(), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.scale(figure.scale, figure.scale);
    paintFramed(painter, figure);
    painter.end();
    // So that a slide places it at the same size whatever its scale.
    const int dotsPerMetre = qRound(unitsPerInch * figure.scale / 0.0254);
    image.setDotsPerMeterX(dotsPerMetre);
    image.setDotsPerMeterY(dotsPerMetre);
    return image;
}

Fallible<QByteArray> toPdf(std::span<const Figure> pages) {
    constexpr double longestSide = 200 * unitsPerInch; // What PDF readers take.
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setResolution(unitsPerInch);
    writer.setCreator("Lightcone");
    QPainter painter;
    for (const Figure& page : pages) {
        if (std::max(page.frame.width(), page.frame.height()) > longestSide) {
            return tooLarge(page.frame.size());
        }
        const QPageSize size(page.frame.size() / unitsPerInch, QPageSize::Inch, {}, QPageSize::ExactMatch);
        writer.setPageLayout(QPageLayout(size, QPageLayout::Portrait, {}));
        if (painter.isActive()) {
            writer.newPage();
        } else {
            writer.setTitle(page.title);
            painter.begin(&writer);
        }
        painter.resetTransform();
        paintFramed(painter, page);
    }
    painter.end();
    return withTrueText(buffer.data(), pages);
}

} // namespace lightcone
