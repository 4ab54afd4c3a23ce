#include "analysis/practice/redrawn/siblings_task.h"

#include "analysis/marks.h"
#include "analysis/practice/redrawn/redrawn_task.h"
#include "analysis/records.h"
#include "base/tr.h"
#include "language/own_words.h"

#include <lightcone/practice/answers.h>
#include <lightcone/trace/operation_names.h>

#include <algorithm>

namespace lightcone {
namespace {

constexpr std::string_view exactSiblings = "siblings-dotted";

/// An event that receives and does not write, with the writes that it knows of.
struct AskedMerge {
    EventId event;
    std::vector<WriteFate> fates;

    [[nodiscard]] std::vector<EventId> standing() const {
        std::vector<EventId> writes;
        for (const WriteFate& fate : fates) {
            if (!fate.replacedBy) {
                writes.push_back(fate.write);
            }
        }
        return writes;
    }
    /// Neither "the latest write" nor "all of them" is the answer.
    [[nodiscard]] bool isTelling() const { return standing().size() > 1 && standing().size() < fates.size(); }
};

std::vector<AskedMerge> mergesOfWrites(const Execution& execution) {
    const Trace& trace = execution.trace();
    std::vector<AskedMerge> merges;
    for (const EventId event : execution.timeline().events()) {
        if (execution.order().receives(event).empty() ||
            (!trace.operations(event).empty() && !trace.performs(event, ops::read))) {
            continue;
        }
        if (AskedMerge merge{.event = event, .fates = fatesOfWrites(execution, event)}; merge.fates.size() > 1) {
            merges.push_back(std::move(merge));
        }
    }
    return merges;
}

/// With its operations on data alone. None if a store of siblings lacks one of them, or an event has two.
std::optional<Execution> asSiblingStore(const Execution& execution) {
    Trace trace = bareTrace(execution);
    trace.preamble().dataType = exactSiblings;
    for (auto [event, operations] : execution.trace().operations()) {
        std::erase_if(operations, [](const Operation& one) { return findSignature(one.name)->dataTypes.empty(); });
        if (operations.size() > 1) {
            return std::nullopt;
        }
        trace.setOperations(event, std::move(operations));
    }
    Result<Execution> store = Execution::of(std::move(trace));
    return store ? std::optional(std::move(*store)) : std::nullopt;
}

class SiblingsTask final : public RedrawnTask {
public:
    SiblingsTask(AnalysisPtr store, AskedMerge merge) : RedrawnTask(std::move(store)), merge_(std::move(merge)) {}

    [[nodiscard]] QString prompt(const Analysis& /*analysis*/) const override {
        return paragraphOf({given(), question()});
    }
    [[nodiscard]] Setup setup() const override { return {.spotlight = merge_.event}; }
    [[nodiscard]] std::optional<Execution> figure(bool /*isAnswered*/) const override { return truth().execution(); }
    [[nodiscard]] Fallible<Feedback> mark(const Analysis& /*analysis*/, const Attempt& given) const override {
        return feedbackOn(std::ranges::is_permutation(given.picked, merge_.standing()) ? Mistake::None
                                                                                       : Mistake::Unknown,
                          {fill(Tr::tr("%1: %2"), truth().nameOf(merge_.event), marks::strong(solution()))}, reason());
    }
    [[nodiscard]] QString hint(const Analysis& /*analysis*/, const Attempt& wrong) const override {
        const std::vector<EventId> standing = merge_.standing();
        const auto found =
            std::ranges::count_if(wrong.picked, [&](EventId id) { return std::ranges::count(standing, id) > 0; });
        return paragraphOf({fill(Tr::tr("Still to find: %1. Picked wrongly: %2."), std::ssize(standing) - found,
                                 std::ssize(wrong.picked) - found),
                            fill(Tr::tr("Take the writes that lead to %1, and strike out each that another of them had "
                                        "read."),
                                 truth().nameOf(merge_.event))});
    }
    [[nodiscard]] Printed printed(const Analysis& /*analysis*/) const override {
        return {.prompt =
                    paragraphOf({given(), Tr::tr("Which writes does the replica hold after each of these merges?")}),
                .solution = solution(),
                .blankLength = 36,
                .before = fill(Tr::tr("%1: %2"), truth().nameOf(merge_.event), QString())};
    }
    [[nodiscard]] ClosedQuestion closed(const Analysis& analysis) const override {
        const std::vector<EventId> standing = merge_.standing();
        ClosedQuestion::Ticks ticks;
        for (const EventId event : truth().timeline().events()) {
            if (!truth().trace().operations(event).empty() && !truth().trace().performs(event, ops::read)) {
                ticks.push_back({.text = spelled(event), .isRight = std::ranges::count(standing, event) > 0});
            }
        }
        return {.prompt = prompt(analysis),
                .answer = ticks,
                .working = {fill(Tr::tr("%1: %2"), marks::strong(truth().nameOf(merge_.event)), reason())}};
    }

private:
    [[nodiscard]] QString given() const {
        return paragraphOf({Tr::tr("Each process is a replica of one key and keeps siblings. A write replaces all that "
                                   "its replica holds, and a message carries all that its sender knows."),
                            truth().trace().performs(ops::put)
                                ? Tr::tr("A put replaces only what the read that it names had seen.")
                                : QString()});
    }
    [[nodiscard]] QString question() const {
        return fill(Tr::tr("Which writes does %1 hold after the merge at %2?"),
                    truth().nameOf(truth().trace().processOf(merge_.event)), truth().nameOf(merge_.event));
    }
    [[nodiscard]] QString spelled(EventId write) const {
        return truth().nameOf(write) + ' ' +
               printable(wordsFor(inOwnWords(truth().trace(), truth().trace().operations(write).front())));
    }
    [[nodiscard]] QString solution() const {
        QStringList writes;
        for (const EventId write : merge_.standing()) {
            writes << spelled(write);
        }
        return writes.join(", ");
    }
    [[nodiscard]] QString reason() const {
        QStringList known;
        QStringList replacements;
        for (const auto& [write, replacedBy] : merge_.fates) {
            known << truth().nameOf(write);
            if (replacedBy) {
                replacements << fill(Tr::tr("%1 replaced %2."), truth().nameOf(replacedBy), truth().nameOf(write));
            }
        }
        const QStringList standing = truth().namesOf(merge_.standing());
        return paragraphOf(
            QStringList(fill(Tr::tr("The writes that lead here are %1."), known.join(", "))) + replacements +
            QStringList(fill(standing.size() > 1 ? Tr::tr("Nothing here replaced %1, so they are siblings.")
                                                 : Tr::tr("Only %1 is left."),
                             listOf(standing))));
    }

    AskedMerge merge_;
};

} // namespace

Execution generateWrites(std::uint64_t seed, PuzzleSize size, const Trace& course) {
    // Values are letters from p on, away from those that name the events.
    constexpr char firstValue = 'p';
    for (Dice dice = diceOfKind("siblings", seed);;) {
        const Execution blank = nextPuzzle(dice, size, course);
        Trace trace = blank.trace();
        trace.preamble().dataType = exactSiblings;
        char value = firstValue;
        for (const EventId event : blank.timeline().events()) {
            if (const bool rests = dice.below(4) == 0;
                !rests && blank.order().receives(event).empty() && value <= 'z') {
                trace.setOperations(event, {{.name = std::string(ops::write), .arguments = {{value}}}});
                ++value;
            }
        }
        Execution puzzle = Execution::of(std::move(trace)).value();
        if (const auto merges = mergesOfWrites(puzzle);
            merges.size() > 1 && std::ranges::any_of(merges, &AskedMerge::isTelling)) {
            return puzzle;
        }
    }
}

Tasks poseSiblings(const Execution& execution, std::size_t count, std::uint64_t seed) {
    const std::optional<Execution> store = isWorkable(execution) ? asSiblingStore(execution) : std::nullopt;
    if (!store) {
        return {};
    }
    std::vector<AskedMerge> merges = mergesOfWrites(*store);
    Dice(seed).shuffle(merges);
    std::ranges::stable_sort(merges, std::greater(), [](const AskedMerge& merge) {
        return std::pair(merge.isTelling(), merge.standing().size() > 1);
    });
    merges.resize(std::min(count, merges.size()));
    std::ranges::sort(merges, {}, [&](const AskedMerge& merge) { return store->timeline().rank(merge.event); });
    const AnalysisPtr analysis = analyse(*store);
    Tasks tasks;
    for (AskedMerge& merge : merges) {
        tasks.push_back(std::make_shared<const SiblingsTask>(analysis, std::move(merge)));
    }
    return tasks;
}

} // namespace lightcone
