#include "cli/tables.h"

#include "base/strings.h"
#include "cli/command.h"

#include <QRegularExpression>

#include <algorithm>

namespace lightcone {
namespace {

constexpr std::size_t widestAligned = 120; // One huge cell must not pad every other row.

bool isPlainAscii(std::string_view words) {
    return std::ranges::all_of(words, [](char byte) { return byte >= ' ' && byte <= '~'; });
}

/// Up to `widestAligned`.
std::size_t cellsOf(std::string_view words) {
    if (isPlainAscii(words.substr(0, widestAligned + 1))) {
        return std::min(words.size(), widestAligned);
    }
    std::size_t cells = 0;
    for (const char32_t letter : fromUtf8(words).toUcs4()) {
        const bool wide = (letter >= 0x2E80 && letter <= 0xD7A3) || (letter >= 0xF900 && letter <= 0xFAFF) ||
                          (letter >= 0xFF01 && letter <= 0xFF60) || letter >= 0x1F300;
        if (QChar::category(letter) != QChar::Mark_NonSpacing) {
            cells += wide ? 2 : 1;
        }
        if (cells >= widestAligned) {
            return widestAligned;
        }
    }
    return cells;
}

void appendCsvField(std::string& line, std::string_view field) {
    if (field.find_first_of("\",;\t\r\n") == std::string_view::npos) {
        line += field;
        return;
    }
    line += '"';
    for (std::size_t quote = field.find('"'); quote != std::string_view::npos; quote = field.find('"')) {
        line.append(field.substr(0, quote)).append("\"\"");
        field.remove_prefix(quote + 1);
    }
    line.append(field).append("\"");
}

} // namespace

TextTable::TextTable(const QStringList& titles, std::size_t rows, const CellAt& cellAt) {
    for (const QString& title : titles) {
        titles_.push_back(title.toStdString());
        widths_.push_back(cellsOf(titles_.back()));
    }
    for (std::size_t row = 0; row < rows; ++row) {
        for (std::size_t column = 0; column + 1 < widths_.size(); ++column) {
            if (widths_[column] < widestAligned) {
                widths_[column] = std::max(widths_[column], cellsOf(cellAt(row, column)));
            }
        }
    }
}

void TextTable::printRow(std::span<const std::string> cells) const {
    std::string line;
    for (std::size_t column = 0; column < cells.size(); ++column) {
        const std::string& cell = cells[column];
        line += isPlainAscii(cell) ? cell : printable(fromUtf8(cell)).toStdString();
        if (column + 1 < cells.size()) {
            line.append(widths_[column] - std::min(cellsOf(cell), widths_[column]) + 2, ' ');
        }
    }
    line.erase(line.find_last_not_of(' ') + 1);
    line += '\n';
    print(QByteArray::fromRawData(line.data(), std::ssize(line)));
}

std::string csvText(QString words) {
    static const QRegularExpression formula(R"(^(\s*[=+\-@]|[\t\r]))");
    if (words.contains(formula)) {
        words.prepend('\'');
    }
    return words.toStdString();
}

void printCsvRecord(std::span<const std::string> fields) {
    std::string line;
    for (std::size_t index = 0; index < fields.size(); ++index) {
        line += index > 0 ? "," : "";
        appendCsvField(line, fields[index]);
    }
    line += "\r\n";
    print(QByteArray::fromRawData(line.data(), std::ssize(line)));
}

} // namespace lightcone
