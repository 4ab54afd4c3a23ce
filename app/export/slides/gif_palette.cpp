#include "export/slides/gif_palette.h"

#include <set>

namespace lightcone {
namespace {

int squaredColourDistance(QRgb a, QRgb b) {
    const int red = qRed(a) - qRed(b);
    const int green = qGreen(a) - qGreen(b);
    const int blue = qBlue(a) - qBlue(b);
    return (red * red) + (green * green) + (blue * blue);
}

/// `top` painted over `ground`, where it covers that much of a pixel.
QRgb paintedOver(QRgb ground, QRgb top, double coverage = 1) {
    const double share = coverage * qAlpha(top) / 255;
    const auto mix = [&](int (*channel)(QRgb)) { return qRound(std::lerp(channel(ground), channel(top), share)); };
    return qRgb(mix(qRed), mix(qGreen), mix(qBlue));
}

struct ColourCollector {
    std::set<QRgb>* all;

    void add(const QColor& colour) const {
        if (colour.isValid()) {
            all->insert(colour.rgba());
        }
    }
    void operator()(const Hairlines& hairlines) const { add(hairlines.colour); }
    void operator()(const Words& words) const {
        for (const Run& run : words.runs) {
            add(run.colour);
        }
    }
    void operator()(const auto& shape) const {
        add(shape.stroke.colour);
        add(shape.fill);
    }
};

} // namespace

GifPalette::GifPalette(std::span<const Scene> scenes, const QColor& paper) : colours_{paper.rgb()} {
    constexpr int shades = 6;
    std::set<QRgb> used;
    for (const Scene& scene : scenes) {
        for (const Item& item : scene.items) {
            std::visit(ColourCollector{&used}, item);
        }
    }
    for (const QRgb colour : used) {
        offer(paintedOver(paper.rgb(), colour), 0);
    }
    const QList<QRgb> flat = colours_;
    for (int shade = 1; shade < shades; ++shade) {
        for (const QRgb colour : used) {
            offer(paintedOver(paper.rgb(), colour, static_cast<double>(shade) / shades), 14);
        }
    }
    // Veils over other colours, and then the edges where two colours meet.
    for (const double coverage : {1.0, 0.5, 0.25, 0.75}) {
        for (const QRgb top : used) {
            for (const QRgb ground : flat) {
                offer(paintedOver(ground, top, coverage), coverage == 1 ? 14 : 28);
            }
        }
    }
}

std::uint8_t GifPalette::nearestTo(QRgb colour) const {
    return std::ranges::min_element(colours_, {}, [&](QRgb known) { return squaredColourDistance(known, colour); }) -
           colours_.begin();
}

void GifPalette::offer(QRgb colour, int apart) {
    if (colours_.size() < mostColours &&
        squaredColourDistance(colours_.at(nearestTo(colour)), colour) > apart * apart) {
        colours_ << colour;
    }
}

} // namespace lightcone
