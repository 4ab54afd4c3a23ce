#pragma once

#include "script/data_format.h"

#include <QString>

#include <vector>

/// Showing what a script keeps in `state` and `disk`, and what it sends.
namespace lightcone {

/// One entry of a table.
struct DataRow {
    int depth = 0; ///< From 0.
    QString key;   ///< `term`, `[2]` or `["two words"]`.
    QString value; ///< As Lua writes it, so a string has quotes. Empty for a table, whose rows follow.
    QString path;  ///< `log[2].term`, which no other row has.

    bool operator==(const DataRow&) const = default;
};

/// Numbers come first among a table's keys, ascending, and then strings.
std::vector<DataRow> rowsOf(std::string_view bytes);
/// As a Lua literal on one line: `{term = 2, log = {"x", "y"}}`.
QString spellData(std::string_view bytes);

namespace script {

/// What follows a table's name to reach that key: `.term` or `[2]`. With no name before it, there is no dot.
QString pathTo(const QString& table, const Atom& key);

} // namespace script
} // namespace lightcone
