#include "import/log/printouts/candidates.h"

#include "import/log/printouts/hosts.h"
#include "import/log/printouts/letters.h"
#include "import/log/printouts/vocabulary.h"

#include <unordered_map>

namespace lightcone::printouts {
namespace {

/// In the points of `Judge`, where a record that obeys the rules has 10.
namespace hints {
constexpr int hostNoun = 2;
constexpr int peer = -8;
constexpr int stockWord = -8;
constexpr int unnamed = -4;
constexpr int lamportClock = 5;
constexpr int lamportTime = 3;
} // namespace hints

/// Counts words, and lists the commonest. Of equals, the one seen first is first.
class Tally {
public:
    void add(std::string_view word) {
        if (!word.empty() && counts_[word]++ == 0) {
            words_.push_back(word);
        }
    }

    [[nodiscard]] std::size_t countOf(std::string_view word) const {
        const auto found = counts_.find(word);
        return found != counts_.end() ? found->second : 0;
    }

    [[nodiscard]] std::vector<std::string_view> commonest(std::size_t most) const {
        std::vector<std::string_view> words = words_;
        std::ranges::stable_sort(words, std::greater(), [this](std::string_view word) { return countOf(word); });
        words.resize(std::min(words.size(), most));
        return words;
    }

private:
    std::unordered_map<std::string_view, std::size_t> counts_;
    std::vector<std::string_view> words_;
};

class CandidateFinder {
public:
    explicit CandidateFinder(const Evidence& evidence) : evidence_(&evidence) {
        for (const Evidence::Line& line : evidence.lines()) {
            for (std::size_t word = 0; word < line.sentence.words().size(); ++word) {
                nouns_.add(line.sentence.nounOf(word));
                words_.add(line.sentence.word(word));
                plainWords_.add(line.sentence.isPlain(word) ? line.sentence.word(word) : "");
            }
            for (const Sentence::Stamp& stamp : line.sentence.stamps()) {
                // The number in a name such as m1 is no clock, though that in t1 may be.
                const std::string_view cue = line.sentence.cueOf(stamp);
                const bool isName =
                    line.sentence.isGlued(stamp) && !vocabulary::namesClock(cue) && !vocabulary::namesTime(cue);
                cues_.add(isName ? "" : cue);
            }
        }
    }

    Candidates find() && {
        findHosts();
        findClocks();
        findKinds();
        return std::move(found_);
    }

private:
    using Names = std::set<std::string, std::less<>>;
    using Kind = Locator::Kind;

    static constexpr std::size_t mostCues = 10;
    static constexpr std::size_t mostLamportHosts = 64;

    [[nodiscard]] std::size_t mostHosts() const {
        return evidence_->notation().isNumber() ? mostLamportHosts : evidence_->width();
    }

    void findHosts() {
        constexpr int farthest = 14;
        for (const std::string_view noun : nouns_.commonest(mostCues)) {
            addHosts({.kind = Kind::Numbered, .cue = std::string(noun)});
        }
        addHosts({.kind = Kind::Among, .names = Names(evidence_->keys().begin(), evidence_->keys().end())});
        if (evidence_->excerpt().files > 1) {
            addHost({.kind = Kind::File});
        }
        for (const std::string_view cue : plainWords_.commonest(mostCues)) {
            addHosts({.kind = Kind::After, .cue = std::string(cue)});
        }
        for (int place = 0; place < farthest; ++place) {
            addHost({.place = place});
            addHost({.place = -1 - place});
        }
        addCorrectedHost();
        for (const Names& names : rosters()) {
            addHosts({.kind = Kind::Among, .names = names});
        }
        addHost({.kind = Kind::File});
        if (!evidence_->notation().isNumber()) {
            addHost({.kind = Kind::Unnamed});
        }
    }

    void addCorrectedHost() {
        for (const Evidence::Line& line : evidence_->lines()) {
            const auto host = line.item->correction.value_or(Correction()).host;
            if (!host) {
                continue;
            }
            for (std::size_t word = 0; word < line.sentence.words().size(); ++word) {
                if (line.sentence.words()[word].range.overlaps(*host)) {
                    addHost({.place = static_cast<int>(word)});
                    addHosts({.kind = Kind::After, .cue = std::string(line.sentence.wordBefore(word))});
                }
            }
        }
    }

    /// Sets of words that may be the hosts' names, for sentences that have them in no one place. Names stand in
    /// for each other, so they are the words by which otherwise equal sentences differ.
    [[nodiscard]] std::vector<Names> rosters() const {
        constexpr std::size_t mostRosters = 4;
        constexpr std::size_t mostWords = 24;
        const auto shapeOf = [](std::string_view word) { return word.empty() || !isDigit(word.back()) ? word : "0"; };
        std::map<std::pair<std::string_view, std::string_view>, Names> between;
        for (const Evidence::Line& line : evidence_->lines()) {
            const Sentence& sentence = line.sentence;
            for (std::size_t word = 0; word < std::min(sentence.words().size(), mostWords); ++word) {
                if (verbOf(sentence.word(word)) == Verb::Other && !vocabulary::marksEvent(sentence.word(word))) {
                    const std::string_view before = shapeOf(sentence.wordBefore(word));
                    between[{before, shapeOf(sentence.word(word + 1))}].emplace(sentence.word(word));
                }
            }
        }
        std::vector<Names> rosters;
        for (auto& [neighbours, names] : between) {
            if (names.size() > 1 && names.size() <= mostHosts()) {
                join(rosters, std::move(names));
            }
        }
        std::ranges::stable_sort(rosters, std::greater(), [this](const Names& names) {
            std::size_t uses = 0;
            for (const std::string& name : names) {
                uses += words_.countOf(name);
            }
            return uses;
        });
        rosters.resize(std::min(rosters.size(), mostRosters));
        rosters.push_back(initials());
        return rosters;
    }

    void join(std::vector<Names>& rosters, Names names) const {
        for (Names& roster : rosters) {
            Names both = roster;
            both.insert(names.begin(), names.end());
            if (both.size() < roster.size() + names.size() && both.size() <= mostHosts()) {
                roster = std::move(both);
                return;
            }
        }
        rosters.push_back(std::move(names));
    }

    /// A, B, C, as far as the lines have them.
    [[nodiscard]] Names initials() const {
        Names names;
        for (std::string name = "A"; name <= "Z" && words_.countOf(name) > 0; ++name[0]) {
            names.insert(name);
        }
        return names;
    }

    void addHosts(Locator locator) {
        for (const int place : {0, -1, 1}) {
            locator.place = place;
            addHost(locator);
        }
    }

    void addHost(const Locator& locator) {
        Candidate candidate{.placement = {.usual = locator}};
        std::set<std::uint32_t> hosts;
        for (const Evidence::Line& line : evidence_->lines()) {
            hosts.insert(candidate.picks.emplace_back(hostPick(locator, line)).host);
            // Some may be the words of titles, or of another kind of sentence.
            if (hosts.size() > (2 * mostHosts()) + 4) {
                return;
            }
        }
        keep(std::move(candidate), found_.hosts);
    }

    Pick hostPick(const Locator& locator, const Evidence::Line& line) {
        if (locator.kind == Kind::Unnamed) {
            return {.hint = hints::unnamed};
        }
        if (locator.kind == Kind::File) {
            const auto [file, isNew] = files_.try_emplace(line.item->file);
            file->second = isNew ? idOf(hostOfFile(line.item->record.file)) : file->second;
            return {.host = file->second};
        }
        const std::optional<std::size_t> word = locator.wordIn(line.sentence);
        if (!word) {
            return {};
        }
        const std::uint32_t host = idOf(locator.idOf(line.sentence, *word));
        return {.index = static_cast<std::uint32_t>(*word),
                .host = host,
                .hint = isStockWord_[host] ? hints::stockWord : hostHint(line, *word)};
    }

    static int hostHint(const Evidence::Line& line, std::size_t word) {
        const Sentence& sentence = line.sentence;
        const bool followsNoun = vocabulary::namesHost(sentence.wordBefore(word));
        std::size_t first = followsNoun ? word - 1 : word;
        first -= vocabulary::startsHostNoun(sentence.wordBefore(first)) ? 1 : 0;
        if (vocabulary::marksPeer(sentence.wordBefore(first), line.verb)) {
            return hints::peer;
        }
        const bool isName = !sentence.isPlain(word) || sentence.text().contains('\n');
        return (followsNoun && isName) || vocabulary::namesHost(sentence.nounOf(word)) ? hints::hostNoun : 0;
    }

    /// It is of the sentence around the names. "Sender" and "receiver" may be names.
    static bool isStockWord(std::string_view word) {
        return word.size() > 1 && !isDigit(word.back()) && !word.ends_with("er") &&
               (verbOf(word) != Verb::Other || vocabulary::marksEvent(word) || vocabulary::namesClock(word) ||
                vocabulary::namesTime(word));
    }

    std::uint32_t idOf(std::string_view name) {
        if (const auto found = ids_.find(name); found != ids_.end()) {
            return found->second;
        }
        found_.ids.emplace_back(name);
        isStockWord_.push_back(isStockWord(name));
        return ids_[std::string(name)] = static_cast<std::uint32_t>(found_.ids.size() - 1);
    }

    void findClocks() {
        const int farthest = evidence_->notation().isNumber() ? 5 : 2;
        for (int place = 0; place < farthest; ++place) {
            addClock({.place = -1 - place});
            addClock({.place = place});
        }
        // A cue is surer than a place in lines beyond the sample, which may hold any numbers.
        std::vector<Candidate> byPlace;
        if (evidence_->notation().isNumber()) {
            byPlace.swap(found_.clocks);
        }
        for (const std::string_view cue : cues_.commonest(mostCues)) {
            addClock({.kind = Kind::After, .cue = std::string(cue), .place = -1});
            addClock({.kind = Kind::After, .cue = std::string(cue), .place = 0});
        }
        for (Candidate& candidate : byPlace) {
            keep(std::move(candidate), found_.clocks);
        }
        for (const Evidence::Line& line : evidence_->lines()) {
            for (std::size_t place = 0; line.item->correction && place < line.sentence.stamps().size(); ++place) {
                addClock({.place = static_cast<int>(place)});
            }
        }
    }

    void addClock(const Locator& locator) {
        Candidate candidate{.placement = {.usual = locator}};
        for (const Evidence::Line& line : evidence_->lines()) {
            Pick& pick = candidate.picks.emplace_back();
            if (const std::optional<std::size_t> stamp = locator.stampIn(line.sentence)) {
                pick.index = static_cast<std::uint32_t>(*stamp);
                pick.hint = evidence_->notation().isNumber() ? lamportHint(line.sentence, *stamp) : 0;
            }
        }
        keep(std::move(candidate), found_.clocks);
    }

    /// By the words since the last number.
    static int lamportHint(const Sentence& sentence, std::size_t index) {
        constexpr std::size_t farthest = 3;
        const Sentence::Stamp& stamp = sentence.stamps()[index];
        const std::string_view cue = sentence.cueOf(stamp);
        if (vocabulary::namesClock(cue)) {
            return hints::lamportClock;
        }
        if (sentence.isGlued(stamp) || vocabulary::namesHost(cue)) {
            return vocabulary::namesTime(cue) ? hints::lamportTime : 0;
        }
        int hint = 0;
        for (std::size_t back = 1; back <= std::min(farthest, stamp.wordsBefore); ++back) {
            const std::string_view word = sentence.word(stamp.wordsBefore - back);
            if (vocabulary::namesClock(word)) {
                return hints::lamportClock;
            }
            hint = vocabulary::namesTime(word) ? hints::lamportTime : hint;
            // "clock 2 -> 3" goes on through its first number.
            const std::size_t end = sentence.words()[stamp.wordsBefore - back].range.end;
            if (isDigit(word.back()) && !sentence.text().substr(end, stamp.range.begin - end).contains('>')) {
                break;
            }
        }
        return hint;
    }

    static void keep(Candidate candidate, std::vector<Candidate>& kept) {
        if (std::ranges::any_of(candidate.picks, [](Pick pick) { return pick != Pick(); }) &&
            std::ranges::find(kept, candidate.picks, &Candidate::picks) == kept.end()) {
            kept.push_back(std::move(candidate));
        }
    }

    void findKinds() {
        constexpr std::size_t mostWords = 32;
        constexpr std::size_t mostKinds = 12;
        std::vector<std::string_view> cues = plainWords_.commonest(mostWords);
        std::ranges::stable_partition(cues, [](std::string_view cue) { return verbOf(cue) != Verb::Other; });
        cues.insert(cues.begin(), {"<-", "->", "←", "→"});
        for (const std::string_view cue : cues) {
            SentenceKind kind{.cue = std::string(cue)};
            for (const Evidence::Line& line : evidence_->lines()) {
                kind.holds.push_back(line.sentence.text().contains(cue));
            }
            const auto lines = static_cast<std::size_t>(std::ranges::count(kind.holds, true));
            if (lines > 0 && lines < kind.holds.size() && found_.kinds.size() < mostKinds &&
                std::ranges::find(found_.kinds, kind.holds, &SentenceKind::holds) == found_.kinds.end()) {
                found_.kinds.push_back(std::move(kind));
            }
        }
    }

    const Evidence* evidence_;
    Tally nouns_;
    Tally words_;
    Tally plainWords_;
    Tally cues_;
    std::map<std::string, std::uint32_t, std::less<>> ids_;
    std::map<std::size_t, std::uint32_t> files_;
    std::vector<bool> isStockWord_; ///< Of each id.
    Candidates found_;
};

} // namespace

Candidates candidatesOf(const Evidence& evidence) {
    return CandidateFinder(evidence).find();
}

} // namespace lightcone::printouts
