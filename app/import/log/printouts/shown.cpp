#include "import/log/printouts/shown.h"

#include "import/line_reader.h"
#include "import/log/printouts/locator.h"

namespace lightcone::printouts {
namespace {

void offer(TextRange range, std::vector<TextRange>& candidates) {
    if (!range.empty() &&
        std::ranges::none_of(candidates, [range](TextRange other) { return other.overlaps(range); })) {
        candidates.push_back(range);
    }
}

/// The first place of the words that is in no stamp.
TextRange seekOutsideStamps(const Sentence& sentence, std::string_view words) {
    const std::string_view text = sentence.text();
    for (std::size_t at = text.find(words); at != std::string_view::npos && !words.empty();
         at = text.find(words, at + 1)) {
        const TextRange range{.begin = at, .end = at + words.size()};
        const auto holds = [range](const Sentence::Stamp& stamp) {
            return stamp.range.begin <= range.begin && range.end <= stamp.range.end;
        };
        if (std::ranges::none_of(sentence.stamps(), holds)) {
            return range;
        }
    }
    return {};
}

RecordParts soughtParts(const LogDraft& draft, EventId record, RecordText text) {
    RecordParts parts{.record = std::move(text)};
    Sentence sentence;
    sentence.read(parts.record.text, {.kind = StampNotation::Kind::Map});
    std::vector<Records::Entry> logged;
    draft.records->readClock(record, logged);
    for (const Sentence::Stamp& stamp : sentence.stamps()) {
        const auto isLogged = [&](const StampEntry& entry) {
            return entry.count == 0 || std::ranges::any_of(logged, [&](Records::Entry own) {
                       return own.count == entry.count && draft.trace.process(own.host).name == entry.key;
                   });
        };
        const auto entries = sentence.entriesOf(stamp);
        const bool countsOwn = std::ranges::count(entries, draft.counters[record], &StampEntry::count) > 0;
        parts.clock = countsOwn && std::ranges::all_of(entries, isLogged) ? stamp.range : parts.clock;
    }
    parts.host = seekOutsideStamps(sentence, draft.trace.process(draft.trace.processOf(record)).name);
    if (const TextRange label = seekOutsideStamps(sentence, draft.trace.label(record, {})); !label.empty()) {
        parts.label = {label};
    }
    offerCandidates(sentence, parts);
    return parts;
}

} // namespace

void offerCandidates(const Sentence& sentence, RecordParts& parts) {
    offer(parts.host, parts.hostCandidates);
    offer(parts.clock, parts.clockCandidates);
    for (std::size_t word = sentence.words().size(); word > 0; --word) {
        offer(nameAround(sentence, word - 1), parts.hostCandidates);
    }
    Sentence other;
    using enum StampNotation::Kind;
    for (const StampNotation::Kind kind : {List, Map, BareList, Number}) {
        other.read(sentence.text(), {.kind = kind});
        for (const Sentence::Stamp& stamp : other.stamps()) {
            offer(other.isGlued(stamp) ? TextRange() : stamp.range, parts.clockCandidates);
        }
    }
    std::ranges::sort(parts.hostCandidates, {}, &TextRange::begin);
    std::ranges::sort(parts.clockCandidates, {}, &TextRange::begin);
}

ReadingShown shownOf(const LogDraft& draft, std::string_view text, qsizetype disputedLine) {
    constexpr std::size_t longestShown = 2000;
    std::vector<std::string_view> lines{{}};
    while (!text.empty()) {
        lines.push_back(trimmed(takeLine(text)));
    }
    ReadingShown shown{.isTied = disputedLine > 0};
    for (std::size_t index = 0; index < draft.records->size(); ++index) {
        const std::size_t line = draft.records->position(EventId(index)).line;
        if ((index >= recordsShown && std::cmp_not_equal(line, disputedLine)) || line >= lines.size() ||
            lines[line].size() > longestShown) {
            continue;
        }
        RecordText record{.line = static_cast<qsizetype>(line), .text = std::string(lines[line])};
        const std::string label(draft.trace.label(EventId(index), {}));
        if (line + 1 < lines.size() && !label.empty() && lines[line + 1] == label) {
            record.text += '\n' + label;
        } else if (!label.empty() && lines[line - 1] == label) {
            record = {.line = record.line - 1, .text = label + '\n' + record.text};
        }
        if (RecordParts parts = soughtParts(draft, EventId(index), std::move(record)); !parts.clock.empty()) {
            shown.records.push_back(std::move(parts));
        }
    }
    return shown;
}

} // namespace lightcone::printouts
