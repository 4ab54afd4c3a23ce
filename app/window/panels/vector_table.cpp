#include "window/panels/vector_table.h"

#include "base/tr.h"
#include "window/common/appearance.h"

#include <QPainter>

namespace lightcone {
namespace {

constexpr int tablePadding = 7;

} // namespace

VectorTable::VectorTable() {
    setObjectName("vectorTable");
}

void VectorTable::compare(const NamedVector& a, const NamedVector& b, const QStringList& entries) {
    constexpr qsizetype mostShown = 10;
    constexpr qsizetype widestInLetters = 32;
    const Theme& theme = currentTheme();
    const QColor signColour = a.clock.compare(b.clock) == Ordering::Concurrent ? theme.concurrent : theme.before;

    rows_ = {{{}, {a.name, theme.ink, true}, {}, {b.name, theme.ink, true}}};
    qsizetype longest = std::max(a.name.toUtf8().size(), b.name.toUtf8().size());
    // Of too many entries, those that decide the verdict come first: each side's leads, and no ties.
    std::array<qsizetype, 2> room{mostShown / 2, mostShown / 2};
    for (qsizetype entry = 0; entry < entries.size(); ++entry) {
        const Count first = a.clock[entry];
        const Count second = b.clock[entry];
        if (entries.size() > mostShown && (first == second || room.at(first < second ? 0 : 1)-- <= 0)) {
            continue;
        }
        const Cell sign{.words = first < second ? "<" : ">", .colour = signColour, .bold = true};
        rows_ << QList<Cell>{{entries[entry], theme.muted, true},
                             {asText(first), theme.ink},
                             first == second ? Cell{"=", theme.lane} : sign,
                             {asText(second), theme.ink}};
        longest = std::max({longest, entries[entry].toUtf8().size(), asText(std::max(first, second)).size()});
    }
    QStringList spoken;
    for (const QList<Cell>& row : rows_.mid(1)) {
        spoken << row[0].words + ": " + row[1].words + ' ' + row[2].words + ' ' + row[3].words;
    }
    setAccessibleDescription(spoken.join(", "));

    if (const qsizetype left = entries.size() - spoken.size(); left > 0) {
        rows_ << QList<Cell>{{fill(Tr::tr("%1 more"), left), theme.muted}};
    } else if ((longest + 1) * rows_.size() <= widestInLetters) {
        const QList<QList<Cell>> columns = std::exchange(rows_, QList<QList<Cell>>(4));
        for (const QList<Cell>& column : columns) {
            for (qsizetype row = 0; row < column.size(); ++row) {
                rows_[row] << column[row];
            }
        }
    }
    setFixedHeight((static_cast<int>(rows_.size()) * rowHeight()) + (2 * tablePadding));
    update();
}

void VectorTable::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(currentTheme().border);
    painter.setBrush(currentTheme().paper);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8);
    QFont face = font();
    for (int top = tablePadding; const QList<Cell>& row : rows_) {
        QRect place(tablePadding, top, (width() - (2 * tablePadding)) / static_cast<int>(row.size()), rowHeight());
        for (const Cell& cell : row) {
            face.setBold(cell.bold);
            painter.setFont(face);
            painter.setPen(cell.colour);
            painter.drawText(place, Qt::AlignCenter,
                             painter.fontMetrics().elidedText(cell.words, Qt::ElideMiddle, place.width()));
            place.translate(place.width(), 0);
        }
        top += rowHeight();
    }
}

} // namespace lightcone
