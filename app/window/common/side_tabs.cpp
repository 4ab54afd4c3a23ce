#include "window/common/side_tabs.h"

#include <QMouseEvent>
#include <QStyleOptionTab>
#include <QStylePainter>
#include <QTabBar>

#include <functional>
#include <numeric>

namespace lightcone {

class SideTabs::Bar final : public QTabBar {
public:
    using QTabBar::QTabBar;

    /// In the fewest rows that have room, with as many tabs in each.
    [[nodiscard]] QList<QRect> places() const {
        int shown = 0;
        for (int tab = 0; tab < count(); ++tab) {
            shown += isTabVisible(tab) ? 1 : 0;
        }
        for (int rows = 1; rows < shown; ++rows) {
            if (QList<QRect> tried = placesWith((shown + rows - 1) / rows);
                boundsOf(tried).width() <= parentWidget()->width()) {
                return tried;
            }
        }
        return placesWith(1);
    }

    [[nodiscard]] QSize sizeHint() const override { return boundsOf(places()).size(); }
    [[nodiscard]] QSize minimumSizeHint() const override {
        return {boundsOf(placesWith(1)).width(), sizeHint().height()};
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QStylePainter painter(this);
        for (int tab = 0; const QRect& place : places()) {
            if (!place.isEmpty()) {
                QStyleOptionTab option;
                initStyleOption(&option, tab);
                // Moved as a whole, since the style puts its words where `tabRect` says.
                const QPoint shift = place.topLeft() - option.rect.topLeft();
                painter.setTransform(QTransform::fromTranslate(shift.x(), shift.y()));
                painter.drawControl(QStyle::CE_TabBarTab, option);
            }
            ++tab;
        }
    }

    void mousePressEvent(QMouseEvent* event) override {
        for (int tab = 0; const QRect& place : places()) {
            if (event->button() == Qt::LeftButton && place.contains(event->pos())) {
                setCurrentIndex(tab);
            }
            ++tab;
        }
    }

private:
    static QRect boundsOf(const QList<QRect>& rects) {
        return std::accumulate(rects.begin(), rects.end(), QRect(), std::bit_or());
    }

    [[nodiscard]] QList<QRect> placesWith(int inEachRow) const {
        QList<QRect> rects(count());
        QRect bounds;
        QPoint next;
        for (int tab = 0, placed = 0; tab < count(); ++tab) {
            if (isTabVisible(tab)) {
                rects[tab] = {next, tabSizeHint(tab)};
                bounds |= rects[tab];
                ++placed;
                next = placed % inEachRow == 0 ? QPoint(0, bounds.height()) : next + QPoint(rects[tab].width(), 0);
            }
        }
        return rects;
    }
};

SideTabs::SideTabs(QWidget* parent) : QTabWidget(parent), bar_(new Bar(this)) {
    setTabBar(bar_);
    bar_->setDrawBase(false);
    setUsesScrollButtons(false);
    setElideMode(Qt::ElideNone);
}

QRect SideTabs::placeOfTab(int index) const {
    return bar_->places().value(index);
}

} // namespace lightcone
