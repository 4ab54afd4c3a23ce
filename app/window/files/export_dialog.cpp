#include "window/files/export_dialog.h"

#include "export/figure/fitting.h"
#include "export/writers.h"
#include "language/faults.h"
#include "window/common/appearance.h"
#include "window/common/dialogs.h"
#include "window/common/widgets.h"
#include "window/files/figure_preview.h"
#include "window/view/diagram_view.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QMainWindow>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QToolBar>

namespace lightcone {
namespace {

constexpr int defaultScale = 2;

/// What is laid over the diagram, with nothing in motion.
Staging stillOf(const DiagramView& view) {
    Staging staging = view.staging();
    staging.flash = 0;
    if (staging.playhead && staging.playhead->played == 0) {
        staging.playhead.reset(); // A lesson opens on empty lanes, which nobody wants as a figure.
    } else if (staging.playhead) {
        staging.playhead->progress = 1;
    }
    return staging;
}

ExportJob jobFor(const DiagramView& view) {
    const Document& document = view.document();
    const ViewState& state = view.state();
    return {.analysis = state.committed()->analysis,
            .clocks = state.clocks(),
            .manuscript = document.manuscript(),
            // The last good trace must not replace a text that is still being corrected.
            .importedFrom =
                document.faultyText() ? document.files() : document.importedFiles() << document.scriptPath(),
            .traceFile = document.path(),
            .layout = state.layout(),
            .staging = stillOf(view),
            .theme = &currentTheme(),
            .scale = defaultScale,
            .part = view.span()};
}

QStringList sentencesOf(const std::vector<Fault>& warnings) {
    QStringList sentences;
    std::ranges::transform(warnings, std::back_inserter(sentences), sentenceOf);
    return sentences;
}

void copyAsImage(const Shell& shell) {
    const auto made = figuresOf(jobFor(*shell.view));
    if (const Fallible<QImage> image = made ? toImage(made->value.front()) : std::unexpected(made.error())) {
        // Without an alpha channel Windows gets a plain bitmap, the kind that Office reads best.
        QApplication::clipboard()->setImage(image->convertToFormat(QImage::Format_RGB32));
        const Phrase whole = [] { return Tr::tr("Copied as an image. Paste it into your slide."); };
        const Phrase part = [] { return Tr::tr("The whole diagram is too large, so the part in view was copied."); };
        const Phrase older = [] {
            return Tr::tr("The text has an error, so the last diagram without one was copied.");
        };
        const Phrase extent = made->warnings.empty() ? whole : part;
        shell.editor->notices().announce(shell.document->faultyText() ? older : extent);
    } else {
        showFault(shell.window, Tr::tr("The figure could not be copied."), image.error());
    }
}

} // namespace

ExportDialog::ExportDialog(const Shell& shell)
    : QDialog(shell.window), view_(shell.view), format_(new QComboBox), fit_(new QComboBox), scale_(new QComboBox),
      dark_(new QCheckBox(Tr::tr("Dark theme"))), transparent_(new QCheckBox(Tr::tr("Transparent background"))),
      highlight_(new QCheckBox(Tr::tr("With the current highlight"))),
      steps_(new QCheckBox(Tr::tr("Every step, with its narration"))),
      overlays_(new QCheckBox(Tr::tr("As Beamer overlays in one picture"))), preview_(new FigurePreview),
      transcript_(new QPlainTextEdit), size_(new TextLabel("size", "muted")) {
    setWindowTitle(Tr::tr("Export"));
    format_->setObjectName("format");
    scale_->setObjectName("scale");
    transparent_->setObjectName("transparent");
    highlight_->setObjectName("highlight");
    steps_->setObjectName("everyStep");
    overlays_->setObjectName("overlays");
    fit_->setObjectName("fit");
    fit_->addItem(Tr::tr("As on screen"));
    for (const Fit& fit : fits()) {
        fit_->addItem(fit.title(), fit.key);
    }
    for (const Writer& writer : writers()) {
        format_->addItem(writer.title, writer.ending);
    }
    transcript_->setReadOnly(true);
    transcript_->setLineWrapMode(QPlainTextEdit::NoWrap);
    transcript_->setMinimumSize(preview_->minimumSizeHint());
    for (const int scale : {1, 2, 3, 4, 6}) {
        scale_->addItem(fill("%1×", scale), scale);
    }
    scale_->setCurrentIndex(scale_->findData(defaultScale));
    dark_->setChecked(preferences().isDark);
    highlight_->setChecked(!stillOf(*view_).isBare());

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(Tr::tr("Export..."), QDialogButtonBox::AcceptRole)->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &ExportDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* form = new QFormLayout;
    form->addRow(Tr::tr("Format"), format_);
    form->addRow(Tr::tr("Fit"), fit_);
    form->addRow(Tr::tr("Scale"), scale_);
    for (QCheckBox* box : {highlight_, steps_, overlays_, transparent_, dark_}) {
        form->addRow(box);
        connect(box, &QCheckBox::toggled, this, &ExportDialog::updatePreview);
    }
    form->addRow(size_);
    if (shell.document->faultyText()) {
        auto* warning = new TextLabel("staleExport", "danger");
        warning->setWords(
            Tr::tr("The text has an error. This is the last diagram without one, and lacks what was typed since."));
        form->addRow(warning);
    }
    for (const QComboBox* box : {format_, fit_, scale_}) {
        connect(box, &QComboBox::currentIndexChanged, this, &ExportDialog::updatePreview);
    }
    connect(preview_, &FigurePreview::ready, this, &ExportDialog::describeFigure);
    auto* grid = new QGridLayout(this);
    grid->setSpacing(16);
    grid->addWidget(preview_, 0, 0);
    grid->addWidget(transcript_, 0, 0);
    grid->addLayout(form, 0, 1);
    grid->addWidget(buttons, 1, 0, 1, 2);
    grid->setColumnStretch(0, 1);
    updatePreview();
}

const Writer& ExportDialog::writer() const {
    return writers()[format_->currentIndex()];
}

ExportJob ExportDialog::job() const {
    ExportJob job = jobFor(*view_);
    const Writer::Heeds heeds = writer().heeds;
    job.staging = heeds.highlight && highlight_->isChecked() ? job.staging : Staging();
    job.theme = heeds.theme && dark_->isChecked() ? &Theme::dark() : &Theme::light();
    job.isTransparent = heeds.transparency && transparent_->isChecked();
    job.scale = scale_->currentData().toDouble();
    job.hasEveryStep = heeds.steps && steps_->isChecked() && writer().draws();
    job.hasOverlays = overlays_->isChecked();
    job.fit = heeds.fit ? findFit(fit_->currentData().toString()) : nullptr;
    job.layout = job.hasEveryStep ? view_->state().committed() : job.layout;
    return job;
}

void ExportDialog::updatePreview() {
    const bool draws = writer().draws();
    scale_->setEnabled(writer().hasPixels);
    const Writer::Heeds heeds = writer().heeds;
    fit_->setEnabled(draws && heeds.fit);
    overlays_->setVisible(writer().writeOverlays != nullptr);
    overlays_->setEnabled(steps_->isChecked());
    steps_->setEnabled(draws && heeds.steps);
    transparent_->setEnabled(draws && heeds.transparency);
    dark_->setEnabled(draws && heeds.theme);
    highlight_->setEnabled(draws && heeds.highlight && !stillOf(*view_).isBare() &&
                           !(heeds.steps && steps_->isChecked()));
    preview_->setVisible(draws);
    transcript_->setVisible(!draws);
    if (draws) {
        size_->setWords(Tr::tr("Drawing the preview..."));
        preview_->request([job = job(), draw = writer().preview] { return draw(job); });
    } else {
        previewText();
    }
}

void ExportDialog::previewText() {
    constexpr std::size_t mostPreviewed = 2000;
    if (view_->state().trace().eventCount() > mostPreviewed) {
        transcript_->setPlainText(Tr::tr("Too many events for a preview."));
        size_->setWords({});
        return;
    }
    const auto made = textOf(job(), writer());
    transcript_->setPlainText(made ? made->value : QByteArray());
    size_->setWords(made ? sentencesOf(made->warnings).join('\n') : sentenceOf(made.error()));
}

void ExportDialog::describeFigure() {
    if (!writer().draws()) {
        return; // The format has been changed since.
    }
    const FigurePreview::Made& made = preview_->made();
    if (!made) {
        size_->setWords(sentenceOf(made.error()));
        return;
    }
    const Figure& shown = made->value.front();
    const QSize pixels = (shown.frame.size() * shown.scale).toSize();
    QStringList lines = writer().summary != nullptr ? QStringList(writer().summary()) : QStringList();
    if (writer().hasPixels) {
        lines << fill(Tr::tr("%1 × %2 pixels"), pixels.width(), pixels.height());
    } else if (lines.isEmpty()) {
        lines << Tr::tr("Sharp at any size, with real text.");
    }
    size_->setWords((lines + sentencesOf(made->warnings)).join('\n'));
}

void ExportDialog::accept() {
    const QString path = askForFileToWrite(this, Tr::tr("Export"), view_->document().stem() + '.' + writer().ending);
    const ExportJob chosen = job();
    const QStringList outputs = outputsOf(chosen, path);
    if (path.isEmpty() || (outputs != QStringList(path) && !mayReplace(this, outputs))) {
        return;
    }
    const Fallible<std::vector<Fault>> written = runExport(chosen, path);
    if (written) {
        showWarnings(this, Tr::tr("The file was written."), *written);
        QDialog::accept();
    } else {
        showFault(this, Tr::tr("The figure could not be exported."), written.error());
    }
}

void addExportActions(const Shell& shell) {
    QAction* exportAction = makeAction(
        shell.window, "export", [] { return Tr::tr("&Export..."); }, {Qt::CTRL | Qt::Key_E},
        [shell] {
            shell.view->setFocus();
            ExportDialog(shell).exec();
        });
    QAction* copy = makeAction(
        shell.window, "copyImage", [] { return Tr::tr("&Copy as image"); }, {QKeySequence::Copy},
        [shell] { copyAsImage(shell); });
    setButtonText(exportAction, [] { return Tr::tr("Export..."); });
    setButtonText(copy, [] { return Tr::tr("Copy"); });
    keepCurrent(*shell.state, copy, [=] {
        copy->setEnabled(shell.state->trace().laneCount() > 0);
        exportAction->setEnabled(copy->isEnabled());
    });
    shell.fileMenu->addAction(exportAction);
    shell.editMenu->addSeparator();
    shell.editMenu->addAction(copy);
    shell.toolBar->addActions({copy, exportAction});
}

} // namespace lightcone
