#pragma once

#include "analysis/analysis.h"

#include <lightcone/protocol/enactment.h>

/// How a scenario's properties stand, at its end or part of the way through.
namespace lightcone {

struct Standing {
    enum class Kind : std::uint8_t { Holds, HoldsSoFar, Broken, NotJudged };

    QString name;
    Kind kind = Kind::Holds;
    bool isPromised = false;
    QString meaning; ///< In a few words.
    // The rest are set only if it is broken.
    QString reason;
    std::vector<EventId> events;
    std::size_t played = 0; ///< How many of the timeline's events it takes to show that.

    /// Such as "✗ exclusion: broken".
    [[nodiscard]] QString heading() const;
};

/// In the problem's order, once `played` events of the timeline are shown, or else all. None unless it is a scenario.
std::vector<Standing> standingsOf(const Analysis& analysis, std::optional<std::size_t> played = {});
/// Those that the last of that many events shows to be broken.
std::vector<Standing> newlyBroken(const Analysis& analysis, std::size_t played);

} // namespace lightcone
