#include "window/panels/chain_list.h"

#include "analysis/records.h"
#include "window/common/plain_tip.h"
#include "window/common/widgets.h"
#include "window/panels/record_delegate.h"
#include "window/view/diagram_view.h"

#include <QHeaderView>

namespace lightcone {

class ChainModel final : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    void list(const AnalysisPtr& analysis, const Chain& chain) {
        if (analysis != analysis_.lock() || chain != chain_) {
            beginResetModel();
            analysis_ = analysis;
            chain_ = chain;
            endResetModel();
        }
    }

    /// Empty once its log has been replaced, which a hidden list does not keep alive.
    [[nodiscard]] RecordDelegate::Cell cellAt(const QModelIndex& index) const {
        const AnalysisPtr analysis = analysis_.lock();
        if (!analysis || index.row() == 0) {
            return {.analysis = analysis.get(), .event = analysis ? chain_.front().from : EventId()};
        }
        const Link& link = chain_[index.row() - 1];
        return {.analysis = analysis.get(),
                .event = link.to,
                .note = link.message ? fill(Tr::tr("by message %1"), analysis->nameOf(link.message))
                                     : Tr::tr("later on the same host")};
    }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() || chain_.empty() ? 0 : static_cast<int>(chain_.size()) + 1;
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        if (role != Qt::DisplayRole && role != Qt::ToolTipRole) {
            return {};
        }
        const auto [analysis, event, note] = cellAt(index);
        if (!event) {
            return {};
        }
        return role == Qt::ToolTipRole ? plainTip(describeRecord(*analysis, event))
                                       : QStringList{analysis->nameOf(event), note, labelLine(analysis->trace(), event)}
                                             .join(' ')
                                             .simplified();
    }

private:
    std::weak_ptr<const Analysis> analysis_;
    Chain chain_;
};

ChainList::ChainList(DiagramView& view) : view_(&view), model_(new ChainModel(this)) {
    setObjectName("chainList");
    keepWorded(this, [this] { setAccessibleName(Tr::tr("Chain of causes")); });
    setModel(model_);
    setItemDelegate(new RecordDelegate([this](const QModelIndex& index) { return model_->cellAt(index); }, this));
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    horizontalHeader()->setStretchLastSection(true);
    horizontalHeader()->hide();
    verticalHeader()->hide();
    viewport()->setCursor(Qt::PointingHandCursor);
    const auto visit = [this](const QModelIndex& index) { view_->visit(model_->cellAt(index).event); };
    connect(this, &QTableView::clicked, this, visit);
    connect(this, &QTableView::activated, this, visit);
}

void ChainList::present(bool isWanted) {
    constexpr int mostInSight = 7;
    model_->list(view_->state().layout()->analysis, isWanted ? view_->state().highlight().chain : Chain());
    const int rows = model_->rowCount({});
    verticalHeader()->setDefaultSectionSize(RecordDelegate::rowHeight());
    setFixedHeight((std::min(rows, mostInSight) * RecordDelegate::rowHeight()) + (2 * frameWidth()));
    setVisible(rows > 0);
}

} // namespace lightcone
