#pragma once

#include "document/view_state.h"
#include "window/records/record_scene.h"

#include <QHeaderView>

class QMenu;
class QStandardItemModel;

namespace lightcone {

/// The columns of a table of records: which there are, in what order and how wide.
class RecordHeader : public QHeaderView {
    Q_OBJECT
public:
    RecordHeader(const ViewState& state, QWidget* parent);

    /// Up to the last whose title is in view.
    [[nodiscard]] std::vector<PlacedColumn> placed() const;
    /// With a check mark for each field that has a column.
    void fillMenu(QMenu& menu);
    /// Says that only one record in so many is listed.
    void setStride(std::size_t stride);

signals:
    void columnsChanged();
    void fieldAdded(int section);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    struct Section {
        RecordColumn column;
        int needed = 0; ///< In pixels, by the longest words seen. It only grows, so that a growing log keeps still.
        std::optional<int> chosen;
    };

    void follow(Changes what);
    void refresh();
    void word();
    void measure(Section& section) const;
    void shareWidth();
    [[nodiscard]] QStringList fields() const;

    const ViewState* state_;
    QStandardItemModel* titles_;
    std::vector<Section> sections_;
    std::optional<QStringList> chosenFields_;
    std::size_t stride_ = 1;
    bool isSharing_ = false;
};

} // namespace lightcone
