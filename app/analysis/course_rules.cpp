#include "analysis/course_rules.h"

#include "analysis/clocks/lamport_column.h"
#include "analysis/clocks/vector_column.h"
#include "analysis/times.h"
#include "analysis/verdicts/verdict.h"
#include "base/tr.h"
#include "language/data_types.h"

namespace lightcone {
namespace {

bool hasStartVector(const Process& process) {
    return std::ranges::any_of(process.clocks.vector, [](Count entry) { return entry > 0; });
}

} // namespace

QString listTicks(Ticks ticks) {
    QStringList kinds{ticks.local ? Tr::tr("local events") : QString(), ticks.send ? Tr::tr("sends") : QString(),
                      ticks.receive ? Tr::tr("receives") : QString()};
    kinds.removeAll({});
    return listOf(kinds);
}

QStringList describeRules(const Analysis& analysis) {
    const Trace& trace = analysis.trace();
    const auto [ticks, order] = trace.preamble().rules;
    QStringList sentences;
    if (ticks != Ticks{}) {
        sentences << fill(Tr::tr("Only %1 tick."), listTicks(ticks));
    }
    if (order == ReceiveOrder::TickFirst) {
        sentences << Tr::tr("A receive ticks first, then merges.");
    }
    const auto list = [&](const QString& sentence, auto differs, auto spell) {
        QStringList values;
        for (std::size_t lane = 0; lane < trace.laneCount(); ++lane) {
            if (differs(trace.lane(lane))) {
                values << analysis.laneName(lane) + " = " + spell(trace.lane(lane).clocks);
            }
        }
        if (!values.isEmpty()) {
            sentences << fill(sentence, listOf(values));
        }
    };
    list(
        Tr::tr("Lamport step: %1."), [](const Process& process) { return process.clocks.step != 1; },
        [](const ClockSettings& clocks) { return asText(clocks.step); });
    list(
        Tr::tr("Lamport start: %1."), [](const Process& process) { return process.clocks.start != 0; },
        [](const ClockSettings& clocks) { return asText(clocks.start); });
    list(Tr::tr("Start vector: %1."), hasStartVector,
         [&](const ClockSettings& clocks) { return spellVector(trace, VectorClock(clocks.vector)); });
    return sentences;
}

QStringList describeClocks(const Analysis& analysis, const Clocks& clocks) {
    const Trace& trace = analysis.trace();
    QStringList sentences;
    if (std::ranges::count(clocks, findClock("vector")) > 0 && analysis.get<VectorColumn>().isWide()) {
        sentences << Tr::tr("A vector shows its own entry and those that have just risen.");
    }
    if (std::ranges::count(clocks, findClock("value")) > 0) {
        sentences << fill(Tr::tr("Data: %1."), titleOfDataType(trace.preamble().dataType));
    }
    if (trace.preamble().notation.axis == AxisStyle::ToScale) {
        sentences << Tr::tr("To scale: the ruler gives true time, and each line its own wall clock.");
    }
    if (std::ranges::count(clocks, findClock("truetime")) > 0) {
        sentences << Tr::tr("A box is a TrueTime interval and a solid bar a commit wait; ! marks an interval that "
                            "misses the true time.");
    }
    const auto list = [&](const QString& sentence, std::int64_t ClockSettings::* setting, const char* unit) {
        QStringList values;
        for (std::size_t lane = 0; lane < trace.laneCount(); ++lane) {
            if (const std::int64_t value = trace.lane(lane).clocks.*setting; value != 0) {
                values << analysis.laneName(lane) + ' ' + signedText(value) + unit;
            }
        }
        if (!values.isEmpty() && std::ranges::any_of(clocks, &ClockKind::isPhysical)) {
            sentences << fill(sentence, listOf(values));
        }
    };
    list(Tr::tr("Skew: %1."), &ClockSettings::skew, " ms");
    list(Tr::tr("Drift: %1."), &ClockSettings::drift, " ppm");
    return sentences;
}

std::vector<Contradiction> findContradictions(const Analysis& analysis) {
    const Trace& trace = analysis.trace();
    std::vector<Contradiction> found;
    if (trace.preamble().rules.ticks == Ticks{} &&
        std::ranges::none_of(trace.processes(), [&](ProcessId id) { return hasStartVector(trace.process(id)); })) {
        return found;
    }
    const auto add = [&](std::optional<EventPair> pair, const QString& letter, auto spell) {
        if (pair) {
            const auto [a, b] = *pair;
            const QString stamps = fill(Tr::tr("%1 and %2"), fill("%1(%2) = %3", letter, analysis.nameOf(a), spell(a)),
                                        fill("%1(%2) = %3", letter, analysis.nameOf(b), spell(b)));
            found.push_back(
                {.pair = *pair, .proof = fill(Tr::tr("%1, yet %2."), judge(analysis, a, b).formula, stamps)});
        }
    };
    const LamportStamps& lamport = analysis.get<LamportColumn>().stamps();
    const auto& vectors = analysis.get<VectorColumn>();
    add(findContradiction(analysis.execution(), lamport), "L", [&](EventId event) { return asText(lamport[event]); });
    add(findContradiction(analysis.execution(), vectors.stamps()), "V",
        [&](EventId event) { return vectors.text(event); });
    return found;
}

} // namespace lightcone
