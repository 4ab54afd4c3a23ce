#pragma once

#include "base/tr.h"
#include "diagram/layout/layout.h"

#include <functional>
#include <span>

namespace lightcone {

/// A place that a figure can be laid out for.
struct Fit {
    QLatin1String key; ///< For `--fit`.
    Phrase title = nullptr;
    double aspect = 1; ///< Width over height.
    /// A slide is filled exactly. A column is as tall as its figure needs, and time may run down it.
    bool isSlide = true;

    /// For a slide, with the margins that give it exactly that shape.
    [[nodiscard]] QRectF framed(const QRectF& frame) const;
};

std::span<const Fit> fits();
/// Null if there is none.
const Fit* findFit(const QString& key);

/// The same diagram laid out again, so that its type is largest in that place. `sizeOf` measures the figure that a
/// layout makes, with its captions and narration.
LayoutPtr fitted(const Layout& layout, const Fit& fit, const std::function<QSizeF(const LayoutPtr&)>& sizeOf);

} // namespace lightcone
