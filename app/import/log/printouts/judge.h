#pragma once

#include "import/log/printouts/candidates.h"

namespace lightcone::printouts {

/// How well the clock rules like one reading of the evidence.
struct Fit {
    /// A line as it was read.
    struct Record {
        std::size_t line = 0;
        std::size_t host = 0; ///< Hosts count from 0 in the order of their first records.
        std::span<const Count> clock;
        std::span<const Count> previous; ///< Its host's.
        bool isSound = false;            ///< It follows that as some course's rules allow.
    };
    struct Host {
        std::uint32_t id = Pick::none;
        std::optional<std::size_t> entry;
    };

    int points = 0;
    std::size_t sound = 0;
    std::size_t broken = 0; ///< Records in which an entry falls, or whose host has no entry.
    std::vector<Record> records;
    std::vector<Host> hosts;
    std::optional<Count> firstNumber; ///< As a `Wording`'s.
};

/// Judges readings by the rules: a host's own entry counts 1, 2, 3, no entry falls, and only a receive brings news.
/// A slip costs a few points, and a misreading some on most lines.
class Judge {
public:
    Judge(const Evidence& evidence, const Candidates& candidates);

    /// Valid until the next call.
    const Fit& fitOf(const Candidate& host, const Candidate& clock);

private:
    void gather(const Candidate& host, const Candidate& clock);
    void assignEntries();
    int assignByVotes();
    void assignByNumbers(int votesToRival);
    int pointsOfVector(Fit::Record& record);
    int pointsOfNumber(Fit::Record& record);

    const Evidence* evidence_;
    std::vector<Count> zeros_;
    std::vector<std::optional<Count>> numbers_;         ///< In each id.
    std::vector<std::optional<std::size_t>> namesakes_; ///< The key that is each id's by its name.
    std::vector<std::size_t> hostOfId_;
    std::vector<std::span<const Count>> last_;
    std::vector<int> votes_; ///< For each host and entry.
    Fit fit_;
};

} // namespace lightcone::printouts
