#include "analysis/clocks/clock_column.h"

#include "analysis/clocks/hybrid_column.h"
#include "analysis/clocks/interval_tree_column.h"
#include "analysis/clocks/lamport_column.h"
#include "analysis/clocks/logged_column.h"
#include "analysis/clocks/physical_columns.h"
#include "analysis/clocks/recorded_column.h"
#include "analysis/clocks/true_time_column.h"
#include "analysis/clocks/value_column.h"
#include "analysis/clocks/vector_column.h"
#include "base/json.h"
#include "base/strings.h"
#include "base/tr.h"

#include <lightcone/trace/data_kind.h>

namespace lightcone {
namespace {

template <class Column>
const ClockColumn& columnOf(const Analysis& analysis) {
    return analysis.get<Column>();
}

/// Asked for with every label, so it is looked up once.
struct WallSource {
    explicit WallSource(const Analysis& analysis)
        : column(spans::isOfSpans(analysis.trace()) ? columnOf<RecordedColumn> : columnOf<WallColumn>) {}

    const ClockColumn& (*column)(const Analysis& analysis);
};

const ClockColumn& wallColumnOf(const Analysis& analysis) {
    return analysis.get<WallSource>().column(analysis);
}

bool setsWallClocks(const Trace& trace) {
    return clockOfDataType(trace.preamble().dataType) == DataKind::Clock::Wall || trace.performs(ops::jump) ||
           trace.performs(ops::slew) || trace.performs(ops::ntp) ||
           std::ranges::any_of(trace.processes(), [&](ProcessId id) {
               return trace.process(id).clocks.skew != 0 || trace.process(id).clocks.drift != 0;
           });
}

constexpr std::array allClockKinds = {
    ClockKind{
        .key = "lamport", .prefix = "L ", .title = [] { return Tr::tr("Lamport"); }, .column = columnOf<LamportColumn>},
    ClockKind{.key = "vector", .title = [] { return Tr::tr("Vector"); }, .column = columnOf<VectorColumn>},
    ClockKind{.key = "wall",
              .prefix = "W ",
              .isCarried = false,
              .isPhysical = true,
              .title = [] { return Tr::tr("Wall clock"); },
              .column = wallColumnOf,
              .isImplied = setsWallClocks},
    ClockKind{.key = "monotonic",
              .prefix = "M ",
              .isCarried = false,
              .isPhysical = true,
              .title = [] { return Tr::tr("Monotonic"); },
              .column = columnOf<MonotonicColumn>},
    ClockKind{
        .key = "hlc",
        .prefix = "H ",
        .isPhysical = true,
        .title = [] { return Tr::tr("Hybrid (HLC)"); },
        .column = columnOf<HybridColumn>,
        .isImplied =
            [](const Trace& trace) { return clockOfDataType(trace.preamble().dataType) == DataKind::Clock::Hybrid; }},
    ClockKind{.key = "truetime",
              .prefix = "TT ",
              .isCarried = false,
              .isPhysical = true,
              .title = [] { return QString("TrueTime"); },
              .column = columnOf<TrueTimeColumn>,
              .isImplied = [](const Trace& trace) { return trace.performs(ops::commit); }},
    ClockKind{.key = "itc",
              .hasSketch = true,
              .title = [] { return Tr::tr("Interval tree (ITC)"); },
              .column = columnOf<IntervalTreeColumn>,
              .isImplied = [](const Trace& trace) { return trace.performs(ops::retire); },
              .fits = IntervalTreeColumn::fits},
    ClockKind{.key = "value",
              .ordersEvents = false,
              .title = [] { return Tr::tr("Value"); },
              .column = columnOf<ValueColumn>,
              .isImplied = ValueColumn::fits,
              .fits = ValueColumn::fits},
    ClockKind{.key = "logged",
              .ordersEvents = false,
              .title = [] { return Tr::tr("Logged"); },
              .column = columnOf<LoggedColumn>,
              .fits = LoggedColumn::fits},
};

} // namespace

QString ClockColumn::text(EventId event) const {
    StampText stamp;
    write(event, stamp);
    return printable(fromUtf8(stamp.words));
}

std::string ClockColumn::jsonBytes(EventId event) const {
    return jsonText(json(event)).toStdString();
}

std::span<const ClockKind> clockKinds() {
    return allClockKinds;
}

const ClockKind* findClock(std::string_view key) {
    const auto* const found = std::ranges::find(allClockKinds, key, &ClockKind::key);
    return found == allClockKinds.end() ? nullptr : found;
}

Clocks openingClocks(const Trace& trace) {
    Clocks clocks;
    for (const ClockKind& kind : allClockKinds) {
        if (std::ranges::count(trace.preamble().clocks, kind.key) > 0 && kind.suits(trace)) {
            clocks.push_back(&kind);
        }
    }
    return trace.preamble().clocks.empty() ? clocksAfter(defaultClocks(), {}, trace) : clocks;
}

Clocks clocksAfter(const Clocks& clocks, const Trace& before, const Trace& after) {
    Clocks kept;
    for (const ClockKind& kind : allClockKinds) {
        const bool isWanted = std::ranges::count(clocks, &kind) > 0 ||
                              (kind.isImplied != nullptr && kind.isImplied(after) && !kind.isImplied(before));
        if (isWanted && kind.suits(after)) {
            kept.push_back(&kind);
        }
    }
    return kept;
}

bool areBasic(const Clocks& clocks) {
    return std::ranges::all_of(clocks, [basic = defaultClocks()](const ClockKind* clock) {
        return !clock->ordersEvents || std::ranges::count(basic, clock) > 0;
    });
}

Clocks defaultClocks() {
    return {findClock("lamport"), findClock("vector")};
}

} // namespace lightcone
