#pragma once

#include <QStringList>

#include <functional>

namespace lightcone {

using Measure = std::function<double(const QString&)>;

/// The text if it has room. Otherwise as much as has, with an ellipsis for each part left out: first what tells it
/// apart from its rivals, then its two ends.
QString shortened(const QString& text, const QStringList& rivals, double room, const Measure& widthOf);

} // namespace lightcone
