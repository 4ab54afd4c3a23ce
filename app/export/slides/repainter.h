#pragma once

#include "diagram/scene/scene.h"

#include <QHash>
#include <QImage>

namespace lightcone {

/// Keeps a picture of the latest of a series of scenes, by painting only where each differs from the one before.
class Repainter {
public:
    /// `scale` is pixels for each unit of the scenes, whose origin is the picture's corner.
    Repainter(QSize pixels, double scale, const QColor& paper);

    /// Returns the part of the picture that may have changed.
    QRect show(Scene scene);
    [[nodiscard]] const QImage& picture() const { return picture_; }

private:
    QImage picture_;
    double scale_;
    QColor paper_;
    QRectF stale_;
    QHash<std::size_t, QRectF> shown_; ///< Where each item is, by a hash of all that it looks like.
};

} // namespace lightcone
