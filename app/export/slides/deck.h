#pragma once

#include "export/job.h"

/// What stands on each slide, in pixels of a 16:9 screen.
namespace lightcone {

inline constexpr QSizeF slideSize(1280, 720);

/// The place of a title or a caption, and its usual size of type.
struct SlideBand {
    QRectF rect;
    double size = 0;
    typeface::Weight weight = typeface::Weight::Regular;
};

inline constexpr SlideBand titleBand{.rect = {40, 20, 1200, 60}, .size = 32, .weight = typeface::Weight::Bold};
inline constexpr SlideBand captionBand{.rect = {40, 608, 1130, 96}, .size = 22};
inline constexpr SlideBand numberBand{.rect = {1180, 680, 60, 24}, .size = 16};

/// Words that have been shrunk, and if need be cut short, to stay in their band.
struct BandText {
    QString marked;
    double size = 0;
};

struct DeckSlide {
    BandText title;
    Scene diagram;
    BandText caption;
    QString notes; ///< With marks, a paragraph a line.
};

struct Deck {
    QString title;
    QString description; ///< Of the diagram, for those who cannot see it.
    const Theme* theme = nullptr;
    std::vector<DeckSlide> slides;
};

/// Throws `FaultError`.
Exported<Deck> deckOf(const ExportJob& job);
Fallible<Exported<std::vector<Figure>>> previewDeck(const ExportJob& job);

} // namespace lightcone
