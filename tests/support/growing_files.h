#pragma once

#include <QString>

namespace lightcone::testing {

/// Makes the file if it is not there.
void appendTo(const QString& path, const QByteArray& bytes);
/// A host's records with those counters, labelled such as "a step 3".
QByteArray countingLog(const QString& host, int first, int last);

} // namespace lightcone::testing
