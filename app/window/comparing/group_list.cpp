#include "window/comparing/group_list.h"

#include "window/common/appearance.h"
#include "window/common/widgets.h"
#include "window/comparing/diff_session.h"

#include <QAbstractTableModel>
#include <QHeaderView>
#include <QTableView>
#include <QVBoxLayout>

#include <algorithm>

namespace lightcone {
namespace {

class RunGroupRows : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    /// Returns whether they are other groups than before.
    bool list(const std::vector<RunGroup>& groups) {
        if (groups == groups_) {
            return false;
        }
        beginResetModel();
        groups_ = groups;
        endResetModel();
        return true;
    }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(groups_.size());
    }
    [[nodiscard]] int columnCount(const QModelIndex& /*parent*/) const override {
        return static_cast<int>(RunGroup::titles().size());
    }
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        return role == Qt::DisplayRole && orientation == Qt::Horizontal ? RunGroup::titles().value(section)
                                                                        : QVariant();
    }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        const RunGroup& group = groups_[static_cast<std::size_t>(index.row())];
        if (role == Qt::ForegroundRole && group.isRare()) {
            return currentTheme().concurrent;
        }
        return role == Qt::DisplayRole ? group.cells().value(index.column()) : QVariant();
    }

private:
    std::vector<RunGroup> groups_;
};

} // namespace

QWidget* makeGroupList(DiffSession& session) {
    auto* box = new QWidget;
    auto* summary = new TextLabel("groupSummary", "strong");
    auto* table = new QTableView;
    auto* rows = new RunGroupRows(table);
    auto* column = new QVBoxLayout(box);
    column->setContentsMargins(8, 0, 8, 8);
    column->addWidget(summary);
    column->addWidget(table);
    box->hide();
    table->setObjectName("groups");
    table->setModel(rows);
    table->setShowGrid(false);
    table->setWordWrap(false);
    table->setTabKeyNavigation(false);
    table->setSelectionBehavior(QAbstractItemView::SelectRows);
    table->setSelectionMode(QAbstractItemView::SingleSelection);
    table->verticalHeader()->hide();
    table->horizontalHeader()->setStretchLastSection(true);
    table->horizontalHeader()->setHighlightSections(false);
    table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    keepStyled(table, [table] { table->verticalHeader()->setDefaultSectionSize(scaled(22)); });
    keepWorded(table, [table] { table->setAccessibleName(Tr::tr("Executions by shape")); });

    QObject::connect(&session, &DiffSession::changed, box, [=, &session] {
        const std::vector<RunGroup>& groups = session.groups();
        box->setVisible(!groups.empty());
        summary->setWords(summaryOf(groups));
        const bool areNew = rows->list(groups);
        if (areNew && !groups.empty()) {
            table->resizeColumnsToContents();
            const QModelIndex odd = rows->index(static_cast<int>(oddestOf(groups)), 0);
            table->selectionModel()->setCurrentIndex(odd,
                                                     QItemSelectionModel::Rows | QItemSelectionModel::ClearAndSelect);
        }
    });
    // A click also returns to a group after its executions were left for others.
    const auto choose = [&session, table](const QModelIndex& index) {
        if (index.isValid() && table->hasFocus()) {
            session.chooseGroup(static_cast<std::size_t>(index.row()));
        }
    };
    QObject::connect(table->selectionModel(), &QItemSelectionModel::currentRowChanged, &session, choose);
    QObject::connect(table, &QTableView::clicked, &session, choose);
    return box;
}

} // namespace lightcone
