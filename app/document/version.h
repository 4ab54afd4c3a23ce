#pragma once

#include "base/fault.h"
#include "diagram/layout/time_axis.h"
#include "import/reading.h"

#include <lightcone/protocol/enactment.h>

#include <optional>

namespace lightcone {

/// Text, typed or read, that is no trace yet.
struct FaultyText {
    QString text;
    Fault fault;
    bool isInScript = false; ///< The fault lies in the script that the text names, and its place is there.
};

using ScriptPtr = std::shared_ptr<const protocol::Script>;

/// A document at one step of its history. Neighbouring steps share whatever the edit between them left alone.
struct Version {
    Execution execution;
    std::shared_ptr<const TimeAxis> axis; ///< Its spacing, so that undo puts every event back where it stood.
    ManuscriptPtr manuscript = std::make_shared<const Manuscript>();
    std::shared_ptr<const Provenance> provenance = std::make_shared<const Provenance>();
    bool isDrawnOn = false;
    /// While there is one, it is what Save writes, and the execution is the last that had no error.
    std::optional<FaultyText> faultyText;
    ScriptPtr script; ///< The one that a scenario names, as it was last read or typed.
    /// The user's own that was named last, so that retyping the `protocol` line loses nothing.
    ScriptPtr ownScript;
    Phrase change = nullptr; ///< The edit that made it.

    /// About how much memory it takes, leaving out what it shares with `neighbour`.
    [[nodiscard]] std::size_t bytesBeside(const Version* neighbour) const;
};

} // namespace lightcone
