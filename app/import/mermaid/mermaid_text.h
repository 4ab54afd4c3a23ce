#pragma once

#include <QString>

namespace lightcone {

/// Turns `#35;`, `#amp;` and `<br>` into what they stand for.
QString fromMermaidText(const QString& text);
/// Users' words, in a form that Mermaid takes for nothing but words.
QString toMermaidText(const QString& words);

} // namespace lightcone
