#include "window/panels/order_panel.h"

#include "window/common/widgets.h"
#include "window/panels/order_model.h"
#include "window/view/diagram_view.h"

#include <QComboBox>
#include <QHeaderView>
#include <QTableView>

namespace lightcone {

OrderPanel::OrderPanel(DiagramView& view)
    : Panel(view.editor()),
      listing_(makeComboBox(
          "listing", [] { return QStringList{Tr::tr("Total order (L, process)"), Tr::tr("Concurrent pairs")}; })),
      summary_(new TextLabel("orderSummary", "muted")), table_(new QTableView), model_(new OrderModel(this)) {
    table_->setObjectName("order");
    keepWorded(this, [this] {
        listing_->setAccessibleName(Tr::tr("Order"));
        table_->setAccessibleName(Tr::tr("Order"));
    });
    table_->setModel(model_);
    table_->setItemDelegate(
        new RecordDelegate([this](const QModelIndex& index) { return model_->cellAt(index); }, this));
    table_->setTextElideMode(Qt::ElideMiddle);
    table_->setSelectionBehavior(QAbstractItemView::SelectRows);
    table_->setShowGrid(false);
    table_->setWordWrap(false);
    table_->setTabKeyNavigation(false);
    table_->verticalHeader()->hide();
    table_->horizontalHeader()->setDefaultSectionSize(92);
    table_->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    table_->horizontalHeader()->setHighlightSections(false);
    table_->horizontalHeader()->setStretchLastSection(true);
    column().addWidget(listing_);
    column().addWidget(summary_);
    column().addWidget(table_, 1);

    connect(listing_, &QComboBox::currentIndexChanged, this, &OrderPanel::refresh);
    const auto pickRow = [this, &view](const QModelIndex& index) {
        const std::vector<EventId> events = model_->eventsAt(index.row());
        if (events.size() == 1) {
            state().pick(events.front());
        } else {
            state().select({.picked = events, .focus = events.back()});
        }
        refresh();
        view.revealFocus();
    };
    connect(table_, &QTableView::clicked, this, pickRow);
    QAction* pickCurrent = makeAction(
        table_, "pickRow", [] { return Tr::tr("Compare"); }, {Qt::Key_Space, Qt::Key_Return},
        [=, this] {
            if (table_->currentIndex().isValid()) {
                pickRow(table_->currentIndex());
            }
        });
    confineShortcuts(pickCurrent, table_);
}

void OrderPanel::refresh() {
    const auto listing = static_cast<OrderModel::Listing>(listing_->currentIndex());
    model_->list(state().layout()->analysis, listing);
    const bool listsRecords = model_->listsRecords();
    if (const int height = listsRecords ? RecordDelegate::rowHeight() : 26;
        height != table_->verticalHeader()->defaultSectionSize()) {
        table_->verticalHeader()->setDefaultSectionSize(height);
    }
    const bool hasTwoRecords = listsRecords && listing == OrderModel::Listing::ConcurrentPairs;
    table_->horizontalHeader()->setSectionResizeMode(hasTwoRecords ? QHeaderView::Stretch : QHeaderView::Interactive);
    if (listing == OrderModel::Listing::TotalOrder) {
        summary_->setWords(Tr::tr("By stamp, then by process. Being earlier here does not mean happening before."));
    } else {
        summary_->setWords(paragraphOf({fill(Tr::tr("Concurrent pairs: %1."), model_->total()),
                                        model_->total() > OrderModel::mostRows
                                            ? fill(Tr::tr("The first %1 are listed."), OrderModel::mostRows)
                                            : QString()}));
    }
    table_->clearSelection();
    for (const int row : model_->rowsOf(state().selection().picked)) {
        table_->selectionModel()->select(model_->index(row, 0),
                                         QItemSelectionModel::Select | QItemSelectionModel::Rows);
        table_->scrollTo(model_->index(row, 0));
    }
}

} // namespace lightcone
