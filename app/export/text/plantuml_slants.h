#pragma once

#include "export/text/sequence_text.h"

#include <span>

namespace lightcone {

/// PlantUML puts the next row below a slanted arrow's head, so that nothing would cross it. The rows that the arrow
/// passes therefore go into an unseen group beside it, and its slant is their height.
struct SlantedRow {
    int groupsEnded = 0;    ///< Just below the row.
    int slant = 0;          ///< In pixels. If there is one, a group opens below the row.
    bool isLanding = false; ///< A slanted arrow ends in a gap above it.
    bool isTooDeep = false; ///< It crosses, and stays level all the same.
};

/// In one stretch of arrows that overlap. Their groups nest, and no deeper file opens again.
inline constexpr std::size_t mostSlantsAtOnce = 100;
/// In pixels. It takes up the difference between fonts.
inline constexpr int landingGap = 24;

/// One for each row.
std::vector<SlantedRow> slantsOf(std::span<const SequenceRow> rows, const SequenceText& text);

} // namespace lightcone
