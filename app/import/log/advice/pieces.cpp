#include "import/log/advice/pieces.h"

#include <QStringDecoder>

#include <algorithm>

namespace lightcone {
namespace {

std::size_t bytesIn(QStringView text) {
    return static_cast<std::size_t>(text.toUtf8().size());
}

std::vector<TextRange> matchesIn(std::string_view text, const QRegularExpression& shape) {
    constexpr std::size_t mostBytes = 1U << 13U;
    const QString decoded = decodedInPlace(text.substr(0, mostBytes));
    std::vector<TextRange> ranges;
    qsizetype passed = 0;
    for (const QRegularExpressionMatch& match : shape.globalMatch(decoded)) {
        const std::size_t begin = (ranges.empty() ? 0 : ranges.back().end) +
                                  bytesIn(QStringView(decoded).sliced(passed, match.capturedStart() - passed));
        ranges.push_back({.begin = begin, .end = begin + bytesIn(match.capturedView())});
        passed = match.capturedEnd();
    }
    return ranges;
}

} // namespace

QString decodedInPlace(std::string_view text) {
    using Flag = QStringConverter::Flag;
    QStringDecoder decoder(QStringConverter::Utf8, QStringConverter::Flags(Flag::Stateless) |
                                                       Flag::ConvertInvalidToNull | Flag::ConvertInitialBom);
    return decoder(QByteArrayView(text));
}

TextRange rangeOf(const QRegularExpressionMatch& match, QStringView group) {
    const QStringView captured = match.capturedView(group);
    if (captured.isEmpty()) {
        return {};
    }
    const QStringView before(captured.data() - match.capturedStart(group), captured.data());
    return {.begin = bytesIn(before), .end = bytesIn(before) + bytesIn(captured)};
}

std::vector<TextRange> clockLikesIn(std::string_view text) {
    static const QRegularExpression clock(
        R"([\[({<【（]\h*\d+(?:[,;，、\h]+\d+)++[,\h]*[\])}>】）])"                   // [1, 0, 2]
        R"(|(?:map)?[\[{](?:[\\"']*[\p{L}\w.@-]+[\\"']*\h*[:=]\h*\d+[,;\h]*)++[\]}])" // {"a": 1}
        R"(|\[(?:[{(]['"]?\w+['"]?,\h*\d+[})][,\h]*)++\])"                            // [{a,1}]
        R"(|(?<![\w:.,])\d+(?:,\d+)++(?![\w:.]))");                                   // 1,0,2
    return matchesIn(text, clock);
}

std::vector<TextRange> wordsIn(std::string_view text) {
    static const QRegularExpression word(R"((?=\p{L})\p{Han}|((?:(?!\p{Han})[\p{L}\p{M}\p{N}_])++)(?:[-.@](?1))*+)");
    return matchesIn(text, word);
}

std::vector<TextRange> piecesOf(const RecordParts& parts) {
    std::vector<TextRange> pieces;
    const auto take = [&](const std::vector<TextRange>& ranges) {
        for (const TextRange range : ranges) {
            if (!range.empty() &&
                std::ranges::none_of(pieces, [&](TextRange taken) { return taken.overlaps(range); })) {
                pieces.push_back(range);
            }
        }
    };
    take({parts.clock, parts.host});
    take(clockLikesIn(parts.record.text));
    take(parts.hostCandidates);
    take(parts.clockCandidates);
    take(wordsIn(parts.record.text));
    std::ranges::sort(pieces, {}, &TextRange::begin);
    return pieces;
}

} // namespace lightcone
