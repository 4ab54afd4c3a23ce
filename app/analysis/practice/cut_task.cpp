#include "analysis/practice/cut_task.h"

#include "analysis/verdicts/cut_verdict.h"
#include "base/tr.h"

namespace lightcone {
namespace {

Feedback markCut(const Analysis& analysis, const Cut& cut, bool answeredConsistent) {
    const CutVerdict verdict = judge(analysis, cut);
    const bool fearedTransit = verdict.report.consistent() && !answeredConsistent && !verdict.report.inTransit.empty();
    return feedbackOn(
        answeredConsistent == verdict.report.consistent() ? Mistake::None : Mistake::Unknown,
        {fill(Tr::tr("%1: %2"), verdict.vector, verdict.title), verdict.inTransit},
        paragraphOf(
            {fearedTransit ? Tr::tr("A message in transit does not break a cut; only an orphan does.") : QString(),
             verdict.reason}));
}

class CutTask final : public Task {
public:
    explicit CutTask(const Question& question) : cut_(question.cut) {}

    [[nodiscard]] QString prompt(const Analysis& /*analysis*/) const override {
        return Tr::tr("Is the dashed cut consistent?");
    }
    [[nodiscard]] Setup setup() const override { return {.cut = cut_}; }
    [[nodiscard]] std::vector<Choice> choices(const Analysis& /*analysis*/) const override {
        return {{.key = "consistent", .title = Tr::tr("Consistent cut")},
                {.key = "inconsistent", .title = Tr::tr("Inconsistent cut")}};
    }
    [[nodiscard]] Fallible<Feedback> mark(const Analysis& analysis, const Attempt& given) const override {
        return markCut(analysis, cut_, given.choice == 0);
    }
    [[nodiscard]] QString hint(const Analysis& /*analysis*/, const Attempt& /*wrong*/) const override {
        return Tr::tr("Look at each arrow that crosses the cut. Is any received inside it but sent outside?");
    }
    [[nodiscard]] Printed printed(const Analysis& analysis) const override {
        const CutVerdict verdict = judge(analysis, cut_);
        return {.prompt = paragraphOf({prompt(analysis), Tr::tr("Name any orphans and messages in transit.")}),
                .solution = fill(Tr::tr("%1: %2"), verdict.title, paragraphOf({verdict.reason, verdict.inTransit}))};
    }
    [[nodiscard]] ClosedQuestion closed(const Analysis& analysis) const override {
        const bool isConsistent = judge(analysis, cut_).report.consistent();
        return {.prompt = prompt(analysis),
                .answer =
                    ClosedQuestion::Choices{{.options = titlesOf(choices(analysis)), .right = isConsistent ? 0U : 1U}},
                .working = workingOf(markCut(analysis, cut_, isConsistent))};
    }
    [[nodiscard]] QStringList workedAnswer(const Analysis& analysis) const override {
        return {judge(analysis, cut_).knowledge};
    }

private:
    Cut cut_;
};

} // namespace

Tasks poseCuts(const Execution& execution, std::size_t count, std::uint64_t seed) {
    return tasksOf<CutTask>(questionsFor(execution, Exercise::Cut, count, seed));
}

} // namespace lightcone
