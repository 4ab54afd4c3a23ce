#include "window/panels/hint_bar.h"

#include "language/faults.h"
#include "window/common/appearance.h"
#include "window/common/widgets.h"

#include <QApplication>
#include <QMainWindow>
#include <QStatusBar>

namespace lightcone {
namespace {

QString hintFor(const Document& document) {
    const Selection& selection = document.selection();
    if (document.trace().laneCount() == 0) {
        return Tr::tr("Add a process to begin.");
    }
    if (!document.isDrawable() || document.provenance().isLog) {
        return Tr::tr("Click two events to compare · Ctrl+F finds · right-click a name or an event to show less");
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

    const Document* document = shell.document;
    keepCurrent(*document, hint, [=] {
        const std::size_t warnings = document->provenance().warnings.size();
        const bool warns = warnings > 0 && document->selection() == Selection();
        hint->setWords(warns ? QString() : hintFor(*document));
        refusal->setWords(warns ? fill(Tr::tr("Problems and simplifications: %1. The Import tab lists them."), warnings)
                                : QString());
    });
    QObject::connect(document, &Document::announced, hint, [=](Phrase words) {
        hint->setWords(words());
        refusal->setWords({});
    });
    QObject::connect(document, &Document::failed, refusal, [=](Phrase headline, const Fault& fault) {
        hint->setWords({});
        refusal->setWords(paragraphOf({headline(), messageOf(fault)}));
    });
    // Queued, to come after the preview that the refused gesture takes back.
    QObject::connect(document, &Document::refused, refusal, [=](const Problem& problem) {
        QMetaObject::invokeMethod(
            refusal,
            [=, words = refusalOf(problem, document->trace())] {
                hint->setWords({});
                refusal->setWords(words);
            },
            Qt::QueuedConnection);
    });
}

} // namespace lightcone
