#pragma once

#include <lightcone/trace/ids.h>
#include <lightcone/trace/rules.h>
#include <lightcone/trace/text.h>

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace lightcone {

enum class RemarkKind : std::uint8_t { Note, Question, Answer };

/// One piece of narration, and what the diagram shows while it is read.
struct Remark {
    RemarkKind kind = RemarkKind::Note;
    Text text;
    std::vector<EventId> compared; ///< One event for its cones, two for their verdict.
    std::vector<EventId> cut;      ///< The last events inside a cut.
    std::optional<Ticks> ticks;    ///< Other tick rules, to show what they would change.
    /// Set if braces in the text are references. It ties each name in them, as it was typed, to its event, which
    /// may since have been renamed or removed.
    std::optional<std::map<std::string, EventId>> referents;
    /// Set once an edit may have made its prose untrue: a digest of the facts that it was written for, or 0.
    std::optional<std::uint64_t> outdated;

    bool operator==(const Remark&) const = default;
};

} // namespace lightcone
