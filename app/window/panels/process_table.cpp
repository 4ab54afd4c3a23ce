#include "window/panels/process_table.h"

#include "language/faults.h"
#include "window/common/appearance.h"

#include <QHeaderView>
#include <QStyledItemDelegate>

namespace lightcone {

namespace {

/// A cell is edited as soon as it has the focus, so its editor is what a screen reader names.
class NamingDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option, const QModelIndex& cell) const override {
        QWidget* editor = QStyledItemDelegate::createEditor(parent, option, cell);
        editor->setAccessibleName(cell.model()->headerData(cell.row(), Qt::Vertical).toString() + ", " +
                                  cell.model()->headerData(cell.column(), Qt::Horizontal).toString());
        return editor;
    }
};

} // namespace

ProcessTable::ProcessTable(Editor& editor, std::vector<Column> columns)
    : editor_(&editor), columns_(std::move(columns)) {
    setColumnCount(static_cast<int>(columns_.size()));

    setEditTriggers(AllEditTriggers);
    setSelectionMode(NoSelection);
    horizontalHeader()->setStretchLastSection(true);
    setTabKeyNavigation(false);
    setItemDelegate(new NamingDelegate(this));
    keepStyled(this, [this] {
        for (int index = 0; const Column& column : columns_) {
            setColumnWidth(index++, scaled(column.width));
        }
        verticalHeader()->setMaximumWidth(scaled(84));
        verticalHeader()->setDefaultSectionSize(scaled(28));
    });
    // Queued, so that the cell's editor has closed before the table is filled again.
    connect(this, &QTableWidget::cellChanged, this, &ProcessTable::take, Qt::QueuedConnection);
}

void ProcessTable::refresh() {
    constexpr int mostRowsInSight = 6;
    const QSignalBlocker blocker(this);
    const Analysis& analysis = *editor_->state().committed()->analysis;
    setRowCount(static_cast<int>(analysis.trace().laneCount()));
    setVerticalHeaderLabels(analysis.namesOf(analysis.trace().processes()));
    QStringList titles;
    for (int index = 0; const Column& column : columns_) {
        titles << column.title();
        for (int row = 0; row < rowCount(); ++row) {
            if (item(row, index) == nullptr) {
                setItem(row, index, new QTableWidgetItem);
            }
            item(row, index)->setText(column.show(analysis.trace(), analysis.trace().lane(row).clocks));
        }
        ++index;
    }
    setHorizontalHeaderLabels(titles);
    setFixedHeight(horizontalHeader()->sizeHint().height() +
                   (std::min(rowCount(), mostRowsInSight) * verticalHeader()->defaultSectionSize()) +
                   (2 * frameWidth()));
}

void ProcessTable::take(int row, int column) {
    const Analysis& analysis = *editor_->state().committed()->analysis;
    const ProcessId process = analysis.trace().processes()[row];
    ClockSettings clocks = analysis.trace().process(process).clocks;
    const Fallible<void> read = columns_[column].read(item(row, column)->text(), analysis, clocks);
    const QString complaint = read ? QString()
                                   : fill(Tr::tr("%1: %2"), analysis.nameOf(process) + " · " + columns_[column].title(),
                                          sentenceOf(read.error()));
    if (read && clocks != analysis.trace().process(process).clocks) {
        editor_->perform(intents::SetClock{.process = process, .clocks = clocks});
    }
    refresh();
    emit complained(complaint);
}

} // namespace lightcone
