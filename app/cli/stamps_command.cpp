#include "base/json.h"
#include "cli/command.h"
#include "cli/tables.h"
#include "language/language.h"
#include "notation/logged.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace lightcone {
namespace {

QString labelOf(const Analysis& analysis, EventId event) {
    return fromUtf8(analysis.trace().label(event, currentLanguage().code));
}

QStringList descriptionOf(const Analysis& analysis, EventId event) {
    return {analysis.names().of(event), analysis.names().of(analysis.trace().processOf(event)),
            labelOf(analysis, event), messageNames(analysis, analysis.order().sends(event)).join(' '),
            messageNames(analysis, analysis.order().receives(event)).join(' ')};
}

void addRecord(QJsonObject& object, const Trace& trace, EventId event) {
    if (trace.records().has(event)) {
        QJsonObject logged;
        for (const auto [host, count] : loggedClock(trace, event)) {
            logged.insert(fromUtf8(trace.process(host).name), static_cast<qint64>(count));
        }
        object.insert("logged", logged);
    }
    QJsonObject fields;
    for (const auto& [name, value] : trace.records().fields(event)) {
        fields.insert(fromUtf8(name), fromUtf8(value));
    }
    if (!fields.isEmpty()) {
        object.insert("fields", fields);
    }
}

/// An event at a time, so that memory does not hold the whole output.
void printStampsAsJson(const Analysis& analysis, const Clocks& clocks) {
    QJsonArray processes;
    for (const ProcessId process : analysis.trace().processes()) {
        processes << analysis.names().of(process);
    }
    print("{\"processes\":" + QJsonDocument(processes).toJson(QJsonDocument::Compact) + ",\"events\":[");
    const char* separator = "\n";
    for (const EventId event : analysis.timeline().events()) {
        QJsonObject object{
            {"name", analysis.names().of(event)},
            {"process", analysis.names().of(analysis.trace().processOf(event))},
            {"label", labelOf(analysis, event)},
            {"sends", QJsonArray::fromStringList(messageNames(analysis, analysis.order().sends(event)))},
            {"receives", QJsonArray::fromStringList(messageNames(analysis, analysis.order().receives(event)))}};
        for (const ClockKind* clock : clocks) {
            object.insert(fromUtf8(clock->key), clock->column(analysis).json(event));
        }
        if (analysis.trace().missing(event) > 0) {
            object.insert("missing", true);
        }
        addRecord(object, analysis.trace(), event);
        print(std::exchange(separator, ",\n") + QJsonDocument(object).toJson(QJsonDocument::Compact));
    }
    print("\n]}\n");
}

void printStampsAsCsv(const Analysis& analysis, const Clocks& clocks) {
    QStringList header{"name", "process", "label", "sends", "receives"};
    const qsizetype textFields = header.size();
    for (const ClockKind* clock : clocks) {
        header << fromUtf8(clock->key);
    }
    print("\xEF\xBB\xBF"); // Without the mark, Excel reads UTF-8 as the local code page.
    printCsvRecord(header, 0);
    for (const EventId event : analysis.timeline().events()) {
        QStringList fields = descriptionOf(analysis, event);
        for (const ClockKind* clock : clocks) {
            // As in JSON, so that it does not depend on the trace's notation.
            const QJsonValue value = clock->column(analysis).json(event);
            fields << jsonText(value);
        }
        printCsvRecord(fields, textFields);
    }
}

void printStampsAsTable(const Analysis& analysis, const Clocks& clocks) {
    QList<QStringList> rows{{Tr::tr("Event"), Tr::tr("Process"), Tr::tr("Label"), Tr::tr("Sends"), Tr::tr("Receives")}};
    for (const ClockKind* clock : clocks) {
        rows.front() << clock->title();
    }
    for (const EventId event : analysis.timeline().events()) {
        rows << descriptionOf(analysis, event);
        for (const ClockKind* clock : clocks) {
            rows.back() << clock->column(analysis).text(event);
        }
    }
    printTable(rows);
}

void runStamps(const QCommandLineParser& parser) {
    QStringList arguments = parser.positionalArguments();
    const QStringList files = takeFiles(arguments, "FILE...");
    const QString format = choiceOf(parser, "format", {"table", "csv", "json"});
    const Clocks clocks = clocksOf(parser);
    const Analysis analysis(openFiles(parser, files).execution);
    requireSuited(clocks, analysis.trace(), files.front());
    if (format == "json") {
        printStampsAsJson(analysis, clocks);
    } else if (format == "csv") {
        printStampsAsCsv(analysis, clocks);
    } else {
        printStampsAsTable(analysis, clocks);
    }
}

} // namespace

Command stampsCommand() {
    return {.name = QLatin1String("stamps"),
            .summary = [] { return Tr::tr("List every event with its stamps."); },
            .declare =
                [](QCommandLineParser& parser) {
                    declareFile(parser);
                    declareClocks(parser);
                    parser.addOption({"format", Tr::tr("The form of the output."), "table|csv|json"});
                },
            .run = runStamps};
}

} // namespace lightcone
