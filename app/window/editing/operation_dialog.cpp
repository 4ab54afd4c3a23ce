#include "window/editing/operation_dialog.h"

#include "language/faults.h"
#include "language/operations.h"
#include "notation/reading/typed_vector.h"
#include "window/common/widgets.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QGuiApplication>
#include <QLineEdit>

namespace lightcone {

OperationDialog::OperationDialog(Editor& editor, EventId event, const Signature& signature, std::size_t index,
                                 QWidget* parent)
    : QDialog(parent), editor_(&editor), event_(event), signature_(&signature), index_(index),
      error_(new TextLabel("operationError", "danger")) {
    setWindowTitle(editor.state().analysis().nameOf(event) + " · " + fromUtf8(signature.name));
    setMinimumWidth(380);
    auto* purpose = new TextLabel("", "strong");
    purpose->setText(purposeOf(signature));
    auto* form = new QFormLayout(this);
    form->addRow(purpose);
    const auto existing = editor.state().trace().operations(event);
    const std::vector<std::string> given =
        index < existing.size() ? existing[index].arguments : std::vector<std::string>();
    for (const Parameter& parameter : signature.parameters) {
        const QString old = arguments_.size() < given.size() ? fromUtf8(given[arguments_.size()]) : QString();
        if (parameter.choices.empty()) {
            auto* field = new QLineEdit(old);
            field->setObjectName(fromUtf8(parameter.name));
            field->setPlaceholderText(parameter.isOptional ? Tr::tr("optional") : QString());
            form->addRow(titleOf(parameter), field);
            arguments_.emplace_back([field] { return field->text(); });
            continue;
        }
        auto* box = new QComboBox;
        for (const std::string_view choice : parameter.choices) {
            box->addItem(fromUtf8(choice));
        }
        box->setCurrentText(old.toLower());
        form->addRow(titleOf(parameter), box);
        arguments_.emplace_back([box] { return box->currentText(); });
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &OperationDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    form->addRow(error_);
    form->addRow(buttons);
    error_->hide();
}

void OperationDialog::accept() {
    QGuiApplication::inputMethod()->commit();
    Operation operation{.name = std::string(signature_->name)};
    for (const Parameter& parameter : signature_->parameters) {
        const QString typed = arguments_[operation.arguments.size()]().remove(QChar::Null);
        if (typed.isEmpty() && parameter.isOptional) {
            break;
        }
        const Fallible<std::int64_t> number = readTypedNumber(typed, parameter.range.value_or(Range{}));
        operation.arguments.push_back(number ? std::to_string(*number)
                                             : typed.normalized(QString::NormalizationForm_C).toStdString());
    }
    const Trace& trace = editor_->state().trace();
    std::vector<Operation> operations(trace.operations(event_).begin(), trace.operations(event_).end());
    operations.resize(std::max(operations.size(), index_ + 1));
    operations[index_] = std::move(operation);
    const Fallible<Proposal> proposal =
        editor_->propose(intents::SetOperations{.event = event_, .operations = std::move(operations)});
    if (proposal) {
        editor_->commit(proposal);
        QDialog::accept();
    } else {
        error_->setWords(sentenceOf(proposal.error()));
        adjustSize();
    }
}

} // namespace lightcone
