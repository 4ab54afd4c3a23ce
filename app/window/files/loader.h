#pragma once

#include "document/loading.h"

class QWidget;

namespace lightcone {

/// Reads and lays out on another thread. If that takes long, a dialog shows its progress and can cancel it.
Fallible<Loaded> loadWithProgress(const Source& source, const Arranger& arranger, QWidget* parent);

} // namespace lightcone
