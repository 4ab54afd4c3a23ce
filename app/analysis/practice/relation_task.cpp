#include "analysis/practice/relation_task.h"

#include "analysis/clocks/lamport_column.h"
#include "analysis/verdicts/verdict.h"
#include "base/tr.h"

namespace lightcone {
namespace {

class RelationTask final : public Task {
public:
    explicit RelationTask(const Question& question) : a_(question.event), b_(question.other) {}

    [[nodiscard]] QString prompt(const Analysis& analysis) const override {
        return fill(Tr::tr("Is %1 before, after or concurrent with %2?"), analysis.nameOf(a_), analysis.nameOf(b_));
    }
    [[nodiscard]] Setup setup() const override { return {.compared = {a_, b_}}; }
    [[nodiscard]] std::vector<Choice> choices(const Analysis& /*analysis*/) const override {
        std::vector<Choice> all;
        all.reserve(offered.size());
        for (const Relation relation : offered) {
            all.push_back({.key = keywordOf(relation), .title = titleOf(relation)});
        }
        return all;
    }
    [[nodiscard]] Fallible<Feedback> mark(const Analysis& analysis, const Attempt& given) const override {
        const Narration truth = narrate(analysis, a_, b_, false);
        return feedbackOn(
            diagnose(analysis.execution(), analysis.get<LamportColumn>().stamps(), a_, b_, offered.at(given.choice)),
            QStringList(truth.headline) + truth.details, truth.remark);
    }
    [[nodiscard]] QString hint(const Analysis& analysis, const Attempt& /*wrong*/) const override {
        // The same for every mistake, since with three choices its name would be the answer.
        return fill(Tr::tr("Leave the stamps aside. Follow lines and arrows forwards from %1, through any process: can "
                           "you reach %2? Then try from %2."),
                    analysis.nameOf(a_), analysis.nameOf(b_));
    }
    [[nodiscard]] Printed printed(const Analysis& analysis) const override {
        static const QStringList signs{"→", "←", "∥"};
        return {.prompt = Tr::tr("Write → (before), ← (after) or ∥ (concurrent) in each pair."),
                .solution = signs[std::to_underlying(relate(analysis.order(), a_, b_))],
                .blankLength = 6,
                .before = analysis.nameOf(a_) + "  ",
                .after = "  " + analysis.nameOf(b_)};
    }
    [[nodiscard]] ClosedQuestion closed(const Analysis& analysis) const override {
        const std::size_t right = std::to_underlying(relate(analysis.order(), a_, b_));
        return {.prompt = Tr::tr("In each pair, is the first event before, after or concurrent with the second?"),
                .answer =
                    ClosedQuestion::Choices{
                        {.label = fill(Tr::tr("%1: %2"), analysis.namesOf(std::vector{a_, b_}).join(", "), QString()),
                         .options = titlesOf(choices(analysis)),
                         .right = right}},
                .working = workingOf(mark(analysis, {.choice = right}).value())};
    }

private:
    static constexpr std::array offered{Relation::Before, Relation::After, Relation::Concurrent};

    EventId a_;
    EventId b_;
};

} // namespace

Tasks poseRelations(const Execution& execution, std::size_t count, std::uint64_t seed) {
    return tasksOf<RelationTask>(questionsFor(execution, Exercise::Relation, count, seed));
}

} // namespace lightcone
