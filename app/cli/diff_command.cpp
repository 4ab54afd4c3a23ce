#include "analysis/comparing/run_diff.h"
#include "base/files.h"
#include "base/json.h"
#include "cli/leniency_options.h"
#include "import/spans/span_times.h"

#include <algorithm>

namespace lightcone {
namespace {

using diff::Side;

diff::Both<Source> comparedSources(const QCommandLineParser& parser) {
    const QStringList files = argumentsOf(parser, "FILE FILE");
    diff::Both<Source> sources{.first = sourceOf(parser, {files[0]}), .second = sourceOf(parser, {files[1]})};
    if (parser.isSet("runs")) {
        const QStringList runs = parser.value("runs").split(',');
        if (runs.size() != 2 || parser.isSet("run")) {
            failUsage(Tr::tr("--runs takes two numbers, such as 1,2, in place of --run."));
        }
        sources.first.run = static_cast<int>(numberOf("--runs", runs[0], limits::step));
        sources.second.run = static_cast<int>(numberOf("--runs", runs[1], limits::step));
    }
    if (files == QStringList{"-", "-"}) { // It can be read only once.
        sources.first.text = sources.second.text = orFail(readAll(*orFail(openFile("-"))));
    }
    return sources;
}

/// Prints each stretch of differences on a process between the shared events around it.
class HunkPrinter {
public:
    HunkPrinter(const RunDiff& compared, const diff::Both<Reading>& readings, const diff::Both<Source>& sources)
        : compared_(compared), alignment_(compared.alignment()), sources_(sources) {
        for (const Side side : diff::sides) {
            const std::size_t events = compared.run(side).trace().eventIdLimit();
            statedLines_[side] = statementLinesOf(*readings[side].manuscript, events);
            isPrinted_[side].resize(events);
            otherLanes_[side].resize(compared.run(side).trace().laneCount());
        }
        for (const diff::LanePair& pair : alignment_.lanes) {
            if (pair.first && pair.second) {
                otherLanes_.first[*pair.first] = pair.second;
                otherLanes_.second[*pair.second] = pair.first;
            }
        }
    }

    void printAll() {
        for (const std::uint32_t row : compared_.differingRows()) {
            for (const Side side : diff::sides) {
                if (const EventId event = alignment_.rows[row][side];
                    alignment_.isAlone(side, event) && !isPrinted_[side][event.index()]) {
                    printHunk(side, event);
                }
            }
        }
    }

private:
    /// `start` is its first event in one of the runs.
    void printHunk(Side side, EventId start) {
        const CausalOrder& order = compared_.run(side).order();
        diff::Both<std::optional<std::size_t>> lanes;
        lanes[side] = order.lane(start);
        lanes[opposite(side)] = otherLanes_[side][order.lane(start)];
        diff::Row above;
        above[side] = order.previous(start);
        above[opposite(side)] = above[side] ? alignment_.twins[side][above[side]] : EventId();
        QStringList names;
        for (const Side each : diff::sides) {
            if (const std::optional<std::size_t> lane = lanes[each]) {
                names << compared_.run(each).laneName(*lane);
            }
        }
        names.removeDuplicates();
        printLines({"@@ " + names.join(" / ") + " @@"});
        printEvent(' ', Side::First, above.first);
        const EventId below = printStretch(Side::First, lanes.first, above.first);
        printStretch(Side::Second, lanes.second, above.second);
        printEvent(' ', Side::First, below);
    }

    /// Returns the shared event that ends it, if any does.
    EventId printStretch(Side side, std::optional<std::size_t> lane, EventId above) {
        const Analysis& run = compared_.run(side);
        const std::span<const EventId> events = lane ? run.trace().lane(*lane).events : std::span<const EventId>();
        for (const EventId event : events.subspan(above ? run.order().position(above) + 1 : 0)) {
            if (!alignment_.isAlone(side, event)) {
                return event;
            }
            printEvent(side == Side::First ? '-' : '+', side, event);
            isPrinted_[side][event.index()] = true;
        }
        return {};
    }

    void printEvent(QChar sign, Side side, EventId event) const {
        if (!event) {
            return;
        }
        const Analysis& run = compared_.run(side);
        const auto [file, logged] = run.trace().records().position(event);
        const qsizetype line = logged > 0 ? static_cast<qsizetype>(logged) : statedLines_[side][event];
        const QString place = printable(logged > 0 ? fromUtf8(file) : sources_[side].paths.front());
        QStringList parts{run.nameOf(event), line > 0 ? place + ':' + asText(line) : "",
                          compared_.wordsOf(side, event)};
        parts.removeAll(QString());
        printLines({sign + (' ' + parts.join("  "))});
    }

    const RunDiff& compared_;
    const diff::Alignment& alignment_;
    const diff::Both<Source>& sources_;
    diff::Both<Table<EventId, qsizetype>> statedLines_;
    diff::Both<std::vector<bool>> isPrinted_;
    diff::Both<std::vector<std::optional<std::size_t>>> otherLanes_;
};

/// Where labels alone are unlikely to be what was meant.
QString adviceOn(const RunDiff& compared, const QCommandLineParser& parser) {
    const Trace& trace = compared.run(Side::First).trace();
    if (spans::isOfSpans(trace) && !compared.differingRows().empty() && !parser.isSet("ignore")) {
        return Tr::tr("Durations and the names of instances count too, unless you add --ignore times,instances.");
    }
    const auto isBare = [&](EventId event) { return trace.label(event, {}).empty() && trace.missing(event) == 0; };
    return !parser.isSet("actions") && std::ranges::any_of(compared.run(Side::First).timeline().events(), isBare)
               ? Tr::tr("Some events have no label. Add --actions to compare what they send, receive and perform.")
               : QString();
}

void printDiffText(const RunDiff& compared, const diff::Both<Reading>& readings, const diff::Both<Source>& sources) {
    for (const Side side : diff::sides) {
        const QString file = printable(sources[side].paths.front());
        const int run = std::max(sources[side].run, 1);
        printLines({(side == Side::First ? "--- " : "+++ ") +
                    (readings[side].provenance.runs > 1 ? fill(Tr::tr("%1, execution %2"), file, run) : file)});
    }
    HunkPrinter(compared, readings, sources).printAll();
}

/// In the order in which `stamps` lists them.
QByteArray namesOnlyIn(const RunDiff& compared, Side side) {
    QJsonArray names;
    for (const EventId event : compared.run(side).timeline().events()) {
        if (compared.alignment().isAlone(side, event)) {
            names << compared.run(side).names().of(event);
        }
    }
    return jsonText(names);
}

void runDiff(const QCommandLineParser& parser) {
    const bool asJson = choiceOf(parser, "format", {"text", "json"}) == "json";
    const Leniency leniency = leniencyOf(parser);
    const diff::Both<Source> sources = comparedSources(parser);
    const diff::Both<Reading> readings{.first = openReporting(sources.first), .second = openReporting(sources.second)};
    const RunDiff compared = orFail(attempt(
        [&] {
            return RunDiff({.first = analyse(readings.first.execution), .second = analyse(readings.second.execution)},
                           leniency);
        },
        sources.first.paths.front()));
    if (asJson) {
        print("{\"only_first\":" + namesOnlyIn(compared, Side::First) +
              ",\"only_second\":" + namesOnlyIn(compared, Side::Second) + "}\n");
    } else {
        if (!compared.differingRows().empty()) {
            printDiffText(compared, readings, sources);
        }
        printLines({compared.summary(), adviceOn(compared, parser)});
    }
    if (!compared.differingRows().empty()) {
        endWith(ExitStatus::FoundFailure);
    }
}

void declareDiff(QCommandLineParser& parser) {
    parser.addPositionalArgument(
        "FILE", Tr::tr("A trace, a sequence diagram, a log or a folder of logs; - is standard input."), "FILE FILE");
    declareReading(parser);
    parser.addOption({"runs", Tr::tr("Which execution to read of each file, from 1."), "N,N"});
    declareLeniency(parser);
    parser.addOption({"format", Tr::tr("The form of the output."), "text|json"});
}

} // namespace

Command diffCommand() {
    return {.name = QLatin1String("diff"),
            .summary = [] { return Tr::tr("List the events that only one of two runs has."); },
            .declare = declareDiff,
            .run = runDiff};
}

} // namespace lightcone
