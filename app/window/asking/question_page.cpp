#include "window/asking/question_page.h"

#include "window/asking/answer_list.h"
#include "window/asking/same_field.h"
#include "window/common/widgets.h"
#include "window/finding/query_field.h"

#include <QFormLayout>
#include <QtConcurrentRun>

namespace lightcone {

EventSet Inquiry::matches(const QString& query) {
    const auto& outcome = outcomes[query] = matchesOf(*analysis, query, [this] { return !stop.stop_requested(); });
    if (!outcome) {
        throw FaultError(outcome.error().fault);
    }
    return outcome->events;
}

std::optional<EventSet> Inquiry::matchesIfAny(const QString& query) {
    return query.isEmpty() ? std::nullopt : std::optional(matches(query));
}

QuestionPage::QuestionPage(AnswerTool& tool, const QString& name, Phrase introduction)
    : Panel(tool.view().editor()), tool_(&tool), form_(new QFormLayout),
      introduction_(new TextLabel(introduction, "muted")), verdict_(new TextLabel("", "strong")),
      details_(new TextLabel("", "muted")), list_(new AnswerList(name + "List")) {
    verdict_->setObjectName(name + "Verdict");
    details_->setObjectName(name + "Details");
    column().setContentsMargins({});
    column().addLayout(form_);
    column().addWidget(introduction_);
    column().addWidget(verdict_);
    column().addWidget(details_);
    column().addWidget(list_, 1);
    column().addStretch();
    patience_.setSingleShot(true);
    patience_.setInterval(150);
    connect(&patience_, &QTimer::timeout, this, [this] { verdict_->setWords(Tr::tr("Looking...")); });
    connect(list_, &AnswerList::chosen, this, &QuestionPage::showChosen);
    connect(&LanguageSwitch::instance(), &LanguageSwitch::switched, this, &QuestionPage::askAgain);
    connect(&state(), &ViewState::changed, this, [this](Changes what, const AnalysisPtr& before) {
        const bool isOther = before != state().committed()->analysis;
        // Out of sight, an answer would only keep an old reading in memory.
        if (what.testFlag(Change::Replaced) || (isOther && answered_ && !isVisible())) {
            askAgain();
        } else if (isOther && isVisible()) {
            showMarks();
        }
    });
}

QuestionPage::~QuestionPage() {
    stop_.request_stop();
}

QueryField* QuestionPage::addQuery(const char* name, Phrase title, Phrase placeholder) {
    auto* field = new QueryField(state(), name);
    keepWorded(field, [=] { field->setPlaceholderText(placeholder()); });
    addRow(*form_, title, field);
    form_->addRow(field->note());
    connect(field, &QueryField::queryChanged, this, &QuestionPage::askAgain);
    return field;
}

SameField* QuestionPage::addSame(const char* name, Phrase title) {
    auto* field = new SameField(state(), name);
    addRow(*form_, title, field);
    connect(field, &SameField::fieldChanged, this, &QuestionPage::askAgain);
    return field;
}

void QuestionPage::askAgain() {
    cancel();
    answered_ = nullptr;
    take({});
    if (isVisible()) {
        refresh();
    }
}

void QuestionPage::cancel() {
    std::exchange(stop_, {}).request_stop();
    patience_.stop();
    if (worker_) {
        worker_->disconnect(this);
        worker_.release()->deleteLater();
    }
}

void QuestionPage::refresh() {
    // Work on an earlier reading is left to finish, or a log that keeps growing would never get an answer.
    if (!worker_ && answered_ != state().committed()->analysis) {
        ask();
    }
}

void QuestionPage::ask() {
    constexpr std::size_t mostAtOnce = 2000;
    const Work work = pose();
    introduction_->setVisible(!work);
    if (!work) {
        return;
    }
    const auto reply = [work, blank = Inquiry{.analysis = state().committed()->analysis, .stop = stop_.get_token()}] {
        Inquiry inquiry = blank;
        Fallible<QuestionAnswer> answer = attempt([&] { return work(inquiry); });
        return Reply{.inquiry = std::move(inquiry), .answer = std::move(answer)};
    };
    if (state().trace().eventIdLimit() <= mostAtOnce) {
        take(reply());
        return;
    }
    if (!answered_) {
        patience_.start();
    }
    worker_ = std::make_unique<QFutureWatcher<Reply>>();
    connect(worker_.get(), &QFutureWatcherBase::finished, this, [this] {
        Reply finished = worker_->result();
        cancel();
        take(std::move(finished));
        refresh();
    });
    worker_->setFuture(QtConcurrent::run(reply));
}

void QuestionPage::take(Reply reply) {
    const bool isSameQuestion = std::exchange(answered_, reply.inquiry.analysis) != nullptr;
    answer_ = reply.answer
                  ? std::move(*reply.answer)
                  : QuestionAnswer{.verdict = Tr::tr("No answer"), .details = reply.answer.error().cause.sentence()};
    for (QueryField* field : findChildren<QueryField*>()) {
        if (const auto outcome = reply.inquiry.outcomes.find(field->query()); outcome != reply.inquiry.outcomes.end()) {
            field->showOutcome(outcome->second);
        }
    }
    verdict_->setWords(answer_.verdict);
    details_->setWords(answer_.details);
    list_->list(answer_, isSameQuestion);
    if (isVisible()) {
        showMarks();
    }
}

void QuestionPage::showMarks() {
    constexpr std::size_t mostCarried = 1000;
    const AnswerRow* row = list_->chosenRow();
    const bool isShape = row != nullptr && row->showing == AnswerRow::Showing::AsShape;
    const bool isCurrent = answered_ == state().committed()->analysis;
    std::vector<EventId> events;
    if (isShape) {
        events = carriedEvents(row->events, answered_, state());
    } else if (!isCurrent && answer_.lit && answer_.lit->count() <= mostCarried) {
        events = carriedEvents(answer_.lit->events(), answered_, state());
    }
    std::shared_ptr<const EventSet> lit = isCurrent ? answer_.lit : nullptr;
    if (!events.empty()) {
        EventSet few(state().trace().eventIdLimit());
        for (const EventId event : events) {
            few.insert(event);
        }
        lit = std::make_shared<const EventSet>(std::move(few));
    }
    tool_->mark(isCurrent ? answer_.inspection : nullptr);
    tool_->outline(isShape ? events : std::vector<EventId>());
    state().setSpotlight(std::move(lit), isCurrent ? answer_.trail : nullptr);
}

void QuestionPage::showChosen() {
    const AnswerRow* row = list_->chosenRow();
    const std::vector<EventId> events =
        row != nullptr ? carriedEvents(row->events, answered_, state()) : std::vector<EventId>();
    if (row == nullptr || events.empty()) {
        return;
    }
    state().select({.picked = row->showing == AnswerRow::Showing::Picked ? events : std::vector<EventId>()});
    showMarks();
    tool_->frame(events);
}

void QuestionPage::showEvent(QShowEvent* event) {
    Panel::showEvent(event);
    showMarks();
}

void QuestionPage::hideEvent(QHideEvent* event) {
    // The marks stay when the whole window goes, which may be halfway through its destruction.
    if (!event->spontaneous() && window()->isVisible()) {
        cancel();
        tool_->mark(nullptr);
        tool_->outline({});
        state().setSpotlight(nullptr);
    }
}

} // namespace lightcone
