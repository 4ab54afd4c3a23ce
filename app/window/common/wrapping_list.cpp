#include "window/common/wrapping_list.h"

#include <QStyledItemDelegate>

namespace lightcone {
namespace {

/// A list measures its items at another width than it paints them at, which can cost one its last line.
class WrappingDelegate final : public QStyledItemDelegate {
public:
    explicit WrappingDelegate(QListView& list) : QStyledItemDelegate(&list), list_(&list) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        QStyleOptionViewItem painted = option;
        painted.rect.setWidth(list_->viewport()->width() - (2 * list_->spacing()));
        return {painted.rect.width(), QStyledItemDelegate::sizeHint(painted, index).height()};
    }

private:
    const QListView* list_;
};

} // namespace

QListWidget* makeWrappingList(const QString& name) {
    auto* list = new QListWidget;
    list->setObjectName(name);
    list->setItemDelegate(new WrappingDelegate(*list));
    list->setWordWrap(true);
    list->setSpacing(4);
    list->setTextElideMode(Qt::ElideNone);
    list->setResizeMode(QListView::Adjust);
    list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    return list;
}

} // namespace lightcone
