#include "window/protocol/check_list.h"

#include "window/common/widgets.h"

#include <QCheckBox>
#include <QVBoxLayout>

namespace lightcone {

CheckList::CheckList(const char* name) {
    setObjectName(name);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
}

void CheckList::present(const QStringList& names, const QStringList& checked, const QString& words) {
    names_ = names;
    while (boxes_.size() < names.size()) {
        auto* box = new QCheckBox;
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        layout()->addWidget(box);
        setTabOrder(boxes_.isEmpty() ? static_cast<QWidget*>(this) : boxes_.back(), box);
        connect(box, &QCheckBox::clicked, this,
                [this, index = boxes_.size()](bool isChecked) { emit clicked(names_.value(index), isChecked); });
        boxes_ << box;
    }
    for (qsizetype index = 0; QCheckBox * box : boxes_) {
        const QString name = names.value(index);
        box->setObjectName(objectName() + ':' + name);
        box->setText(fill(words, forMenu(name)));
        box->setChecked(checked.contains(name));
        box->setVisible(index < names.size());
        ++index;
    }
    setVisible(!names.isEmpty());
}

QStringList CheckList::checked() const {
    QStringList names;
    for (qsizetype index = 0; index < names_.size(); ++index) {
        if (boxes_[index]->isChecked()) {
            names << names_[index];
        }
    }
    return names;
}

} // namespace lightcone
