#include "window/comparing/diff_cells.h"

#include "window/common/appearance.h"
#include "window/common/plain_tip.h"

#include <QHelpEvent>
#include <QPainter>

#include <algorithm>

namespace lightcone {
namespace {

/// Where the first change would be out of sight, the words before it give way.
void paintChangedWords(QPainter& painter, QRect room, std::vector<LabelPiece> pieces, const QColor& stress) {
    const QFontMetrics metrics = painter.fontMetrics();
    if (pieces.size() > 1 && !pieces.front().isChanged) {
        const int wanted = std::min(metrics.horizontalAdvance(pieces[1].words + "…"), room.width() * 2 / 3);
        pieces.front().words = metrics.elidedText(pieces.front().words, Qt::ElideMiddle, room.width() - wanted - 2);
    }
    for (const LabelPiece& piece : pieces) {
        const QString words = metrics.elidedText(piece.words, Qt::ElideRight, room.width());
        const int width = metrics.horizontalAdvance(words);
        if (piece.isChanged) {
            painter.fillRect(QRect(room.left() - 1, room.top() + 2, width + 2, room.height() - 4), stress);
        }
        painter.drawText(room, Qt::AlignVCenter | Qt::TextSingleLine, words);
        if (words != piece.words) {
            return;
        }
        room.setLeft(room.left() + width);
    }
}

} // namespace

void DiffCells::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const Theme& theme = currentTheme();
    const RunDiff& compared = *rows_->compared();
    const diff::Side side = DiffRows::sideOf(index.column());
    const diff::Row row = rows_->eventsAt(index.row());
    const EventId event = row[side];
    const bool isAlone = compared.alignment().isAlone(side, event);
    const QColor plain = event ? theme.paper : theme.panel;
    painter->fillRect(option.rect, isAlone ? theme.tint(colourOf(side, theme), 0.12F) : plain);

    const QRect room = option.rect.adjusted(5, 0, -4, 0);
    const QString text = index.data().toString();
    painter->setFont(option.font);
    painter->setPen(event ? theme.ink : theme.muted);
    if (event && DiffRows::partOf(index.column()) == DiffRows::Part::Name) {
        painter->setPen(lanes_->colourAt(lanes_->placeOf(side, compared.run(side).order().lane(event)), theme));
        painter->drawText(room, Qt::AlignVCenter | Qt::AlignRight | Qt::TextSingleLine,
                          option.fontMetrics.elidedText(text, Qt::ElideMiddle, room.width()));
    } else if (!text.isEmpty()) {
        paintChangedWords(*painter, room,
                          isAlone && row[opposite(side)] ? compared.piecesOf(side, row)
                                                         : std::vector{LabelPiece{.words = text}},
                          theme.tint(colourOf(side, theme), 0.32F));
    }
}

QString DiffHeader::nameAt(diff::Side side, std::size_t place) const {
    const std::optional<std::size_t> lane = lanes_->laneAt(side, place);
    return lane ? rows_->compared()->run(side).laneName(*lane).left(200) : QString();
}

int DiffHeader::widestName() const {
    constexpr std::size_t mostNamed = 64; // More have no room for names.
    int widest = 0;
    for (std::size_t place = 0; place < std::min(lanes_->count(), mostNamed); ++place) {
        for (const diff::Side side : diff::sides) {
            widest = std::max(widest, fontMetrics().horizontalAdvance(nameAt(side, place)));
        }
    }
    return widest;
}

double DiffHeader::pitch() const {
    return lanes_->count() > 1 ? lanes_->across(1, sectionSize(0)) - lanes_->across(0, sectionSize(0)) : sectionSize(0);
}

QSize DiffHeader::sizeHint() const {
    const int line = fontMetrics().height();
    const bool areTurned = widestName() + 4 > pitch() && pitch() >= line * 0.7;
    return {0, 10 + (areTurned ? std::clamp(widestName(), line, scaled(90)) : line)};
}

bool DiffHeader::viewportEvent(QEvent* event) {
    const auto* help = dynamic_cast<QHelpEvent*>(event);
    const int column = help != nullptr ? logicalIndexAt(help->pos()) : -1;
    if (event->type() != QEvent::ToolTip || column < 0 || DiffRows::partOf(column) != DiffRows::Part::Lanes ||
        lanes_->count() == 0) {
        return QHeaderView::viewportEvent(event);
    }
    const double fromFirst = help->x() - sectionViewportPosition(column) - lanes_->across(0, sectionSize(column));
    const auto place = static_cast<std::size_t>(std::max(qRound(fromFirst / pitch()), 0));
    showPlainTip(*viewport(), help->pos(), nameAt(DiffRows::sideOf(column), std::min(place, lanes_->count() - 1)));
    return true;
}

void DiffHeader::paintSection(QPainter* painter, const QRect& rect, int column) const {
    const Theme& theme = currentTheme();
    const int line = fontMetrics().height();
    const QRect foot(rect.left() + 5, rect.bottom() - line - 3, rect.width() - 9, line);
    painter->fillRect(rect, theme.panel);
    painter->fillRect(QRect(rect.bottomLeft(), rect.bottomRight()), theme.border);
    const DiffRows::Part part = DiffRows::partOf(column);
    if (part != DiffRows::Part::Lanes || pitch() < line * 0.7) {
        painter->setPen(theme.muted);
        painter->drawText(foot, part == DiffRows::Part::Name ? Qt::AlignRight : Qt::AlignLeft,
                          rows_->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString());
        return;
    }
    const bool areTurned = widestName() + 4 > pitch();
    for (std::size_t place = 0; place < lanes_->count(); ++place) {
        const QString name = nameAt(DiffRows::sideOf(column), place);
        painter->save();
        painter->setPen(lanes_->colourAt(place, theme));
        painter->translate(rect.left() + lanes_->across(place, rect.width()), foot.bottom());
        if (areTurned) {
            painter->rotate(-90);
            painter->drawText(QRect(0, -line / 2, rect.height(), line), Qt::TextSingleLine,
                              fontMetrics().elidedText(name, Qt::ElideMiddle, rect.height() - 8));
        } else {
            painter->drawText(QRectF(-pitch() / 2, 1 - line, pitch(), line), Qt::AlignCenter | Qt::TextSingleLine,
                              name);
        }
        painter->restore();
    }
}

} // namespace lightcone
