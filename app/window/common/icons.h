#pragma once

#include <QIcon>

namespace lightcone {

/// The icon of the action with that name, or a null one. It is drawn in the current theme's ink at any size.
QIcon iconFor(const QString& action);

} // namespace lightcone
