#pragma once

#include "notation/names.h"

#include <QStringList>

namespace lightcone {

/// As clauses; none for the usual look.
QStringList spellLook(const EventLook& look, const Names& names);
QStringList spellLook(const MessageLook& look);
/// The whole statement.
QString spellKind(const MessageKind& kind);

} // namespace lightcone
