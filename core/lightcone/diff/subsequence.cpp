#include <lightcone/diff/subsequence.h>

#include <algorithm>
#include <array>
#include <numeric>
#include <unordered_map>

namespace lightcone::diff {
namespace {

using Symbols = std::span<const Symbol>;
using Index = std::ptrdiff_t;

Match matchAt(std::size_t first, std::size_t second) {
    return {.first = static_cast<std::uint32_t>(first), .second = static_cast<std::uint32_t>(second)};
}

/// Two sequences without the symbols that only one has, which no match can use. The rest are numbered anew.
struct Essence {
    std::array<std::vector<Symbol>, 2> symbols;
    std::array<std::vector<std::uint32_t>, 2> places;
    std::size_t alphabet = 0;
    std::size_t equalPairs = 0;

    Essence(Symbols first, Symbols second) {
        std::unordered_map<Symbol, Symbol> numbers;
        std::vector<std::array<std::uint32_t, 2>> counts;
        const std::array both{first, second};
        for (std::size_t side = 0; side < 2; ++side) {
            for (const Symbol symbol : both[side]) {
                symbols[side].push_back(numbers.try_emplace(symbol, numbers.size()).first->second);
                counts.resize(numbers.size());
                ++counts[symbols[side].back()][side];
            }
        }
        for (std::size_t side = 0; side < 2; ++side) {
            const auto isAlone = [&](Symbol symbol) { return counts[symbol][1 - side] == 0; };
            for (std::uint32_t place = 0; place < symbols[side].size(); ++place) {
                if (!isAlone(symbols[side][place])) {
                    places[side].push_back(place);
                }
            }
            std::erase_if(symbols[side], isAlone);
        }
        alphabet = counts.size();
        for (const auto& count : counts) {
            equalPairs += std::size_t{count[0]} * count[1];
        }
    }
};

/// Hunt and Szymanski's longest rising chain of equal pairs, for when there are few of those.
std::vector<Match> longestChain(Symbols first, Symbols second, std::size_t alphabet) {
    constexpr std::uint32_t none = UINT32_MAX;
    std::vector<std::uint32_t> last(alphabet, none);
    std::vector<std::uint32_t> earlier(second.size());
    for (std::uint32_t place = 0; place < second.size(); ++place) {
        earlier[place] = last[second[place]];
        last[second[place]] = place;
    }
    std::vector<std::pair<Match, std::uint32_t>> links;
    std::vector<std::uint32_t> ends; // For each length, the least place in `second` at which a chain ends.
    std::vector<std::uint32_t> chains{none};
    for (std::size_t index = 0; index < first.size(); ++index) {
        for (std::uint32_t place = last[first[index]]; place != none; place = earlier[place]) {
            const auto length = static_cast<std::size_t>(std::ranges::lower_bound(ends, place) - ends.begin());
            if (length == ends.size()) {
                ends.push_back(none);
                chains.push_back(none);
            }
            if (place < ends[length]) {
                ends[length] = place;
                chains[length + 1] = static_cast<std::uint32_t>(links.size());
                links.emplace_back(matchAt(index, place), chains[length]);
            }
        }
    }
    std::vector<Match> matches;
    for (std::uint32_t link = chains.back(); link != none; link = links[link].second) {
        matches.push_back(links[link].first);
    }
    std::ranges::reverse(matches);
    return matches;
}

/// One end of Myers's search: how far along each diagonal so many differences reach.
template <class Iterator>
class Front {
public:
    Front(const Iterator& first, const Iterator& second, Index width, Index height, Index deepest)
        : first_(first), second_(second), width_(width), height_(height), middle_(deepest + 1),
          reach_((2 * middle_) + 1, -1) {
        reach_[middle_ + 1] = 0;
    }

    /// Below 0 if it has not been reached.
    [[nodiscard]] Index reach(Index diagonal) const {
        return std::abs(diagonal) < middle_ && (diagonal != 1 || depth_ > 1) ? reach_[middle_ + diagonal] : -1;
    }

    /// Allows one more difference. Returns where it meets the other end's front, if it does.
    template <class Other>
    std::optional<Match> advance(const Other& other, std::size_t& steps) {
        const Index depth = depth_;
        ++depth_;
        const Index highest = std::min(depth, (2 * width_) - depth);
        for (Index diagonal = std::max(-depth, depth - (2 * height_)); diagonal <= highest; diagonal += 2) {
            Index& reached = reach_[middle_ + diagonal];
            const Index start = std::min({std::max(reach_[middle_ + diagonal - 1] + 1, reach_[middle_ + diagonal + 1]),
                                          width_, height_ + diagonal});
            Index along = start;
            while (along < width_ && along - diagonal < height_ && first_[along] == second_[along - diagonal]) {
                ++along;
            }
            reached = along;
            steps += static_cast<std::size_t>(along - start + 1);
            if (along + other.reach(width_ - height_ - diagonal) >= width_) {
                return matchAt(along, along - diagonal);
            }
        }
        return std::nullopt;
    }

private:
    Iterator first_;
    Iterator second_;
    Index width_;
    Index height_;
    Index middle_;
    Index depth_ = 0;
    std::vector<Index> reach_;
};

/// Cuts the problem in two at a point that a best answer passes through, until only equal ends are left.
class Halver {
public:
    Halver(std::size_t alphabet, const Effort& effort) : effort_(&effort), masks_(alphabet) {}

    std::optional<std::vector<Match>> solve(Symbols wholeFirst, Symbols wholeSecond) {
        std::vector<Match> matches;
        const auto take = [&](const Symbol& first, const Symbol& second) {
            matches.push_back(matchAt(&first - wholeFirst.data(), &second - wholeSecond.data()));
        };
        std::vector<std::pair<Symbols, Symbols>> pieces{{wholeFirst, wholeSecond}};
        while (!pieces.empty()) {
            auto [first, second] = pieces.back();
            pieces.pop_back();
            for (; !first.empty() && !second.empty() && first.front() == second.front();
                 first = first.subspan(1), second = second.subspan(1)) {
                take(first.front(), second.front());
            }
            for (; !first.empty() && !second.empty() && first.back() == second.back();
                 first = first.first(first.size() - 1), second = second.first(second.size() - 1)) {
                take(first.back(), second.back());
            }
            if (first.size() == 1) {
                if (const auto found = std::ranges::find(second, first.front()); found != second.end()) {
                    take(first.front(), *found);
                }
            } else if (!first.empty() && !second.empty()) {
                const std::optional<Match> cut = cutOf(first, second);
                if (!cut) {
                    return std::nullopt;
                }
                pieces.emplace_back(first.subspan(cut->first), second.subspan(cut->second));
                pieces.emplace_back(first.first(cut->first), second.first(cut->second));
            }
        }
        std::ranges::sort(matches, {}, &Match::first);
        return matches;
    }

private:
    static constexpr std::size_t wordBits = 64;

    /// The search is quick where few differ, and the table takes the same time whatever does. So the search gets a
    /// share of that time first.
    std::optional<Match> cutOf(Symbols first, Symbols second) {
        const std::size_t cells = first.size() * second.size();
        const bool hasTable = cells <= effort_->sureLength * effort_->sureLength;
        const std::optional<Match> found = searchedCut(first, second, hasTable ? cells / wordBits / 8 : effort_->steps);
        return !found && hasTable && effort_->goesOn() ? tabledCut(first, second) : found;
    }

    [[nodiscard]] std::optional<Match> searchedCut(Symbols first, Symbols second, std::size_t mostSteps) const {
        const Index width = std::ssize(first);
        const Index height = std::ssize(second);
        Index deepest = 1;
        while (deepest < width + height && static_cast<std::size_t>(deepest * deepest) < mostSteps) {
            deepest *= 2;
        }
        Front forward(first.begin(), second.begin(), width, height, deepest);
        Front backward(first.rbegin(), second.rbegin(), width, height, deepest);
        std::size_t steps = 0;
        for (Index depth = 0; depth < deepest && steps < mostSteps && effort_->goesOn(); ++depth) {
            if (const std::optional<Match> met = forward.advance(backward, steps)) {
                return met;
            }
            if (const std::optional<Match> met = backward.advance(forward, steps)) {
                return matchAt(first.size() - met->first, second.size() - met->second);
            }
        }
        return std::nullopt;
    }

    /// Hirschberg's cut, through the middle of `first`.
    std::optional<Match> tabledCut(Symbols first, Symbols second) {
        const Index half = std::ssize(first) / 2;
        const auto above = lastRow(first.begin(), first.begin() + half, second.begin(), second.size());
        const auto below = lastRow(first.rbegin(), first.rend() - half, second.rbegin(), second.size());
        std::size_t best = 0;
        for (std::size_t cut = 1; cut <= second.size(); ++cut) {
            best = above[cut] + below[second.size() - cut] > above[best] + below[second.size() - best] ? cut : best;
        }
        return effort_->goesOn() ? std::optional(matchAt(half, best)) : std::nullopt;
    }

    /// The longest common length of the first sequence with each start of the second, 64 cells in one addition.
    template <class Iterator>
    std::vector<std::uint32_t> lastRow(Iterator first, const Iterator& firstEnd, const Iterator& second,
                                       std::size_t size) {
        std::vector<std::uint32_t> gains(size + 1);
        while (first != firstEnd && effort_->goesOn()) {
            const Index height = std::min<Index>(wordBits, firstEnd - first);
            for (Index bit = 0; bit < height; ++bit) {
                masks_[first[bit]] |= std::uint64_t{1} << bit;
            }
            std::uint64_t unused = ~std::uint64_t{0};
            for (std::size_t place = 0; place < size; ++place) {
                const std::uint64_t equal = unused & masks_[second[place]];
                const std::uint64_t sum = unused + equal + gains[place + 1];
                gains[place + 1] = static_cast<std::uint32_t>((equal | (unused & ~sum)) >> (wordBits - 1));
                unused = sum | (unused ^ equal);
            }
            std::for_each(first, first + height, [this](Symbol symbol) { masks_[symbol] = 0; });
            first += height;
        }
        std::partial_sum(gains.begin(), gains.end(), gains.begin());
        return gains;
    }

    const Effort* effort_;
    std::vector<std::uint64_t> masks_;
};

} // namespace

std::optional<std::vector<Match>> commonSubsequence(Symbols first, Symbols second, const Effort& effort) {
    const auto start = static_cast<std::size_t>(std::ranges::mismatch(first, second).in1 - first.begin());
    const Essence rest(first.subspan(start), second.subspan(start));
    const auto& [one, other] = rest.symbols;
    const std::optional<std::vector<Match>> found = rest.equalPairs <= 2 * (one.size() + other.size())
                                                        ? longestChain(one, other, rest.alphabet)
                                                        : Halver(rest.alphabet, effort).solve(one, other);
    if (!found) {
        return std::nullopt;
    }
    std::vector<Match> matches;
    matches.reserve(start + found->size());
    for (std::size_t place = 0; place < start; ++place) {
        matches.push_back(matchAt(place, place));
    }
    for (const Match match : *found) {
        matches.push_back(matchAt(start + rest.places[0][match.first], start + rest.places[1][match.second]));
    }
    return matches;
}

} // namespace lightcone::diff
