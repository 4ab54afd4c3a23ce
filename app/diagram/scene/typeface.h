#pragma once

#include <QFont>
#include <QSizeF>

#include <string_view>
#include <vector>

/// Measures text in diagram units, which are pixels at 100% on every device.
namespace lightcone::typeface {

enum class Weight : std::uint8_t { Regular, Bold };

/// The size of the fonts from `font()`. Other sizes are drawn by scaling, so that widths scale exactly.
inline constexpr double baseSize = 16;
inline constexpr double lineSpacing = 1.3;
/// From the top of a line to its baseline, in ems.
inline constexpr double ascent = 1.0;

/// Takes up the fonts that lie beside the program, for a system that lacks them. Call it before any text is measured.
void loadShippedFonts();
QStringList families();
const QFont& font(Weight weight);
double width(std::string_view utf8, Weight weight, double size);
double width(const QString& words, Weight weight, double size);

/// A bold lead followed by regular words, such as an event's name and its label. Either may be empty.
struct Caption {
    std::string_view lead;
    std::string_view rest;
    double size = baseSize;
    double widthInEms = 16; ///< Longer captions are wrapped.
    bool isBrief = false;   ///< Cut short instead, and measured without shaping, generously beyond ASCII.
};

struct Line {
    QString lead;
    QString rest;
    double width = 0;
};

/// A lead or a rest of more lines than this ends in an ellipsis.
inline constexpr int mostLines = 8;

std::vector<Line> lines(const Caption& caption);
/// The box that `lines` fill, found without making them where one line does.
QSizeF extent(const Caption& caption);

} // namespace lightcone::typeface
