#include "diagram/scene/typeface.h"

#include "base/strings.h"

#include <QCoreApplication>
#include <QDir>
#include <QFontDatabase>
#include <QFontMetricsF>
#include <QTextLayout>
#include <QThreadStorage>

#include <algorithm>
#include <array>
#include <unordered_map>

namespace lightcone::typeface {
namespace {

/// Remembers answers by their text, and starts afresh rather than grow without end.
template <class Value>
class Memo {
public:
    template <class Compute>
    const Value& get(const std::string& key, Compute compute) {
        constexpr std::size_t capacity = 200'000;
        if (const auto found = values_.find(key); found != values_.end()) {
            return found->second;
        }
        if (values_.size() == capacity) {
            values_.clear();
        }
        return values_.emplace(key, compute()).first->second;
    }

private:
    std::unordered_map<std::string, Value> values_;
};

struct Face {
    explicit Face(Weight weight) {
        font.setFamilies(families());
        font.setPixelSize(static_cast<int>(baseSize));
        font.setBold(weight == Weight::Bold);
        font.setHintingPreference(QFont::PreferNoHinting);
        font.setStyleStrategy(QFont::NoSubpixelAntialias);
        font.setKerning(false); // So that plain text is as wide as its letters, and needs no shaping to measure.
        const QFontMetricsF metrics(font);
        for (char16_t letter = u' '; letter <= u'~'; ++letter) {
            advances.at(letter) = metrics.horizontalAdvance(QChar(letter));
        }
    }

    QFont font;
    std::array<double, 256> advances{}; ///< Zero for bytes that need shaping.
    Memo<double> shaped;
    Memo<std::vector<Line>> wrapped;
};

struct Faces {
    Face regular{Weight::Regular};
    Face bold{Weight::Bold};
};

Face& faceOf(Weight weight) {
    // A font belongs to one thread, and must not outlive the application object; this storage sees to both.
    static QThreadStorage<Faces*> owner;
    thread_local Faces* faces = nullptr; // Far quicker to reach than the storage.
    if (faces == nullptr) {
        owner.setLocalData(faces = new Faces);
    }
    return weight == Weight::Bold ? faces->bold : faces->regular;
}

QStringList breakLines(std::string_view utf8, Weight weight, double widthInEms) {
    constexpr qsizetype moreThanFits = 4000;
    QStringList broken;
    for (const QString& paragraph : fromUtf8(utf8).left(moreThanFits).split('\n')) {
        QTextLayout layout(printable(paragraph), font(weight));
        QTextOption option;
        option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        layout.setTextOption(option);
        layout.beginLayout();
        for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
            if (broken.size() == mostLines) {
                broken.back() += "…";
                return broken;
            }
            line.setLineWidth(widthInEms * baseSize);
            broken << layout.text().mid(line.textStart(), line.textLength()).trimmed();
        }
    }
    return broken;
}

/// Wrapped lines with their widths at size 1.
const std::vector<Line>& wrapped(std::string_view utf8, Weight weight, double widthInEms) {
    return faceOf(weight).wrapped.get(std::to_string(static_cast<int>(widthInEms)) + ' ' + std::string(utf8), [&] {
        std::vector<Line> result;
        for (const QString& words : utf8.empty() ? QStringList() : breakLines(utf8, weight, widthInEms)) {
            Line& line = result.emplace_back(Line{.width = width(words, weight, 1)});
            (weight == Weight::Bold ? line.lead : line.rest) = words;
        }
        return result;
    });
}

/// The caption's width if it is one line.
std::optional<double> singleLine(const Caption& caption) {
    constexpr std::size_t surelyTooLong = 1000;
    if (caption.lead.size() + caption.rest.size() > surelyTooLong || caption.lead.contains('\n') ||
        caption.rest.contains('\n')) {
        return std::nullopt;
    }
    const bool spaced = !caption.lead.empty() && !caption.rest.empty();
    const double total = width(caption.lead, Weight::Bold, caption.size) +
                         width(caption.rest, Weight::Regular, caption.size) +
                         (spaced ? width(std::string_view(" "), Weight::Bold, caption.size) : 0);
    return total <= caption.widthInEms * caption.size ? std::optional(total) : std::nullopt;
}

struct Clip {
    std::size_t bytes = 0;
    double width = 0; ///< At `baseSize`.
};

/// As much of the text's start as has room.
Clip clipOf(std::string_view utf8, Weight weight, double room) {
    const auto& advances = faceOf(weight).advances;
    Clip clip;
    for (; clip.bytes < utf8.size(); ++clip.bytes) {
        const auto byte = static_cast<unsigned char>(utf8[clip.bytes]);
        const bool continues = (byte & 0xC0U) == 0x80U;
        const double advance = advances[byte] > 0 || continues ? advances[byte] : baseSize;
        if (clip.width + advance > room) {
            break;
        }
        clip.width += advance;
    }
    return clip;
}

/// A brief caption's lead and rest, each with room for an ellipsis if it is cut.
std::array<Clip, 2> clipsOf(const Caption& caption) {
    const double room = caption.widthInEms * baseSize;
    Clip lead = clipOf(caption.lead, Weight::Bold, room / 2);
    lead.width += (lead.bytes < caption.lead.size() ? baseSize : 0) +
                  (caption.lead.empty() || caption.rest.empty() ? 0 : baseSize / 3);
    Clip rest = clipOf(caption.rest, Weight::Regular, room - lead.width);
    rest.width += rest.bytes < caption.rest.size() ? baseSize : 0;
    return {lead, rest};
}

QString clippedWords(std::string_view utf8, Weight weight, Clip clip, const char* after) {
    QString words = printable(fromUtf8(utf8.substr(0, clip.bytes)));
    const auto shown = [&, whole = clip.bytes == utf8.size() ? words.size() : -1] {
        return words + (words.size() == whole ? "" : "…") + after;
    };
    while (!words.isEmpty() && width(shown(), weight, baseSize) > clip.width + 0.01) {
        words.chop(words.back().isLowSurrogate() ? 2 : 1);
    }
    return shown();
}

} // namespace

void loadShippedFonts() {
    const QDir folder(QCoreApplication::applicationDirPath() + "/fonts");
    for (const QFileInfo& font : folder.entryInfoList({"Noto*"}, QDir::Files)) {
        QFontDatabase::addApplicationFont(font.filePath());
    }
}

QStringList families() {
    // Left to fallback, Chinese would be drawn with Japanese shapes, and on Windows the signs among it not at all.
    return {"Noto Sans", "Noto Sans CJK SC", "Noto Sans Math", "Noto Sans Mono", "Noto Sans Symbols2"};
}

const QFont& font(Weight weight) {
    return faceOf(weight).font;
}

double width(std::string_view utf8, Weight weight, double size) {
    Face& face = faceOf(weight);
    double total = 0;
    for (const char byte : utf8) {
        const double advance = face.advances[static_cast<unsigned char>(byte)];
        if (advance == 0) {
            // Digits are all one width, so stamps that differ only in them share an answer.
            std::string shape(utf8);
            std::ranges::replace_if(shape, [](char letter) { return letter >= '1' && letter <= '9'; }, '0');
            total = face.shaped.get(
                shape, [&] { return QFontMetricsF(face.font).horizontalAdvance(printable(fromUtf8(shape))); });
            break;
        }
        total += advance;
    }
    return total * size / baseSize;
}

double width(const QString& words, Weight weight, double size) {
    return width(std::string_view(words.toStdString()), weight, size);
}

std::vector<Line> lines(const Caption& caption) {
    if (caption.isBrief) {
        const auto [lead, rest] = clipsOf(caption);
        return {{.lead = clippedWords(caption.lead, Weight::Bold, lead,
                                      caption.lead.empty() || caption.rest.empty() ? "" : " "),
                 .rest = clippedWords(caption.rest, Weight::Regular, rest, ""),
                 .width = (lead.width + rest.width) * caption.size / baseSize}};
    }
    if (const std::optional<double> total = singleLine(caption)) {
        const bool spaced = !caption.lead.empty() && !caption.rest.empty();
        return {{.lead = printable(fromUtf8(caption.lead)) + (spaced ? " " : ""),
                 .rest = printable(fromUtf8(caption.rest)),
                 .width = *total}};
    }
    std::vector<Line> result = wrapped(caption.lead, Weight::Bold, caption.widthInEms);
    std::ranges::copy(wrapped(caption.rest, Weight::Regular, caption.widthInEms), std::back_inserter(result));
    for (Line& line : result) {
        line.width *= caption.size;
    }
    return result;
}

QSizeF extent(const Caption& caption) {
    const double lineHeight = caption.size * lineSpacing;
    if (caption.isBrief) {
        const auto [lead, rest] = clipsOf(caption);
        return {(lead.width + rest.width) * caption.size / baseSize, lineHeight};
    }
    if (const std::optional<double> total = singleLine(caption)) {
        return {*total, lineHeight};
    }
    const std::vector<Line> all = lines(caption);
    return {std::ranges::max(all, {}, &Line::width).width, static_cast<double>(all.size()) * lineHeight};
}

} // namespace lightcone::typeface
