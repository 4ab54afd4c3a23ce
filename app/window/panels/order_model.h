#pragma once

#include "analysis/analysis.h"
#include "window/panels/record_delegate.h"

#include <lightcone/clocks/concurrent_pairs.h>

#include <QAbstractTableModel>

namespace lightcone {

/// The events in Lamport's total order, or the concurrent pairs, as rows that are worded only when they are seen.
class OrderModel : public QAbstractTableModel {
    Q_OBJECT
public:
    enum class Listing : std::uint8_t { TotalOrder, ConcurrentPairs };
    /// Qt's views keep a record for every row.
    static constexpr std::uint64_t mostRows = 2'000'000;

    using QAbstractTableModel::QAbstractTableModel;

    void list(AnalysisPtr analysis, Listing listing);
    [[nodiscard]] std::uint64_t total() const { return pairs_ ? pairs_->size() : events_.size(); }
    [[nodiscard]] std::vector<EventId> eventsAt(int row) const;
    /// A log's events are listed with their labels, in place of their vectors.
    [[nodiscard]] bool listsRecords() const;
    [[nodiscard]] RecordDelegate::Cell cellAt(const QModelIndex& index) const;
    /// The rows that stand for those picks.
    [[nodiscard]] QList<int> rowsOf(const std::vector<EventId>& picked) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    AnalysisPtr analysis_;
    std::vector<EventId> events_;
    std::optional<ConcurrentPairs> pairs_;
};

} // namespace lightcone
