#include "export/figure/variants.h"

#include "export/export_faults.h"

#include <lightcone/clocks/vector_stamps.h>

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

Section sectionOn(const Execution& puzzle, const ExerciseKind* exercise, std::uint64_t seed) {
    Section section{.analysis = analyse(puzzle)};
    for (const ExerciseKind& kind : exerciseKinds()) {
        const bool isSet = exercise != nullptr ? &kind == exercise : kind.problem.empty();
        if (Tasks tasks = isSet ? kind.pose(puzzle, kind.perSheet, seed) : Tasks(); !tasks.empty()) {
            section.parts.push_back({.kind = &kind, .tasks = std::move(tasks)});
        }
    }
    return section;
}

std::vector<Variant> generatedVariants(const WorksheetOrder& order) {
    std::vector<Variant> variants;
    std::set<QString> seen;
    for (std::uint64_t seed = order.seed; seen.size() < order.count; ++seed) {
        const Execution puzzle =
            (order.exercise != nullptr ? order.exercise->generate : generatePuzzle)(seed, order.size, order.course);
        const bool isNew = seen.insert(fingerprintOf(puzzle)).second;
        if (isNew) {
            variants.push_back({.seed = seed, .sections = {sectionOn(puzzle, order.exercise, seed)}});
        }
    }
    return variants;
}

Fallible<std::vector<Variant>> variantsOn(const Execution& figure, const WorksheetOrder& order) {
    constexpr std::size_t mostEvents = 40;
    constexpr std::size_t mostProcesses = 8;
    std::optional<Execution> drawn;
    if (order.exercise != nullptr) {
        const Tasks tasks = order.exercise->pose(figure, 1, order.seed);
        if (tasks.empty()) {
            return failure(faults::NothingToAsk{});
        }
        drawn = tasks.front()->figure(false);
    }
    const Trace& trace = drawn ? drawn->trace() : figure.trace();
    if (trace.eventCount() == 0 || trace.eventCount() > mostEvents || trace.laneCount() > mostProcesses) {
        return failure(faults::UnfitForSheet{.events = mostEvents, .processes = mostProcesses});
    }
    const Execution puzzle = puzzleFrom(figure);
    std::vector<Variant> variants;
    for (std::uint64_t seed = order.seed; variants.size() < order.count; ++seed) {
        variants.push_back({.seed = seed, .sections = {sectionOn(puzzle, order.exercise, seed)}});
    }
    return variants;
}

} // namespace

Fallible<std::vector<Variant>> variantsOf(const WorksheetOrder& order) {
    return order.figure ? variantsOn(*order.figure, order) : generatedVariants(order);
}

} // namespace lightcone
