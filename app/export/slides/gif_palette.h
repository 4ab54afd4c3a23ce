#pragma once

#include "diagram/scene/scene.h"

#include <span>

namespace lightcone {

/// The colours of an animation: every flat colour of its scenes exactly, and the shades that smooth their edges.
/// Nothing is dithered, so text stays crisp and what has not changed keeps its pixels.
class GifPalette {
public:
    static constexpr qsizetype mostColours = 255; ///< One more stands for "as before".

    GifPalette(std::span<const Scene> scenes, const QColor& paper);

    /// The paper comes first.
    [[nodiscard]] const QList<QRgb>& colours() const { return colours_; }
    /// The place of the nearest one.
    std::uint8_t indexOf(QRgb colour) {
        Match& match = matches_[(colour * 2'654'435'761U) >> 16U];
        if (match.colour != colour) {
            match = {.colour = colour, .index = nearestTo(colour)};
        }
        return match.index;
    }

private:
    struct Match {
        QRgb colour = 0;
        std::uint8_t index = 0;
    };

    [[nodiscard]] std::uint8_t nearestTo(QRgb colour) const;
    /// Unless the palette is full, or has a colour within that distance.
    void offer(QRgb colour, int apart);

    QList<QRgb> colours_;
    std::vector<Match> matches_ = std::vector<Match>(std::size_t{1} << 16U);
};

} // namespace lightcone
