#pragma once

#include <QString>

namespace lightcone {

/// In an event's note, what follows this line break is derived: its operations and stamps. Labels break with `<br/>`.
inline constexpr QStringView mermaidBeforeStamps = u"<br />";

/// What JavaScript trims.
bool isMermaidSpace(QChar character);

/// Turns `#35;`, `#amp;` and `<br>` into what they stand for.
QString fromMermaidText(const QString& text);
/// The same on one line, as a participant's name.
QString fromMermaidName(const QString& text);
/// Users' words, in a form that Mermaid takes for nothing but words, and that reads back exactly.
QString toMermaidText(const QString& words);
QString toMermaidName(const QString& words);
QString toMermaidWord(const QString& words);

/// A top-level key's one-line value in front matter or in a participant's `@{…}`. Empty if there is none.
QString yamlValue(const QString& yaml, const QString& key);

} // namespace lightcone
