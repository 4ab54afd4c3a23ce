#include "analysis/asking/answers.h"
#include "window/asking/questions.h"
#include "window/asking/same_field.h"
#include "window/common/widgets.h"
#include "window/finding/query_field.h"

#include <QFormLayout>

namespace lightcone {
namespace {

class RuleQuestion final : public QuestionPage {
public:
    explicit RuleQuestion(AnswerTool& tool)
        : QuestionPage(tool, "rule", [] { return Tr::tr("Fill in the sentence, and each exception is marked."); }),
          subjects_(addQuery(
              "ruleEvery", [] { return Tr::tr("Every"); }, [] { return QString("get"); })),
          causes_(addQuery(
              "ruleHas", [] { return Tr::tr("has some"); }, [] { return QString("open"); })),
          same_(addSame("ruleSame", [] { return Tr::tr("of the same"); })) {
        form().addRow(new TextLabel([] { return Tr::tr("in its past."); }, ""));
        setFocusProxy(subjects_);
    }

private:
    [[nodiscard]] Work pose() const override {
        if (subjects_->query().isEmpty() || causes_->query().isEmpty()) {
            return nullptr;
        }
        return [subjects = subjects_->query(), causes = causes_->query(), same = same_->field()](Inquiry& inquiry) {
            const auto chosenBy = [&](const QString& query) {
                return Chosen{.query = query, .events = inquiry.matches(query)};
            };
            EventRule rule{.subjects = chosenBy(subjects), .same = same};
            rule.causes = chosenBy(causes);
            return answerRule(inquiry.analysis, std::move(rule), inquiry.stop);
        };
    }

    QueryField* subjects_;
    QueryField* causes_;
    SameField* same_;
};

} // namespace

QuestionPage* makeRuleQuestion(AnswerTool& tool) {
    return new RuleQuestion(tool);
}

} // namespace lightcone
