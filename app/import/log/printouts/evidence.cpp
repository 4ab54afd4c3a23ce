#include "import/log/printouts/evidence.h"

#include "import/log/printouts/letters.h"

#include <unordered_map>

namespace lightcone::printouts {
namespace {

/// The correction in the offsets of a passage that holds its text, or whose text it holds.
std::optional<Correction> correctionOf(const RecordText& record, qsizetype lines, const Correction& given) {
    const std::string_view text = trimmed(given.record.text);
    const std::size_t at = record.text.find(text);
    if (given.record.file != record.file || given.record.line < record.line ||
        given.record.line >= record.line + lines || at == std::string::npos) {
        return std::nullopt;
    }
    const std::size_t indent = given.record.text.find(text);
    const auto moved = [&](std::size_t place) { return std::clamp(place, indent, indent + text.size()) - indent + at; };
    Correction correction = given;
    correction.record = record;
    for (std::optional<TextRange>* part : {&correction.host, &correction.clock, &correction.label}) {
        *part = part->transform([&](TextRange range) {
            return TextRange{.begin = moved(range.begin), .end = moved(std::max(range.begin, range.end))};
        });
    }
    return correction;
}

} // namespace

Excerpt excerptOf(std::span<const FileSample> samples, const Framing& framing,
                  const std::optional<Correction>& correction) {
    constexpr std::size_t longestPassage = 1U << 14U;
    Excerpt excerpt{.framing = framing, .files = samples.size()};
    for (std::size_t file = 0; file < samples.size(); ++file) {
        std::unordered_map<std::string_view, Excerpt::Item*> seen;
        LineReader lines(samples[file].text);
        splitPassages(lines, framing, [&](const Passage& passage) {
            if (const auto earlier = seen.find(passage.text); earlier != seen.end()) {
                ++earlier->second->times;
            } else if (passage.text.size() <= longestPassage) {
                Excerpt::Item& item = excerpt.items.emplace_back();
                item.record = {.file = samples[file].file, .line = passage.line, .text = std::string(passage.text)};
                item.file = file;
                item.correction = correction ? correctionOf(item.record, passage.lines, *correction) : std::nullopt;
                seen.emplace(item.record.text, &item);
            }
        });
    }
    return excerpt;
}

std::vector<StampNotation> vectorNotationsOf(const Excerpt& excerpt) {
    using enum StampNotation::Kind;
    constexpr std::size_t enough = 100;
    constexpr std::size_t mostTried = 4;
    std::map<std::pair<StampNotation::Kind, std::size_t>, std::size_t> counts;
    Sentence sentence;
    std::size_t found = 0;
    for (auto item = excerpt.items.begin(); item != excerpt.items.end() && found < enough; ++item) {
        std::set<std::pair<StampNotation::Kind, std::size_t>> here;
        for (const auto& [bracketed, bare] : {std::pair(List, BareList), std::pair(Map, BareMap)}) {
            sentence.read(item->record.text, {.kind = bracketed});
            const StampNotation notation{.kind = sentence.stamps().empty() ? bare : bracketed};
            sentence.read(item->record.text, notation);
            for (const Sentence::Stamp& stamp : sentence.stamps()) {
                here.emplace(notation.kind, notation.isList() ? stamp.entries : 0);
                // The host's number may run on into the list.
                if (notation.kind == BareList && stamp.entries > 2) {
                    here.emplace(BareList, stamp.entries - 1);
                }
            }
        }
        for (const auto& notation : here) {
            ++counts[notation];
        }
        found += here.empty() ? 0 : 1;
    }
    std::vector<StampNotation> notations;
    notations.reserve(counts.size());
    for (const auto& [notation, count] : counts) {
        notations.push_back({.kind = notation.first, .width = notation.second});
    }
    std::ranges::stable_sort(notations, std::greater(), [&](StampNotation notation) {
        return std::tuple(counts[{notation.kind, notation.width}], !notation.isBare(), notation.width);
    });
    notations.resize(std::min(notations.size(), mostTried));
    return notations;
}

Evidence::Evidence(const Excerpt& excerpt, StampNotation notation) : excerpt_(&excerpt), notation_(notation) {
    constexpr std::size_t mostLines = 200;
    constexpr std::size_t mostBytes = 1U << 15U;
    constexpr std::size_t fewestLines = 4;
    constexpr std::size_t mostStamps = 64;
    std::vector<std::size_t> linesOf(excerpt.files);
    std::vector<std::size_t> bytesOf(excerpt.files);
    std::size_t stamps = 0;
    Sentence sentence;
    for (const Excerpt::Item& item : excerpt.items) {
        const bool isFull = linesOf[item.file] >= fewestLines && (linesOf[item.file] * excerpt.files >= mostLines ||
                                                                  bytesOf[item.file] * excerpt.files >= mostBytes);
        if (isFull && !item.correction) {
            continue;
        }
        ++passages_;
        sentence.read(item.record.text, notation);
        if (!sentence.stamps().empty() && sentence.stamps().size() <= mostStamps) {
            lines_.push_back(
                {.item = &item, .sentence = sentence, .verb = verbOfPassage(item.record.text), .firstStamp = stamps});
            stamps += sentence.stamps().size();
            ++linesOf[item.file];
            bytesOf[item.file] += item.record.text.size();
        } else {
            echoes_ += item.times - 1;
        }
    }
    tabulate();
}

void Evidence::tabulate() {
    constexpr std::size_t mostKeys = 128;
    std::map<std::string_view, std::size_t> columns;
    for (const Line& line : lines_) {
        for (const Sentence::Stamp& stamp : line.sentence.stamps()) {
            for (const StampEntry& entry : line.sentence.entriesOf(stamp)) {
                if (!entry.key.empty() && keys_.size() < mostKeys && !columns.contains(entry.key)) {
                    columns[entry.key] = keys_.size();
                    keys_.push_back(entry.key);
                }
            }
        }
    }
    width_ = std::max({notation_.width, keys_.size(), std::size_t{1}});
    for (const Line& line : lines_) {
        for (const Sentence::Stamp& stamp : line.sentence.stamps()) {
            const std::size_t first = counts_.size();
            counts_.resize(first + width_);
            std::size_t place = 0;
            for (const auto& [key, count] : line.sentence.entriesOf(stamp)) {
                if (key.empty()) {
                    counts_[first + place++] = count;
                } else if (const auto column = columns.find(key); column != columns.end()) {
                    counts_[first + column->second] = count;
                }
            }
        }
    }
}

} // namespace lightcone::printouts
