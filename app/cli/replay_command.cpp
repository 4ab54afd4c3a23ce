#include "analysis/analysis_faults.h"
#include "analysis/verdicts/findings.h"
#include "base/json.h"
#include "cli/command.h"
#include "cli/tables.h"
#include "notation/writing/spelling.h"

#include <lightcone/replay/replay.h>

#include <QJsonArray>
#include <QJsonObject>

namespace lightcone {
namespace {

QStringList dataTypeKeys() {
    QStringList keys;
    std::ranges::transform(dataTypes(), std::back_inserter(keys), fromUtf8);
    return keys;
}

/// An event at a time, so that memory does not hold the whole output.
void printReplayAsJson(const Analysis& analysis) {
    print("{\"events\":[");
    const char* separator = "\n";
    const Replay result =
        replay(analysis.execution(), analysis.trace().preamble().dataType, [&](EventId event, const Replica& replica) {
            print(std::exchange(separator, ",\n") +
                  jsonText(QJsonObject{{"name", analysis.names().of(event)},
                                       {"value", jsonOf(replica.value(Replica::whole))}}));
        });
    std::vector<std::string> names;
    for (const EventId event : result.lost()) {
        names.push_back(analysis.names().utf8(event));
    }
    std::ranges::sort(names);
    print("\n],\"lost\":" + jsonText(jsonOf(names)) + ",\"converged\":" + jsonText(result.hasConverged()) + "}\n");
}

void printReplayAsTable(const Analysis& analysis) {
    constexpr qsizetype longest = 200;
    const auto describeEvent = [&](EventId event) {
        QStringList operations;
        std::ranges::transform(analysis.trace().operations(event), std::back_inserter(operations), spellOperation);
        return std::vector{analysis.names().utf8(event),
                           analysis.trace().process(analysis.trace().processOf(event)).name,
                           operations.join(' ').toStdString()};
    };
    const auto events = analysis.timeline().events();
    const TextTable table({Tr::tr("Event"), Tr::tr("Process"), Tr::tr("Operations"), Tr::tr("Value")}, events.size(),
                          [&](std::size_t row, std::size_t column) { return describeEvent(events[row]).at(column); });
    table.printTitles();
    const Replay result =
        replay(analysis.execution(), analysis.trace().preamble().dataType, [&](EventId event, const Replica& replica) {
            std::vector<std::string> cells = describeEvent(event);
            cells.push_back((fromUtf8(replica.badge()) + ' ' + spellValue(replica.value(longest), longest))
                                .trimmed()
                                .toStdString());
            table.printRow(cells);
        });
    print("\n");
    for (const Finding& finding : result.findings) {
        printLines({describe(analysis, finding)});
    }
    printLines({describeEnd(analysis, result)});
}

void runReplay(const QCommandLineParser& parser) {
    const QString file = argumentsOf(parser, "FILE").front();
    const bool asJson = choiceOf(parser, "format", {"table", "json"}) == "json";
    const std::string chosen = parser.isSet("data") ? choiceOf(parser, "data", dataTypeKeys()).toStdString() : "";
    const Analysis analysis(openFiles(parser, {file}, chosen).execution);
    const std::string& type = analysis.trace().preamble().dataType;
    if (type.empty()) {
        failWith({.cause = faults::NoData{}, .file = file});
    }
    if (!isReplayable(analysis.trace(), type)) {
        failWith({.cause = faults::ReplayTooLarge{.type = fromUtf8(type)}, .file = file});
    }
    asJson ? printReplayAsJson(analysis) : printReplayAsTable(analysis);
}

} // namespace

Command replayCommand() {
    return {.name = QLatin1String("replay"),
            .summary = [] { return Tr::tr("List the replicated value at every event, and the writes that are lost."); },
            .declare =
                [](QCommandLineParser& parser) {
                    declareFile(parser);
                    parser.addOption(
                        {"data",
                         fill(Tr::tr("The data type, in place of the file’s own: %1."), dataTypeKeys().join(", ")),
                         "TYPE"});
                    parser.addOption({"format", Tr::tr("The form of the output."), "table|json"});
                },
            .run = runReplay};
}

} // namespace lightcone
