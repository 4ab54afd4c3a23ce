#include "window/panels/import_panel.h"

#include "base/strings.h"
#include "language/faults.h"
#include "window/common/widgets.h"
#include "window/common/wrapping_list.h"
#include "window/comparing/comparing_actions.h"
#include "window/files/file_actions.h"
#include "window/marking/reading_box.h"
#include "window/panels/trace_list.h"
#include "window/view/diagram_view.h"

#include <QFileInfo>
#include <QFormLayout>
#include <QListWidget>
#include <QPushButton>
#include <QSpinBox>
#include <QTabWidget>

namespace lightcone {
namespace {

QString howItWasRead(const Provenance& provenance, const Records& records) {
    if (!provenance.summaries.isEmpty()) {
        return fill(Tr::tr("Spans: %1. The arrows are their calls and answers; timestamps never order two services."),
                    provenance.summaries.value(std::max(provenance.source.run, 1) - 1).spans);
    }
    if (!provenance.isLog) {
        return {};
    }
    if (records.stamps() == Records::Stamps::Lamport) {
        return fill(
            Tr::tr("Records: %1, with Lamport stamps only. The arrows join the lines that name the same message."),
            records.size());
    }
    return fill(records.arrows() == Records::Arrows::ByNames
                    ? Tr::tr("Records: %1. The arrows join the lines that name the same message.")
                    : Tr::tr("Records: %1. The arrows are inferred from their clocks."),
                records.size());
}

bool isProblem(const Warning& warning) {
    return warning.severity == Warning::Severity::Problem;
}

QString summaryOf(const Provenance& provenance, const Records& records) {
    QStringList sentences{howItWasRead(provenance, records)};
    for (const Warning& warning : provenance.warnings) {
        if (!isProblem(warning)) {
            sentences << sentenceOf(warning.fault);
        }
    }
    return paragraphOf(sentences << Tr::tr("Saving makes a new file, and leaves the original as it is."));
}

} // namespace

ImportPanel::ImportPanel(DiagramView& view, FileActions& files)
    : Panel(view.editor()), files_(&files), summary_(new TextLabel("importSummary")), reading_(new ReadingBox),
      form_(new QFormLayout), run_(new QSpinBox),
      split_(makeButton(
          "splitRestarts", [] { return Tr::tr("Split where the counters restart"); },
          [this] {
              reopen([](Source& source) {
                  source.splitsRestarts = !source.splitsRestarts;
                  source.run = 0;
              });
          })),
      pattern_(makeButton(
          "givePattern", [] { return Tr::tr("Give a pattern..."); },
          [this, &files] { files.openWithPattern(document().provenance().source); })),
      heading_(new TextLabel("problemCount", "heading")), problems_(makeWrappingList("problems")) {
    run_->setObjectName("run");
    run_->setKeyboardTracking(false);
    problems_->setMinimumHeight(150);
    split_->setCheckable(true);
    addRow(*form_, [] { return Tr::tr("Execution"); }, run_);
    column().addWidget(summary_);
    column().addWidget(new TraceList(editor(), files));
    column().addLayout(form_);
    QPushButton* compare = makeButton(
        "compareExecutionsButton", [] { return Tr::tr("Find the odd execution"); },
        [&view] { compareExecutions(view); });
    column().addWidget(compare);
    keepCurrent(state(), compare, [this, compare] { compare->setVisible(hasExecutionsToCompare(document())); });
    column().addWidget(split_);
    column().addWidget(reading_);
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
        run_, &QSpinBox::valueChanged, this, [this](int run) { reopen([run](Source& source) { source.run = run; }); },
        Qt::QueuedConnection);
    connect(reading_, &ReadingBox::corrected, this, [this](std::optional<Correction> correction) {
        reopen([&](Source& source) { source.correction = std::move(correction); });
    });
    const auto goToProblem = [this, &view](const QListWidgetItem* item) {
        if (const EventId event = document().provenance().warnings[item->data(Qt::UserRole).toULongLong()].event;
            state().trace().has(event)) {
            view.goTo(event);
        }
    };
    connect(problems_, &QListWidget::itemClicked, this, goToProblem);
    connect(problems_, &QListWidget::itemActivated, this, goToProblem);
}

void ImportPanel::reopen(const std::function<void(Source&)>& change) {
    Source source = document().provenance().source;
    change(source);
    files_->open(source);
    refresh();
}

void ImportPanel::refresh() {
    const Provenance& provenance = document().provenance();
    const Source& source = provenance.source;
    const bool canReadAgain = source.canBeReadAgain();
    const std::size_t problems = provenance.problemCount();
    const QSignalBlocker blocker(run_);
    summary_->setWords(summaryOf(provenance, state().trace().records()));
    run_->setRange(1, provenance.runs);
    run_->setSuffix(" / " + asText(provenance.runs));
    run_->setValue(source.run);
    form_->setRowVisible(run_, provenance.runs > 1 && canReadAgain);
    split_->setVisible((provenance.canSplit || source.splitsRestarts) && canReadAgain);
    split_->setChecked(source.splitsRestarts);
    pattern_->setVisible(provenance.isLog && provenance.summaries.isEmpty() && canReadAgain);
    heading_->setWords(problems == 0 ? Tr::tr("No problems")
                                     : fill(Tr::tr("Problems and simplifications: %1"), problems));
    problems_->setAccessibleName(heading_->text());
    problems_->setVisible(problems > 0);
    if (isListStale_) {
        isListStale_ = false;
        reading_->present(provenance);
        listProblems(provenance.warnings);
    }
}

void ImportPanel::listProblems(const std::vector<Warning>& warnings) {
    problems_->clear();
    for (qulonglong index = 0; index < warnings.size(); ++index) {
        if (const Fault& fault = warnings[index].fault; isProblem(warnings[index])) {
            const QString line = fault.place.line > 0 ? ':' + asText(fault.place.line) : QString();
            auto* item = new QListWidgetItem(
                breakable(printable(QFileInfo(fault.file).fileName()) + line + '\n' + sentenceOf(fault)), problems_);
            item->setData(Qt::UserRole, index);
        }
    }
}

void addImportPanel(const Shell& shell, FileActions& files) {
    addPanel(
        shell, new ImportPanel(*shell.view, files), [] { return Tr::tr("Import"); },
        [](const Shell& window) { return window.document->provenance().isImported(); });
    shell.state->on(Change::Replaced, shell.panels, [shell, tab = shell.panels->count() - 1] {
        if (isReadingInDoubt(shell.document->provenance(), shell.state->trace())) {
            shell.panels->setCurrentIndex(tab);
        }
    });
}

} // namespace lightcone
