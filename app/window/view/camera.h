#pragma once

#include "diagram/draw/compose.h"

namespace lightcone {

/// Which part of a diagram fills a view, and how large.
/// Zooming out shrinks everything until the lanes are as close as is useful, and from then on only time.
/// Rows keep the size of their table's text: zooming changes only their pitch, and they scroll as a table does.
class Camera {
public:
    void setSize(QSizeF size) { size_ = size; }
    void setTextScale(double scale) { textScale_ = scale; }
    [[nodiscard]] QSizeF size() const { return size_; }
    /// Pixels for a unit along the lanes.
    [[nodiscard]] double level() const { return zoom_ * squeeze_; }
    /// One at which labels can be read.
    [[nodiscard]] double readableLevel(const Layout& layout) const;
    [[nodiscard]] Viewport viewport(const Layout& layout) const;
    [[nodiscard]] QPointF toScene(QPointF pixel) const { return origin_ + pixel / zoom_; }
    [[nodiscard]] QPointF toPixel(QPointF scene) const { return (scene - origin_) * zoom_; }

    /// Shows the whole diagram, no larger than `largest`; below `smallest`, shows its start at that level instead.
    void fit(const Layout& layout, double smallest, double largest);
    /// After `fit`: moves on until that place along the lanes is in the first third, as far as there is more to see.
    void skipTo(const Layout& layout, double along);
    /// Shows what that viewport does, which must not be squeezed.
    void show(const Viewport& viewport);
    /// Part of the way to another camera of the same size.
    [[nodiscard]] Camera towards(const Camera& other, double fraction) const;
    /// Keeps what is under `pixel` there.
    void zoomBy(const Layout& layout, double factor, QPointF pixel);
    /// Moves the view over the diagram, but never so far that it is lost.
    void panBy(const Layout& layout, QPointF pixels);
    /// The diagram and its margins, in pixels of the view.
    [[nodiscard]] QRectF content(const Layout& layout) const;

private:
    [[nodiscard]] double fittingLevel(const Layout& layout, bool along) const;
    void fitRows(const Layout& layout, bool showsAll);
    void setLevel(const Layout& layout, double level);

    QSizeF size_{800, 600};
    QPointF origin_; ///< The scene point at the top left.
    double zoom_ = 1;
    double squeeze_ = 1;
    double textScale_ = 1;
};

} // namespace lightcone
