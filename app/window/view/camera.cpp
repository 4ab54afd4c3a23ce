#include "window/view/camera.h"

#include <algorithm>
#include <cmath>

namespace lightcone {
namespace {

constexpr double viewMargin = 20;
constexpr double rowsMargin = 8; // At the sides only.
/// As multiples of the least pitch at which a row can be read.
constexpr double usualRowStretch = 1.25;
constexpr double largestRowStretch = 1.5;

} // namespace

Viewport Camera::viewport(const Layout& layout) const {
    return {.rect = {origin_, size_ / zoom_},
            .projection = {.direction = layout.projection.direction, .squeeze = squeeze_},
            .zoom = zoom_};
}

double Camera::readableLevel(const Layout& layout) const {
    return layout.rows() != nullptr ? usualRowStretch * Rows::zoom * textScale_ : 0.8;
}

QRectF Camera::content(const Layout& layout) const {
    const Viewport view = viewport(layout);
    QRectF scene = framing(layout, view.projection);
    if (layout.rows() != nullptr) {
        return QRectF(toPixel(scene.topLeft()), toPixel(scene.bottomRight())).adjusted(-rowsMargin, 0, rowsMargin, 0);
    }
    if (!layout.lanes.empty()) {
        Viewport unscrolled = view;
        unscrolled.rect = scene.adjusted(-1e4, -1e4, 1e4, 1e4);
        scene |= plateRect(layout, 0, unscrolled);
    }
    return QRectF(toPixel(scene.topLeft()), toPixel(scene.bottomRight()))
        .adjusted(-viewMargin, -viewMargin, viewMargin, viewMargin);
}

double Camera::fittingLevel(const Layout& layout, bool along) const {
    if (layout.rows() != nullptr) {
        const double names = -layout.bounds.from.along * Rows::zoom * textScale_;
        return std::max(size_.height() - names - 1, 1.0) / layout.bounds.to.along;
    }
    const Extent room = layout.projection.extentOf(size_ - QSizeF(1, 1) * ((2 * viewMargin) + 1));
    const Extent whole = layout.projection.extentOf(framing(layout, layout.projection).size());
    if (!along) {
        return std::max(room.across, 1.0) / whole.across;
    }
    // Zoomed out, the names shrink less than the rest.
    const double names = whole.along - layout.bounds.to.along;
    return std::min(std::max(room.along, 1.0) / whole.along,
                    std::max(room.along - (names * 0.7), 1.0) / layout.bounds.to.along);
}

void Camera::setLevel(const Layout& layout, double level) {
    constexpr double leastZoom = 0.08;
    zoom_ = layout.rows() != nullptr
                ? Rows::zoom * textScale_
                : std::max(level, std::clamp(fittingLevel(layout, false), leastZoom, Viewport::leastLegibleZoom));
    squeeze_ = level / zoom_;
}

void Camera::fitRows(const Layout& layout, bool showsAll) {
    const double tightest = Rows::zoom * textScale_;
    const double fitting = std::min(fittingLevel(layout, true), largestRowStretch * tightest);
    setLevel(layout, showsAll || fitting >= tightest ? fitting : readableLevel(layout));
    origin_ = toScene(content(layout).topLeft());
    panBy(layout, {});
}

void Camera::fit(const Layout& layout, double smallest, double largest) {
    if (layout.rows() != nullptr) {
        fitRows(layout, smallest == 0);
        return;
    }
    const double fitting = std::min({fittingLevel(layout, true), fittingLevel(layout, false), largest});
    setLevel(layout, fitting >= smallest ? fitting : std::clamp(fittingLevel(layout, false), smallest, 1.0));
    const QRectF shown = content(layout);
    const QSizeF spare = (size_ - shown.size()).expandedTo({0, 0});
    QPointF corner(0, spare.height() / 2);
    if (!layout.projection.horizontal()) {
        const bool up = layout.projection.direction == TimeDirection::Up;
        corner = {spare.width() / 2, up ? size_.height() - shown.height() : 0};
    }
    origin_ += (shown.topLeft() - corner) / zoom_;
}

void Camera::skipTo(const Layout& layout, double along) {
    const double room = layout.projection.extentOf(size_).along;
    const double beyond = layout.projection.extentOf(content(layout).size()).along - room;
    if (const double pixels = std::min((along * level()) - (room / 3), beyond); pixels > 0) {
        origin_ += Projection{.direction = layout.projection.direction}.map(Point{.along = pixels / zoom_});
    }
}

void Camera::show(const Viewport& viewport) {
    origin_ = viewport.rect.topLeft();
    zoom_ = viewport.zoom;
    squeeze_ = 1;
}

Camera Camera::towards(const Camera& other, double fraction) const {
    Camera between = other;
    between.origin_ = origin_ + (other.origin_ - origin_) * fraction;
    between.zoom_ = std::lerp(zoom_, other.zoom_, fraction);
    return between;
}

void Camera::zoomBy(const Layout& layout, double factor, QPointF pixel) {
    const double largestLevel = layout.rows() != nullptr ? 2 * readableLevel(layout) : 5;
    const Point held = viewport(layout).projection.unmap(toScene(pixel));
    const double least = std::min({fittingLevel(layout, true), fittingLevel(layout, false), 0.5, level()});
    const bool fitsInRows = layout.rows() != nullptr && fittingLevel(layout, true) >= Rows::zoom * textScale_;
    setLevel(layout, std::clamp(level() * factor, fitsInRows ? Rows::zoom * textScale_ : least, largestLevel));
    origin_ = viewport(layout).projection.map(held) - pixel / zoom_;
    panBy(layout, {});
}

void Camera::panBy(const Layout& layout, QPointF pixels) {
    const QRectF shown = content(layout);
    if (layout.rows() != nullptr) {
        const double left = shown.left() - (std::max(size_.width() - shown.width(), 0.0) / 2);
        origin_ +=
            QPointF(std::clamp(pixels.x(), left, std::max(left, shown.right() - size_.width())),
                    std::clamp(pixels.y(), shown.top(), std::max(shown.top(), shown.bottom() - size_.height()))) /
            zoom_;
        return;
    }
    const auto limited = [](double shift, double start, double end, double room) {
        const double kept = std::min(end - start, room * 0.4);
        return std::clamp(shift, start + kept - room, end - kept);
    };
    origin_ += QPointF(limited(pixels.x(), shown.left(), shown.right(), size_.width()),
                       limited(pixels.y(), shown.top(), shown.bottom(), size_.height())) /
               zoom_;
}

} // namespace lightcone
