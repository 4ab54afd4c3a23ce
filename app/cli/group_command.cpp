#include "analysis/comparing/run_diff.h"
#include "base/json.h"
#include "cli/leniency_options.h"
#include "cli/tables.h"
#include "import/open.h"

#include <QJsonObject>

namespace lightcone {
namespace {

void printGroupTable(std::span<const RunGroup> groups) {
    const auto cellsOf = [](const RunGroup& group) {
        std::vector<std::string> cells;
        for (const QString& cell : group.cells()) {
            cells.push_back(cell.toStdString());
        }
        return cells;
    };
    const TextTable table(RunGroup::titles(), groups.size(),
                          [&](std::size_t row, std::size_t column) { return cellsOf(groups[row]).at(column); });
    table.printTitles();
    for (const RunGroup& group : groups) {
        table.printRow(cellsOf(group));
    }
}

void printGroupJson(std::span<const RunGroup> groups) {
    QJsonArray list;
    for (const RunGroup& group : groups) {
        QJsonArray runs;
        std::ranges::copy(group.runs, std::back_inserter(runs));
        list << QJsonObject{{"runs", runs},
                            {"usual", group.usual},
                            {"events", static_cast<qint64>(group.events)},
                            {"processes", static_cast<qint64>(group.processes)}};
    }
    print(jsonText(QJsonObject{{"groups", list}}) + '\n');
}

void runGroup(const QCommandLineParser& parser) {
    QStringList arguments = parser.positionalArguments();
    const QStringList files = takeFiles(arguments, "FILE...");
    const bool asJson = choiceOf(parser, "format", {"table", "json"}) == "json";
    leniencyOf(parser); // Wrong usage is told before any reading.
    if (parser.isSet("run")) {
        failUsage(Tr::tr("This command reads every execution, so it takes no --run."));
    }
    const Source source = sourceOf(parser, files);
    const std::vector<Execution> runs = orFail(openEveryRun(source));
    const Leniency leniency = leniencyOf(parser, Leniency::suitedTo(runs.front().trace()));
    const std::vector<RunGroup> groups = orFail(attempt([&] { return groupRuns(runs, leniency); }, files.front()));
    if (asJson) {
        printGroupJson(groups);
        return;
    }
    printGroupTable(groups);
    printLines({summaryOf(groups)});
    if (groups.size() > 1) {
        const RunGroup& odd = groups[oddestOf(groups)];
        QStringList options{fill("--runs %1,%2", odd.usual, odd.runs.front())};
        options << optionsFor(leniency);
        if (!source.pattern.isEmpty()) {
            options << "--pattern " + quotedPattern(source.pattern);
        }
        if (source.splitsRestarts) {
            options << "--split";
        }
        printLines({Tr::tr("To see how the rarest differs from a usual one:"),
                    "  lightcone diff FILE FILE " + printable(options.join(' '))});
    }
}

void declareGroup(QCommandLineParser& parser) {
    declareFile(parser);
    declareLeniency(parser);
    parser.addOption({"format", Tr::tr("The form of the output."), "table|json"});
}

} // namespace

Command groupCommand() {
    return {.name = QLatin1String("group"),
            .summary = [] { return Tr::tr("Group a file’s executions by shape, to find the odd one."); },
            .declare = declareGroup,
            .run = runGroup};
}

} // namespace lightcone
