#pragma once

#include <lightcone/causality/execution.h>

namespace lightcone::ask {

/// A shape that was picked from a diagram: events on some processes, and the arrows between them. It holds no id, so
/// it can be sought in any run.
struct Motif {
    static constexpr std::size_t mostSteps = 32;
    enum class Flaw : std::uint8_t { Empty, TooLarge, InPieces };

    struct Step {
        std::size_t role = 0; ///< Its process, by the order in which they first appear.
        bool isQuiet = false; ///< It is no end of an arrow.
        std::string words;
    };
    /// Two steps that an arrow joins, or that follow each other on their process.
    struct Link {
        std::size_t from = 0;
        std::size_t to = 0;
        bool isArrow = false;
        std::size_t gap = 0; ///< How many other ends of arrows lie between them on the process.
    };

    /// An event none of whose arrows ends at another of them brings the other ends with it.
    static std::expected<Motif, Flaw> of(const Execution& execution, std::span<const EventId> events,
                                         std::string_view language = {});

    /// Every step but the first, by a link to one that is reached before it. Arrows are preferred, as they leave less
    /// to choose.
    [[nodiscard]] std::vector<std::pair<std::size_t, Link>> walk() const;

    std::vector<Step> steps; ///< In the timeline's order.
    std::vector<Link> links; ///< Arrows first.
    std::size_t roles = 0;
};

/// The other ends of the arrows that leave the event, or that reach it.
void readNeighbours(const CausalOrder& order, EventId event, bool isOutward, std::vector<EventId>& neighbours);
bool isQuiet(const CausalOrder& order, EventId event);

} // namespace lightcone::ask
