#pragma once

#include <QPixmap>
#include <QWidget>

#include <memory>

namespace lightcone {

class DiagramView;
struct Layout;

/// The whole of a long diagram in one strip, with the part in view, the spotlight and the problems. A press jumps
/// there.
class OverviewStrip : public QWidget {
    Q_OBJECT
public:
    OverviewStrip(DiagramView& view, QWidget* parent);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] double pixelsPerUnit() const;
    void drawBackdrop();

    DiagramView* view_;
    QPixmap backdrop_; ///< Null while it is out of date.
    std::weak_ptr<const Layout> drawn_;
};

} // namespace lightcone
