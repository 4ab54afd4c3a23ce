#include "window/asking/answer_tree.h"

#include "window/common/appearance.h"
#include "window/common/widgets.h"

#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace lightcone {
namespace {

constexpr int headingRole = Qt::UserRole;
constexpr int bodyRole = Qt::UserRole + 1;

class AnswerDelegate final : public QStyledItemDelegate {
public:
    explicit AnswerDelegate(QTreeView& tree) : QStyledItemDelegate(&tree), tree_(&tree) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& index) const override {
        int width = tree_->viewport()->width() - (2 * margin) - (tree_->rootIsDecorated() ? tree_->indentation() : 0);
        for (QModelIndex above = index.parent(); above.isValid(); above = above.parent()) {
            width -= tree_->indentation();
        }
        return {width, heightOf(index, headingRole, width) + heightOf(index, bodyRole, width) + (2 * margin)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Theme& theme = currentTheme();
        painter->save();
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->fillRect(option.rect, option.palette.highlight());
        }
        if (option.state.testFlag(QStyle::State_HasFocus)) {
            painter->setPen(theme.before);
            painter->drawRect(option.rect.adjusted(0, 0, -1, -1));
        }
        QRect room = option.rect.adjusted(margin, margin, -margin, 0);
        for (const int role : {headingRole, bodyRole}) {
            painter->setFont(fontOf(index, role));
            painter->setPen(role == headingRole ? theme.ink : theme.muted);
            painter->drawText(room, Qt::TextWordWrap, index.data(role).toString());
            room.setTop(room.top() + heightOf(index, role, room.width()));
        }
        painter->restore();
    }

private:
    static constexpr int margin = 5;

    [[nodiscard]] QFont fontOf(const QModelIndex& index, int role) const {
        QFont font = tree_->font();
        font.setBold(role == headingRole && !index.parent().isValid());
        return font;
    }

    [[nodiscard]] int heightOf(const QModelIndex& index, int role, int width) const {
        const QString words = index.data(role).toString();
        const QFontMetrics metrics(fontOf(index, role));
        return words.isEmpty() ? 0 : metrics.boundingRect({0, 0, width, 0}, Qt::TextWordWrap, words).height();
    }

    QTreeView* tree_;
};

} // namespace

AnswerItem::AnswerItem(AnswerRow row) : row_(std::move(row)) {
    setText(0, (row_.heading + '\n' + row_.body).trimmed());
    QTreeWidgetItem::setData(0, headingRole, breakable(row_.heading));
    QTreeWidgetItem::setData(0, bodyRole, breakable(row_.body));
    setChildIndicatorPolicy(row_.parts ? ShowIndicator : DontShowIndicator);
}

QString AnswerItem::pathOf(const QTreeWidgetItem* item) {
    QString path;
    for (; item != nullptr; item = item->parent()) {
        path.prepend('\n' + dynamic_cast<const AnswerItem&>(*item).row_.identity);
    }
    return path;
}

void AnswerItem::addParts(QTreeWidgetItem* item) {
    if (const AnswerRow& row = dynamic_cast<AnswerItem&>(*item).row_; row.parts && item->childCount() == 0) {
        QList<QTreeWidgetItem*> parts;
        for (AnswerRow& part : row.parts()) {
            parts << new AnswerItem(std::move(part));
        }
        item->addChildren(parts);
    }
}

AnswerTree::AnswerTree() {
    setHeaderHidden(true);
    setIndentation(14);
    setExpandsOnDoubleClick(false);
    setItemDelegate(new AnswerDelegate(*this));
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumHeight(150);
    connect(this, &QTreeWidget::itemExpanded, this, &AnswerItem::addParts);
    // On the press, since a growing log may replace the rows before the release.
    connect(this, &QTreeWidget::itemPressed, this, [this](QTreeWidgetItem* item) {
        item->setExpanded(true);
        emit used(item);
    });
}

void AnswerTree::drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    QStyleOptionViewItem tinted = option;
    tinted.palette.setColor(QPalette::Highlight, currentTheme().tint(currentTheme().before, 0.14F));
    QTreeWidget::drawRow(painter, tinted, index);
}

void AnswerTree::keyPressEvent(QKeyEvent* event) {
    const QTreeWidgetItem* before = currentItem();
    const bool enters =
        event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Space;
    if (enters && currentItem() != nullptr) {
        currentItem()->setSelected(true);
        currentItem()->setExpanded(true);
    } else {
        QTreeWidget::keyPressEvent(event);
    }
    if (currentItem() != nullptr && (enters || currentItem() != before)) {
        emit used(currentItem());
    }
}

void AnswerTree::resizeEvent(QResizeEvent* event) {
    QTreeWidget::resizeEvent(event);
    if (event->size().width() != event->oldSize().width()) {
        scheduleDelayedItemsLayout();
    }
}

} // namespace lightcone
