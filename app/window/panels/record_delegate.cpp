#include "window/panels/record_delegate.h"

#include "diagram/draw/host_colours.h"
#include "diagram/layout/short_words.h"
#include "diagram/scene/painter.h"
#include "window/common/appearance.h"

#include <QApplication>
#include <QPainter>

namespace lightcone {
namespace {

constexpr int recordInset = 5;

double listedSize() {
    return 13 * textScale();
}

} // namespace

int RecordDelegate::rowHeight() {
    return scaled(42);
}

QStringList RecordDelegate::linesOf(const QModelIndex& index, int width) const {
    const auto [analysis, event, note] = cellAt_(index);
    const TextRoom room{.width = width - (2.0 * recordInset), .size = listedSize()};
    TextRoom bold = room;
    bold.weight = typeface::Weight::Bold;
    const QString name = shortEventName(*analysis, event, bold);
    TextRoom rest = room;
    rest.width -= bold.widthOf(name) + (2 * recordInset);
    return {name, rest.width > 3 * room.size ? rest.fit(note) : QString(), shortLabel(*analysis, event, room)};
}

void RecordDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const Cell cell = cellAt_(index);
    if (!cell.event) {
        QStyledItemDelegate::paint(painter, option, index);
        return;
    }
    option.widget->style()->drawControl(QStyle::CE_ItemViewItem, &option, painter, option.widget);
    const Theme& theme = currentTheme();
    const QStringList lines = linesOf(index, option.rect.width());
    const QRectF rect = QRectF(option.rect).adjusted(recordInset, 0, -recordInset, 0);
    const double middle = rect.center().y();
    const QColor colour = colourOf(cell.analysis->trace().processOf(cell.event), theme);
    Scene scene;
    scene.add(Words::at({rect.left(), middle}, Qt::AlignLeft | Qt::AlignBottom, listedSize(),
                        {{.words = lines[0], .weight = typeface::Weight::Bold, .colour = colour}}));
    scene.add(Words::at({rect.right(), middle}, Qt::AlignRight | Qt::AlignBottom, listedSize(),
                        {{.words = lines[1], .colour = theme.muted}}));
    scene.add(Words::at({rect.left(), middle}, Qt::AlignLeft | Qt::AlignTop, listedSize(),
                        {{.words = lines[2], .colour = theme.ink}}));
    lightcone::paint(*painter, scene);
}

} // namespace lightcone
