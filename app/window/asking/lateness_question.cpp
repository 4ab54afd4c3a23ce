#include "analysis/lateness/lateness_answer.h"
#include "analysis/lateness/timing.h"
#include "window/asking/questions.h"
#include "window/common/widgets.h"
#include "window/finding/query_field.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QMenu>
#include <QPushButton>

namespace lightcone {
namespace {

/// It keeps to its event, since choosing a step of the path selects others.
class LatenessQuestion final : public QuestionPage {
public:
    explicit LatenessQuestion(AnswerTool& tool)
        : QuestionPage(tool, "late", [] { return Tr::tr("Click an event, and ask what it had to wait for."); }),
          pick_(makeButton(
              "latePick", [] { return Tr::tr("Ask about the selected event"); }, [this] { adopt(); })),
          inOrder_(makeCheckBox("lateInOrder", [] { return Tr::tr("List the steps in order of time"); })) {
        form().addRow(pick_);
        since_ =
            addQuery("lateSince", [] { return Tr::tr("Since the last"); }, [] { return Tr::tr("a query (optional)"); });
        form().addRow(inOrder_);
        setFocusProxy(since_);
        connect(inOrder_, &QCheckBox::toggled, this, &LatenessQuestion::askAgain);
        connect(&state(), &ViewState::changed, this, [this](Changes what) {
            if (!target_) {
                return;
            }
            target_ = what.testFlag(Change::Replaced) ? EventId() : target();
            chosenIn_ = target_ ? state().committed()->analysis : nullptr;
            if (!target_) {
                askAgain();
            }
        });
    }

    void adopt() {
        if (const EventId event = selected()) {
            target_ = event;
            chosenIn_ = state().committed()->analysis;
            askAgain();
        }
    }

private:
    [[nodiscard]] EventId selected() const {
        const std::vector<EventId> events = tool().selected();
        const auto focused = state().selection().focused<EventId>();
        return focused || events.empty() ? focused : events.back();
    }

    /// By the id that it has now. None once it is gone.
    [[nodiscard]] EventId target() const {
        const std::vector<EventId> carried =
            target_ ? carriedEvents({target_}, chosenIn_, state()) : std::vector<EventId>();
        return carried.empty() ? EventId() : carried.front();
    }

    void refresh() override {
        pick_->setEnabled(selected() && selected() != target());
        QuestionPage::refresh();
    }

    [[nodiscard]] Work pose() const override {
        if (!target()) {
            return nullptr;
        }
        return [target = target(), since = since_->query(), isInOrder = inOrder_->isChecked()](Inquiry& inquiry) {
            return answerLateness(inquiry.analysis,
                                  {.target = target, .since = inquiry.matchesIfAny(since), .isInOrder = isInOrder});
        };
    }

    QPushButton* pick_;
    QCheckBox* inOrder_;
    QueryField* since_ = nullptr;
    EventId target_;
    AnalysisPtr chosenIn_;
};

/// Offers the question for an event whose time was recorded or simulated, and not merely drawn.
class LatenessTool final : public Tool {
public:
    LatenessTool(DiagramView& view, QAction* ask) : view_(&view), ask_(ask) {}

    void fillMenu(QMenu& menu, const Hit& hit) override {
        const Analysis& analysis = *view_->state().committed()->analysis;
        if (std::holds_alternative<EventId>(hit) &&
            (!analysis.get<TimeSource>().field.empty() || analysis.trace().enactment() != nullptr)) {
            menu.addAction(ask_);
        }
    }

private:
    DiagramView* view_;
    QAction* ask_;
};

} // namespace

void addLatenessQuestion(AnswerTool& tool, const std::function<QAction*(QuestionPage*)>& addPage) {
    auto* question = new LatenessQuestion(tool);
    QAction* ask = addPage(question);
    QObject::connect(ask, &QAction::triggered, question, &LatenessQuestion::adopt);
    tool.view().addTool<LatenessTool>(ask);
}

} // namespace lightcone
