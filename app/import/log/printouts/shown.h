#pragma once

#include "import/log/log_builder.h"
#include "import/log/printouts/sentence.h"

namespace lightcone::printouts {

inline constexpr std::size_t recordsShown = 5;

/// Adds what else in the sentence the user may point at as its host or its clock.
void offerCandidates(const Sentence& sentence, RecordParts& parts);

/// For a layout that keeps no account of where it found things: seeks the parts of the draft's first records, and of
/// the one at `disputedLine`, in the text that it was read from.
ReadingShown shownOf(const LogDraft& draft, std::string_view text, qsizetype disputedLine);

} // namespace lightcone::printouts
