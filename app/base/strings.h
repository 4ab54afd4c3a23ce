#pragma once

#include <QString>

#include <string_view>

namespace lightcone {

/// The core keeps words as UTF-8.
inline QString fromUtf8(std::string_view words) {
    return QString::fromUtf8(words.data(), static_cast<qsizetype>(words.size()));
}

/// The form in which names are kept and compared: NFC, with a plain space for those that only look like one.
/// Byte order marks go, as a leading one would on its way back from UTF-8.
inline QString normalised(QString name) {
    return name.remove(QChar::ByteOrderMark)
        .replace(QChar::Nbsp, u' ')
        .replace(u'\u3000', u' ')
        .normalized(QString::NormalizationForm_C);
}

inline std::string normalName(const QString& name) {
    return normalised(name).toStdString();
}

/// Users' words on one line, with a visible stand-in for what a screen, a terminal or XML cannot hold.
inline QString printable(QString words) {
    for (QChar& character : words) {
        if (character == u'\n' || character == u'\t' || character == QChar::LineSeparator ||
            character == QChar::ParagraphSeparator) {
            character = u' ';
        } else if (character.category() == QChar::Other_Control || character.unicode() >= 0xFFFE) {
            character = QChar::ReplacementCharacter;
        }
    }
    return words;
}

} // namespace lightcone
