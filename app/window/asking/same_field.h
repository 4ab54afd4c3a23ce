#pragma once

#include <QComboBox>

namespace lightcone {

class ViewState;

/// Names the field that two events must share, or none. It offers the open document's fields, and takes any other.
class SameField final : public QComboBox {
    Q_OBJECT
public:
    SameField(const ViewState& state, const char* name);

    [[nodiscard]] const QString& field() const { return field_; }
    void showPopup() override;

signals:
    void fieldChanged();

protected:
    void focusInEvent(QFocusEvent* event) override;

private:
    void offerFields();
    void settle();

    const ViewState* state_;
    QString field_;
};

} // namespace lightcone
