#pragma once

#include "diagram/lattice/lattice_layout.h"

#include <QAbstractScrollArea>

namespace lightcone {

class LatticeSession;

/// Draws a session's lattice. A click picks a cut and a drag a path; the arrow keys do the same.
class LatticeView : public QAbstractScrollArea {
    Q_OBJECT
public:
    /// In the side panel it is as tall as its picture, up to a limit. Alone, it magnifies that to fill its window.
    enum class Use : std::uint8_t { InPanel, Alone };

    LatticeView(LatticeSession& session, Use use);

    /// In the viewport.
    [[nodiscard]] QPoint pixelOf(LatticeLayout::NodeId node) const;

protected:
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void layOut();
    void followSession();
    void reveal(LatticeLayout::NodeId node);
    void pick(LatticeLayout::NodeId node, const std::vector<EventId>& like);
    void stepAside(int step);
    [[nodiscard]] QPointF origin() const;
    [[nodiscard]] LatticeLayout::NodeId nodeAt(QPointF pixel) const;
    [[nodiscard]] QString wordsFor(LatticeLayout::NodeId node) const;

    LatticeSession* session_;
    Use use_;
    std::optional<LatticeLayout> layout_;
    double zoom_ = 1;
    LatticeLayout::NodeId current_;
    LatticeLayout::NodeId hovered_;
    /// The order as it was before a run of steps along a row, so that passing a cut leaves no trace in it.
    std::optional<std::vector<EventId>> beforeAside_;
};

} // namespace lightcone
