#pragma once

#include <QStringList>

#include <functional>
#include <span>
#include <string>
#include <vector>

namespace lightcone {

/// Prints rows with their columns lined up in a terminal, where Chinese characters take two cells. It keeps no row.
class TextTable {
public:
    /// In UTF-8.
    using CellAt = std::function<std::string(std::size_t row, std::size_t column)>;

    /// Measures the columns. It never asks for a cell of the last one, which needs no padding.
    TextTable(const QStringList& titles, std::size_t rows, const CellAt& cellAt);

    void printTitles() const { printRow(titles_); }
    void printRow(std::span<const std::string> cells) const;

private:
    std::vector<std::string> titles_;
    std::vector<std::size_t> widths_;
};

/// Users' words as a field that a spreadsheet will not take for a formula.
std::string csvText(QString words);
/// Quotes the fields that need it.
void printCsvRecord(std::span<const std::string> fields);

} // namespace lightcone
