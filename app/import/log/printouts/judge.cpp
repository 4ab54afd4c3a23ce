#include "import/log/printouts/judge.h"

#include "import/log/printouts/hosts.h"
#include "import/log/printouts/letters.h"

#include <climits>

namespace lightcone::printouts {
namespace {

namespace points {
constexpr int tick = 10;
constexpr int newsWithoutTick = 6;
constexpr int leap = 3;
constexpr int fall = -8;
constexpr int verbAgrees = 2;
constexpr int verbDisagrees = -5;
constexpr int strangeKey = -3;
} // namespace points

constexpr std::size_t noHost = SIZE_MAX;

bool bringsNews(Verb verb) {
    return verb == Verb::Receive || verb == Verb::Deliver;
}

std::optional<std::size_t> namesakeOf(std::string_view id, const std::vector<std::string_view>& keys) {
    const auto likeness = [id](std::string_view key) { return likenessOf(key, id); };
    const auto best = std::ranges::max_element(keys, {}, likeness);
    return best != keys.end() && likeness(*best) > 0 ? std::optional<std::size_t>(best - keys.begin()) : std::nullopt;
}

} // namespace

Judge::Judge(const Evidence& evidence, const Candidates& candidates)
    : evidence_(&evidence), zeros_(evidence.width()), hostOfId_(candidates.ids.size() + evidence.width(), noHost) {
    for (const std::string& id : candidates.ids) {
        numbers_.push_back(numberInName(id));
        namesakes_.push_back(namesakeOf(id, evidence.keys()));
    }
}

const Fit& Judge::fitOf(const Candidate& host, const Candidate& clock) {
    gather(host, clock);
    const bool isNumber = evidence_->notation().isNumber();
    if (!isNumber && host.placement.usual.kind != Locator::Kind::Unnamed) {
        assignEntries();
    }
    for (Fit::Record& record : fit_.records) {
        const int points = isNumber ? pointsOfNumber(record) : pointsOfVector(record);
        const int hint = host.picks[record.line].hint + clock.picks[record.line].hint;
        fit_.sound += record.isSound ? 1 : 0;
        // No word can vouch for a record that the rules do not like.
        fit_.points += points + (points > 0 ? hint : std::min(hint, 0));
    }
    return fit_;
}

void Judge::gather(const Candidate& host, const Candidate& clock) {
    for (const Fit::Host& old : fit_.hosts) {
        hostOfId_[old.id] = noHost;
    }
    fit_.points = 0;
    fit_.sound = fit_.broken = 0;
    fit_.records.clear();
    fit_.hosts.clear();
    fit_.firstNumber.reset();
    last_.clear();
    const bool isUnnamed = host.placement.usual.kind == Locator::Kind::Unnamed;
    const bool isNumber = evidence_->notation().isNumber();
    Ownership ownership;
    for (std::size_t line = 0; line < host.picks.size(); ++line) {
        const std::uint32_t stamp = clock.picks[line].index;
        if (stamp == Pick::none ||
            (isNumber && evidence_->lines()[line].sentence.stamps()[stamp].wordsBefore == host.picks[line].index)) {
            continue;
        }
        const std::span<const Count> counts = evidence_->clock(line, stamp);
        const std::optional<std::size_t> entry = isUnnamed ? ownership.ownerOf(counts) : std::nullopt;
        const std::uint32_t id = entry ? static_cast<std::uint32_t>(numbers_.size() + *entry) : host.picks[line].host;
        if (id == Pick::none) {
            continue;
        }
        if (hostOfId_[id] == noHost) {
            hostOfId_[id] = fit_.hosts.size();
            fit_.hosts.push_back({.id = id, .entry = entry});
            last_.emplace_back(zeros_);
        }
        const std::size_t own = hostOfId_[id];
        fit_.records.push_back({.line = line, .host = own, .clock = counts, .previous = last_[own]});
        last_[own] = counts;
    }
}

/// A host's own entry is the one that rises by 1, above all where no other does.
void Judge::assignEntries() {
    constexpr int aloneVotes = 3;
    const std::size_t width = zeros_.size();
    votes_.assign(fit_.hosts.size() * width, 0);
    for (const auto& [line, host, clock, previous, isSound] : fit_.records) {
        std::size_t changes = 0;
        std::size_t changed = 0;
        for (std::size_t entry = 0; entry < width; ++entry) {
            if (clock[entry] != previous[entry]) {
                votes_[(host * width) + entry] += clock[entry] == previous[entry] + 1 ? 1 : 0;
                changed = entry;
                ++changes;
            }
        }
        if (changes == 1 && clock[changed] > previous[changed] && !bringsNews(evidence_->lines()[line].verb)) {
            votes_[(host * width) + changed] += aloneVotes;
        }
    }
    const int votes = assignByVotes();
    if (evidence_->notation().isList()) {
        assignByNumbers(votes);
    }
}

/// Returns the votes that it honoured.
int Judge::assignByVotes() {
    const std::size_t width = zeros_.size();
    std::vector<bool> isTaken(width);
    std::vector<std::pair<int, std::size_t>> ranking;
    for (std::size_t host = 0; host < fit_.hosts.size(); ++host) {
        if (const std::optional<std::size_t> key = namesakes_[fit_.hosts[host].id]) {
            // Keys that are bare numbers may count from 0 where the hosts count from 1.
            const bool isSure = !std::ranges::all_of(evidence_->keys()[*key], isDigit);
            ranking.emplace_back(isSure ? INT_MIN : -votes_[(host * width) + *key] - 2, (host * width) + *key);
        }
    }
    for (std::size_t cell = 0; cell < votes_.size(); ++cell) {
        if (votes_[cell] > 0) {
            ranking.emplace_back(-votes_[cell], cell);
        }
    }
    std::ranges::sort(ranking);
    int honoured = 0;
    for (const auto& [rank, cell] : ranking) {
        if (Fit::Host& host = fit_.hosts[cell / width]; !host.entry && !isTaken[cell % width]) {
            host.entry = cell % width;
            isTaken[cell % width] = true;
            honoured += votes_[cell];
        }
    }
    return honoured;
}

/// Hosts that are numbered as the entries are keep those, unless the clocks speak clearly against it. A program with
/// slips then has them on the right hosts.
void Judge::assignByNumbers(int votesToRival) {
    const std::size_t width = zeros_.size();
    std::vector<Count> numbers;
    for (const Fit::Host& host : fit_.hosts) {
        const std::optional<Count> number = numbers_[host.id];
        if (!number || std::ranges::count(numbers, *number) > 0) {
            return;
        }
        numbers.push_back(*number);
    }
    int most = -1;
    for (const Count first : {Count{0}, Count{1}, numbers.empty() ? 0 : std::ranges::min(numbers)}) {
        if (std::ranges::all_of(numbers, [&](Count number) { return number >= first && number - first < width; })) {
            int votes = 0;
            for (std::size_t host = 0; host < numbers.size(); ++host) {
                votes += votes_[(host * width) + numbers[host] - first];
            }
            if (votes > most && 3 * votes >= 2 * votesToRival) {
                most = votes;
                fit_.firstNumber = first;
            }
        }
    }
    for (std::size_t host = 0; fit_.firstNumber && host < numbers.size(); ++host) {
        fit_.hosts[host].entry = numbers[host] - *fit_.firstNumber;
    }
}

int Judge::pointsOfVector(Fit::Record& record) {
    const auto& [id, own] = fit_.hosts[record.host];
    bool falls = false;
    bool hasNews = false;
    for (std::size_t entry = 0; entry < record.clock.size(); ++entry) {
        falls = falls || record.clock[entry] < record.previous[entry];
        hasNews = hasNews || (entry != own && record.clock[entry] > record.previous[entry]);
    }
    if (falls || (!own && hasNews)) {
        ++fit_.broken;
        return points::fall;
    }
    const Verb verb = evidence_->lines()[record.line].verb;
    const Count ticks = own ? record.clock[*own] - record.previous[*own] : 0;
    if (ticks == 0 && !hasNews) {
        return verb != Verb::Other ? points::verbAgrees : 0;
    }
    const bool isFirst = record.previous.data() == zeros_.data();
    if (ticks > 1) {
        return isFirst ? 0 : points::leap;
    }
    record.isSound = true;
    int total = ticks == 1 ? points::tick : points::newsWithoutTick;
    if (verb != Verb::Other && bringsNews(verb) == hasNews) {
        total += points::verbAgrees;
    } else if (verb == Verb::Send || (ticks == 0 && verb == Verb::Other)) {
        total += points::verbDisagrees;
    }
    const bool isStrange = own && !evidence_->keys().empty() && id < namesakes_.size() && !namesakes_[id] &&
                           !isDigit(evidence_->keys()[*own].front());
    return total + (isStrange ? points::strangeKey : 0);
}

int Judge::pointsOfNumber(Fit::Record& record) {
    constexpr Count longestLeap = 1000;
    const Verb verb = evidence_->lines()[record.line].verb;
    const Count now = record.clock.front();
    const Count before = record.previous.front();
    if (now < before) {
        ++fit_.broken;
        return points::fall;
    }
    if (now == before || now - before > longestLeap) {
        return 0;
    }
    const bool isFirst = record.previous.data() == zeros_.data();
    if (now == before + 1) {
        record.isSound = true;
        // A first receive follows its send, which has a stamp of 1 at least.
        return isFirst && bringsNews(verb) ? points::leap : points::tick;
    }
    if (bringsNews(verb)) {
        record.isSound = true;
        return isFirst ? points::tick : points::tick + points::verbAgrees;
    }
    return isFirst || verb == Verb::Send ? 1 : points::leap;
}

} // namespace lightcone::printouts
