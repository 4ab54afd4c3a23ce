#include "analysis/asking/answers.h"
#include "window/asking/questions.h"
#include "window/asking/same_field.h"
#include "window/finding/query_field.h"

namespace lightcone {
namespace {

class RacesQuestion final : public QuestionPage {
public:
    explicit RacesQuestion(AnswerTool& tool)
        : QuestionPage(tool, "races",
                       [] {
                           return Tr::tr(
                               "Two events race if neither knew of the other. To find a lost update, look among "
                               "the writes of the same key.");
                       }),
          among_(addQuery(
              "racesQuery", [] { return Tr::tr("Among"); }, [] { return QString("put or write"); })),
          same_(addSame("racesSame", [] { return Tr::tr("of the same"); })) {
        setFocusProxy(among_);
    }

private:
    [[nodiscard]] Work pose() const override {
        if (among_->query().isEmpty()) {
            return nullptr;
        }
        return [query = among_->query(), same = same_->field()](Inquiry& inquiry) {
            return answerRaces(inquiry.analysis, inquiry.matches(query), same, inquiry.stop);
        };
    }

    QueryField* among_;
    SameField* same_;
};

} // namespace

QuestionPage* makeRacesQuestion(AnswerTool& tool) {
    return new RacesQuestion(tool);
}

} // namespace lightcone
