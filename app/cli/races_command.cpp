#include "analysis/asking/citing.h"
#include "analysis/asking/race_report.h"
#include "base/json.h"
#include "cli/queries.h"

#include <QJsonObject>

namespace lightcone {
namespace {

QJsonArray pairJson(const Analysis& analysis, EventPair pair) {
    return {analysis.names().of(pair.first), analysis.names().of(pair.second)};
}

QJsonObject groupJson(const RaceReport& report, const ask::RaceGroup& group) {
    QJsonObject object{{"labels", QJsonArray{report.wordsOf(group.first), report.wordsOf(group.second)}},
                       {"count", static_cast<qint64>(group.count)},
                       {"example", pairJson(report.analysis(), group.example)}};
    if (report.isKeyed()) {
        QJsonArray keys;
        for (const auto& [key, count] : group.shares) {
            keys << QJsonObject{{"value", fromUtf8(report.keys().value(key))}, {"count", static_cast<qint64>(count)}};
        }
        object.insert("keys", keys);
        object.insert("key_count", static_cast<qint64>(group.keyCount));
    }
    return object;
}

void printRacesJson(const RaceReport& report) {
    constexpr std::size_t mostPairs = 10'000;
    QJsonArray pairs;
    for (const EventPair& pair : report.races().firstPairs(mostPairs)) {
        pairs << pairJson(report.analysis(), pair);
    }
    print("{\"count\":" + QByteArray::number(report.races().count()) + ",\"pairs\":" + jsonText(pairs) +
          ",\"groups\":[");
    for (const char* comma = ""; const ask::RaceGroup& group : report.groups().all()) {
        print(comma + jsonText(groupJson(report, group)));
        comma = ",";
    }
    print("]}\n");
}

void printRaceGroup(const RaceReport& report, const ask::RaceGroup& group) {
    constexpr std::size_t mostKeys = 5;
    QStringList keys;
    for (const auto& [key, count] : std::span(group.shares).first(std::min(group.shares.size(), mostKeys))) {
        keys << fill("%1 (%2)", report.wordsOf(key), count);
    }
    printLines({report.wordsOf(group.first) + " ∥ " + report.wordsOf(group.second), "    " + report.sizeOf(group),
                group.keyCount > 1 ? "    " + keys.join(", ") + (group.keyCount > mostKeys ? ", …" : "") : QString(),
                "    " + citationOf(report.analysis(), group.example.first),
                "  ∥ " + citationOf(report.analysis(), group.example.second)});
    print("\n");
}

void runRaces(const QCommandLineParser& parser) {
    QStringList arguments = parser.positionalArguments();
    const QStringList files = takeFiles(arguments, "FILE QUERY");
    const bool asJson = choiceOf(parser, "format", {"text", "json"}) == "json";
    const AnalysisPtr analysis = analyse(openFiles(parser, files).execution);
    const EventSet matches = eventsMatching(*analysis, arguments.front());
    const QString same = parser.value("same");
    const RaceReport report(analysis, matches, same, keysOrFail(*analysis, matches, same, files.front()));
    if (asJson) {
        printRacesJson(report);
        return;
    }
    for (const ask::RaceGroup& group : report.groups().all()) {
        printRaceGroup(report, group);
    }
    printLines({report.scope(), report.verdict()});
}

void declareRaces(QCommandLineParser& parser) {
    declareFile(parser);
    parser.addPositionalArgument("QUERY", Tr::tr("The events among which to look for races."));
    parser.addOption({"same", Tr::tr("Count two events as a pair only if this field is equal."), "FIELD"});
    parser.addOption({"format", Tr::tr("The form of the output."), "text|json"});
}

} // namespace

Command racesCommand() {
    return {.name = QLatin1String("races"),
            .summary = [] { return Tr::tr("Count and group the concurrent pairs among a query’s matches."); },
            .declare = declareRaces,
            .run = runRaces};
}

} // namespace lightcone
