#include "script/library/pattern_cost.h"

#include <cctype>

namespace lightcone::script {
namespace {

/// What `%` and that letter match.
bool isInClass(unsigned char character, unsigned char letter) {
    int found = 0;
    switch (std::tolower(letter)) {
    case 'a': found = std::isalpha(character); break;
    case 'c': found = std::iscntrl(character); break;
    case 'd': found = std::isdigit(character); break;
    case 'g': found = std::isgraph(character); break;
    case 'l': found = std::islower(character); break;
    case 'p': found = std::ispunct(character); break;
    case 's': found = std::isspace(character); break;
    case 'u': found = std::isupper(character); break;
    case 'w': found = std::isalnum(character); break;
    case 'x': found = std::isxdigit(character); break;
    case 'z': found = character == 0 ? 1 : 0; break;
    default: return character == letter;
    }
    return (found != 0) == (std::islower(letter) != 0);
}

/// The set has its brackets.
bool isInSet(unsigned char character, std::string_view set) {
    const auto code = [&](std::size_t at) { return static_cast<unsigned char>(set[at]); };
    const bool isNegated = set[1] == '^';
    bool isFound = false;
    for (std::size_t at = isNegated ? 2 : 1; at + 1 < set.size() && !isFound; ++at) {
        if (set[at] == '%') {
            ++at;
            isFound = isInClass(character, code(at));
        } else if (set[at + 1] == '-' && at + 3 < set.size()) {
            isFound = code(at) <= character && character <= code(at + 2);
            at += 2;
        } else {
            isFound = code(at) == character;
        }
    }
    return isFound != isNegated;
}

} // namespace

std::uint64_t PatternCost::search(std::size_t from, std::uint64_t most, bool isAnchored) {
    std::uint64_t count = 0;
    std::optional<std::size_t> lastEnd;
    while (from <= subject_.size() && count < most && !isMalformed_) {
        const std::optional<std::size_t> end = matchAt(from);
        if (end && end != lastEnd) {
            ++count;
            from = *end;
            lastEnd = end;
        } else {
            ++from;
        }
        if (isAnchored) {
            break;
        }
    }
    return count;
}

std::optional<std::size_t> PatternCost::matchAt(std::size_t start) {
    choices_.clear();
    brackets_.clear();
    meter_->spend(1);
    std::optional<Position> at = Position{.subject = start};
    while (at && at->pattern < pattern_.size()) {
        meter_->spend(2);
        switch (advance(*at)) {
        case Outcome::Advanced: break;
        case Outcome::Failed: at = backtrack(); break;
        case Outcome::Malformed: isMalformed_ = true; return {};
        }
    }
    return at ? std::optional(at->subject) : std::nullopt;
}

PatternCost::Outcome PatternCost::advance(Position& at) {
    const std::string_view rest = pattern_.substr(at.pattern);
    if (rest[0] == '(' || rest[0] == ')') {
        brackets_.push_back(at);
        ++at.pattern;
        return Outcome::Advanced;
    }
    if (rest == "$") {
        ++at.pattern;
        return at.subject == subject_.size() ? Outcome::Advanced : Outcome::Failed;
    }
    const char escaped = rest[0] == '%' && rest.size() > 1 ? rest[1] : '\0';
    if (escaped >= '0' && escaped <= '9') {
        return advanceByCapture(at);
    }
    switch (escaped) {
    case 'b': return advanceByBalance(at);
    case 'f': return advanceByFrontier(at);
    default: return advanceByItem(at);
    }
}

PatternCost::Outcome PatternCost::advanceByItem(Position& at) {
    const std::size_t start = at.pattern;
    const std::string_view item = itemAt(start);
    if (item.empty()) {
        return Outcome::Malformed;
    }
    at.pattern += item.size();
    const char repeat = at.pattern < pattern_.size() ? pattern_[at.pattern] : '\0';
    const bool isOptional = repeat == '*' || repeat == '?' || repeat == '-';
    const bool isRepeated = isOptional || repeat == '+';
    const std::size_t earliest = at.subject + (isOptional ? 0 : 1);
    at.pattern += isRepeated ? 1 : 0;
    if (!takes(item, at.subject)) {
        return isOptional ? Outcome::Advanced : Outcome::Failed;
    }
    at.subject += repeat == '-' ? 0 : 1;
    while ((repeat == '*' || repeat == '+') && takes(item, at.subject)) {
        ++at.subject;
    }
    if (isRepeated) {
        choices_.push_back({.item = start, .after = at, .earliest = earliest, .isLazy = repeat == '-'});
    }
    return Outcome::Advanced;
}

PatternCost::Outcome PatternCost::advanceByBalance(Position& at) {
    if (at.pattern + 4 > pattern_.size()) {
        return Outcome::Malformed;
    }
    const char opening = pattern_[at.pattern + 2];
    const char closing = pattern_[at.pattern + 3];
    at.pattern += 4;
    if (!subject_.substr(at.subject).starts_with(opening)) {
        return Outcome::Failed;
    }
    int depth = 1;
    for (++at.subject; depth > 0 && at.subject < subject_.size(); ++at.subject) {
        meter_->spend(1);
        if (subject_[at.subject] == closing) {
            --depth;
        } else if (subject_[at.subject] == opening) {
            ++depth;
        }
    }
    return depth == 0 ? Outcome::Advanced : Outcome::Failed;
}

PatternCost::Outcome PatternCost::advanceByFrontier(Position& at) {
    const std::string_view set = itemAt(at.pattern + 2);
    if (!set.starts_with('[')) {
        return Outcome::Malformed;
    }
    at.pattern += 2 + set.size();
    meter_->spend(set.size());
    const auto isInside = [&](std::size_t place) {
        return isInSet(place < subject_.size() ? subject_[place] : 0, set);
    };
    return !isInside(at.subject - 1) && isInside(at.subject) ? Outcome::Advanced : Outcome::Failed;
}

PatternCost::Outcome PatternCost::advanceByCapture(Position& at) {
    int before = pattern_[at.pattern + 1] - '1';
    at.pattern += 2;
    meter_->spend(brackets_.size());
    const auto opens = [&](const Position& bracket) { return pattern_[bracket.pattern] == '('; };
    auto first = brackets_.begin();
    for (; first != brackets_.end() && (!opens(*first) || before != 0); ++first) {
        before -= opens(*first) ? 1 : 0;
    }
    int depth = 0;
    for (auto last = first; last != brackets_.end(); ++last) {
        depth += opens(*last) ? 1 : -1;
        if (depth == 0) {
            const std::string_view captured = subject_.substr(first->subject, last->subject - first->subject);
            const bool isPosition = last->pattern == first->pattern + 1;
            const bool isAgain = !isPosition && subject_.substr(at.subject).starts_with(captured);
            meter_->spend(captured.size() / Meter::bytesAUnit);
            at.subject += captured.size();
            return isAgain ? Outcome::Advanced : Outcome::Failed;
        }
    }
    return Outcome::Malformed;
}

std::optional<PatternCost::Position> PatternCost::backtrack() {
    for (; !choices_.empty(); choices_.pop_back()) {
        Choice& choice = choices_.back();
        Position& after = choice.after;
        if (choice.isLazy ? takes(itemAt(choice.item), after.subject) : after.subject > choice.earliest) {
            after.subject = choice.isLazy ? after.subject + 1 : after.subject - 1;
            while (!brackets_.empty() && brackets_.back().pattern >= after.pattern) {
                brackets_.pop_back();
            }
            return after;
        }
    }
    return {};
}

std::string_view PatternCost::itemAt(std::size_t start) const {
    const std::string_view rest = pattern_.substr(start);
    std::size_t size = rest.starts_with('%') ? 2 : 1;
    if (rest.starts_with('[')) {
        const std::size_t first = rest.starts_with("[^") ? 2 : 1;
        for (size = first; size < rest.size() && (size == first || rest[size] != ']');) {
            size += rest[size] == '%' ? 2 : 1;
        }
        ++size;
    }
    return size <= rest.size() ? rest.substr(0, size) : std::string_view();
}

bool PatternCost::takes(std::string_view item, std::size_t place) {
    meter_->spend(item.size());
    if (place >= subject_.size()) {
        return false;
    }
    switch (item[0]) {
    case '.': return true;
    case '%': return isInClass(subject_[place], item[1]);
    case '[': return isInSet(subject_[place], item);
    default: return item[0] == subject_[place];
    }
}

} // namespace lightcone::script
