#include "export/figure/variants.h"

#include "export/export_faults.h"

#include <lightcone/clocks/vector_stamps.h>

#include <algorithm>
#include <map>
#include <set>

namespace lightcone {
namespace {

/// The same for two traces that differ only in how their messages are numbered.
QString fingerprintOf(const Execution& puzzle) {
    const VectorStamps stamps = VectorStamps::standard(puzzle);
    QString print;
    for (const ProcessId process : puzzle.trace().processes()) {
        for (const EventId event : puzzle.trace().process(process).events) {
            for (std::size_t lane = 0; lane < stamps.width(); ++lane) {
                print += asText(stamps.entry(event, lane)) + ',';
            }
        }
        print += ';';
    }
    return print;
}

/// Where every trace has one shape, as NTP's do, the answers tell the variants apart.
QString fingerprintOf(const Variant& variant, bool withAnswers) {
    QString print;
    for (const Section& section : variant.sections) {
        print += fingerprintOf(section.analysis->execution());
        const Section::Part& part = section.parts.front();
        for (const auto& task : withAnswers&& part.kind->hasOwnSize ? part.tasks : Tasks()) {
            print += task->printed(*section.analysis).solution + ';';
        }
    }
    return print;
}

std::vector<OrderedKind> kindsOf(const WorksheetOrder& order) {
    std::vector<OrderedKind> kinds = order.kinds;
    for (const ExerciseKind& kind : exerciseKinds()) {
        if (order.kinds.empty() && (order.exercise != nullptr ? &kind == order.exercise : kind.isBasic())) {
            kinds.push_back({.kind = &kind});
        }
    }
    return kinds;
}

/// Gathers one variant's tasks by their figures.
class SectionList {
public:
    /// `figure` counts that kind's figures from 0. The basic kinds share theirs.
    void add(const ExerciseKind& kind, std::size_t figure, const Execution& puzzle, Tasks tasks) {
        if (tasks.empty()) {
            return;
        }
        const std::size_t index =
            kind.isBasic() ? shared_.try_emplace(figure, sections_.size()).first->second : sections_.size();
        if (index == sections_.size()) {
            sections_.push_back({.analysis = analyse(puzzle)});
        }
        sections_[index].parts.push_back({.kind = &kind, .tasks = std::move(tasks)});
    }
    std::vector<Section> take() { return std::move(sections_); }

private:
    std::vector<Section> sections_;
    std::map<std::size_t, std::size_t> shared_;
};

Variant generatedVariant(const WorksheetOrder& order, std::uint64_t seed) {
    // Beyond every variant's seed, and odd, since some kinds take turns by a seed's parity.
    constexpr std::uint64_t nextFigure = 2'000'000'011;
    SectionList sections;
    for (const auto& [kind, count] : kindsOf(order)) {
        std::size_t left = count.value_or(kind->perSheet);
        for (std::size_t figure = 0; left > 0 && (count || figure == 0); ++figure) {
            const std::uint64_t own = seed + (figure * nextFigure);
            const Execution puzzle = kind->generate(own, order.size, order.course);
            Tasks tasks = kind->pose(puzzle, std::min(left, kind->perFigure), own);
            left -= tasks.size();
            sections.add(*kind, figure, puzzle, std::move(tasks));
        }
    }
    return {.seed = seed, .sections = sections.take()};
}

void requireFewFigures(const Variant& variant, const WorksheetOrder& order) {
    if (const std::size_t figures = variant.sections.size() * order.count; figures > WorksheetOrder::mostFigures) {
        throw FaultError({.cause = faults::TooManyFigures{.figures = figures, .limit = WorksheetOrder::mostFigures}});
    }
}

std::vector<Variant> generatedVariants(const WorksheetOrder& order) {
    constexpr std::size_t patience = 1000;
    std::vector<Variant> variants;
    std::set<QString> seen;
    std::size_t repeats = 0;
    for (std::uint64_t seed = order.seed; variants.size() < order.count; ++seed) {
        Variant variant = generatedVariant(order, seed);
        if (variants.empty()) {
            requireFewFigures(variant, order);
        }
        const bool isNew = seen.insert(fingerprintOf(variant, !order.kinds.empty())).second;
        repeats = isNew ? 0 : repeats + 1;
        // A kind with small traces may have fewer of them than there are students.
        if (isNew || repeats > patience) {
            variants.push_back(std::move(variant));
        }
    }
    return variants;
}

constexpr std::size_t mostSheetEvents = 40;
constexpr std::size_t mostSheetProcesses = 8;

bool fitsOnSheet(const Trace& trace) {
    return trace.eventCount() > 0 && trace.eventCount() <= mostSheetEvents && trace.laneCount() <= mostSheetProcesses;
}

/// A run may be longer than a sheet allows, if its exercise draws only a part of it.
Fallible<Tasks> posedOn(const Execution& puzzle, const ExerciseKind& kind, std::size_t count, std::uint64_t seed) {
    const faults::UnfitForSheet unfit{.events = mostSheetEvents, .processes = mostSheetProcesses};
    if (kind.problem.empty() && !fitsOnSheet(puzzle.trace())) {
        return failure(unfit);
    }
    Tasks tasks = kind.pose(puzzle, count, seed);
    if (!kind.problem.empty() && !tasks.empty() &&
        !fitsOnSheet(tasks.front()->figure(false).value_or(puzzle).trace())) {
        return failure(unfit);
    }
    return tasks;
}

/// Null if none of the others clashes with it.
const ExerciseKind* clashOf(const ExerciseKind& kind, std::span<const OrderedKind> others) {
    const auto clash = std::ranges::find_if(others, [&](const OrderedKind& other) {
        return other.kind->shows.meet(kind.hides) || kind.shows.meet(other.kind->hides);
    });
    return clash != others.end() ? clash->kind : nullptr;
}

Variant variantOn(const Execution& puzzle, const WorksheetOrder& order, std::uint64_t seed) {
    SectionList sections;
    for (const auto& [kind, count] : kindsOf(order)) {
        const Tasks tasks = orThrow(posedOn(puzzle, *kind, count.value_or(kind->perSheet), seed));
        if (tasks.empty() && order.exercise != nullptr) {
            throw FaultError({.cause = faults::NothingToAsk{}});
        }
        if (!order.kinds.empty() && tasks.size() < count.value_or(1)) {
            throw FaultError({.cause = faults::TooFewQuestions{.kind = kind->title, .found = tasks.size()}});
        }
        for (std::size_t first = 0; first < tasks.size(); first += kind->perFigure) {
            const auto some = std::span(tasks).subspan(first, std::min(kind->perFigure, tasks.size() - first));
            sections.add(*kind, first / kind->perFigure, puzzle, {some.begin(), some.end()});
        }
    }
    return {.seed = seed, .sections = sections.take()};
}

std::vector<Variant> variantsOn(const Execution& figure, const WorksheetOrder& order) {
    for (std::size_t index = 0; index < order.kinds.size(); ++index) {
        const ExerciseKind& kind = *order.kinds[index].kind;
        if (const ExerciseKind* other = clashOf(kind, std::span(order.kinds).first(index))) {
            throw FaultError({.cause = faults::KindsClash{.one = other->title, .other = kind.title}});
        }
    }
    const Execution puzzle = puzzleFrom(figure);
    std::vector<Variant> variants{variantOn(puzzle, order, order.seed)};
    requireFewFigures(variants.front(), order);
    while (variants.size() < order.count) {
        variants.push_back(variantOn(puzzle, order, order.seed + variants.size()));
    }
    return variants;
}

} // namespace

Fallible<std::vector<Variant>> variantsOf(const WorksheetOrder& order) {
    return attempt([&] { return order.figure ? variantsOn(*order.figure, order) : generatedVariants(order); });
}

bool canBeSetOn(const Execution& figure, const ExerciseKind& kind) {
    return !posedOn(figure, kind, 1, 0).value_or(Tasks()).empty();
}

std::vector<OrderedKind> allKindsFor(const std::optional<Execution>& figure) {
    std::vector<OrderedKind> kinds;
    for (const ExerciseKind& kind : exerciseKinds()) {
        if (!figure || (canBeSetOn(*figure, kind) && clashOf(kind, kinds) == nullptr)) {
            kinds.push_back({.kind = &kind});
        }
    }
    return kinds;
}

} // namespace lightcone
