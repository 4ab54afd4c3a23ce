#pragma once

#include <QTableView>

namespace lightcone {

class ChainModel;
class DiagramView;

/// The chain between the two picks: its first record, then the one that each link leads to. A click brings that
/// into view, and the picks stay.
class ChainList : public QTableView {
    Q_OBJECT
public:
    explicit ChainList(DiagramView& view);

    /// It hides if there is no chain, or it is not `isWanted`.
    void present(bool isWanted);

private:
    DiagramView* view_;
    ChainModel* model_;
};

} // namespace lightcone
