#pragma once

#include <lightcone/protocol/search/search.h>

#include <QStringList>

/// What a search found and what it covered, in words.
namespace lightcone {

/// "States: 2822", for a line of progress.
QString describe(const protocol::Effort& effort);
/// One sentence: what is broken, that nothing is within the bounds, or that the search did not finish.
QString verdictOf(const protocol::SearchResult& result);
/// Sentences on the properties, the channels, the bounds and the effort. The scenario is the one that was searched.
QStringList coverageOf(const protocol::SearchResult& result, const protocol::Scenario& scenario,
                       const protocol::Claims& claims);

} // namespace lightcone
