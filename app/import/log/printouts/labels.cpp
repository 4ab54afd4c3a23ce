#include "import/log/printouts/labels.h"

#include "import/log/printouts/letters.h"
#include "import/log/printouts/vocabulary.h"

#include <array>

namespace lightcone::printouts {
namespace {

using Anchor = LabelRule::Bound::Anchor;

constexpr auto wideSigns = std::to_array<std::string_view>({"：", "，", "。", "；", "、", "→", "｜", "—"});

/// The size of the sign that a cut has left hanging at that end of the text, or 0.
std::size_t hangingAtStart(std::string_view text) {
    if (isAsciiWordLetter(text.front())) {
        return 0;
    }
    if (text.starts_with("）") || text.starts_with("】") ||
        std::ranges::find(wideSigns, text.substr(0, 3)) != wideSigns.end()) {
        return 3;
    }
    return std::string_view(" \t,;:|=->+.!)]}").contains(text.front()) ? 1 : 0;
}

std::size_t hangingAtEnd(std::string_view text) {
    if (isAsciiWordLetter(text.back())) {
        return 0;
    }
    if (text.ends_with("（") || text.ends_with("【") ||
        std::ranges::any_of(wideSigns, [text](std::string_view sign) { return text.ends_with(sign); })) {
        return 3;
    }
    if (text.ends_with(')')) {
        return text.contains('(') ? 0 : 1;
    }
    return std::string_view(" \t,;:|=-+.@([{<").contains(text.back()) || text.ends_with("->") || text.ends_with("=>")
               ? 1
               : 0;
}

/// How many words start before the place.
std::size_t wordsUpTo(const Sentence& sentence, std::size_t place) {
    const auto words = sentence.words();
    return static_cast<std::size_t>(
        std::ranges::partition_point(words, [place](const Sentence::Word& word) { return word.range.begin < place; }) -
        words.begin());
}

TextRange rangeOfAnchor(const OwnParts& own, Anchor anchor) {
    if (anchor == Anchor::Edge) {
        return {.begin = own.sentence->text().size(), .end = 0};
    }
    return anchor == Anchor::Host ? own.host : own.clock->range;
}

bool startsWithArrow(std::string_view text) {
    text = trimmed(text);
    return text.starts_with("->") || text.starts_with("-->") || text.starts_with("<-") || text.starts_with("→") ||
           text.starts_with("←");
}

} // namespace

std::pair<LabelRule::Bound, LabelRule::Bound> boundsOf(const OwnParts& own, TextRange label) {
    Anchor before = Anchor::Edge;
    Anchor after = Anchor::Edge;
    for (const Anchor anchor : {Anchor::Host, Anchor::Clock}) {
        const TextRange part = rangeOfAnchor(own, anchor);
        before =
            !part.empty() && part.end <= label.begin && part.end > rangeOfAnchor(own, before).end ? anchor : before;
        after =
            !part.empty() && part.begin >= label.end && part.begin < rangeOfAnchor(own, after).begin ? anchor : after;
    }
    const auto between = [&](std::size_t begin, std::size_t end) {
        return wordsUpTo(*own.sentence, std::max(begin, end)) - wordsUpTo(*own.sentence, begin);
    };
    return {{.anchor = before, .words = between(rangeOfAnchor(own, before).end, label.begin)},
            {.anchor = after, .words = between(label.end, rangeOfAnchor(own, after).begin)}};
}

Verb verbOfPassage(std::string_view text) {
    if (!text.contains('\n')) {
        return verbOf(text);
    }
    Verb ofKey = Verb::Other;
    while (!text.empty()) {
        const auto [key, value] = keyedLine(takeLine(text));
        if (const Verb verb = verbOf(value); verb != Verb::Other) {
            return verb;
        }
        ofKey = ofKey == Verb::Other && key.contains(' ') ? verbOf(key) : ofKey;
    }
    return ofKey;
}

void Remainder::read(const OwnParts& own, const LabelRule& rule) {
    own_ = own;
    rule_ = &rule;
    pieces_.clear();
    fields_.clear();
    if (own.sentence->text().contains('\n')) {
        readKeyedLines();
    } else {
        readLine({.end = own.sentence->text().size()});
    }
    if (rule.bounds) {
        readBounded(rule.bounds->first, rule.bounds->second);
    }
}

std::string_view Remainder::label() {
    const std::string_view text = own_.sentence->text();
    if (pieces_.size() == 1 && !rule_->bounds) {
        return pieces_.front().in(text);
    }
    label_.clear();
    for (const TextRange piece : pieces_) {
        label_.append(label_.empty() ? "" : " ").append(piece.in(text));
    }
    std::ranges::replace(label_, '\n', ' ');
    return label_;
}

void Remainder::readLine(TextRange line) {
    std::size_t begin = takeLead(line);
    for (const Sentence::Stamp& stamp : own_.sentence->stamps()) {
        if ((rule_->hasVectors || &stamp == own_.clock) && stamp.range.begin >= begin && stamp.range.end <= line.end) {
            addPiece(begin, startOfPhrase(stamp, begin));
            begin = stamp.range.end;
        }
    }
    addPiece(begin, line.end);
}

/// Times and stock words before the host, and then the host, are not of the label. Returns where they end.
std::size_t Remainder::takeLead(TextRange line) {
    const Sentence& sentence = *own_.sentence;
    const auto words = sentence.words();
    const std::size_t first = wordsUpTo(sentence, line.begin);
    std::size_t next = first;
    TextRange times;
    for (; next < words.size() && words[next].range.end <= line.end && !words[next].range.overlaps(own_.host); ++next) {
        const TextRange range = words[next].range;
        const std::string_view word = sentence.word(next);
        if (isDigit(word.front()) && !range.overlaps(own_.clock->range) &&
            (times.empty() || (times.end < own_.clock->range.begin) == (range.end < own_.clock->range.end))) {
            times = {.begin = times.empty() ? range.begin : times.begin, .end = range.end};
        } else if (!range.overlaps(own_.clock->range) && !rule_->everywhere.contains(word)) {
            break;
        }
    }
    const bool reachesHost = next < words.size() && words[next].range.overlaps(own_.host) && own_.host.end <= line.end;
    if (!times.empty() && (reachesHost || times.begin == words[first].range.begin)) {
        fields_.push_back({.key = "prefix", .value = times.in(sentence.text())});
    } else if (!reachesHost) {
        return line.begin;
    }
    if (!reachesHost) {
        return times.end;
    }
    return startsWithArrow(sentence.text().substr(own_.host.end)) ? own_.host.begin : own_.host.end;
}

/// Where the words that introduce the stamp start, as in "with vector clock".
std::size_t Remainder::startOfPhrase(const Sentence::Stamp& stamp, std::size_t limit) const {
    const Sentence& sentence = *own_.sentence;
    const auto words = sentence.words();
    std::size_t start = sentence.isGlued(stamp) ? words[stamp.wordsBefore].range.begin : stamp.range.begin;
    for (std::size_t index = stamp.wordsBefore; index > 0 && words[index - 1].range.begin >= limit; --index) {
        const std::string_view word = sentence.word(index - 1);
        // A letter may be a peer, unless it is the stamp's key.
        const bool isKey = word.size() > 1 || sentence.text().substr(words[index - 1].range.end).starts_with('=');
        if (!isKey ||
            !(vocabulary::namesClock(word) || vocabulary::namesTime(word) || vocabulary::leadsToClock(word))) {
            break;
        }
        start = words[index - 1].range.begin;
    }
    return start;
}

void Remainder::addPiece(std::size_t begin, std::size_t end) {
    std::string_view piece = own_.sentence->text().substr(begin, std::max(begin, end) - begin);
    while (const std::size_t size = piece.empty() ? 0 : hangingAtStart(piece)) {
        piece.remove_prefix(size);
    }
    while (const std::size_t size = piece.empty() ? 0 : hangingAtEnd(piece)) {
        piece.remove_suffix(size);
    }
    if (!piece.empty()) {
        pieces_.push_back(rangeOf(piece));
    }
}

void Remainder::readKeyedLines() {
    for (std::string_view rest = own_.sentence->text(); !rest.empty();) {
        const std::string_view line = takeLine(rest);
        const auto [key, value] = keyedLine(line);
        const TextRange range = rangeOf(value);
        const bool isStamp = std::ranges::any_of(own_.sentence->stamps(), [&](const Sentence::Stamp& stamp) {
            return (rule_->hasVectors || &stamp == own_.clock) && stamp.range == range;
        });
        if (isStamp || range == own_.host || value.empty()) {
            continue;
        }
        const bool isSentence =
            key.empty() || rangeOf(key).overlaps(own_.host) || (key.contains(' ') && verbOf(key) != Verb::Other);
        const bool describes = vocabulary::namesLabel(key) || verbOf(value) != Verb::Other;
        if (isSentence) {
            readLine(rangeOf(line));
            continue;
        }
        if (!range.overlaps(own_.clock->range) && (!describes || !pieces_.empty() || verbOf(value) == Verb::Other)) {
            fields_.push_back({.key = key, .value = value});
        }
        if (describes && (range.overlaps(own_.host) || range.overlaps(own_.clock->range))) {
            readLine(range);
        } else if (describes) {
            pieces_.push_back(range);
        }
    }
    const auto isWords = [](const KeyedLine& field) { return !isDigit(field.value.front()); };
    if (const auto field = std::ranges::find_if(fields_, isWords); pieces_.empty() && field != fields_.end()) {
        pieces_.push_back(rangeOf(field->value));
    }
    if (pieces_.size() == 1) {
        std::erase_if(fields_, [this](const KeyedLine& field) { return rangeOf(field.value) == pieces_.front(); });
    }
}

void Remainder::readBounded(LabelRule::Bound first, LabelRule::Bound last) {
    const auto words = own_.sentence->words();
    const std::size_t from = rangeOfAnchor(own_, first.anchor).end;
    const std::size_t to = rangeOfAnchor(own_, last.anchor).begin;
    const std::size_t begin = wordsUpTo(*own_.sentence, from) + first.words;
    const std::size_t end = wordsUpTo(*own_.sentence, to);
    // A sentence of another shape keeps the label that it has.
    if (begin + last.words < end) {
        pieces_.clear();
        addPiece(first.words > 0 ? words[begin].range.begin : from,
                 last.words > 0 ? words[end - last.words - 1].range.end : to);
    }
}

TextRange Remainder::rangeOf(std::string_view part) const {
    const auto begin = static_cast<std::size_t>(part.data() - own_.sentence->text().data());
    return {.begin = begin, .end = begin + part.size()};
}

} // namespace lightcone::printouts
