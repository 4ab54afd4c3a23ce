#include "notation/writing/statements.h"

#include "notation/reading/mentions.h"

#include <algorithm>

namespace lightcone {
namespace {

QString firstWordOf(const QString& statement) {
    Scanner scanner(statement);
    const QString word = readMention(scanner).name.toLower();
    return scanner.at(':') ? QString(':') : word;
}

qsizetype indentOf(const QString& line) {
    return std::ranges::find_if_not(line, [](QChar unit) { return unit.isSpace(); }) - line.begin();
}

} // namespace

Scanner Statements::Row::details() const {
    Scanner scanner(statement);
    readMention(scanner);
    return scanner;
}

Statements::Statements(const Manuscript& manuscript)
    : below_(manuscript.text.mid(manuscript.lines.empty() ? 0 : manuscript.lines.back().end + 1)) {
    for (const Manuscript::Line& line : manuscript.lines) {
        const QString whole = manuscript.text.sliced(line.start, line.end - line.start);
        const QString statement = whole.first(line.comment - line.start).trimmed();
        rows_.push_back({.keyword = firstWordOf(statement),
                         .statement = statement,
                         .subject = line.subject,
                         .above = manuscript.text.sliced(line.above, line.start - line.above),
                         .indent = whole.first(indentOf(whole)),
                         .comment = whole.sliced(indentOf(whole) + statement.size())});
    }
}

QString Statements::text() const {
    QString text;
    for (const Row& row : rows_) {
        const QString line = row.statement.isEmpty() ? row.comment.trimmed() : row.statement + row.comment;
        text += row.above + (line.isEmpty() ? QString() : row.indent + line + '\n');
    }
    return text + below_;
}

std::optional<std::size_t> Statements::find(const Test& test) const {
    const auto found = std::ranges::find_if(rows_, [&](const Row& row) { return !row.keyword.isEmpty() && test(row); });
    return found != rows_.end() ? std::optional<std::size_t>(found - rows_.begin()) : std::nullopt;
}

std::optional<std::size_t> Statements::find(Subject subject) const {
    return find([subject](const Row& row) { return row.subject == subject; });
}

std::vector<std::size_t> Statements::findAll(const QStringList& keywords) const {
    std::vector<std::size_t> found;
    for (std::size_t index = 0; index < rows_.size(); ++index) {
        if (keywords.contains(rows_[index].keyword)) {
            found.push_back(index);
        }
    }
    return found;
}

std::size_t Statements::after(const QStringList& keywords) const {
    const std::vector<std::size_t> found = findAll(keywords);
    return found.empty() ? 0 : found.back() + 1;
}

void Statements::replace(std::size_t index, const QString& statement) {
    rows_[index].statement = statement.trimmed();
    rows_[index].keyword = firstWordOf(statement);
}

void Statements::insert(std::size_t index, const QString& statement) {
    rows_.insert(rows_.begin() + static_cast<std::ptrdiff_t>(index),
                 {.subject = {.kind = Subject::Kind::Scenario}, .indent = statement.first(indentOf(statement))});
    replace(index, statement);
}

void Statements::put(std::optional<std::size_t> row, const QString& statement, std::size_t otherwise) {
    if (row) {
        replace(*row, statement);
    } else if (!statement.isEmpty()) {
        insert(otherwise, statement);
    }
}

void Statements::move(std::size_t from, std::size_t to) {
    Row moved = std::move(rows_[from]);
    rows_.erase(rows_.begin() + static_cast<std::ptrdiff_t>(from));
    // A blank line parts the sections of a file, so it stays where it is.
    if (moved.above.trimmed().isEmpty() && from < rows_.size()) {
        rows_[from].above.prepend(std::exchange(moved.above, {}));
    }
    if (to < from && rows_[to].above.trimmed().isEmpty()) {
        moved.above.prepend(std::exchange(rows_[to].above, {}));
    }
    rows_.insert(rows_.begin() + static_cast<std::ptrdiff_t>(to), std::move(moved));
}

} // namespace lightcone
