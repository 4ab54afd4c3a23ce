#include "window/teaching/notes_dialog.h"

#include "window/common/widgets.h"
#include "window/teaching/remark_field.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QGuiApplication>
#include <QLineEdit>
#include <QMenu>
#include <QScrollArea>

namespace lightcone {
namespace {

/// The remarks that there are, and an empty place for each kind that there is not.
std::vector<Remark> withBlanks(std::span<const Remark> existing) {
    std::vector<Remark> remarks(existing.begin(), existing.end());
    for (const RemarkKind kind : {RemarkKind::Note, RemarkKind::Question, RemarkKind::Answer}) {
        if (std::ranges::count(remarks, kind, &Remark::kind) == 0) {
            remarks.insert(kind == RemarkKind::Note ? remarks.begin() : remarks.end(), {.kind = kind});
        }
    }
    return remarks;
}

} // namespace

NotesDialog::NotesDialog(DiagramView& view, EventId event)
    : QDialog(&view), editor_(&view.editor()), event_(event), title_(new QLineEdit),
      withHighlight_(new QCheckBox(Tr::tr("Show the current picks and cut during these"))) {
    view.setFocus();
    const Trace& trace = editor_->state().trace();
    setWindowTitle(event ? fill(Tr::tr("Narration for %1"), editor_->state().analysis().nameOf(event))
                         : Tr::tr("Title and opening"));
    auto* page = new QWidget;
    auto* form = new QFormLayout(page);
    form->addRow(Tr::tr("Title"), title_);
    form->setRowVisible(title_, !event);
    title_->setText(fromUtf8(trace.preamble().title.in(currentLanguage().code)));
    const QStringList kinds{Tr::tr("Note"), Tr::tr("Question"), Tr::tr("Answer")};
    for (const Remark& remark : withBlanks(trace.remarks(event))) {
        fields_.push_back(new RemarkField(remark, editor_->state().committed()->analysis));
        form->addRow(kinds[std::to_underlying(remark.kind)], fields_.back());
    }
    withHighlight_->setObjectName("withHighlight");
    withHighlight_->setEnabled(!editor_->state().selection().picked.empty() || editor_->state().cut());

    auto* scroller = new QScrollArea;
    scroller->setWidget(page);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &NotesDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* column = new QVBoxLayout(this);
    column->addWidget(scroller);
    column->addWidget(withHighlight_);
    column->addWidget(buttons);
    resize(680, 580);
    fields_.front()->setFocus();
}

int NotesDialog::exec() {
    if (!editor_->isEditable()) {
        editor_->explainRefusal();
        return Rejected;
    }
    return QDialog::exec();
}

void NotesDialog::accept() {
    QGuiApplication::inputMethod()->commit();
    const Trace& trace = editor_->state().trace();
    std::vector<Remark> remarks;
    for (RemarkField* field : fields_) {
        Fallible<Remark> written = field->remark();
        if (!written) {
            field->setFocus(); // It says what is wrong.
            return;
        }
        Remark& remark = *written;
        if (withHighlight_->isChecked()) {
            remark.compared = editor_->state().selection().picked;
            remark.cut = editor_->state().cut().value_or(Cut()).frontier(trace);
        }
        if (!remark.text.empty()) {
            remarks.push_back(std::move(remark));
        }
    }
    const Text title = retyped(trace.preamble().title, title_->text());
    if (!std::ranges::equal(remarks, trace.remarks(event_)) || title != trace.preamble().title) {
        editor_->perform(intents::Narrate{.event = event_, .remarks = std::move(remarks), .title = title});
    }
    QDialog::accept();
}

void NotesTool::fillMenu(QMenu& menu, const Hit& hit) {
    if (const auto* event = std::get_if<EventId>(&hit)) {
        menu.addSeparator();
        menu.addAction(Tr::tr("Write a n&ote..."),
                       [view = view_, event = *event] { NotesDialog(*view, event).exec(); });
    }
}

} // namespace lightcone
