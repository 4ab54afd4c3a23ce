#pragma once

#include "import/record_parts.h"

#include <QRegularExpression>

/// What a person would point at in a record whose layout is not known.
namespace lightcone {

/// As many bytes in UTF-8 as the text has, since each byte that is not UTF-8 becomes a NUL.
QString decodedInPlace(std::string_view text);
/// Where the group of that name matched, in a subject that `decodedInPlace` gave.
TextRange rangeOf(const QRegularExpressionMatch& match, QStringView group);

/// Lists of counters and maps to counters, in whatever brackets.
std::vector<TextRange> clockLikesIn(std::string_view text);
/// Runs of letters and digits. Chinese has no spaces, so each of its characters is a word.
std::vector<TextRange> wordsIn(std::string_view text);
/// The record's parts, what else could be one, and its other words: in order, and none overlapping another.
std::vector<TextRange> piecesOf(const RecordParts& parts);

} // namespace lightcone
