#pragma once

#include <lightcone/trace/trace.h>

#include <QString>

/// A trace's `words` say how its values and its processes' names are shown in each language. What is computed, saved
/// or printed as JSON keeps the words as they were typed.
namespace lightcone {

/// A process's name in the current language. It lives as long as the trace.
std::string_view shownName(const Trace& trace, ProcessId process);
/// A value as it is spelled, with each whole word or phrase that the trace translates in the current language.
QString inOwnWords(const Trace& trace, const QString& value);
Operation inOwnWords(const Trace& trace, Operation operation);

} // namespace lightcone
