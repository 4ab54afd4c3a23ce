#include "document/arranger.h"

#include "analysis/query/match_memory.h"
#include "document/bookmarks.h"

namespace lightcone {

Clocks openingClocks(const Trace& trace, Arrangement arrangement) {
    Clocks clocks = openingClocks(trace);
    if (arrangement == Arrangement::Rows) {
        std::erase_if(
            clocks, [basic = defaultClocks()](const ClockKind* clock) { return std::ranges::count(basic, clock) > 0; });
        const ClockKind* logged = findClock("logged");
        if (logged->suits(trace) && std::ranges::count(clocks, logged) == 0) {
            clocks.push_back(logged);
        }
    }
    return clocks;
}

LayoutPtr Arranger::reread(Execution execution, const TimeAxis* spacing) const {
    const AnalysisPtr analysis = analyse(std::move(execution));
    const Trace& trace = analysis->trace();
    if (!query.isEmpty()) {
        analysis->get<MatchMemory>().match(query);
    }
    if (!replaced) {
        return layOut(analysis, openingClocks(trace, fresh),
                      {.base = spacing, .density = density, .arrangement = fresh});
    }
    const Analysis& before = *replaced->analysis;
    const bool asksForClocks = trace.preamble().clocks != before.trace().preamble().clocks;
    return layOut(analysis, asksForClocks ? openingClocks(trace) : clocksAfter(replaced->clocks, before.trace(), trace),
                  {.base = spacing,
                   .density = density,
                   .filter = Bookmarks{.filter = replaced->sieve.filter()}.carried(before, *analysis).filter,
                   .isFleeting = isFleeting,
                   .arrangement = replaced->arrangement()});
}

LayoutPtr Arranger::respaced(Execution execution, const TimeAxis* spacing) const {
    const Clocks clocks = clocksAfter(replaced->clocks, replaced->analysis->trace(), execution.trace());
    // Whoever chooses how a diagram is drawn wants to see one.
    const auto drawing = [](const Trace& trace) {
        const Notation& notation = trace.preamble().notation;
        return std::tuple(notation.direction, notation.axis, notation.labels, notation.names);
    };
    const Arrangement arrangement = drawing(execution.trace()) == drawing(replaced->analysis->trace())
                                        ? replaced->arrangement()
                                        : Arrangement::Diagram;
    return layOut(
        analyse(std::move(execution)), clocks,
        {.base = spacing, .density = density, .filter = replaced->sieve.filter(), .arrangement = arrangement});
}

LayoutPtr Arranger::edited(Execution execution) const {
    const bool keepsSpacing = execution.trace().preamble().notation == replaced->analysis->trace().preamble().notation;
    return respaced(std::move(execution), keepsSpacing ? replaced->axis.get() : nullptr);
}

} // namespace lightcone
