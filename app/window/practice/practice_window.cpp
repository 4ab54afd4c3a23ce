#include "window/practice/practice_window.h"

#include "language/faults.h"
#include "window/common/appearance.h"
#include "window/common/widgets.h"
#include "window/teaching/narration_view.h"
#include "window/view/diagram_view.h"
#include "window/view/focus_tool.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <QScreen>
#include <QSpinBox>
#include <QVBoxLayout>

namespace lightcone {
namespace {

/// Shows the question on the diagram, and takes picks by click or by Space.
class QuizTool final : public Tool {
public:
    QuizTool(DiagramView& view, Quiz& quiz) : quiz_(&quiz) {
        QObject::connect(&quiz, &Quiz::changed, view.viewport(), qOverload<>(&QWidget::update));
    }

    bool click(const Pointer& pointer) override {
        if (pointer.over<EventId>() != nullptr && takesPicks()) {
            quiz_->toggle(*pointer.over<EventId>());
        }
        return true;
    }

    bool key(const QKeyEvent& event) override {
        const auto focused = quiz_->state().selection().focused<EventId>();
        if (event.key() == Qt::Key_Space && focused && takesPicks()) {
            quiz_->toggle(focused);
        }
        // Left to the focus tool, these would show the answer.
        return event.key() == Qt::Key_Space || event.key() == Qt::Key_Escape;
    }

    [[nodiscard]] std::optional<Qt::CursorShape> cursor(const Pointer& pointer) const override {
        return pointer.over<EventId>() != nullptr && takesPicks() ? std::optional(Qt::PointingHandCursor)
                                                                  : std::nullopt;
    }

    void stage(Staging& staging) const override { quiz_->stage(staging); }

private:
    [[nodiscard]] bool takesPicks() const { return quiz_->isOpen() && quiz_->form() == AnswerForm::Picked; }

    Quiz* quiz_;
};

} // namespace

PracticeWindow::PracticeWindow(const Execution& openTrace, QWidget* parent)
    : QWidget(parent, Qt::Window), openTrace_(puzzleFrom(openTrace)), view_(new DiagramView(quiz_.editor())),
      exercise_(makeComboBox("exercise",
                             [] {
                                 QStringList titles;
                                 for (const ExerciseKind& kind : exerciseKinds()) {
                                     titles << kind.title();
                                 }
                                 return titles;
                             })),
      source_(makeSourceBox()), prompt_(new TextLabel("prompt", "large")), score_(new TextLabel("score", "muted")),
      answer_(new QLineEdit), feedback_(new NarrationView(13, 15)) {
    setObjectName("practiceWindow");
    setAttribute(Qt::WA_DeleteOnClose);
    view_->addTool<FocusTool>();
    view_->addTool<QuizTool>(quiz_);
    view_->setOpeningLevels(0.55, 1.3);
    keepStyled(this, [this] { feedback_->setFixedHeight(scaled(92)); });

    exercise_->setCurrentIndex(static_cast<int>(place_.exercise));
    source_->setCurrentIndex(place_.isGenerated ? 0 : 1);

    auto* foot = new QVBoxLayout;
    foot->setContentsMargins(16, 10, 16, 8);
    foot->addWidget(prompt_);
    foot->addLayout(makeAnswers());
    foot->addWidget(feedback_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(makeChoices());
    column->addWidget(view_, 1);
    column->addLayout(foot);
    resize(QSize(1010, 740).boundedTo(screen()->availableSize()));

    connect(&quiz_, &Quiz::changed, this, [this] {
        refresh();
        showControls();
        place_.progress = quiz_.progress();
        place_.remember();
    });
    keepWorded(this, [this] { refresh(); });
    start(true);
}

PracticeWindow::~PracticeWindow() {
    delete view_; // Before the quiz that it refers to.
}

QBoxLayout* PracticeWindow::makeChoices() {
    auto* row = new QHBoxLayout;
    row->setContentsMargins(16, 8, 16, 8);
    row->setSpacing(6);
    for (QComboBox* box : {exercise_, source_}) {
        row->addWidget(box);
        connect(box, &QComboBox::currentIndexChanged, this, &PracticeWindow::restart);
    }
    row->addStretch();
    for (const auto& [box, name] :
         std::initializer_list<std::pair<QSpinBox*, Phrase>>{{puzzle_.seed, [] { return Tr::tr("Seed"); }},
                                                             {puzzle_.processes, [] { return Tr::tr("Processes"); }},
                                                             {puzzle_.events, [] { return Tr::tr("Events"); }}}) {
        auto* label = new TextLabel(name, "muted");
        label->setWordWrap(false);
        label->setBuddy(box);
        row->addSpacing(6);
        row->addWidget(label);
        row->addWidget(box);
        connect(box, &QSpinBox::valueChanged, this, &PracticeWindow::restart);
    }
    return row;
}

QBoxLayout* PracticeWindow::makeAnswers() {
    auto* row = new QHBoxLayout;
    row->setSpacing(6);
    answer_->setObjectName("answer");
    answer_->setFixedWidth(220);
    row->addWidget(answer_);
    answers_ = row;
    proceed_ = makeButton("proceed", [] { return Tr::tr("Check"); }, [this] { proceed(); });
    proceed_->setDefault(true);
    row->addWidget(proceed_);
    row->addStretch();
    score_->setWordWrap(false);
    row->addWidget(score_);
    return row;
}

bool PracticeWindow::isGenerated() const {
    return source_->currentIndex() == 0;
}

void PracticeWindow::start(bool resumes) {
    const ExerciseKind& kind = exerciseKinds()[exercise_->currentIndex()];
    puzzle_.seed->setEnabled(isGenerated());
    puzzle_.setSizable(isGenerated() && kind.problem.empty());
    answer_->clear();
    const Execution puzzle =
        isGenerated() ? kind.generate(puzzle_.seedValue(), puzzle_.size(), openTrace_.trace()) : openTrace_;
    const QByteArray digest = digestOf(puzzle);
    place_ = {.exercise = static_cast<std::size_t>(exercise_->currentIndex()),
              .isGenerated = isGenerated(),
              .seed = puzzle_.seedValue(),
              .round = place_.round,
              .size = puzzle_.size(),
              .puzzle = digest,
              .progress = resumes && digest == place_.puzzle ? place_.progress : QuizProgress()};
    quiz_.start(puzzle, kind, isGenerated() ? place_.seed : place_.round, place_.progress);
}

/// Checks the answer, or moves on to the next question, or starts another round.
void PracticeWindow::proceed() {
    if (quiz_.question() == nullptr && isGenerated()) {
        puzzle_.seed->setValue((puzzle_.seed->value() + 1) % puzzle_.seed->maximum());
    } else if (quiz_.question() == nullptr) {
        ++place_.round;
        restart();
    } else if (!quiz_.isOpen()) {
        answer_->clear();
        quiz_.next();
    } else {
        submit({.typed = answer_->text()});
    }
}

void PracticeWindow::submit(Attempt given) {
    const Fallible<void> read = quiz_.answer(std::move(given));
    if (!read) {
        showFeedback(sentenceOf(read.error()));
    } else if (quiz_.isOpen()) {
        answer_->selectAll();
    }
}

void PracticeWindow::keyPressEvent(QKeyEvent* event) {
    auto* focused = qobject_cast<QPushButton*>(focusWidget());
    const bool isSetting = qobject_cast<QSpinBox*>(focusWidget()) != nullptr;
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && !isSetting &&
        (focused != nullptr || proceed_->isVisible())) {
        (focused != nullptr ? focused : proceed_)->click();
    }
}

void PracticeWindow::refresh() {
    setWindowTitle(Tr::tr("Practice"));
    const Analysis& analysis = quiz_.state().analysis();
    const Task* question = quiz_.question();
    const QuizProgress progress = quiz_.progress();
    if (question != nullptr) {
        const bool picks = quiz_.form() == AnswerForm::Picked;
        prompt_->setWords(paragraphOf({question->prompt(analysis), picks ? Tr::tr("Click each of them.") : QString()}));
        score_->setText(
            fill(Tr::tr("Question %1 of %2 · right so far: %3"), quiz_.index() + 1, quiz_.size(), progress.right) +
            (progress.hinted > 0 ? " · " + fill(Tr::tr("after a hint: %1"), progress.hinted) : QString()));
        proceed_->setText(quiz_.isOpen() ? Tr::tr("Check") : Tr::tr("Next"));
    } else {
        const QString result =
            paragraphOf({fill(Tr::tr("Done. Right: %1 of %2."), progress.right, quiz_.size()),
                         progress.hinted > 0 ? fill(Tr::tr("After a hint: %1 more."), progress.hinted) : QString()});
        prompt_->setWords(quiz_.size() > 0 ? result : Tr::tr("This trace has no question of that kind."));
        score_->clear();
        proceed_->setText(isGenerated() ? Tr::tr("Another trace") : Tr::tr("Again"));
    }
    showChoices(question != nullptr ? question->choices(analysis) : std::vector<Task::Choice>());
    answer_->setPlaceholderText(question != nullptr ? question->placeholder(analysis) : QString());
    answer_->setAccessibleName(Tr::tr("Answer"));
    showFeedback();
}

void PracticeWindow::showFeedback(const QString& complaint) {
    if (const std::optional<Feedback> feedback = quiz_.feedback()) {
        feedback_->setNarration(feedback->narration, feedback->isRight ? currentTheme().after : currentTheme().danger);
        return;
    }
    const QString headline = quiz_.progress().hasMissed ? Tr::tr("Not yet. Try once more.") : QString();
    feedback_->setNarration({.headline = headline, .remark = paragraphOf({complaint, quiz_.hint()})},
                            currentTheme().concurrent);
}

void PracticeWindow::showChoices(const std::vector<Task::Choice>& choices) {
    for (std::size_t index = choices_.size(); index < choices.size(); ++index) {
        auto* button = new QPushButton;
        button->setFocusPolicy(Qt::TabFocus);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, [this, index] { submit({.choice = index}); });
        answers_->insertWidget(answers_->indexOf(proceed_), button);
        setTabOrder(choices_.empty() ? static_cast<QWidget*>(answer_) : choices_.back(), button);
        choices_.push_back(button);
    }
    const std::optional<Attempt>& missed = quiz_.missed();
    for (std::size_t index = 0; index < choices_.size(); ++index) {
        Task::Choice choice = index < choices.size() ? choices[index] : Task::Choice();
        choices_[index]->setObjectName(choice.key);
        choices_[index]->setText(choice.title.replace('&', "&&"));
        choices_[index]->setVisible(index < choices.size());
        choices_[index]->setEnabled(quiz_.isOpen() && (!missed || missed->choice != index));
    }
}

void PracticeWindow::showControls() {
    const Task* question = quiz_.question();
    const bool hasChoices = question != nullptr && quiz_.form() == AnswerForm::Chosen;
    const bool isTyped = question != nullptr && quiz_.form() == AnswerForm::Typed;
    const bool wasSetting = qobject_cast<QSpinBox*>(focusWidget()) != nullptr;
    answer_->setVisible(isTyped);
    answer_->setReadOnly(!quiz_.isOpen());
    proceed_->setVisible(!hasChoices || !quiz_.isOpen());
    if (!wasSetting) {
        QWidget* forOpen = isTyped ? static_cast<QWidget*>(answer_) : view_;
        (quiz_.isOpen() ? forOpen : proceed_)->setFocus();
    }
    const Task::Setup setup = question != nullptr ? question->setup() : Task::Setup();
    const EventId subject = setup.compared.empty() ? setup.spotlight : setup.compared.front();
    if (subject && quiz_.form() != AnswerForm::Picked) {
        view_->reveal(quiz_.state().layout()->centre(subject));
    }
}

} // namespace lightcone
