#include "window/panels/hint_bar.h"

#include "analysis/protocols/breaches.h"
#include "language/faults.h"
#include "window/common/appearance.h"
#include "window/common/widgets.h"

#include <QApplication>
#include <QFileInfo>
#include <QMainWindow>
#include <QStatusBar>

namespace lightcone {
namespace {

QString hintInScenario(const protocol::Enactment& enactment, const Selection& selection) {
    if (selection.focused<ProcessId>()) {
        return Tr::tr("Double-click the name to change it · drag it to reorder · E adds an input");
    }
    const auto event = selection.focused<EventId>();
    if (selection.focused<MessageId>() || (event && enactment.stepOf(event).packet)) {
        return Tr::tr(
            "Drag the arrow’s head to delay it, or into open space to lose it · X loses · M duplicates or delivers");
    }
    if (event && enactment.stepOf(event).line) {
        return Tr::tr("Drag the input to move it · Shift+E changes it · double-click to label · Delete removes it");
    }
    if (event) {
        return Tr::tr("Drag along the line to make it happen earlier or later · double-click to label");
    }
    return Tr::tr("Click a line to give an input · drag an arrow to delay or lose it · drag along a line to partition");
}

/// What is amiss, which is said while nothing is selected.
QString warningFor(const Editor& editor) {
    const Document& document = editor.document();
    if (std::optional<Fault> fault = document.scriptFault()) {
        fault->file = QFileInfo(fault->file).fileName();
        return messageOf(*fault);
    }
    if (editor.state().selection() != Selection() || document.faultyText()) {
        return {};
    }
    const auto& enactment = document.trace().enactment();
    if (const std::optional<Cause> limit = enactment ? limitReachedBy(*enactment) : std::nullopt) {
        return limit->sentence();
    }
    const std::size_t warnings = document.provenance().problemCount();
    return warnings > 0 ? fill(Tr::tr("Problems and simplifications: %1. The Import tab lists them."), warnings)
                        : QString();
}

QString hintFor(const Editor& editor) {
    const ViewState& state = editor.state();
    const Selection& selection = state.selection();
    if (editor.document().faultyText()) {
        return Tr::tr("Correct the text to go on drawing. It can be saved as it is.");
    }
    if (state.trace().laneCount() == 0) {
        return editor.document().isReadOnly() ? Tr::tr("This log has no records yet. They appear as they are written.")
                                              : Tr::tr("Add a process to begin.");
    }
    if (!state.isDrawable() || !editor.isEditable()) {
        return Tr::tr("Click two events to compare · Ctrl+F finds · right-click a name or an event to show less");
    }
    if (selection.group.size() > 1) {
        return fill(Tr::tr("Events selected: %1 · drag one to move all · right-click to style, duplicate or delete"),
                    selection.group.size());
    }
    if (const auto& enactment = state.analysis().trace().enactment()) {
        return hintInScenario(*enactment, selection);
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
        const QString warning = warningFor(*shell.editor);
        hint->setWords(warning.isEmpty() ? hintFor(*shell.editor) : QString());
        refusal->setWords(warning);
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
