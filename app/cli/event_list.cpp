#include "cli/event_list.h"

#include "base/json.h"
#include "cli/tables.h"
#include "language/language.h"
#include "notation/logged.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <map>

namespace lightcone {
namespace {

QString labelOf(const Analysis& analysis, EventId event) {
    return fromUtf8(analysis.trace().label(event, currentLanguage().code));
}

/// The columns before the stamps.
constexpr std::array<QString (*)(const Analysis&, EventId), 5> descriptions{
    [](const Analysis& analysis, EventId event) { return analysis.names().of(event); },
    [](const Analysis& analysis, EventId event) { return analysis.names().of(analysis.trace().processOf(event)); },
    labelOf,
    [](const Analysis& analysis, EventId event) {
        return messageNames(analysis, analysis.order().sends(event)).join(' ');
    },
    [](const Analysis& analysis, EventId event) {
        return messageNames(analysis, analysis.order().receives(event)).join(' ');
    },
};

/// An empty object for a record without a stamp.
QJsonValue loggedAsJson(const Trace& trace, EventId event) {
    QJsonObject logged;
    for (const auto [host, count] : loggedClock(trace, event)) {
        if (trace.records().stamps() == Records::Stamps::Lamport) {
            return static_cast<qint64>(count);
        }
        logged.insert(fromUtf8(trace.process(host).name), static_cast<qint64>(count));
    }
    return logged;
}

void addRecord(QJsonObject& object, const Trace& trace, EventId event) {
    if (trace.records().has(event)) {
        object.insert("logged", loggedAsJson(trace, event));
    }
    if (const auto [file, line] = trace.records().position(event); line > 0) {
        object.insert("file", fromUtf8(file));
        object.insert("line", static_cast<qint64>(line));
    }
    QJsonObject fields;
    for (const auto& [name, value] : trace.records().fields(event)) {
        fields.insert(fromUtf8(name), fromUtf8(value));
    }
    if (!fields.isEmpty()) {
        object.insert("fields", fields);
    }
}

/// The object with each clock's stamp among its members, all in the order of their keys.
QByteArray withStamps(const QJsonObject& object, const Analysis& analysis, const Clocks& clocks, EventId event) {
    std::map<std::string, std::string> members;
    for (auto member = object.begin(); member != object.end(); ++member) {
        members.emplace(member.key().toStdString(), jsonText(member.value()).toStdString());
    }
    for (const ClockKind* clock : clocks) {
        members.emplace(clock->key, clock->column(analysis).jsonBytes(event));
    }
    QByteArray text = "{";
    for (const auto& [key, value] : members) {
        text.append('"').append(QByteArrayView(key)).append("\":").append(QByteArrayView(value)).append(',');
    }
    text.back() = '}';
    return text;
}

void printStampsAsJson(const Analysis& analysis, std::span<const EventId> events, const Clocks& clocks) {
    QJsonArray processes;
    for (const ProcessId process : analysis.trace().processes()) {
        processes << analysis.names().of(process);
    }
    print("{\"processes\":" + QJsonDocument(processes).toJson(QJsonDocument::Compact) + ",\"events\":[");
    const char* separator = "\n";
    for (const EventId event : events) {
        QJsonObject object{
            {"name", analysis.names().of(event)},
            {"process", analysis.names().of(analysis.trace().processOf(event))},
            {"label", labelOf(analysis, event)},
            {"sends", QJsonArray::fromStringList(messageNames(analysis, analysis.order().sends(event)))},
            {"receives", QJsonArray::fromStringList(messageNames(analysis, analysis.order().receives(event)))}};
        if (analysis.trace().missing(event) > 0) {
            object.insert("missing", true);
        }
        addRecord(object, analysis.trace(), event);
        print(std::exchange(separator, ",\n"));
        print(withStamps(object, analysis, clocks, event));
    }
    print("\n]}\n");
}

void printStampsAsCsv(const Analysis& analysis, std::span<const EventId> events, const Clocks& clocks) {
    std::vector<std::string> fields{"name", "process", "label", "sends", "receives"};
    for (const ClockKind* clock : clocks) {
        fields.emplace_back(clock->key);
    }
    print("\xEF\xBB\xBF"); // Without the mark, Excel reads UTF-8 as the local code page.
    printCsvRecord(fields);
    for (const EventId event : events) {
        fields.clear();
        for (const auto description : descriptions) {
            fields.push_back(csvText(description(analysis, event)));
        }
        for (const ClockKind* clock : clocks) {
            // As in JSON, so that it does not depend on the trace's notation. But a string takes CSV's quotes alone.
            const ClockColumn& column = clock->column(analysis);
            std::string json = column.jsonBytes(event);
            fields.push_back(json.starts_with('"') ? csvText(column.json(event).toString()) : std::move(json));
        }
        printCsvRecord(fields);
    }
}

void printStampsAsTable(const Analysis& analysis, std::span<const EventId> events, const Clocks& clocks) {
    QStringList titles{Tr::tr("Event"), Tr::tr("Process"), Tr::tr("Label"), Tr::tr("Sends"), Tr::tr("Receives")};
    for (const ClockKind* clock : clocks) {
        titles << clock->title();
    }
    const auto cellAt = [&](std::size_t row, std::size_t column) {
        if (column < descriptions.size()) {
            return descriptions.at(column)(analysis, events[row]).toStdString();
        }
        StampText stamp;
        clocks[column - descriptions.size()]->column(analysis).write(events[row], stamp);
        return std::move(stamp.words);
    };
    const TextTable table(titles, events.size(), cellAt);
    table.printTitles();
    std::vector<std::string> cells(titles.size());
    for (std::size_t row = 0; row < events.size(); ++row) {
        for (std::size_t column = 0; column < cells.size(); ++column) {
            cells[column] = cellAt(row, column);
        }
        table.printRow(cells);
    }
}

} // namespace

void declareEventList(QCommandLineParser& parser) {
    declareClocks(parser);
    parser.addOption({"format", Tr::tr("The form of the output."), "table|csv|json"});
}

EventList::EventList(const QCommandLineParser& parser)
    : format_(choiceOf(parser, "format", {"table", "csv", "json"})), clocks_(clocksOf(parser)) {}

void EventList::print(const Analysis& analysis, std::span<const EventId> events, const QString& file) const {
    requireSuited(clocks_, analysis.trace(), file);
    // Every form prints an event at a time, so the stamps come first: a lack of memory then leaves no partial output.
    for (const ClockKind* clock : clocks_) {
        clock->column(analysis);
    }
    if (format_ == "json") {
        printStampsAsJson(analysis, events, clocks_);
    } else if (format_ == "csv") {
        printStampsAsCsv(analysis, events, clocks_);
    } else {
        printStampsAsTable(analysis, events, clocks_);
    }
}

} // namespace lightcone
