#include "window/practice/practice_window.h"

#include "language/faults.h"
#include "window/common/appearance.h"
#include "window/common/widgets.h"
#include "window/practice/score_table.h"
#include "window/teaching/narration_view.h"
#include "window/view/diagram_view.h"
#include "window/view/focus_tool.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <QScreen>
#include <QSpinBox>
#include <QStackedLayout>
#include <QVBoxLayout>

namespace lightcone {
namespace {

constexpr std::string_view everyKind = "mixed";
constexpr std::string_view missedKinds = "missed";

/// What the list of exercises offers: each kind, and then two mixes.
std::vector<std::string_view> practiceKeys() {
    std::vector<std::string_view> keys;
    for (const ExerciseKind& kind : exerciseKinds()) {
        keys.push_back(kind.key);
    }
    keys.insert(keys.end(), {everyKind, missedKinds});
    return keys;
}

QStringList practiceTitles() {
    QStringList titles;
    for (const ExerciseKind& kind : exerciseKinds()) {
        titles << kind.title();
    }
    return titles << Tr::tr("One of each kind") << Tr::tr("More of what I missed");
}

/// The first, if the key is unknown.
int practiceIndexOf(std::string_view key) {
    const std::vector<std::string_view> keys = practiceKeys();
    const auto found = std::ranges::find(keys, key);
    return found != keys.end() ? static_cast<int>(found - keys.begin()) : 0;
}

Round practiceRound(std::string_view key, const RoundSource& source, const Scorecard& scores) {
    constexpr std::size_t ofEachMissed = 3;
    if (const ExerciseKind* kind = findExercise(key)) {
        return roundOn(source.puzzleFor(*kind), *kind, source.seed);
    }
    if (key == missedKinds) {
        return mixedRound(scores.missed(), ofEachMissed, source);
    }
    std::vector<const ExerciseKind*> kinds;
    for (const ExerciseKind& kind : exerciseKinds()) {
        kinds.push_back(&kind);
    }
    return mixedRound(kinds, 1, source);
}

/// What to do besides reading the prompt.
QString instructionFor(AnswerForm form) {
    if (form == AnswerForm::Picked) {
        return Tr::tr("Click each of them.");
    }
    return form == AnswerForm::Named ? Tr::tr("Click an event to write its name.") : QString();
}

/// Shows the question on the diagram, and takes picks by click or by Space.
class QuizTool final : public Tool {
public:
    QuizTool(DiagramView& view, Quiz& quiz, QLineEdit& answer) : quiz_(&quiz), answer_(&answer) {
        QObject::connect(&quiz, &Quiz::changed, view.viewport(), qOverload<>(&QWidget::update));
    }

    bool click(const Pointer& pointer) override {
        if (pointer.over<EventId>() != nullptr && takesPicks()) {
            pick(*pointer.over<EventId>());
            if (quiz_->form() == AnswerForm::Named) {
                answer_->setFocus(); // For the rest of the answer, or Backspace.
            }
        }
        return true;
    }

    bool key(const QKeyEvent& event) override {
        const auto focused = quiz_->state().selection().focused<EventId>();
        if (event.key() == Qt::Key_Space && focused && takesPicks()) {
            pick(focused);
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
    [[nodiscard]] bool takesPicks() const {
        return quiz_->isOpen() && (quiz_->form() == AnswerForm::Picked || quiz_->form() == AnswerForm::Named);
    }

    void pick(EventId event) {
        if (quiz_->form() == AnswerForm::Picked) {
            quiz_->toggle(event);
            return;
        }
        answer_->setText(quiz_->question()->withEvent(answer_->text(), event));
        quiz_->sketch(answer_->text());
    }

    Quiz* quiz_;
    QLineEdit* answer_;
};

} // namespace

PracticeWindow::PracticeWindow(const Execution& openTrace, QWidget* parent)
    : QWidget(parent, Qt::Window), openTrace_(puzzleFrom(openTrace)), view_(new DiagramView(quiz_.editor())),
      scores_(new ScoreTable), stage_(new QStackedLayout), exercise_(makeComboBox("exercise", practiceTitles)),
      source_(makeSourceBox()), prompt_(new TextLabel("prompt", "large")), score_(new TextLabel("score", "muted")),
      answer_(new QLineEdit), feedback_(new NarrationView(13, 15)) {
    setObjectName("practiceWindow");
    setAttribute(Qt::WA_DeleteOnClose);
    view_->addTool<FocusTool>();
    view_->addTool<QuizTool>(quiz_, *answer_);
    view_->setOpeningLevels(0.55, 1.3);
    keepStyled(this, [this] { feedback_->setFixedHeight(scaled(92)); });

    exercise_->setMaxVisibleItems(exercise_->count());
    exercise_->setCurrentIndex(practiceIndexOf(place_.exercise));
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
    column->addLayout(stage_, 1);
    stage_->addWidget(view_);
    stage_->addWidget(scores_);
    column->addLayout(foot);
    resize(QSize(1010, 740).boundedTo(screen()->availableSize()));

    connect(&quiz_, &Quiz::changed, this, [this] {
        if (quiz_.question() == nullptr) {
            place_.scores.record(quiz_.round(), quiz_.progress().results);
        }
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
    connect(answer_, &QLineEdit::textEdited, this, [this](const QString& typed) { quiz_.sketch(typed); });
    row->addWidget(answer_, 20);
    answers_ = row;
    proceed_ = makeButton("proceed", [] { return Tr::tr("Check"); }, [this] { proceed(); });
    proceed_->setDefault(true);
    row->addWidget(proceed_);
    review_ = makeButton("review", [] { return Tr::tr("More of what I missed"); }, [this] { review(); });
    row->addWidget(review_);
    row->addStretch(1);
    score_->setWordWrap(false);
    row->addWidget(score_);
    return row;
}

bool PracticeWindow::isGenerated() const {
    return source_->currentIndex() == 0;
}

bool PracticeWindow::hasNothingToReview() const {
    return place_.exercise == missedKinds && place_.scores.missed().empty();
}

void PracticeWindow::start(bool resumes) {
    const std::string_view key = practiceKeys().at(exercise_->currentIndex());
    const ExerciseKind* kind = findExercise(key);
    puzzle_.seed->setEnabled(isGenerated());
    puzzle_.setSizable(isGenerated() && (kind == nullptr || !kind->hasOwnSize));
    answer_->clear();
    Round round = practiceRound(key,
                                {.open = openTrace_,
                                 .isGenerated = isGenerated(),
                                 .seed = isGenerated() ? puzzle_.seedValue() : place_.round,
                                 .size = puzzle_.size()},
                                place_.scores);
    const QByteArray digest = digestOf(round);
    if (!resumes || key != place_.exercise || digest != place_.puzzle) {
        place_.progress = {};
    }
    place_.exercise = key;
    place_.isGenerated = isGenerated();
    place_.seed = puzzle_.seedValue();
    place_.size = puzzle_.size();
    place_.puzzle = digest;
    quiz_.start(std::move(round), isGenerated() ? Execution() : openTrace_, place_.progress);
}

void PracticeWindow::review() {
    {
        const QSignalBlocker quietExercise(exercise_);
        const QSignalBlocker quietSource(source_);
        exercise_->setCurrentIndex(practiceIndexOf(missedKinds));
        source_->setCurrentIndex(0);
    }
    proceed();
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
    } else if (quiz_.isOpen() && quiz_.form() == AnswerForm::Typed) {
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
    const std::size_t right = quiz_.progress().count(TaskResult::Right);
    const std::size_t hinted = quiz_.progress().count(TaskResult::Hinted);
    if (question != nullptr) {
        prompt_->setWords(paragraphOf({question->prompt(analysis), instructionFor(quiz_.form())}));
        score_->setText(fill(Tr::tr("Question %1 of %2 · right so far: %3"), quiz_.index() + 1, quiz_.size(), right) +
                        (hinted > 0 ? " · " + fill(Tr::tr("after a hint: %1"), hinted) : QString()));
        proceed_->setText(quiz_.isOpen() ? Tr::tr("Check") : Tr::tr("Next"));
    } else {
        const QString result = paragraphOf({fill(Tr::tr("Done. Right: %1 of %2."), right, quiz_.size()),
                                            hinted > 0 ? fill(Tr::tr("After a hint: %1 more."), hinted) : QString()});
        const QString nothing = hasNothingToReview() ? Tr::tr("Nothing has been missed. Pick any exercise above.")
                                                     : Tr::tr("This trace has no question of that kind.");
        prompt_->setWords(quiz_.size() > 0 ? result : nothing);
        score_->clear();
        proceed_->setText(isGenerated() ? Tr::tr("Another trace") : Tr::tr("Again"));
        scores_->setScores(place_.scores);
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
    const bool isTyped = question != nullptr && !hasChoices && quiz_.form() != AnswerForm::Picked;
    const bool showsScores =
        question == nullptr && (quiz_.size() > 0 || (hasNothingToReview() && !place_.scores.rows().empty()));
    const bool offersReview = showsScores && !place_.scores.missed().empty();
    const bool wasSetting = qobject_cast<QSpinBox*>(focusWidget()) != nullptr;
    stage_->setCurrentWidget(showsScores ? static_cast<QWidget*>(scores_) : view_);
    answer_->setVisible(isTyped);
    answer_->setMaximumWidth(quiz_.form() == AnswerForm::Typed ? scaled(220) : QWIDGETSIZE_MAX);
    answer_->setReadOnly(!quiz_.isOpen());
    // At the end of a review, another trace would be the same as more of what was missed.
    const bool endsReview = showsScores && place_.exercise == missedKinds;
    proceed_->setVisible((!hasChoices || !quiz_.isOpen()) && !endsReview && !hasNothingToReview());
    review_->setVisible(offersReview);
    if (!wasSetting) {
        QWidget* forOpen = isTyped ? static_cast<QWidget*>(answer_) : view_;
        QWidget* forClosed = endsReview ? review_ : proceed_;
        (quiz_.isOpen() ? forOpen : forClosed)->setFocus();
    }
    const Task::Setup setup = question != nullptr ? question->setup() : Task::Setup();
    const EventId subject = setup.compared.empty() ? setup.spotlight : setup.compared.front();
    if (subject && quiz_.form() != AnswerForm::Picked) {
        view_->reveal(quiz_.state().layout()->centre(subject));
    }
}

} // namespace lightcone
