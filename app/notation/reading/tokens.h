#pragma once

#include <QStringView>

#include <vector>

namespace lightcone {

/// A stretch of one line of a trace file, for colouring it.
struct Token {
    enum class Kind : std::uint8_t { Plain, Keyword, Process, Text, Number, Operation, Comment };

    Kind kind = Kind::Plain;
    qsizetype start = 0;
    qsizetype size = 0;
};

/// Split as the reader splits it. The line need not be right, or finished.
std::vector<Token> tokensOf(QStringView line);

} // namespace lightcone
