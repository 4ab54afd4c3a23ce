#pragma once

#include "window/view/diagram_view.h"

class QToolButton;

namespace lightcone {

class RecordHeader;

/// A view's records, each level with its event. Put it beside the view, with their tops in line; it is blank unless
/// that shows rows. It keeps nothing for a record: the view has the place, and the view's state the selection.
class RecordTable : public QAbstractScrollArea {
    Q_OBJECT
public:
    explicit RecordTable(DiagramView& view, QWidget* parent = nullptr);

    [[nodiscard]] RecordHeader& header() const { return *header_; }
    /// Exactly what is painted.
    [[nodiscard]] Scene scene() const;
    /// The record listed at that point of the table's viewport, if any.
    [[nodiscard]] EventId eventAt(QPointF pixel) const;
    /// The record under the pointer, here or on the diagram.
    [[nodiscard]] EventId hovered() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    [[nodiscard]] const Rows* rows() const { return view_->state().layout()->rows(); }
    [[nodiscard]] Viewport visible() const;
    /// Where that key takes the focus, if it is one that moves it.
    [[nodiscard]] EventId eventAfter(int key) const;
    void followView();
    void placeHeader();
    void notePointer(const QEvent& event, int top);

    DiagramView* view_;
    const QObject* viewViewport_; ///< Kept apart, since it still has events while the view is being destroyed.
    RecordHeader* header_;
    QToolButton* chooser_;
    std::optional<double> pointerHeight_; ///< In the table's viewport.
    bool isFollowing_ = false;
};

} // namespace lightcone
