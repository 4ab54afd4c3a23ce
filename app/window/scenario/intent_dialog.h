#pragma once

#include "window/view/diagram_view.h"

#include <QDialog>

class QFormLayout;

namespace lightcone {

/// A form that states one intent. It stays open, and says why, while that is refused.
class IntentDialog : public QDialog {
    Q_OBJECT
public:
    IntentDialog(DiagramView& view, const QString& title);

    void addField(const QString& title, QWidget* field);
    /// A whole number from 0. Returns how to read it, which throws `FaultError` if it is none.
    std::function<std::int64_t()> addNumber(const QString& title, std::int64_t value);
    /// The same, but it may be left empty.
    std::function<std::optional<std::int64_t>()> addOptionalNumber(const QString& title,
                                                                   std::optional<std::int64_t> value);
    void ask(const std::function<Intent()>& intent);

private:
    Editor* editor_;
    QFormLayout* form_;
};

} // namespace lightcone
