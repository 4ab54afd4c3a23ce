#pragma once

#include "language/language.h"
#include "window/common/shell.h"

namespace lightcone {

/// The Language menu and its buttons. A choice made there is remembered.
void addLanguageActions(const Shell& shell);
/// The last one chosen, or else the system's.
const Language& rememberedLanguage();

} // namespace lightcone
