#pragma once

#include <QString>

/// A sentence can mark parts of itself for emphasis. The marks are control characters, which `printable` has taken
/// out of users' words, so those can never turn into markup.
namespace lightcone::marks {

inline constexpr QChar opening = u'\x02';
inline constexpr QChar closing = u'\x03';

inline QString strong(const QString& words) {
    return opening + words + closing;
}

inline QString removed(QString marked) {
    return marked.remove(opening).remove(closing);
}

} // namespace lightcone::marks
