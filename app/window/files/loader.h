#pragma once

#include "diagram/layout/layout.h"
#include "document/origin.h"
#include "import/reading.h"

class QWidget;

namespace lightcone {

struct Loaded {
    Reading reading;
    Origin origin;
    LayoutPtr layout;
};

/// Reads and lays out on another thread. If that takes long, a dialog shows its progress and can cancel it.
Fallible<Loaded> loadWithProgress(const Source& source, QWidget* parent);

} // namespace lightcone
