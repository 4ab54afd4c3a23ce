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
inline const QStringList clocks{"lamport",  "vector", "wall",  "monotonic", "hlc",
                                "truetime", "itc",    "value", "logged",    "none"};
inline const QStringList remarkKinds{"note", "ask", "answer"};
inline const QStringList channels{"fifo", "any"};
inline const QStringList scenarioStatements{"protocol", "latency",   "packet", "timer", "link",
                                            "channels", "partition", "flaw",   "until"};
// These three start after `Usual`.
inline const QStringList colours{"blue", "orange", "green", "purple", "red", "teal", "brown", "grey"};
inline const QStringList lineStyles{"solid", "dashed", "dotted", "dash-dot", "thick", "double", "thin"};
inline const QStringList shapes{"ring", "square", "diamond", "triangle", "star"};
inline constexpr int furthestPin = 2000;
/// An event or a message with one of these names needs backquotes.
inline const QStringList reserved{"send", "receive", "to", "at"};

} // namespace lightcone::keywords
