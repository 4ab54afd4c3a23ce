#include "import/log/printouts/framing.h"

#include "import/json_object.h"
#include "import/log/printouts/letters.h"
#include "import/log/printouts/sentence.h"
#include "import/log/printouts/tables.h"

namespace lightcone::printouts {
namespace {

/// Blank, or a rule such as "-----".
bool isDivider(std::string_view line) {
    return line.find_first_not_of("-=*_#~+|. \t") == std::string_view::npos;
}

/// The letters that start the line, up to a digit or a sign.
std::string_view markOf(std::string_view line) {
    const auto isLetter = [](char byte) {
        return (isAsciiWordLetter(byte) && !isDigit(byte)) ||
               (static_cast<unsigned char>(byte) >= 0x80 && byte != '\xEF');
    };
    const auto* const first = std::ranges::find_if(line, isLetter);
    return {first, std::find_if_not(first, line.end(), isLetter)};
}

void splitLines(LineReader& lines, const TakePassage& take) {
    while (const std::optional<std::string_view> line = lines.next()) {
        if (const std::string_view text = trimmed(*line); !text.empty() && (isDigit(text[0]) || !isDivider(text))) {
            take({.text = text, .line = lines.line()});
        }
    }
}

bool isMarked(std::string_view line, const BlockFraming& framing, Sentence& sentence) {
    if (!framing.mark.empty()) {
        return markOf(line) == framing.mark;
    }
    return std::ranges::any_of(std::array{StampNotation::Kind::List, StampNotation::Kind::Map}, [&](auto kind) {
        sentence.read(line, {.kind = kind});
        return !sentence.stamps().empty();
    });
}

TakeJsonChunk spellingObjects(const TakePassage& take) {
    return [&take, reader = JsonObjectReader(), text = std::string()](const JsonChunk& chunk) mutable {
        text.clear();
        for (JsonMember& member : reader.read(chunk.text)) {
            std::ranges::replace(member.text, '\n', ' ');
            if (member.text != "null" && !member.text.empty()) {
                text.append(text.empty() ? "" : "\n").append(member.key).append(": ").append(member.text);
            }
        }
        take({.text = text.empty() ? chunk.text : text, .line = chunk.line, .lines = chunk.lines});
    };
}

/// The nesting at which the most objects have several members, if any has.
std::optional<JsonFraming> jsonFramingOf(std::string_view sample) {
    std::optional<JsonFraming> best;
    std::size_t most = 1;
    JsonObjectReader reader;
    for (const JsonNesting nesting : {JsonNesting(), JsonNesting(0), JsonNesting(1), JsonNesting(2)}) {
        std::size_t objects = 0;
        LineReader lines(sample);
        splitJson(lines, nesting,
                  [&](const JsonChunk& chunk) { objects += reader.read(chunk.text).size() > 1 ? 1 : 0; });
        // The objects inside records may be as many as the records, or a few times that.
        if (objects > (best ? 3 * most : most)) {
            most = objects;
            best = {.nesting = nesting};
        }
    }
    return best;
}

} // namespace

PassageSplitter::PassageSplitter(const Framing& framing)
    : framing_(&framing),
      json_(std::holds_alternative<JsonFraming>(framing) ? std::get<JsonFraming>(framing).nesting : JsonNesting()) {}

void PassageSplitter::read(LineReader& lines, const TakePassage& take) {
    if (const auto* blocks = std::get_if<BlockFraming>(framing_)) {
        readBlocks(lines, *blocks, take);
    } else if (const auto* table = std::get_if<TableFraming>(framing_)) {
        splitRows(lines, *table, take);
    } else if (std::holds_alternative<JsonFraming>(*framing_)) {
        json_.read(lines, spellingObjects(take));
    } else {
        splitLines(lines, take);
    }
}

void PassageSplitter::finish(const TakePassage& take) {
    endBlock(take);
    if (std::holds_alternative<JsonFraming>(*framing_)) {
        json_.finish(spellingObjects(take));
    }
}

void PassageSplitter::readBlocks(LineReader& lines, const BlockFraming& framing, const TakePassage& take) {
    using enum BlockFraming::Edge;
    constexpr qsizetype mostLines = 40;
    Sentence sentence;
    while (const std::optional<std::string_view> whole = lines.next()) {
        const std::string_view line = trimmed(*whole);
        if (isDivider(line)) {
            endBlock(take);
            continue;
        }
        const bool isTitle = line.starts_with("===") && line.ends_with("===") && framing.edge != First;
        const bool isEdge = framing.edge != None && isMarked(line, framing, sentence);
        if (isTitle || (isEdge && framing.edge == First) || blockLines_ == mostLines) {
            endBlock(take);
        }
        blockLine_ = block_.empty() ? lines.line() : blockLine_;
        block_.append(block_.empty() ? "" : "\n").append(line);
        ++blockLines_;
        if (isTitle || (isEdge && framing.edge == Last)) {
            endBlock(take);
        }
    }
}

void PassageSplitter::endBlock(const TakePassage& take) {
    if (!block_.empty()) {
        take({.text = block_, .line = blockLine_, .lines = blockLines_});
    }
    block_.clear();
    blockLines_ = 0;
}

void splitPassages(LineReader& lines, const Framing& framing, const TakePassage& take) {
    PassageSplitter splitter(framing);
    splitter.read(lines, take);
    splitter.finish(take);
}

std::vector<Framing> framingsOf(std::string_view sample) {
    const std::string_view start = sample.substr(std::min(sample.find_first_not_of("[ \t\n"), sample.size()));
    if (start.starts_with('{') || start.contains("\n{\"")) {
        if (const std::optional<JsonFraming> json = jsonFramingOf(sample)) {
            return start.starts_with('{') ? std::vector<Framing>{*json} : std::vector<Framing>{*json, LineFraming()};
        }
    }
    const std::vector<TableFraming> tables = tablesOf(sample);
    std::vector<Framing> framings(tables.begin(), tables.end());
    const bool hasHeader = !tables.empty() && !tables.front().keys.back().empty();
    framings.emplace(hasHeader ? framings.end() : framings.begin(), LineFraming());
    return framings;
}

std::vector<Framing> blockFramingsOf(std::string_view sample) {
    using enum BlockFraming::Edge;
    constexpr std::size_t mostLines = 200;
    constexpr std::size_t mostMarks = 3;
    std::vector<std::string_view> marks;
    while (!sample.empty() && marks.size() < mostLines) {
        if (const std::string_view mark = markOf(takeLine(sample)); !mark.empty()) {
            marks.push_back(mark);
        }
    }
    std::ptrdiff_t most = 0;
    for (const std::string_view mark : marks) {
        most = std::max(most, std::ranges::count(marks, mark));
    }
    std::vector<std::string_view> common; // In the order of their first lines.
    for (const std::string_view mark : marks) {
        if (3 * std::ranges::count(marks, mark) >= std::max<std::ptrdiff_t>(most, 6) &&
            std::ranges::count(common, mark) == 0) {
            common.push_back(mark);
        }
    }
    std::vector<Framing> framings{BlockFraming()};
    for (std::size_t index = 0; index < std::min(common.size(), mostMarks); ++index) {
        framings.emplace_back(BlockFraming{.edge = First, .mark = std::string(common[index])});
        framings.emplace_back(BlockFraming{.edge = Last, .mark = std::string(common[common.size() - 1 - index])});
    }
    framings.emplace_back(BlockFraming{.edge = Last});
    framings.emplace_back(BlockFraming{.edge = First});
    return framings;
}

KeyedLine keyedLine(std::string_view line) {
    constexpr std::size_t longestKey = 32;
    constexpr std::string_view wideColon = "：";
    const std::size_t sign = std::min(line.find_first_of(":="), line.find(wideColon));
    const std::string_view key = trimmed(line.substr(0, sign));
    if (sign == std::string_view::npos || key.empty() || key.size() > longestKey || std::ranges::count(key, ' ') > 2 ||
        key.find_first_of("0123456789[({") != std::string_view::npos) {
        return {.value = line};
    }
    return {.key = key, .value = trimmed(line.substr(sign + (line[sign] == wideColon[0] ? wideColon.size() : 1)))};
}

} // namespace lightcone::printouts
