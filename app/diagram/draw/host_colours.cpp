#include "diagram/draw/host_colours.h"

namespace lightcone {

QColor colourOf(ProcessId host, const Theme& theme) {
    // No red, which marks what is wrong. Neighbours differ in hue and in lightness.
    static constexpr std::array<QRgb, 12> onLight{0x0B6BB5, 0xB85A00, 0x1B7F3B, 0x8A3FC0, 0x007C89, 0xB5307F,
                                                  0x6F7000, 0x3F4BC4, 0x85552B, 0x3E6478, 0x6B2F73, 0x0F5F52};
    static constexpr std::array<QRgb, 12> onDark{0x62B5F5, 0xFFA557, 0x5FD07F, 0xCB9CF5, 0x4FD3E0, 0xF58AC8,
                                                 0xCFD15A, 0x98A1FF, 0xD6AE85, 0x9DBFD1, 0xE3B8EA, 0x8FE0CC};
    return (theme.paper.lightness() < theme.ink.lightness() ? onDark : onLight).at(host.index() % onLight.size());
}

} // namespace lightcone
