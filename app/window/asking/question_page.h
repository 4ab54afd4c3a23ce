#pragma once

#include "analysis/query/matches.h"
#include "window/asking/answer_tool.h"
#include "window/panels/panel.h"

#include <QFutureWatcher>

class QFormLayout;

namespace lightcone {

class AnswerList;
class QueryField;
class SameField;
class TextLabel;

/// What a question is worked out with, on any thread.
struct Inquiry {
    AnalysisPtr analysis;
    std::stop_token stop;
    std::map<QString, std::expected<Matches, QueryFault>> outcomes; ///< Of the queries, for their fields to show.

    /// Throws `FaultError`.
    EventSet matches(const QString& query);
    /// None for an empty query.
    std::optional<EventSet> matchesIfAny(const QString& query);
};

/// A page of the Ask tab: a form over its answer. While it can be seen, the answer is kept current and on the diagram.
/// A long run is asked on a worker.
class QuestionPage : public Panel {
    Q_OBJECT
public:
    /// It must not touch any widget, and may throw `FaultError`.
    using Work = std::function<QuestionAnswer(Inquiry&)>;

    /// `name` starts the object names of its verdict, details and list.
    QuestionPage(AnswerTool& tool, const QString& name, Phrase introduction);
    Q_DISABLE_COPY_MOVE(QuestionPage)
    ~QuestionPage() override;

protected:
    /// Null while the form is not filled in.
    [[nodiscard]] virtual Work pose() const = 0;
    /// For when the form has changed.
    void askAgain();

    [[nodiscard]] AnswerTool& tool() const { return *tool_; }
    [[nodiscard]] QFormLayout& form() const { return *form_; }
    /// These two add a row to the form, which asks again when it changes.
    QueryField* addQuery(const char* name, Phrase title, Phrase placeholder);
    SameField* addSame(const char* name, Phrase title);

    void refresh() override;
    void hideEvent(QHideEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    struct Reply {
        Inquiry inquiry;
        Fallible<QuestionAnswer> answer;
    };

    void ask();
    void cancel();
    void take(Reply reply);
    void showMarks();
    void showChosen();

    AnswerTool* tool_;
    QFormLayout* form_;
    TextLabel* introduction_;
    TextLabel* verdict_;
    TextLabel* details_;
    AnswerList* list_;
    std::stop_source stop_;
    std::unique_ptr<QFutureWatcher<Reply>> worker_;
    QTimer patience_;
    AnalysisPtr answered_; ///< What the answer is of. Null if it must be asked anew.
    QuestionAnswer answer_;
};

} // namespace lightcone
