#include "analysis/asking/answers.h"
#include "window/asking/motif_sketch.h"
#include "window/asking/questions.h"
#include "window/asking/same_field.h"
#include "window/common/widgets.h"
#include "window/finding/query_field.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QPushButton>
#include <QSpinBox>

namespace lightcone {
namespace {

class ShapesQuestion final : public QuestionPage {
public:
    explicit ShapesQuestion(AnswerTool& tool)
        : QuestionPage(tool, "shapes",
                       [] {
                           return Tr::tr(
                               "Click an arrow, or Ctrl+click some events, and then find that shape. It may lie "
                               "on any processes.");
                       }),
          kind_(makeComboBox("shapesKind", kindItems)), sketch_(new MotifSketch),
          pick_(makeButton(
              "shapesPick", [] { return Tr::tr("Find the selected shape"); },
              [&tool, this] { adopt(tool.selected()); })),
          flaw_(new TextLabel("shapesFlaw", "alarm")),
          likeLabels_(makeCheckBox("shapesLike", [] { return Tr::tr("With like labels"); })) {
        const Phrase optional = [] { return Tr::tr("a query (optional)"); };
        kind_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        nameParts(kind_, [] { return Tr::tr("Shape"); });
        for (QWidget* wide : QWidgetList{kind_, sketch_, pick_, flaw_}) {
            form().addRow(wide);
        }
        matching_ = addQuery("shapesQuery", [] { return Tr::tr("Matching"); }, optional);
        answers_ = addQuery("shapesAnswers", [] { return Tr::tr("Answered by"); }, optional);
        same_ = addSame("shapesSame", [] { return Tr::tr("of the same"); });
        several_ = addNumber("shapesSeveral", [] { return Tr::tr("Fewest peers"); }, 2);
        leeway_ = addNumber("shapesLeeway", [] { return Tr::tr("Extra messages"); }, 0);
        keepWorded(leeway_, [this] {
            leeway_->setToolTip(Tr::tr("How many more sends and receives may come between two of its events."));
        });
        form().addRow(likeLabels_);
        setFocusProxy(kind_);
        connect(kind_, &QComboBox::currentIndexChanged, this, &ShapesQuestion::reform);
        connect(likeLabels_, &QCheckBox::toggled, this, &ShapesQuestion::askAgain);
        connect(&tool, &AnswerTool::shapePicked, this, &ShapesQuestion::adopt);
        connect(&LanguageSwitch::instance(), &LanguageSwitch::switched, this, &ShapesQuestion::reform);
        reform();
    }

private:
    /// In the order of `ask::Shape`, and then the picked one.
    static QStringList kindItems() {
        return {
            Tr::tr("Request and response"),   Tr::tr("Request with no answer"), Tr::tr("Broadcast"), Tr::tr("Gather"),
            Tr::tr("Broadcast, then gather"), Tr::tr("Picked from the diagram")};
    }

    QSpinBox* addNumber(const char* name, Phrase title, int least) {
        auto* box = new QSpinBox;
        box->setObjectName(name);
        box->setRange(least, 9999);
        addRow(form(), title, box);
        connect(box, &QSpinBox::valueChanged, this, &ShapesQuestion::askAgain);
        return box;
    }

    [[nodiscard]] bool isPicked() const { return kind_->currentIndex() == kind_->count() - 1; }
    [[nodiscard]] ask::Shape shape() const { return static_cast<ask::Shape>(kind_->currentIndex()); }
    [[nodiscard]] bool hasAnswers() const {
        return !isPicked() && shape() != ask::Shape::Broadcast && shape() != ask::Shape::Gather;
    }

    [[nodiscard]] QString flawWords() const {
        if (motif_ || motif_.error() == ask::Motif::Flaw::Empty) {
            return {};
        }
        return motif_.error() == ask::Motif::Flaw::TooLarge
                   ? fill(Tr::tr("A shape can have at most %1 events."), ask::Motif::mostSteps)
                   : Tr::tr("These events are not joined by lines and arrows. Select those that link them too.");
    }

    void adopt(const std::vector<EventId>& events) {
        motif_ = ask::Motif::of(state().execution(), events, currentLanguage().code);
        const QSignalBlocker quiet(kind_);
        kind_->setCurrentIndex(kind_->count() - 1);
        reform();
    }

    /// Shows the rows that the kind of shape needs.
    void reform() {
        const bool hasMotif = isPicked() && motif_;
        if (hasMotif) {
            sketch_->draw(*motif_);
        } else if (!isPicked()) {
            sketch_->draw(shape());
        }
        flaw_->setWords(isPicked() ? flawWords() : QString());
        for (const auto& [field, isNeeded] : std::initializer_list<std::pair<QWidget*, bool>>{
                 {sketch_, hasMotif || !isPicked()},
                 {pick_, isPicked()},
                 {matching_, hasMotif || !isPicked()},
                 {answers_, hasAnswers()},
                 {same_, hasAnswers()},
                 {several_, !isPicked() && shape() >= ask::Shape::Broadcast},
                 {leeway_, hasMotif && !std::ranges::all_of(motif_->links, &ask::Motif::Link::isArrow)},
                 {likeLabels_, hasMotif}}) {
            form().setRowVisible(field, isNeeded);
        }
        if (!hasAnswers()) {
            answers_->note()->hide();
        }
        askAgain();
    }

    void refresh() override {
        pick_->setEnabled(!tool().selected().empty());
        QuestionPage::refresh();
    }

    [[nodiscard]] Work pose() const override {
        const QString query = matching_->query();
        if (isPicked() && !motif_) {
            return nullptr;
        }
        if (isPicked()) {
            return [query, motif = *motif_, like = likeLabels_->isChecked(),
                    leeway = static_cast<std::size_t>(leeway_->value())](Inquiry& inquiry) {
                return answerMotif(inquiry.analysis, motif, {.touches = inquiry.matchesIfAny(query), .leeway = leeway},
                                   like, inquiry.stop);
            };
        }
        return [query, shape = shape(), answers = hasAnswers() ? answers_->query() : QString(),
                same = hasAnswers() ? same_->field() : QString(),
                several = static_cast<std::size_t>(several_->value())](Inquiry& inquiry) {
            ask::ShapeTerms terms{.requests = inquiry.matchesIfAny(query), .several = several};
            terms.answers = inquiry.matchesIfAny(answers);
            return answerShape(inquiry.analysis, shape, std::move(terms), same);
        };
    }

    QComboBox* kind_;
    MotifSketch* sketch_;
    QPushButton* pick_;
    TextLabel* flaw_;
    QCheckBox* likeLabels_;
    QueryField* matching_ = nullptr;
    QueryField* answers_ = nullptr;
    SameField* same_ = nullptr;
    QSpinBox* several_ = nullptr;
    QSpinBox* leeway_ = nullptr;
    std::expected<ask::Motif, ask::Motif::Flaw> motif_ = std::unexpected(ask::Motif::Flaw::Empty);
};

} // namespace

QuestionPage* makeShapesQuestion(AnswerTool& tool) {
    return new ShapesQuestion(tool);
}

} // namespace lightcone
