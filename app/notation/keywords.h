#pragma once

#include <QStringList>

/// The words of the trace format that stand for a choice, each list in the order of its enumeration.
namespace lightcone::keywords {

inline constexpr int formatVersion = 1;

inline const QStringList eventKinds{"local", "send", "receive"};
inline const QStringList receiveOrders{"merge-first", "tick-first"};
inline const QStringList timeDirections{"right", "down", "up"};
inline const QStringList vectorStyles{"square", "round", "angle", "named"};
inline const QStringList tieStyles{"none", "pair", "decimal"};
inline const QStringList timeStyles{"ms", "clock"};
inline const QStringList axisStyles{"elastic", "to-scale"};
inline const QStringList labelStyles{"full", "brief"};
inline const QStringList nameStyles{"all", "given", "none"};
inline const QStringList clocks{"lamport", "vector", "wall", "monotonic", "hlc", "truetime", "itc", "value", "none"};
inline const QStringList remarkKinds{"note", "ask", "answer"};
/// An event or a message with one of these names needs backquotes.
inline const QStringList reserved{"send", "receive", "to", "at"};

} // namespace lightcone::keywords
