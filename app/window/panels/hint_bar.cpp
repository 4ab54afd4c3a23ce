#include "window/panels/hint_bar.h"

#include "language/faults.h"
#include "window/common/appearance.h"
#include "window/common/widgets.h"

#include <QApplication>
#include <QMainWindow>
#include <QStatusBar>

namespace lightcone {
namespace {

QString hintFor(const Editor& editor) {
    const ViewState& state = editor.state();
    const Selection& selection = state.selection();
    if (editor.document().faultyText()) {
        return Tr::tr("Correct the text to go on drawing. It can be saved as it is.");
    }
    if (state.trace().laneCount() == 0) {
        return Tr::tr("Add a process to begin.");
    }
    if (!state.isDrawable() || !editor.isEditable()) {
        return Tr::tr("Click two events to compare · Ctrl+F finds · right-click a name or an event to show less");
    }
    if (selection.group.size() > 1) {
        return fill(Tr::tr("Events selected: %1 · drag one to move all · right-click to style, duplicate or delete"),
                    selection.group.size());
    }
    if (selection.focused<ProcessId>()) {
        return Tr::tr("Double-click the name to change it · drag it to reorder · E adds an event");
    }
    if (selection.focused<MessageId>()) {
        return Tr::tr("Double-click the message to label it · right-click to lose it · Delete removes it");
    }
    if (selection.focused<EventId>()) {
        return Tr::tr("Double-click to label · drag along the line to move · drag to another line to send");
    }
    return Tr::tr("Click a line to add an event · drag between lines to send a message · click two events to compare");
}

} // namespace

void addHintBar(const Shell& shell) {
    auto* hint = new TextLabel("hint", "muted");
    auto* refusal = new TextLabel("refusal", "danger");
    for (TextLabel* label : {hint, refusal}) {
        label->setWordWrap(false);
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        label->setIndent(12);
        shell.window->statusBar()->addWidget(label, 1);
    }
    shell.window->statusBar()->setSizeGripEnabled(false);
    // Fixed, or a taller script would resize the diagram.
    keepStyled(hint, [bar = shell.window->statusBar()] {
        bar->setFixedHeight(QFontMetrics(QApplication::font()).height() + 14);
    });

    const Notices* notices = &shell.editor->notices();
    keepCurrent(*shell.state, hint, [=] {
        const std::size_t warnings = shell.document->provenance().warnings.size();
        const bool warns = warnings > 0 && shell.state->selection() == Selection();
        hint->setWords(warns ? QString() : hintFor(*shell.editor));
        refusal->setWords(warns ? fill(Tr::tr("Problems and simplifications: %1. The Import tab lists them."), warnings)
                                : QString());
    });
    QObject::connect(notices, &Notices::announced, hint, [=](Phrase words) {
        hint->setWords(words());
        refusal->setWords({});
    });
    QObject::connect(notices, &Notices::failed, refusal, [=](Phrase headline, const Fault& fault) {
        hint->setWords({});
        refusal->setWords(paragraphOf({headline(), messageOf(fault)}));
    });
    // Queued, to come after the preview that the refused gesture takes back.
    QObject::connect(notices, &Notices::refused, refusal, [=](const Fault& fault) {
        QMetaObject::invokeMethod(
            refusal,
            [=, words = sentenceOf(fault)] {
                hint->setWords({});
                refusal->setWords(words);
            },
            Qt::QueuedConnection);
    });
}

} // namespace lightcone
