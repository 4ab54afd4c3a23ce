#pragma once

#include <QStringList>

namespace lightcone {

/// Users' words for LaTeX with no package but `fontenc` or `fontspec`. The letters of European languages in Latin
/// script, Vietnamese and Chinese stay as they are.
QString texOf(const QString& words);
/// The characters among the words that LaTeX has no command for. They are set only if the document's font has them.
QStringList beyondTex(const QString& words);
/// The definitions that what `texOf` made needs before it, if any.
QString texDefinitionsFor(const QString& tex);

} // namespace lightcone
