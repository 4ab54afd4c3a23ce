#include "import/log/printouts/conclusion.h"

#include "import/log/printouts/hosts.h"
#include "import/log/printouts/shown.h"
#include "import/log/printouts/vocabulary.h"

namespace lightcone::printouts {
namespace {

std::optional<std::size_t> hostWordOf(const Theory& theory, std::size_t line) {
    const std::uint32_t word = theory.host.picks[line].index;
    return word != Pick::none ? std::optional<std::size_t>(word) : std::nullopt;
}

OwnParts ownPartsOf(const Evidence& evidence, const Theory& theory, std::size_t line) {
    const Sentence& sentence = evidence.lines()[line].sentence;
    const std::optional<std::size_t> word = hostWordOf(theory, line);
    return {.sentence = &sentence,
            .host = word ? nameAround(sentence, *word) : TextRange(),
            .clock = &sentence.stamps()[theory.clock.picks[line].index]};
}

LabelRule labelRuleOf(const Evidence& evidence, const Theory& theory, const Fit& fit) {
    LabelRule rule{.hasVectors = !evidence.notation().isNumber()};
    std::map<std::string_view, std::set<std::size_t>> linesWith;
    for (const Fit::Record& record : fit.records) {
        const Evidence::Line& line = evidence.lines()[record.line];
        for (std::size_t word = 0; word < line.sentence.words().size(); ++word) {
            if (record.isSound && line.sentence.isPlain(word)) {
                linesWith[line.sentence.word(word)].insert(record.line);
            }
        }
        if (const std::optional<Correction>& correction = line.item->correction; correction && correction->label) {
            rule.bounds = boundsOf(ownPartsOf(evidence, theory, record.line), *correction->label);
        }
    }
    for (const auto& [word, lines] : linesWith) {
        if (lines.size() == fit.sound && verbOf(word) == Verb::Other && !vocabulary::marksEvent(word)) {
            rule.everywhere.emplace(word);
        }
    }
    rule.everywhere.insert({"INFO", "DEBUG"});
    return rule;
}

/// A kind of sentence is a report if it never moves a clock, and stands only before hosts' events or only after them.
/// So is one that is the only line of its supposed host, and like no other: a title.
std::set<std::size_t> reportsOf(const Evidence& evidence, const Theory& theory, const Fit& fit) {
    struct Uses {
        std::size_t all = 0;
        std::size_t opening = 0;
        std::size_t closing = 0;
        std::size_t alone = 0;
    };
    std::vector<std::size_t> left(fit.hosts.size());
    for (const Fit::Record& record : fit.records) {
        ++left[record.host];
    }
    const std::vector<std::size_t> totals = left;
    std::map<std::size_t, Uses> uses;
    for (const Fit::Record& record : fit.records) {
        const Sentence& sentence = evidence.lines()[record.line].sentence;
        const std::optional<std::size_t> host = hostWordOf(theory, record.line);
        const bool isIdle = std::ranges::equal(record.clock, record.previous);
        Uses& use = uses[phrasingOf(sentence, host)];
        ++use.all;
        use.opening += isIdle && left[record.host] == totals[record.host] ? 1 : 0;
        use.closing += isIdle && left[record.host] == 1 ? 1 : 0;
        use.alone += totals[record.host] == 1 && !record.isSound && host && sentence.isPlain(*host) ? 1 : 0;
        --left[record.host];
    }
    std::set<std::size_t> reports;
    for (const auto& [phrasing, use] : uses) {
        if (use.opening == use.all || use.alone == use.all || (use.closing == use.all && use.all == fit.hosts.size())) {
            reports.insert(phrasing);
        }
    }
    return reports;
}

RecordParts partsShown(const Evidence& evidence, const Theory& theory, const LabelRule& rule, std::size_t line) {
    const OwnParts own = ownPartsOf(evidence, theory, line);
    Remainder remainder;
    remainder.read(own, rule);
    RecordParts parts{.record = evidence.lines()[line].item->record,
                      .host = own.host,
                      .clock = own.clock->range,
                      .label = remainder.pieces()};
    offerCandidates(*own.sentence, parts);
    return parts;
}

} // namespace

Choice conclude(const Evidence& evidence, const Candidates& candidates, const Theory& theory, const Fit& fit,
                std::optional<std::size_t> disputedLine) {
    Choice choice{.wording = {.framing = evidence.excerpt().framing,
                              .notation = evidence.notation(),
                              .host = theory.host.placement,
                              .clock = theory.clock.placement,
                              .label = labelRuleOf(evidence, theory, fit),
                              .firstNumber = fit.firstNumber,
                              .reports = reportsOf(evidence, theory, fit)},
                  .points = theory.points,
                  .passages = evidence.passages() + evidence.echoes(),
                  .records = fit.records.size(),
                  .sound = fit.sound,
                  .shown = {.isTied = disputedLine.has_value()}};
    for (const auto& [id, entry] : fit.hosts) {
        if (entry && id < candidates.ids.size() && evidence.keys().empty()) {
            choice.wording.places[candidates.ids[id]] = *entry;
        } else if (entry && id < candidates.ids.size()) {
            choice.wording.keys[candidates.ids[id]] = evidence.keys()[*entry];
        }
    }
    for (const Fit::Record& record : fit.records) {
        const Excerpt::Item& item = *evidence.lines()[record.line].item;
        const bool isEarly =
            choice.shown.records.size() < recordsShown && !std::ranges::equal(record.clock, record.previous);
        if (isEarly || record.line == disputedLine || item.correction) {
            choice.shown.records.push_back(partsShown(evidence, theory, choice.wording.label, record.line));
        }
        choice.disputed = record.line == disputedLine ? item.record : choice.disputed;
    }
    return choice;
}

} // namespace lightcone::printouts
