#include "window/asking/same_field.h"

#include "analysis/query/field_sample.h"
#include "window/common/widgets.h"

#include <QLineEdit>
#include <QTimer>

namespace lightcone {

SameField::SameField(const ViewState& state, const char* name) : state_(&state) {
    setObjectName(name);
    setEditable(true);
    setInsertPolicy(NoInsert);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    keepWorded(this, [this] { lineEdit()->setPlaceholderText(Tr::tr("a field (optional)")); });
    auto* typing = new QTimer(this);
    typing->setSingleShot(true);
    typing->setInterval(400);
    connect(typing, &QTimer::timeout, this, &SameField::settle);
    connect(this, &QComboBox::editTextChanged, typing, qOverload<>(&QTimer::start));
    connect(this, &QComboBox::activated, this, &SameField::settle);
    connect(lineEdit(), &QLineEdit::editingFinished, this, &SameField::settle);
}

void SameField::showPopup() {
    offerFields();
    QComboBox::showPopup();
}

void SameField::focusInEvent(QFocusEvent* event) {
    if (event->reason() != Qt::PopupFocusReason) {
        offerFields();
    }
    QComboBox::focusInEvent(event);
}

void SameField::offerFields() {
    const QString typed = currentText();
    const QSignalBlocker quiet(this);
    clear();
    addItems(QStringList{QString()} + state_->committed()->analysis->get<FieldSample>().names() << "label");
    setCurrentIndex(std::max(0, findText(typed)));
    setEditText(typed);
}

void SameField::settle() {
    if (const QString typed = currentText().trimmed(); typed != field_) {
        field_ = typed;
        emit fieldChanged();
    }
}

} // namespace lightcone
