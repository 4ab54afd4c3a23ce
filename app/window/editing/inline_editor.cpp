#include "window/editing/inline_editor.h"

#include "language/language.h"
#include "notation/writing/scenario_text.h"

#include <QApplication>
#include <QHBoxLayout>
#include <QLineEdit>

namespace lightcone {
namespace {

/// Without what a run adds to it.
Text givenLabel(const Document& document, EventId event) {
    return document.script() ? ScenarioText(*document.manuscript()).label(event) : document.trace().label(event);
}

Text givenLabel(const Document& document, MessageId message) {
    return document.trace().label(message);
}

} // namespace

InlineEditor::InlineEditor(DiagramView& view)
    : QFrame(view.viewport()), view_(&view), subject_(view.state().selection()), language_(currentLanguage().code),
      name_(new QLineEdit(this)), label_(new QLineEdit(this)) {
    setObjectName("inlineEditor");
    setAttribute(Qt::WA_NoMousePropagation);
    name_->setObjectName("name");
    label_->setObjectName("label");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(5, 5, 5, 5);
    row->setSpacing(5);
    for (QLineEdit* field : {name_, label_}) {
        field->setMaxLength(std::numeric_limits<int>::max());
        row->addWidget(field);
    }
    keepWorded(this, [this] {
        name_->setAccessibleName(Tr::tr("Name"));
        label_->setAccessibleName(Tr::tr("Label"));
        label_->setPlaceholderText(Tr::tr("Label"));
    });

    const auto process = subject_.focused<ProcessId>();
    if (process) {
        name_->setText(view.state().analysis().names().of(process));
        label_->hide();
    } else if (subject_.focused<EventId>()) {
        present(subject_.focused<EventId>());
        const auto& enactment = view.state().trace().enactment();
        name_->setReadOnly(enactment && !enactment->stepOf(subject_.focused<EventId>()).line);
    } else {
        present(subject_.focused<MessageId>());
    }
    name_->setFixedWidth(
        std::clamp(name_->fontMetrics().horizontalAdvance(name_->text()) + 36, process ? 140 : 72, 240));
    label_->setFixedWidth(200);
    place();
    show();
    QLineEdit* first = process ? name_ : label_;
    first->selectAll();
    first->setFocus();

    connect(&view, &DiagramView::cameraMoved, this, &InlineEditor::place);
    view.state().on(Change::Edited, this, [this] { dismiss(); });
    view.state().on(Change::Replaced, this, [this] { dismiss(); });
    // Focus goes nowhere when another program comes forward, such as an input method's own window.
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* /*old*/, QWidget* now) {
        if (!isDismissed_ && now != nullptr && !isAncestorOf(now) && !now->inherits("QMenuBar")) {
            commit();
            dismiss();
        }
    });
}

template <class Key>
void InlineEditor::present(Key id) {
    const Analysis& analysis = view_->state().analysis();
    name_->setText(analysis.names().of(id));
    label_->setText(fromUtf8(givenLabel(view_->document(), id).in(language_)));
}

template <class Key>
bool InlineEditor::describe(Key id) {
    const ViewState& state = view_->state();
    const Trace& trace = state.trace();
    // A made name that was not touched stays automatic.
    const bool renamed = name_->text() != state.analysis().names().of(id);
    const std::string name = renamed ? normalName(printable(name_->text().trimmed())) : std::string(trace.name(id));
    const QString typed = label_->text().remove(QChar::Null);
    const Text given = givenLabel(view_->document(), id);
    const Text label =
        given.retyped(language_, label_->isModified() ? normalName(typed.trimmed()) : typed.toStdString());
    if (name == trace.name(id) && label == given) {
        return true;
    }
    return view_->editor().perform(intents::Describe{.subject = id, .name = name, .label = label});
}

bool InlineEditor::commit() {
    QGuiApplication::inputMethod()->commit();
    if (const auto process = subject_.focused<ProcessId>()) {
        if (name_->text() == view_->state().analysis().names().of(process)) {
            return true;
        }
        return view_->editor().perform(
            intents::RenameProcess{.process = process, .name = normalName(printable(name_->text().trimmed()))});
    }
    return subject_.focused<EventId>() ? describe(subject_.focused<EventId>())
                                       : describe(subject_.focused<MessageId>());
}

void InlineEditor::dismiss() {
    if (isDismissed_) {
        return;
    }
    isDismissed_ = true;
    if (isAncestorOf(QApplication::focusWidget())) {
        view_->setFocus();
    }
    hide();
    deleteLater();
}

void InlineEditor::place() {
    if (const std::optional<Point> point = view_->focusPoint();
        point && view_->state().selection().focus == subject_.focus) {
        adjustSize();
        const QPoint centre = view_->pixelOf(*point).toPoint();
        const int top = subject_.focused<EventId>() ? centre.y() + 16 : centre.y() - (height() / 2);
        const QRect room = view_->viewport()->rect();
        move(std::max(4, std::min(centre.x() - (name_->width() / 2), room.width() - width() - 4)),
             std::max(4, std::min(top, room.height() - height() - 4)));
    }
}

void InlineEditor::keyPressEvent(QKeyEvent* event) {
    const bool commits = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    const bool isTaken = !commits || commit();
    if (!isTaken) {
        name_->setFocus();
        name_->selectAll();
    } else if (commits || event->key() == Qt::Key_Escape) {
        dismiss();
    }
    event->accept(); // No key typed here may reach the diagram.
}

bool InlineEditor::focusNextPrevChild(bool /*next*/) {
    (name_->hasFocus() && label_->isVisible() ? label_ : name_)->setFocus(Qt::TabFocusReason);
    return true;
}

} // namespace lightcone
