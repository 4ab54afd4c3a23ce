#include "window/panels/import_panel.h"

#include "language/faults.h"
#include "window/common/widgets.h"
#include "window/files/file_actions.h"
#include "window/view/diagram_view.h"

#include <QFileInfo>
#include <QFormLayout>
#include <QListWidget>
#include <QPushButton>
#include <QSpinBox>

namespace lightcone {

ImportPanel::ImportPanel(DiagramView& view, FileActions& files)
    : Panel(view.editor()), summary_(new TextLabel("importSummary")), form_(new QFormLayout), run_(new QSpinBox),
      pattern_(makeButton(
          "givePattern", [] { return Tr::tr("Give a pattern..."); },
          [this, &files] { files.openWithPattern(document().provenance().source); })),
      heading_(new TextLabel("problemCount", "heading")), problems_(new QListWidget) {
    run_->setObjectName("run");
    run_->setKeyboardTracking(false);
    problems_->setObjectName("problems");
    problems_->setWordWrap(true);
    problems_->setTextElideMode(Qt::ElideNone);
    problems_->setResizeMode(QListView::Adjust);
    problems_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    problems_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    addRow(*form_, [] { return Tr::tr("Execution"); }, run_);
    column().addWidget(summary_);
    column().addLayout(form_);
    column().addWidget(pattern_);
    QPushButton* copy =
        makeButton("editCopyButton", [] { return Tr::tr("Edit a copy"); }, [this] { editor().editCopy(); });
    column().addWidget(copy);
    keepCurrent(state(), copy, [this, copy] { copy->setVisible(document().isReadOnly()); });
    column().addWidget(heading_);
    column().addWidget(problems_, 1);
    column().addStretch();
    const auto relist = [this] {
        isListStale_ = true;
        refresh();
    };
    state().on(Change::Replaced, this, relist);
    state().on(Change::Renumbered, this, relist);
    connect(&LanguageSwitch::instance(), &LanguageSwitch::switched, this, relist);
    connect(
        run_, &QSpinBox::valueChanged, this,
        [this, &files](int run) {
            Source source = document().provenance().source;
            source.run = run;
            files.open(source);
            refresh();
        },
        Qt::QueuedConnection);
    const auto goToProblem = [this, &view](const QListWidgetItem* item) {
        if (const EventId event = document().provenance().warnings[problems_->row(item)].event;
            state().trace().has(event)) {
            view.goTo(event);
        }
    };
    connect(problems_, &QListWidget::itemClicked, this, goToProblem);
    connect(problems_, &QListWidget::itemActivated, this, goToProblem);
}

void ImportPanel::refresh() {
    const auto& [source, runs, warnings, isLog, shown, summaries, canSplit] = document().provenance();
    const bool canReadAgain = source.paths != QStringList("-");
    const QSignalBlocker blocker(run_);
    summary_->setWords(paragraphOf({isLog ? fill(Tr::tr("Records: %1. The arrows are inferred from their clocks."),
                                                 state().trace().records().size())
                                          : QString(),
                                    Tr::tr("Saving makes a new file, and leaves the original as it is.")}));
    run_->setRange(1, runs);
    run_->setSuffix(" / " + asText(runs));
    run_->setValue(source.run);
    form_->setRowVisible(run_, runs > 1 && canReadAgain);
    pattern_->setVisible(isLog && canReadAgain);
    heading_->setWords(warnings.empty() ? Tr::tr("No problems")
                                        : fill(Tr::tr("Problems and simplifications: %1"), warnings.size()));
    problems_->setAccessibleName(heading_->text());
    problems_->setVisible(!warnings.empty());
    if (isListStale_) {
        isListStale_ = false;
        problems_->clear();
        for (const auto& [fault, event, severity] : warnings) {
            const QString line = fault.place.line > 0 ? ':' + asText(fault.place.line) : QString();
            problems_->addItem(
                breakable(printable(QFileInfo(fault.file).fileName()) + line + '\n' + sentenceOf(fault)));
        }
    }
}

} // namespace lightcone
