#include "import/log/printouts/tables.h"

#include "import/log/printouts/letters.h"

#include <map>

namespace lightcone::printouts {
namespace {

using RowCells = std::vector<std::string_view>;

/// A separator inside quotes or brackets parts nothing: programs seldom quote the clocks that they print.
void splitCells(std::string_view line, char separator, RowCells& cells) {
    cells.clear();
    if (separator == '|' && line.size() > 1 && line.starts_with('|') && line.ends_with('|')) {
        line = line.substr(1, line.size() - 2);
    }
    std::size_t start = 0;
    int depth = 0;
    bool isQuoted = false;
    for (std::size_t at = 0; at <= line.size(); ++at) {
        if (at == line.size() || (line[at] == separator && !isQuoted && depth <= 0)) {
            const std::string_view cell = trimmed(line.substr(start, at - start));
            const bool hasQuotes = cell.size() > 1 && cell.starts_with('"') && cell.ends_with('"');
            cells.push_back(hasQuotes ? cell.substr(1, cell.size() - 2) : cell);
            start = at + 1;
        } else if (line[at] == '"') {
            isQuoted = !isQuoted;
        } else if (!isQuoted) {
            depth += line[at] == '[' || line[at] == '(' || line[at] == '{' ? 1 : 0;
            depth -= line[at] == ']' || line[at] == ')' || line[at] == '}' ? 1 : 0;
        }
    }
}

bool isCounterCell(std::string_view cell) {
    return !cell.empty() && cell.size() <= mostCounterDigits && std::ranges::all_of(cell, isDigit);
}

bool isRuleRow(std::string_view line) {
    return line.find_first_not_of("-=+|:,; \t") == std::string_view::npos;
}

/// The rows that have the usual number of cells, if most have.
std::vector<RowCells> regularRows(std::string_view sample, char separator) {
    constexpr std::size_t mostRows = 60;
    std::map<std::size_t, std::vector<RowCells>> byWidth;
    std::size_t rows = 0;
    RowCells cells;
    while (!sample.empty() && rows < mostRows) {
        if (const std::string_view line = takeLine(sample); !isRuleRow(line)) {
            splitCells(line, separator, cells);
            byWidth[cells.size()].push_back(cells);
            ++rows;
        }
    }
    for (const auto& [width, alike] : byWidth) {
        if (width > 1 && alike.size() > 2 && 3 * alike.size() > 2 * rows) {
            return alike;
        }
    }
    return {};
}

/// None of its cells is a number or a vector, and none comes again below.
bool startsWithHeader(const std::vector<RowCells>& rows) {
    for (std::size_t column = 0; column < rows.front().size(); ++column) {
        const std::string_view key = rows.front()[column];
        if ((!key.empty() && isDigit(key.front())) || std::ranges::count_if(key, isDigit) > (key.size() < 5 ? 2 : 1) ||
            (!key.empty() && std::ranges::count(rows, key, [&](const RowCells& row) { return row[column]; }) > 1)) {
            return false;
        }
    }
    return true;
}

/// A run of numbers may start with a step and a host, and end with one more column that is no entry.
void addClockColumns(const TableFraming& plain, std::size_t first, std::size_t end, std::vector<TableFraming>& tables) {
    for (std::size_t left = 0; left <= 2; ++left) {
        for (std::size_t right = 0; right <= 1 && first + left + right + 2 <= end; ++right) {
            tables.push_back(plain);
            tables.back().firstEntry = first + left;
            tables.back().entries = end - first - left - right;
        }
    }
}

void spellRow(const RowCells& cells, const TableFraming& table, std::string& text) {
    text.clear();
    for (std::size_t column = 0; column < cells.size(); ++column) {
        const bool isEntry = column >= table.firstEntry && column < table.firstEntry + table.entries;
        if (isEntry) {
            text += column > table.firstEntry ? ", " : "\nclock: [";
            text.append(cells[column]).append(column + 1 == table.firstEntry + table.entries ? "]" : "");
        } else if (!cells[column].empty()) {
            text.append("\n").append(table.keys[column]).append(table.keys[column].empty() ? "" : ": ");
            text.append(cells[column]);
        }
    }
}

} // namespace

std::vector<TableFraming> tablesOf(std::string_view sample) {
    constexpr std::size_t mostTables = 8;
    std::vector<RowCells> rows;
    TableFraming plain;
    for (const char separator : {'\t', ';', '|', ','}) {
        if (rows.empty()) {
            rows = regularRows(sample, separator);
            plain.separator = separator;
        }
    }
    if (rows.empty()) {
        return {};
    }
    const std::size_t columns = rows.front().size();
    std::vector<TableFraming> tables;
    plain.keys.resize(columns);
    if (startsWithHeader(rows)) {
        std::ranges::copy(rows.front(), plain.keys.begin());
        tables.push_back(plain);
    }
    std::size_t first = 0;
    for (std::size_t column = 0; column <= columns; ++column) {
        if (column == columns || !std::all_of(rows.begin() + 1, rows.end(),
                                              [&](const RowCells& row) { return isCounterCell(row[column]); })) {
            addClockColumns(plain, first, column, tables);
            first = column + 1;
        }
    }
    tables.resize(std::min(tables.size(), mostTables));
    return tables;
}

void splitRows(LineReader& lines, const TableFraming& table, const TakePassage& take) {
    RowCells cells;
    std::string text;
    while (const std::optional<std::string_view> line = lines.next()) {
        splitCells(*line, table.separator, cells);
        if (isRuleRow(*line) || std::ranges::equal(cells, table.keys)) {
            continue;
        }
        if (cells.size() > 1 && cells.size() <= table.keys.size()) {
            spellRow(cells, table, text);
        } else {
            text = *line;
        }
        take({.text = trimmed(text), .line = lines.line()});
    }
}

} // namespace lightcone::printouts
