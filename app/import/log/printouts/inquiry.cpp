#include "import/log/printouts/inquiry.h"

#include "import/log/printouts/conclusion.h"
#include "import/log/printouts/vocabulary.h"

namespace lightcone::printouts {
namespace {

class Inquiry {
public:
    explicit Inquiry(const Evidence& evidence)
        : evidence_(&evidence), candidates_(candidatesOf(evidence)), judge_(evidence, candidates_) {
        const auto& lines = evidence.lines();
        const auto corrected =
            std::ranges::find_if(lines, [](const Evidence::Line& line) { return line.item->correction.has_value(); });
        corrected_ = static_cast<std::size_t>(corrected - lines.begin());
    }

    std::optional<Choice> run() {
        std::vector<Theory> theories = plainTheories();
        if (theories.empty()) {
            return std::nullopt;
        }
        const std::size_t plain = theories.size();
        for (std::size_t index = 0; index < plain; ++index) {
            if (theories[index].host.placement.usual.isInText() || evidence_->excerpt().files > 1) {
                theories.push_back(refined(theories[index]));
            }
        }
        std::ranges::stable_sort(theories, std::greater(), &Theory::points);
        const Theory& best = theories.front();
        const Fit fit = judge_.fitOf(best.host, best.clock);
        if (fit.records.empty() || (!isCorrected() && !looksLikeLog(best, fit))) {
            return std::nullopt;
        }
        std::optional<std::size_t> disputed;
        for (const Theory& rival : theories) {
            if (!disputed && !isCorrected() && rival.points == best.points) {
                disputed = firstDispute(fit, judge_.fitOf(rival.host, rival.clock));
            }
        }
        return conclude(*evidence_, candidates_, best, fit, disputed);
    }

private:
    [[nodiscard]] bool isCorrected() const { return corrected_ < evidence_->lines().size(); }

    [[nodiscard]] bool agrees(const Candidate& host, const Candidate& clock) const {
        if (!isCorrected()) {
            return true;
        }
        const Evidence::Line& line = evidence_->lines()[corrected_];
        const Correction wanted = line.item->correction.value_or(Correction());
        const std::uint32_t word = host.picks[corrected_].index;
        const std::uint32_t stamp = clock.picks[corrected_].index;
        if (stamp == Pick::none || (wanted.clock && !line.sentence.stamps()[stamp].range.overlaps(*wanted.clock))) {
            return false;
        }
        if (word == Pick::none) {
            return !host.placement.usual.isInText() && (!wanted.host || wanted.host->empty());
        }
        return !wanted.host || nameAround(line.sentence, word).overlaps(*wanted.host);
    }

    /// The best few that have no exception, and those with the most sound records: one that is right for some kinds
    /// of sentence may lose all its points on the others.
    std::vector<Theory> plainTheories() {
        constexpr std::size_t mostOfEach = 3;
        struct Trial {
            const Candidate* host = nullptr;
            const Candidate* clock = nullptr;
            int points = 0;
            std::size_t sound = 0;
        };
        std::vector<Trial> trials;
        for (const Candidate& host : candidates_.hosts) {
            for (const Candidate& clock : candidates_.clocks) {
                if (agrees(host, clock)) {
                    const Fit& fit = judge_.fitOf(host, clock);
                    const std::size_t sound = host.placement.usual.isInText() ? fit.sound : 0;
                    trials.push_back({.host = &host, .clock = &clock, .points = fit.points, .sound = sound});
                }
            }
        }
        std::ranges::stable_sort(trials, std::greater(), &Trial::points);
        std::ranges::stable_sort(std::span(trials).subspan(std::min(trials.size(), mostOfEach)), std::greater(),
                                 &Trial::sound);
        std::vector<Theory> theories;
        for (const Trial& trial : std::span(trials).first(std::min(trials.size(), 2 * mostOfEach))) {
            theories.push_back({.host = *trial.host, .clock = *trial.clock, .points = trial.points});
        }
        return theories;
    }

    /// Adds exceptions for as long as one explains more than it costs.
    Theory refined(Theory theory) {
        constexpr int mostExceptions = 4;
        for (int round = 0; round < mostExceptions; ++round) {
            const std::vector<bool> isAmiss = linesAmiss(theory);
            Theory best = theory;
            for (const SentenceKind& kind : candidates_.kinds) {
                const bool hasTrouble = isTroubled(kind, isAmiss);
                if (hasTrouble) {
                    tryExceptions(theory, &Theory::host, kind, best);
                }
                // A receive may leap to any Lamport stamp, so the one that its message carried can pass for its own.
                if (hasTrouble || (evidence_->notation().isNumber() && verbOf(kind.cue) == Verb::Receive)) {
                    tryExceptions(theory, &Theory::clock, kind, best);
                }
            }
            if (best.points == theory.points) {
                break;
            }
            theory = std::move(best);
        }
        return theory;
    }

    std::vector<bool> linesAmiss(const Theory& theory) {
        std::vector<bool> isAmiss(evidence_->lines().size(), true);
        for (const Fit::Record& record : judge_.fitOf(theory.host, theory.clock).records) {
            isAmiss[record.line] = !record.isSound || theory.host.picks[record.line].hint < 0;
        }
        return isAmiss;
    }

    /// A wrong place spoils a good part of a kind's lines; a slip, only a few.
    static bool isTroubled(const SentenceKind& kind, const std::vector<bool>& isAmiss) {
        std::ptrdiff_t amiss = 0;
        for (std::size_t line = 0; line < isAmiss.size(); ++line) {
            amiss += kind.holds[line] && isAmiss[line] ? 1 : 0;
        }
        return 4 * amiss >= std::ranges::count(kind.holds, true);
    }

    void tryExceptions(const Theory& theory, Candidate Theory::* part, const SentenceKind& kind, Theory& best) {
        constexpr int cost = 5;
        constexpr int mostTrials = 1500; // Bounds the time that a text which is no log can take.
        const int spent = cost * static_cast<int>(theory.host.placement.exceptions.size() +
                                                  theory.clock.placement.exceptions.size() + 1);
        Theory trial = theory;
        std::vector<Pick>& picks = (trial.*part).picks;
        std::set<std::vector<Pick>> tried{picks};
        for (const Candidate& other : part == &Theory::host ? candidates_.hosts : candidates_.clocks) {
            for (std::size_t line = 0; line < picks.size(); ++line) {
                picks[line] = kind.holds[line] ? other.picks[line] : picks[line];
            }
            if (trials_ == mostTrials || !other.placement.usual.isInText() || !fills(other, kind) ||
                !agrees(trial.host, trial.clock) || tried.contains(picks)) {
                continue;
            }
            tried.insert(picks);
            ++trials_;
            trial.points = judge_.fitOf(trial.host, trial.clock).points - spent;
            if (trial.points > best.points) {
                best = trial;
                (best.*part).placement.exceptions.push_back({.cue = kind.cue, .locator = other.placement.usual});
            }
        }
    }

    /// An exception must find its part in the lines that it is for, or it would only hide the slips in them.
    static bool fills(const Candidate& candidate, const SentenceKind& kind) {
        for (std::size_t line = 0; line < kind.holds.size(); ++line) {
            if (kind.holds[line] && candidate.picks[line].index == Pick::none) {
                return false;
            }
        }
        return true;
    }

    /// (time=3) is no map of hosts, and nor is [LC=3] beside (ts=2).
    [[nodiscard]] bool hasKeysOfHosts(const Fit& fit) const {
        const std::vector<std::string_view>& keys = evidence_->keys();
        const auto namesStamp = [](std::string_view key) {
            return key.size() > 1 && (vocabulary::namesClock(key) || vocabulary::namesTime(key));
        };
        const auto isKey = [&](const Fit::Host& host) {
            return host.id < candidates_.ids.size() && std::ranges::count(keys, candidates_.ids[host.id]) > 0;
        };
        return (keys.empty() || !std::ranges::all_of(keys, namesStamp)) &&
               (evidence_->width() > 1 || std::ranges::any_of(fit.hosts, isKey));
    }

    /// Then the brackets and the word "clock" are the framing's, and say nothing of the file.
    [[nodiscard]] bool joinsColumns() const {
        const auto* table = std::get_if<TableFraming>(&evidence_->excerpt().framing);
        return table != nullptr && table->entries > 0;
    }

    /// What a reading's words say for it.
    struct Signs {
        std::size_t records = 0;
        std::size_t sends = 0;
        std::size_t receives = 0;
        bool isCalledClock = false;
        bool isMostlySound = false;
        bool isDense = false;
    };

    /// Any text has some numbers that rise, so the less a clock looks like one, the more else must speak for it.
    [[nodiscard]] bool looksLikeLog(const Theory& theory, const Fit& fit) const {
        Signs signs;
        std::size_t called = 0;
        for (const Fit::Record& record : fit.records) {
            const Evidence::Line& line = evidence_->lines()[record.line];
            const Pick pick = theory.clock.picks[record.line];
            signs.sends += line.verb == Verb::Send ? 1 : 0;
            signs.receives += line.verb == Verb::Receive || line.verb == Verb::Deliver ? 1 : 0;
            called += pick.hint > 0 || vocabulary::namesClock(line.sentence.cueOf(line.sentence.stamps()[pick.index]))
                          ? 1
                          : 0;
        }
        // Without names, a line that breaks the rules has no host, and so is no record.
        const bool isUnnamed = theory.host.placement.usual.kind == Locator::Kind::Unnamed;
        signs.records = isUnnamed ? evidence_->lines().size() : fit.records.size();
        signs.isCalledClock = 2 * called > signs.records && !joinsColumns();
        signs.isMostlySound = 4 * fit.sound >= 3 * signs.records;
        signs.isDense = 4 * signs.records >= evidence_->passages();
        return evidence_->notation().isNumber() ? looksLikeLamportLog(fit, signs)
                                                : looksLikeVectorLog(theory, fit, signs);
    }

    [[nodiscard]] bool looksLikeLamportLog(const Fit& fit, const Signs& signs) const {
        const bool rises = 5 * fit.broken <= signs.records && fit.points >= 4 * static_cast<int>(signs.records);
        const bool exchanges = signs.sends > 0 && signs.receives > 0;
        const bool isRun = fit.hosts.size() > 1 && signs.records > fit.hosts.size();
        const bool counts = signs.isMostlySound && signs.records > 3;
        if (!signs.isDense || !rises) {
            return false;
        }
        if (signs.isCalledClock) {
            return exchanges || (counts && (isRun || signs.sends + signs.receives > 0));
        }
        // Lines can be cut into blocks in so many ways that some number in them is bound to rise.
        return exchanges && isRun && counts && !std::holds_alternative<BlockFraming>(evidence_->excerpt().framing);
    }

    /// Some record knows more of a host than that host ever logs.
    static bool citesUnseen(const Fit& fit) {
        std::vector<Count> highest(fit.hosts.size());
        for (const Fit::Record& record : fit.records) {
            if (const std::optional<std::size_t> own = fit.hosts[record.host].entry) {
                highest[record.host] = std::max(highest[record.host], record.clock[*own]);
            }
        }
        return std::ranges::any_of(fit.records, [&](const Fit::Record& record) {
            return !std::ranges::equal(fit.hosts, highest, [&record](const Fit::Host& host, Count most) {
                return !host.entry || record.clock[*host.entry] <= most;
            });
        });
    }

    [[nodiscard]] bool looksLikeVectorLog(const Theory& theory, const Fit& fit, const Signs& signs) const {
        constexpr std::size_t beyondChance = 20;
        const bool speaks = signs.isCalledClock || signs.sends + signs.receives > 0;
        const bool isBracketed = !evidence_->notation().isBare() && !joinsColumns();
        const bool couldBeChance = fit.sound < 6 && (!signs.isDense || (!speaks && citesUnseen(fit)));
        if (!hasKeysOfHosts(fit) || fit.sound < 2 || fit.points <= 0 || couldBeChance) {
            return false;
        }
        if (theory.host.placement.usual.isInText() && fit.hosts.size() > 1 && isBracketed) {
            return (speaks ? 4 : 2) * fit.sound >= signs.records;
        }
        const bool isRun = (fit.hosts.size() > 1 || (isBracketed && fit.sound >= beyondChance)) && signs.records > 3 &&
                           signs.isMostlySound;
        return 2 * fit.sound >= (speaks ? signs.records : evidence_->lines().size()) && (speaks || isRun);
    }

    static std::optional<std::size_t> firstDispute(const Fit& a, const Fit& b) {
        const auto [ours, theirs] = std::ranges::mismatch(a.records, b.records, [](const auto& x, const auto& y) {
            return x.line == y.line && x.host == y.host && std::ranges::equal(x.clock, y.clock);
        });
        return ours != a.records.end() ? std::optional(ours->line) : std::nullopt;
    }

    const Evidence* evidence_;
    Candidates candidates_;
    Judge judge_;
    std::size_t corrected_ = 0; ///< The line that the user corrected, or one past the last.
    int trials_ = 0;
};

} // namespace

std::optional<Choice> inquire(const Evidence& evidence) {
    return evidence.lines().empty() ? std::nullopt : Inquiry(evidence).run();
}

} // namespace lightcone::printouts
