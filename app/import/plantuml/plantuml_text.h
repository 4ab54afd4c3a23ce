#pragma once

#include <QString>

namespace lightcone {

/// In an event's note, what follows this is derived: its operations and stamps. The size is the usual one.
inline constexpr QStringView plantUmlBeforeStamps = u"\\n<size:13>";

/// The words that PlantUML shows: without Creole's and HTML's markup, and with `\n` and `<U+0041>` decoded.
QString fromPlantUmlText(const QString& text);
/// The same on one line, as a participant's name.
QString fromPlantUmlName(const QString& text);
/// Users' words, in a form that PlantUML and its preprocessor take for nothing but words, and that reads back exactly.
QString toPlantUmlText(const QString& words);
QString toPlantUmlName(const QString& words);
QString toPlantUmlWord(const QString& words);

} // namespace lightcone
