#pragma once

#include "window/comparing/diff_session.h"

#include <QAbstractTableModel>

namespace lightcone {

struct Theme;

/// The colour of what only that run has.
QColor colourOf(diff::Side side, const Theme& theme);

/// A comparison as a table, in which a line is one row of the alignment, or a fold of rows that agree.
class DiffRows : public QAbstractTableModel {
public:
    /// Each run has these columns.
    enum class Part : std::uint8_t { Lanes, Name, Words };
    static constexpr int parts = 3;

    static int columnOf(diff::Side side, Part part) {
        return (static_cast<int>(side) * parts) + static_cast<int>(part);
    }
    static diff::Side sideOf(int column) { return diff::sides.at(static_cast<std::size_t>(column / parts)); }
    static Part partOf(int column) { return static_cast<Part>(column % parts); }

    using QAbstractTableModel::QAbstractTableModel;

    void present(RunDiffPtr compared, bool folds);
    [[nodiscard]] const RunDiffPtr& compared() const { return compared_; }

    [[nodiscard]] int lineCount() const { return static_cast<int>(starts_.size()) - 1; }
    /// The line's first row. One past the last line gives the number of rows.
    [[nodiscard]] std::uint32_t rowAt(int line) const { return starts_[static_cast<std::size_t>(line)]; }
    [[nodiscard]] int lineOf(std::uint32_t row) const;
    [[nodiscard]] bool isFold(int line) const { return rowAt(line + 1) - rowAt(line) > 1; }
    /// None for a fold.
    [[nodiscard]] diff::Row eventsAt(int line) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : lineCount(); }
    [[nodiscard]] int columnCount(const QModelIndex& /*parent*/) const override { return 2 * parts; }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    [[nodiscard]] QString textAt(int line, diff::Side side, Part part) const;

    RunDiffPtr compared_;
    std::vector<std::uint32_t> starts_{0};
};

} // namespace lightcone
