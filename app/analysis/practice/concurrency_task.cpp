#include "analysis/practice/concurrency_task.h"

#include "analysis/clocks/lamport_column.h"
#include "base/tr.h"

#include <map>

namespace lightcone {
namespace {

/// In playing order.
std::vector<EventId> concurrentWith(const Analysis& analysis, EventId event) {
    const Cones cones(analysis.order(), event);
    std::vector<EventId> events;
    std::ranges::copy_if(analysis.timeline().events(), std::back_inserter(events),
                         [&](EventId other) { return cones.relationOf(other) == Relation::Concurrent; });
    return events;
}

Feedback markConcurrentSet(const Analysis& analysis, EventId event, const std::vector<EventId>& answer) {
    const std::vector<EventId> truth = concurrentWith(analysis, event);
    const auto without = [](std::vector<EventId> events, const std::vector<EventId>& others) {
        std::erase_if(events, [&](EventId id) { return std::ranges::count(others, id) > 0; });
        return events;
    };
    const std::vector<EventId> missed = without(truth, answer);
    const std::vector<EventId> extra = without(answer, truth);
    QStringList details{fill("%1 ∥ %2", analysis.nameOf(event), analysis.namesOf(truth).join(", "))};
    if (missed.empty() && extra.empty()) {
        return feedbackOn(Mistake::None, details);
    }
    if (!missed.empty()) {
        details << fill(Tr::tr("Missed: %1."), listOf(analysis.namesOf(missed)));
    }
    const Narration example = narrate(analysis, event, extra.empty() ? missed.front() : extra.front(), false);
    if (!extra.empty()) {
        details << fill(Tr::tr("Not concurrent: %1."), listOf(analysis.namesOf(extra)));
        return feedbackOn(Mistake::MissedChain, details, example.remark);
    }
    // Someone who reads order off the stamps picks only those equal to the event's own.
    const LamportStamps& stamps = analysis.get<LamportColumn>().stamps();
    const auto isEqual = [&](EventId other) { return stamps[other] == stamps[event]; };
    const bool trusted = std::ranges::all_of(answer, isEqual) && std::ranges::none_of(missed, isEqual);
    return feedbackOn(trusted ? Mistake::TrustedLamportOrder : Mistake::Unknown, details + example.details,
                      example.remark);
}

class ConcurrencyTask final : public Task {
public:
    explicit ConcurrencyTask(const Question& question) : event_(question.event) {}

    [[nodiscard]] QString prompt(const Analysis& analysis) const override {
        return fill(Tr::tr("Which events are concurrent with %1?"), analysis.nameOf(event_));
    }
    [[nodiscard]] Setup setup() const override { return {.spotlight = event_}; }
    [[nodiscard]] Fallible<Feedback> mark(const Analysis& analysis, const Attempt& given) const override {
        return markConcurrentSet(analysis, event_, given.picked);
    }
    [[nodiscard]] QString hint(const Analysis& analysis, const Attempt& wrong) const override {
        const std::vector<EventId> truth = concurrentWith(analysis, event_);
        const auto found =
            std::ranges::count_if(wrong.picked, [&](EventId id) { return std::ranges::count(truth, id) > 0; });
        return paragraphOf({fill(Tr::tr("Still to find: %1. Picked wrongly: %2."), std::ssize(truth) - found,
                                 std::ssize(wrong.picked) - found),
                            fill(Tr::tr("Rule out every event that leads to %1, and every event that it leads to."),
                                 analysis.nameOf(event_))});
    }
    [[nodiscard]] Printed printed(const Analysis& analysis) const override {
        return {.prompt = prompt(analysis), .solution = analysis.namesOf(concurrentWith(analysis, event_)).join(", ")};
    }
    [[nodiscard]] ClosedQuestion closed(const Analysis& analysis) const override {
        const std::vector<EventId> truth = concurrentWith(analysis, event_);
        ClosedQuestion::Ticks ticks;
        QStringList working = workingOf(markConcurrentSet(analysis, event_, truth));
        const Cones cones(analysis.order(), event_);
        std::map<Relation, std::vector<EventId>> related;
        for (const ProcessId process : analysis.trace().processes()) {
            for (const EventId other : analysis.trace().process(process).events) {
                related[cones.relationOf(other)].push_back(other);
                if (other != event_) {
                    ticks.push_back(
                        {.text = analysis.nameOf(other), .isRight = cones.relationOf(other) == Relation::Concurrent});
                }
            }
        }
        for (const auto& [relation, events] : related) {
            const QString names = analysis.namesOf(events).join(", ");
            if (relation == Relation::Before) {
                working << fill("%1 → %2", names, analysis.nameOf(event_));
            } else if (relation == Relation::After) {
                working << fill("%1 → %2", analysis.nameOf(event_), names);
            }
        }
        return {.prompt = prompt(analysis), .answer = ticks, .working = working};
    }

private:
    EventId event_;
};

} // namespace

Tasks poseConcurrentSets(const Execution& execution, std::size_t count, std::uint64_t seed) {
    return tasksOf<ConcurrencyTask>(questionsFor(execution, Exercise::ConcurrentSet, count, seed));
}

} // namespace lightcone
