#pragma once

#include "window/comparing/diff_cells.h"

#include <QTableView>

namespace lightcone {

/// Two runs side by side, each as a diagram and its records, row for row.
class DiffTable : public QTableView {
    Q_OBJECT
public:
    DiffTable();

    /// Goes to the first difference.
    void present(RunDiffPtr compared);
    /// Whether rows far from any difference are folded away. It keeps its place.
    void setFolding(bool folds);
    [[nodiscard]] const DiffRows& rows() const { return *rows_; }
    /// The diagram of that run, as it is painted.
    [[nodiscard]] Scene scene(diff::Side side) const;

    /// Makes the row current, and brings it into view with what leads up to it.
    void goTo(std::uint32_t row);
    /// How many stretches of differences begin at the current line or above it.
    [[nodiscard]] std::size_t stretchesReached() const;
    /// The rows at which the nearest stretches above and below the current line begin.
    [[nodiscard]] std::optional<std::uint32_t> previousStretch() const;
    [[nodiscard]] std::optional<std::uint32_t> nextStretch() const;

signals:
    void moved();

protected:
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int across, int down) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

private:
    [[nodiscard]] QRect lanesRect(diff::Side side) const;
    [[nodiscard]] int widestEventName() const;
    void fitColumns();

    DiffRows* rows_;
    DiffLanes lanes_;
    DiffHeader* header_;
    bool folds_ = false;
};

} // namespace lightcone
