#include "window/asking/answer_list.h"

#include "window/asking/answer_tree.h"
#include "window/common/widgets.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QScrollBar>
#include <QSpinBox>
#include <QTimer>

namespace lightcone {

AnswerList::AnswerList(const QString& name)
    : tree_(new AnswerTree),
      previous_(makeButton(
          "", [] { return Tr::tr("Previous"); }, [this] { choose(chosenIndex().value_or(1) - 1); })),
      next_(makeButton(
          "", [] { return Tr::tr("Next"); },
          [this] { choose(chosenIndex().transform([](std::size_t index) { return index + 1; }).value_or(0)); })),
      number_(new QSpinBox) {
    tree_->setObjectName(name);
    previous_->setObjectName(name + "Previous");
    next_->setObjectName(name + "Next");
    number_->setObjectName(name + "Number");
    number_->setButtonSymbols(QAbstractSpinBox::NoButtons);
    number_->setAlignment(Qt::AlignCenter);
    number_->setKeyboardTracking(false);
    number_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    nameParts(number_, [] { return Tr::tr("Position in the list"); });
    auto* stepper = new QHBoxLayout;
    stepper->addWidget(previous_);
    stepper->addWidget(number_, 1);
    stepper->addWidget(next_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(stepper);
    column->addWidget(tree_, 1);

    connect(number_, &QSpinBox::valueChanged, this, [this](int number) { choose(std::max(number, 1) - 1); });
    connect(tree_, &AnswerTree::used, this, &AnswerList::activate);
}

void AnswerList::list(const QuestionAnswer& answer, bool keepsPlace) {
    QSet<QString> opened;
    for (QTreeWidgetItemIterator item(tree_); keepsPlace && *item != nullptr; ++item) {
        if ((*item)->isExpanded()) {
            opened << AnswerItem::pathOf(*item);
        }
    }
    const QString current = keepsPlace ? AnswerItem::pathOf(tree_->currentItem()) : QString();
    const int scrolled = keepsPlace ? tree_->verticalScrollBar()->value() : 0;
    count_ = answer.rowCount;
    rowAt_ = answer.rowAt;
    pageStart_ = keepsPlace && pageStart_ < count_ ? pageStart_ : 0;
    fillPage();
    // Opening an item adds its parts, which the iterator then comes to.
    for (QTreeWidgetItemIterator item(tree_); *item != nullptr; ++item) {
        const QString path = AnswerItem::pathOf(*item);
        if (opened.contains(path) || (count_ == 1 && !keepsPlace && (*item)->parent() == nullptr)) {
            AnswerItem::addParts(*item);
            (*item)->setExpanded(true);
        }
        if (path == current) {
            tree_->setCurrentItem(*item);
        }
    }
    tree_->doItemsLayout();
    tree_->verticalScrollBar()->setValue(scrolled);
    tree_->setAccessibleName(answer.verdict);
    showPosition();
    setVisible(count_ > 0);
}

void AnswerList::fillPage() {
    tree_->clear();
    const std::size_t end = std::min(count_, pageStart_ + pageSize);
    for (std::size_t index = pageStart_; index < end; ++index) {
        tree_->addTopLevelItem(new AnswerItem(rowAt_(index)));
    }
    if (end < count_) {
        tree_->addTopLevelItem(new AnswerItem({.body = fill(Tr::tr("Next page (%1 more)"), count_ - end)}));
    }
}

void AnswerList::activate(QTreeWidgetItem* item) {
    if (tree_->indexOfTopLevelItem(item) == pageSize) {
        // Later, since the tree is still at work on the item that this deletes.
        QTimer::singleShot(0, this, [this, next = pageStart_ + pageSize] { choose(next); });
        return;
    }
    showPosition();
    emit chosen();
}

const AnswerRow* AnswerList::chosenRow() const {
    const auto* item = dynamic_cast<const AnswerItem*>(tree_->currentItem());
    return item != nullptr && item->isSelected() && !item->row().events.empty() ? &item->row() : nullptr;
}

std::optional<std::size_t> AnswerList::chosenIndex() const {
    QTreeWidgetItem* item = tree_->currentItem();
    if (item == nullptr || !item->isSelected()) {
        return std::nullopt;
    }
    while (item->parent() != nullptr) {
        item = item->parent();
    }
    return pageStart_ + tree_->indexOfTopLevelItem(item);
}

void AnswerList::choose(std::size_t index) {
    if (index >= count_) {
        return;
    }
    if (const std::size_t start = index - (index % pageSize); start != pageStart_) {
        pageStart_ = start;
        fillPage();
    }
    tree_->setCurrentItem(tree_->topLevelItem(static_cast<int>(index - pageStart_)));
    tree_->scrollToItem(tree_->currentItem());
    showPosition();
    emit chosen();
}

void AnswerList::showPosition() {
    const std::size_t number = chosenIndex().transform([](std::size_t index) { return index + 1; }).value_or(0);
    const QSignalBlocker quiet(number_);
    const QString total = " / " + asText(count_);
    number_->setRange(0, static_cast<int>(count_));
    if (number_->suffix() != total) {
        number_->setSuffix(total);
        number_->setSpecialValueText("–" + total);
    }
    if (std::cmp_not_equal(number_->value(), number)) {
        number_->setValue(static_cast<int>(number));
    }
    previous_->setEnabled(number > 1);
    next_->setEnabled(number < count_);
    for (QWidget* part : QWidgetList{previous_, number_, next_}) {
        part->setVisible(count_ > 1);
    }
}

} // namespace lightcone
