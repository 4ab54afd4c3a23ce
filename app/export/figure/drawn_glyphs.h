#pragma once

#include "export/figure/figure.h"

#include <QHash>
#include <QRawFont>

namespace lightcone {

/// The glyphs that were drawn from one font, and the characters that each stood for.
struct DrawnGlyphs {
    QRawFont font;
    QList<quint32> order; ///< By first use.
    QHash<quint32, QString> texts;
};

/// The fonts by first use.
std::vector<DrawnGlyphs> glyphsDrawnIn(std::span<const Figure> pages);

} // namespace lightcone
