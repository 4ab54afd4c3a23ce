#include "window/scenario/intent_dialog.h"

#include "language/faults.h"
#include "notation/reading/typed_vector.h"
#include "window/common/widgets.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QGuiApplication>
#include <QLineEdit>

namespace lightcone {
namespace {

QLineEdit* numberField(std::optional<std::int64_t> value) {
    auto* field = new QLineEdit(value ? QString::number(*value) : QString());
    field->selectAll();
    return field;
}

std::int64_t numberIn(const QLineEdit& field) {
    return orThrow(readTypedNumber(field.text(), {.min = 0, .max = limits::time.max}));
}

} // namespace

IntentDialog::IntentDialog(DiagramView& view, const QString& title)
    : QDialog(&view), editor_(&view.editor()), form_(new QFormLayout(this)) {
    setWindowTitle(title);
    setMinimumWidth(380);
}

void IntentDialog::addField(const QString& title, QWidget* field) {
    form_->addRow(title, field);
}

std::function<std::int64_t()> IntentDialog::addNumber(const QString& title, std::int64_t value) {
    QLineEdit* field = numberField(value);
    addField(title, field);
    return [field] { return numberIn(*field); };
}

std::function<std::optional<std::int64_t>()> IntentDialog::addOptionalNumber(const QString& title,
                                                                             std::optional<std::int64_t> value) {
    QLineEdit* field = numberField(value);
    field->setPlaceholderText(Tr::tr("optional"));
    addField(title, field);
    return [field] { return field->text().trimmed().isEmpty() ? std::nullopt : std::optional(numberIn(*field)); };
}

void IntentDialog::ask(const std::function<Intent()>& intent) {
    auto* error = new TextLabel("intentError", "danger");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    form_->addRow(error);
    form_->addRow(buttons);
    error->hide();
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [&] {
        QGuiApplication::inputMethod()->commit();
        const Fallible<Proposal> proposal = attempt([&] { return orThrow(editor_->propose(intent())); });
        if (proposal) {
            editor_->commit(proposal);
            accept();
        } else {
            error->setWords(sentenceOf(proposal.error()));
            adjustSize();
        }
    });
    exec();
}

} // namespace lightcone
