#include "window/practice/worksheet_dialog.h"

#include "export/quiz/quiz_formats.h"
#include "language/faults.h"
#include "window/common/dialogs.h"
#include "window/common/figure_widget.h"
#include "window/common/widgets.h"
#include "window/practice/kind_picker.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>
#include <QScreen>
#include <QSpinBox>

namespace lightcone {
namespace {

constexpr int classSize = WorksheetOrder::classSize;

QStringList sheetFormats() {
    QStringList titles{Tr::tr("Paper (PDF)")};
    for (const QuizFormat& format : quizFormats()) {
        titles << format.title();
    }
    return titles;
}

QStringList sheetTopics() {
    QStringList titles{Tr::tr("Logical clocks")};
    for (const ExerciseKind* kind : protocolExercises()) {
        titles << kind->title();
    }
    return titles << Tr::tr("Kinds of your choice");
}

} // namespace

WorksheetDialog::WorksheetDialog(Execution openTrace, QStringList inputs, QWidget* parent)
    : QDialog(parent), openTrace_(std::move(openTrace)), inputs_(std::move(inputs)),
      format_(makeComboBox("format", sheetFormats)), topic_(makeComboBox("topic", sheetTopics)),
      source_(makeSourceBox()), count_(makeSpinBox("count", WorksheetOrder::countRange, classSize)),
      preview_(new FigureWidget({368, 520})), about_(new TextLabel("about", "muted")), kinds_(new KindPicker),
      page_(makeSpinBox("page", {.min = 1, .max = 1}, 1)) {
    setWindowTitle(Tr::tr("Worksheets"));
    auto* form = new QFormLayout;
    form->addRow(Tr::tr("Topic"), topic_);
    form->addRow(Tr::tr("Figure"), source_);
    form->addRow(Tr::tr("Sheets"), count_);
    form->addRow(Tr::tr("Processes"), puzzle_.processes);
    form->addRow(Tr::tr("Events"), puzzle_.events);
    form->addRow(Tr::tr("Seed"), puzzle_.seed);
    form->addRow(Tr::tr("Format"), format_);
    form->addRow(about_);
    for (const QSpinBox* box : {puzzle_.processes, puzzle_.events, puzzle_.seed}) {
        connect(box, &QSpinBox::valueChanged, this, &WorksheetDialog::showFirst);
    }
    connect(format_, &QComboBox::currentIndexChanged, this, &WorksheetDialog::showFirst);
    connect(topic_, &QComboBox::currentIndexChanged, this, [this] {
        showFirst();
        // The list of kinds widens the dialog, perhaps past the edge of the screen.
        layout()->activate();
        const QRect room = screen()->availableGeometry();
        move(std::max(room.left(), std::min(x(), room.right() + 1 - frameSize().width())), y());
    });
    connect(source_, &QComboBox::currentIndexChanged, this, [this] {
        count_->setValue(isGenerated() ? classSize : 1);
        kinds_->offerFor(order(1).figure);
        showFirst();
    });
    connect(kinds_, &KindPicker::changed, this, &WorksheetDialog::showFirst);
    connect(page_, &QSpinBox::valueChanged, this, &WorksheetDialog::showPage);
    page_->setPrefix(Tr::tr("Page") + ' ');

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    export_ = buttons->addButton(Tr::tr("Export..."), QDialogButtonBox::AcceptRole);
    export_->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &WorksheetDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* grid = new QGridLayout(this);
    grid->setSpacing(16);
    grid->addWidget(preview_, 0, 0);
    grid->addLayout(form, 0, 1);
    grid->addWidget(kinds_, 0, 2);
    grid->addWidget(page_, 1, 0, Qt::AlignHCenter);
    grid->addWidget(buttons, 1, 1, 1, 2);
    grid->setColumnStretch(0, 1);
    showFirst();
}

bool WorksheetDialog::isGenerated() const {
    return source_->currentIndex() == 0;
}

bool WorksheetDialog::picksKinds() const {
    return topic_->currentIndex() == topic_->count() - 1;
}

const ExerciseKind* WorksheetDialog::exercise() const {
    return topic_->currentIndex() > 0 && !picksKinds() ? protocolExercises().at(topic_->currentIndex() - 1) : nullptr;
}

WorksheetOrder WorksheetDialog::order(std::size_t count) const {
    return {.count = count,
            .seed = puzzle_.seedValue(),
            .size = puzzle_.size(),
            .exercise = exercise(),
            .kinds = picksKinds() ? kinds_->kinds() : std::vector<OrderedKind>(),
            .course = openTrace_.trace(),
            .figure = isGenerated() ? std::nullopt : std::optional(openTrace_),
            .inputs = inputs_};
}

const QuizFormat* WorksheetDialog::quizFormat() const {
    return format_->currentIndex() > 0 ? &quizFormats()[format_->currentIndex() - 1] : nullptr;
}

void WorksheetDialog::showFirst() {
    kinds_->setVisible(picksKinds());
    puzzle_.setSizable(order(1).takesSize());
    const Fallible<Worksheets> pages =
        picksKinds() && kinds_->kinds().empty() ? failure(faults::NoKindTicked{}) : makeWorksheets(order(1));
    export_->setEnabled(pages.has_value());
    firstPages_ = pages ? pages->sheets : std::vector<Figure>(1);
    page_->setMaximum(static_cast<int>(firstPages_.size()));
    page_->setSuffix(" / " + asText(firstPages_.size()));
    page_->setVisible(firstPages_.size() > 1);
    showPage();
    const QString about = isGenerated() ? Tr::tr("Each sheet has a trace of its own, under the open trace’s rules.")
                                        : Tr::tr("Every sheet shows the open trace, and the seed picks its questions.");
    const QString answers =
        quizFormat() != nullptr
            ? paragraphOf({Tr::tr("The quiz asks the same questions, and marks itself."), quizFormat()->advice()})
            : Tr::tr("The answer key goes into a second PDF, and only the key shows the seed.");
    about_->setWords(pages ? paragraphOf({about, answers}) : sentenceOf(pages.error()));
}

void WorksheetDialog::showPage() {
    preview_->setFigure(firstPages_.at(page_->value() - 1));
}

void WorksheetDialog::accept() {
    const QString suggestion =
        quizFormat() != nullptr ? Tr::tr("Quiz") + quizFormat()->ending : Tr::tr("Worksheets") + ".pdf";
    const QString path = askForFileToWrite(this, Tr::tr("Worksheets"), suggestion);
    // An ending that was typed wins, as on the command line.
    const QuizFormat* quiz = quizFormatOf(path);
    if (path.isEmpty() || (quiz == nullptr && !mayReplace(this, {keyPathFor(path)}))) {
        return;
    }
    const WorksheetOrder all = order(count_->value());
    if (const Fallible<void> written =
            quiz != nullptr ? exportQuiz(all, *quiz, path) : exportWorksheets(all, path, keyPathFor(path))) {
        QDialog::accept();
    } else {
        showFault(this, Tr::tr("The worksheets could not be written."), written.error());
    }
}

} // namespace lightcone
