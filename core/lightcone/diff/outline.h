#pragma once

#include <lightcone/diff/subsequence.h>

#include <string>
#include <unordered_map>

namespace lightcone::diff {

/// Gives each text a symbol. Outlines are comparable if they share one.
class Lexicon {
public:
    Symbol symbolOf(const std::string& words) { return symbols_.try_emplace(words, symbols_.size()).first->second; }

private:
    std::unordered_map<std::string, Symbol> symbols_;
};

/// All that counts of one process in a comparison.
struct Strand {
    Symbol kind = 0; ///< Only processes of one kind are set against each other.
    std::vector<Symbol> events;
    Symbol name = 0;
};

/// A run's strands, lane by lane.
using Outline = std::vector<Strand>;

/// The lanes that one process has in two runs.
struct LanePair {
    std::optional<std::size_t> first;
    std::optional<std::size_t> second;
};

/// Within a kind, those that agree are paired first, then those of one name, then the rest in order. The first run's
/// lanes lead, in their order.
std::vector<LanePair> pairLanes(const Outline& first, const Outline& second);

/// The indices of the outlines that do not differ, group by group. The largest group is first, and of two as large, the
/// one that begins earlier.
std::vector<std::vector<std::size_t>> groupAlike(std::span<const Outline> outlines);

} // namespace lightcone::diff
