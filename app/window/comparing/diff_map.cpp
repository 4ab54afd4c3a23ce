#include "window/comparing/diff_map.h"

#include "language/language.h"
#include "window/common/appearance.h"
#include "window/comparing/diff_table.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

#include <algorithm>

namespace lightcone {

DiffMap::DiffMap(DiffTable& table) : table_(&table) {
    setObjectName("diffMap");
    setFixedWidth(18);
    setCursor(Qt::PointingHandCursor);
    keepWorded(this, [this] { setToolTip(Tr::tr("Where the differences are")); });
    connect(&table, &DiffTable::moved, this, [this] { update(); });
    connect(table.verticalScrollBar(), &QScrollBar::valueChanged, this, [this] { update(); });
}

std::uint32_t DiffMap::rowAt(int y) const {
    const DiffRows& rows = table_->rows();
    return rows.rowAt(static_cast<int>(qint64{std::clamp(y, 0, height())} * rows.lineCount() / height()));
}

void DiffMap::paintEvent(QPaintEvent* /*event*/) {
    const DiffRows& rows = table_->rows();
    const Theme& theme = currentTheme();
    QPainter painter(this);
    painter.fillRect(rect(), theme.panel);
    if (rows.lineCount() == 0) {
        return;
    }
    const RunDiff& compared = *rows.compared();
    for (const diff::Side side : diff::sides) {
        const auto rowOf = [&](EventId event) { return compared.alignment().rowOf[side][event]; };
        const std::vector<EventId>& only = compared.only(side);
        for (int y = 0; y < height(); ++y) {
            const auto next = std::ranges::lower_bound(only, rowAt(y), {}, rowOf);
            if (next != only.end() && rowOf(*next) < std::max(rowAt(y + 1), rowAt(y) + 1)) {
                painter.fillRect(side == diff::Side::First ? 3 : 10, y, 5, 2, colourOf(side, theme));
            }
        }
    }
    const int last = table_->rowAt(table_->viewport()->height() - 1);
    const auto yOf = [&](int line) { return static_cast<int>(qint64{line} * height() / rows.lineCount()); };
    const int top = std::min(yOf(table_->rowAt(0)), height() - 4);
    painter.setPen(theme.muted);
    painter.drawRect(0, top, width() - 1, std::max(yOf(last < 0 ? rows.lineCount() : last + 1) - top - 1, 3));
}

void DiffMap::mouseMoveEvent(QMouseEvent* event) {
    if (table_->rows().lineCount() == 0) {
        return;
    }
    constexpr int reach = 4;
    const int y = event->position().toPoint().y();
    const std::vector<std::uint32_t>& differing = table_->rows().compared()->differingRows();
    const auto below = std::ranges::lower_bound(differing, rowAt(y));
    if (below != differing.end() && *below <= rowAt(y + reach)) {
        table_->goTo(*below);
    } else if (below != differing.begin() && *(below - 1) >= rowAt(y - reach)) {
        table_->goTo(*(below - 1));
    } else {
        table_->goTo(rowAt(y));
    }
}

} // namespace lightcone
