#include "diagram/scene/theme.h"

#include <cmath>

namespace lightcone {

const Theme& Theme::light() {
    static const Theme theme{
        .paper = 0xFFFFFF,
        .panel = 0xF5F6F8,
        .border = 0xD9DEE5,
        .lane = 0x94A0AF,
        .muted = 0x5B6878,
        .ink = 0x1F2733,
        .before = 0x0072B2,
        .after = 0x008A63,
        .concurrent = 0xC25200,
        .flash = 0xFFD84D,
        .danger = 0xC4162A,
        .cut = 0x7B3FB5,
        .palette = {0x0072B2, 0xC25200, 0x008A63, 0x7B3FB5, 0xC4162A, 0x00808F, 0x7D5A2B, 0x7C8796}};
    return theme;
}

const Theme& Theme::dark() {
    static const Theme theme{
        .paper = 0x14181F,
        .panel = 0x1E242D,
        .border = 0x364050,
        .lane = 0x66748A,
        .muted = 0xA0ACBD,
        .ink = 0xE9EDF3,
        .before = 0x56B4E9,
        .after = 0x3CCB9F,
        .concurrent = 0xFF9D4D,
        .flash = 0x8A6D00,
        .danger = 0xFF7B86,
        .cut = 0xC79BF2,
        .palette = {0x56B4E9, 0xFF9D4D, 0x3CCB9F, 0xC79BF2, 0xFF7B86, 0x4FD3E0, 0xD2AE7C, 0x8893A4}};
    return theme;
}

const Theme& Theme::print() {
    static const Theme theme = [] {
        Theme grey{.paper = 0xFFFFFF, .panel = 0xF2F2F2, .border = 0x999999, .lane = 0x777777, .muted = 0x444444};
        grey.ink = grey.before = grey.after = grey.concurrent = grey.flash = grey.danger = grey.cut = Qt::black;
        grey.palette.fill(Qt::black);
        return grey;
    }();
    return theme;
}

QString Theme::roleOf(const QColor& colour) {
    static constexpr std::array<std::pair<const char*, QColor Theme::*>, 9> roles{{{"paper", &Theme::paper},
                                                                                   {"ink", &Theme::ink},
                                                                                   {"muted", &Theme::muted},
                                                                                   {"lane", &Theme::lane},
                                                                                   {"before", &Theme::before},
                                                                                   {"after", &Theme::after},
                                                                                   {"concurrent", &Theme::concurrent},
                                                                                   {"danger", &Theme::danger},
                                                                                   {"cut", &Theme::cut}}};
    const auto* const found = std::ranges::find_if(roles, [&](const auto& role) {
        return (light().*role.second).name() == colour.name() || (dark().*role.second).name() == colour.name();
    });
    return found != roles.end() ? found->first : "";
}

QColor Theme::of(Relation relation) const {
    switch (relation) {
    case Relation::Before: return before;
    case Relation::After: return after;
    case Relation::Concurrent: return concurrent;
    case Relation::Same: break;
    }
    return ink;
}

QColor Theme::of(Colour colour) const {
    return colour == Colour::Usual ? ink : palette.at(std::to_underlying(colour) - 1);
}

QColor Theme::tint(const QColor& colour, float strength) const {
    return QColor::fromRgbF(std::lerp(paper.redF(), colour.redF(), strength),
                            std::lerp(paper.greenF(), colour.greenF(), strength),
                            std::lerp(paper.blueF(), colour.blueF(), strength));
}

QColor faded(QColor colour, double opacity) {
    colour.setAlphaF(static_cast<float>(opacity));
    return colour;
}

} // namespace lightcone
