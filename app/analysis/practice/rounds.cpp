#include "analysis/practice/rounds.h"

#include <lightcone/practice/dice.h>

#include <algorithm>
#include <map>

namespace lightcone {

Execution RoundSource::puzzleFor(const ExerciseKind& kind) const {
    return isGenerated ? kind.generate(seed, size, open.trace()) : open;
}

Round roundOn(const Execution& puzzle, const ExerciseKind& kind, std::uint64_t seed) {
    Round round;
    for (const auto& task : kind.pose(puzzle, kind.perRound, seed)) {
        round.push_back({.kind = &kind, .puzzle = puzzle, .task = task});
    }
    return round;
}

Round mixedRound(std::span<const ExerciseKind* const> kinds, std::size_t each, const RoundSource& source) {
    Dice dice(source.seed);
    Round round;
    for (const ExerciseKind* kind : kinds) {
        for (std::size_t trace = 0; trace < (source.isGenerated ? each : 1); ++trace) {
            RoundSource own = source;
            own.seed = dice.below(std::numeric_limits<std::uint32_t>::max());
            const Round all = roundOn(own.puzzleFor(*kind), *kind, own.seed);
            const std::size_t taken = std::min(all.size(), source.isGenerated ? 1 : each);
            // A long series opens with its easiest questions, such as the stamps of the first events.
            const std::size_t latest = all.size() - taken;
            const std::size_t earliest = std::min(latest, (all.size() - std::min<std::size_t>(all.size(), 1)) / 2);
            std::ranges::copy(std::span(all).subspan(earliest + dice.below(latest - earliest + 1), taken),
                              std::back_inserter(round));
        }
    }
    return round;
}

std::vector<const ExerciseKind*> Scorecard::missed() const {
    std::vector<const ExerciseKind*> kinds;
    for (const Row& row : rows_) {
        if (row.right < row.asked) {
            kinds.push_back(row.kind);
        }
    }
    return kinds;
}

void Scorecard::set(const Row& row) {
    std::erase_if(rows_, [&](const Row& older) { return older.kind == row.kind; });
    rows_.insert(std::ranges::upper_bound(rows_, row.kind, {}, &Row::kind), row);
}

void Scorecard::record(const Round& round, std::span<const TaskResult> results) {
    std::map<const ExerciseKind*, Row> tallies;
    for (std::size_t index = 0; index < round.size(); ++index) {
        Row& row = tallies[round[index].kind];
        row.kind = round[index].kind;
        ++row.asked;
        row.right += results[index] == TaskResult::Right ? 1 : 0;
        row.hinted += results[index] == TaskResult::Hinted ? 1 : 0;
    }
    for (const auto& [kind, row] : tallies) {
        set(row);
    }
}

} // namespace lightcone
