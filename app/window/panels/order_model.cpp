#include "window/panels/order_model.h"

#include "analysis/clocks/lamport_column.h"
#include "analysis/clocks/vector_column.h"
#include "analysis/records.h"
#include "base/tr.h"
#include "window/common/plain_tip.h"

namespace lightcone {

void OrderModel::list(AnalysisPtr analysis, Listing listing) {
    if (analysis == analysis_ && pairs_.has_value() == (listing == Listing::ConcurrentPairs)) {
        emit headerDataChanged(Qt::Horizontal, 0, columnCount({}) - 1);
        return;
    }
    beginResetModel();
    analysis_ = std::move(analysis);
    events_.clear();
    pairs_.reset();
    if (listing == Listing::TotalOrder) {
        events_ = totalOrder(analysis_->execution(), analysis_->get<LamportColumn>().stamps());
    } else {
        pairs_.emplace(analysis_->execution());
    }
    endResetModel();
}

std::vector<EventId> OrderModel::eventsAt(int row) const {
    if (!pairs_) {
        return {events_[row]};
    }
    const auto [a, b] = (*pairs_)[row];
    return {a, b};
}

bool OrderModel::listsRecords() const {
    return analysis_ && hasRecords(analysis_->trace());
}

RecordDelegate::Cell OrderModel::cellAt(const QModelIndex& index) const {
    if (!listsRecords() || (!pairs_ && index.column() == 0)) {
        return {};
    }
    const std::vector<EventId> events = eventsAt(index.row());
    return {.analysis = analysis_.get(), .event = index.column() == 0 ? events.front() : events.back()};
}

QList<int> OrderModel::rowsOf(const std::vector<EventId>& picked) const {
    QList<int> rows;
    if (!pairs_) {
        for (const EventId event : picked) {
            rows << static_cast<int>(std::ranges::find(events_, event) - events_.begin());
        }
    } else if (picked.size() == 2) {
        if (const auto index = pairs_->indexOf(picked[0], picked[1]); index && *index < mostRows) {
            rows << static_cast<int>(*index);
        }
    }
    return rows;
}

int OrderModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(std::min(total(), mostRows));
}

int OrderModel::columnCount(const QModelIndex& parent) const {
    const int columns = listsRecords() ? 2 : 3;
    return parent.isValid() ? 0 : columns;
}

QVariant OrderModel::data(const QModelIndex& index, int role) const {
    if (role != Qt::DisplayRole && role != Qt::ToolTipRole) {
        return {};
    }
    if (const EventId record = cellAt(index).event) {
        return role == Qt::ToolTipRole ? plainTip(describeRecord(*analysis_, record))
                                       : analysis_->nameOf(record) + ' ' + labelLine(analysis_->trace(), record);
    }
    if (role == Qt::ToolTipRole) {
        return {};
    }
    const std::vector<EventId> events = eventsAt(index.row());
    const auto vectorOf = [this](EventId event) { return analysis_->get<VectorColumn>().text(event); };
    if (pairs_) {
        return index.column() == 0 ? analysis_->namesOf(events).join(" ∥ ") : vectorOf(events[index.column() - 1]);
    }
    const EventId event = events.front();
    if (index.column() == 0) {
        const TieStyle ties = analysis_->trace().preamble().notation.ties;
        StampText stamp;
        const TieStyle usual = listsRecords() ? TieStyle::None : TieStyle::Pair; // A record's name has its host.
        analysis_->get<LamportColumn>().write(event, stamp, ties == TieStyle::None ? usual : ties);
        return printable(fromUtf8(stamp.words));
    }
    return index.column() == 1 ? analysis_->nameOf(event) : vectorOf(event);
}

QVariant OrderModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal) {
        return {};
    }
    if (pairs_ && listsRecords()) {
        return section == 0 ? Tr::tr("Event") : Tr::tr("Concurrent with");
    }
    return (pairs_ ? QStringList{Tr::tr("Pair"), Tr::tr("Vector"), Tr::tr("Vector")}
                   : QStringList{Tr::tr("Lamport"), Tr::tr("Event"), Tr::tr("Vector")})
        .value(section);
}

} // namespace lightcone
