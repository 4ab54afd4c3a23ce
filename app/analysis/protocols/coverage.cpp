#include "analysis/protocols/coverage.h"

#include "base/strings.h"
#include "base/tr.h"

namespace lightcone {
namespace {

using SearchEnding = protocol::SearchResult::Ending;

QString listOfProperties(const protocol::SearchResult& result) {
    QStringList names;
    for (const std::string& name : result.properties) {
        names << fromUtf8(name);
    }
    return names.join(", ");
}

bool judgesAnEnd(const protocol::SearchResult& result, const protocol::Claims& claims) {
    return std::ranges::any_of(result.properties,
                               [&](const std::string& name) { return claims.problem->findProperty(name)->isFinal; });
}

} // namespace

QString describe(const protocol::Effort& effort) {
    return effort.walks == 0 ? fill(Tr::tr("States: %1"), effort.states)
                             : fill(Tr::tr("States: %1, random schedules: %2"), effort.states, effort.walks);
}

QString verdictOf(const protocol::SearchResult& result) {
    if (result.counterexample) {
        return fill(Tr::tr("Found a schedule that breaks %1."), fromUtf8(result.counterexample->property));
    }
    switch (result.ending) {
    case SearchEnding::Complete: return Tr::tr("No failure exists within these bounds.");
    case SearchEnding::OutOfTime: return Tr::tr("Time ran out before the search finished. A failure may still exist.");
    case SearchEnding::OutOfMemory:
        return Tr::tr("Memory ran out before the search finished. A failure may still exist.");
    default: return Tr::tr("The search was cancelled. A failure may still exist.");
    }
}

QStringList coverageOf(const protocol::SearchResult& result, const protocol::Scenario& scenario,
                       const protocol::Claims& claims) {
    const protocol::Bounds& bounds = result.bounds;
    QStringList lines{result.properties.empty() ? Tr::tr("No property was checked, because the script promises none.")
                                                : fill(Tr::tr("Properties checked: %1."), listOfProperties(result)),
                      fill(Tr::tr("Processes: %1. Inputs: %2, in each process’s own order and at any times."),
                           scenario.processes.size(), scenario.inputs.size()),
                      scenario.channels.value_or(claims.channels) == protocol::Channels::Fifo
                          ? Tr::tr("Each channel keeps its messages in order.")
                          : Tr::tr("Messages arrive in any order."),
                      fill(Tr::tr("At most, in one schedule: losses %1, duplicates %2, crashes %3, timeouts %4."),
                           bounds.losses, bounds.duplicates, bounds.crashes, bounds.timeouts)};
    if (claims.isSynchronous) {
        lines << Tr::tr("A timer fires only when no message is in flight.");
    }
    if (!result.counterexample && result.leftTimersSet && judgesAnEnd(result, claims)) {
        lines
            << (result.reachedAnEnd
                    ? Tr::tr("Some schedules stopped with a timer still set, so their ends were not judged.")
                    : Tr::tr(
                          "Every schedule stopped with a timer still set, so no end was judged. Allow more timeouts."));
    }
    return lines << describe(result.effort);
}

} // namespace lightcone
