#pragma once

#include "notation/manuscript.h"
#include "notation/reading/scanner.h"

#include <QStringList>

#include <functional>

namespace lightcone {

/// A manuscript's statements, to be replaced, added and removed one at a time. Comments and spacing stay.
class Statements {
public:
    struct Row {
        QString keyword; ///< In small letters. An event's is ":", and a removed row has none.
        QString statement;
        Subject subject; ///< As the manuscript has it. A new row's is of the kind `Scenario`.
        QString above;
        QString indent;
        QString comment; ///< With the space before it.

        /// At what follows the keyword.
        [[nodiscard]] Scanner details() const;
    };
    using Test = std::function<bool(const Row& row)>;

    explicit Statements(const Manuscript& manuscript);

    [[nodiscard]] QString text() const;
    [[nodiscard]] std::size_t size() const { return rows_.size(); }
    [[nodiscard]] const Row& operator[](std::size_t index) const { return rows_[index]; }

    [[nodiscard]] std::optional<std::size_t> find(const Test& test) const;
    [[nodiscard]] std::optional<std::size_t> find(Subject subject) const;
    [[nodiscard]] std::vector<std::size_t> findAll(const QStringList& keywords) const;
    /// Just after the last row with one of these keywords, or 0.
    [[nodiscard]] std::size_t after(const QStringList& keywords) const;

    /// An empty statement removes the row's, and the other rows keep their places.
    void replace(std::size_t index, const QString& statement);
    void insert(std::size_t index, const QString& statement);
    /// Replaces the row if there is one, or else inserts the statement there unless it is empty.
    void put(std::optional<std::size_t> row, const QString& statement, std::size_t otherwise);
    /// With its comments.
    void move(std::size_t from, std::size_t to);

private:
    std::vector<Row> rows_;
    QString below_;
};

} // namespace lightcone
