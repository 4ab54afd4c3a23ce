#include "analysis/checking/explainer.h"
#include "base/json.h"
#include "cli/queries.h"
#include "language/faults.h"
#include "notation/keywords.h"
#include "notation/settings.h"

#include <QJsonObject>

#include <algorithm>
#include <array>

namespace lightcone {
namespace {

/// A finding, or under --strict a doubt or a warning of the import.
struct CheckRow {
    QString file;
    qsizetype line = 0;
    const check::Finding* finding = nullptr;
    const Warning* warning = nullptr;
};

check::Options checkOptionsOf(const QCommandLineParser& parser) {
    if (parser.isSet("same") && !parser.isSet("before") && !parser.isSet("no-race")) {
        failUsage(Tr::tr("--same needs --before or --no-race."));
    }
    check::Options options;
    if (parser.isSet("ticks")) {
        std::array<bool, 3> ticks{};
        for (const QString& word : parser.values("ticks").join(',').split(',')) {
            const qsizetype kind = keywords::eventKinds.indexOf(word.trimmed().toLower());
            if (kind < 0) {
                failChoice("ticks", word, keywords::eventKinds);
            }
            ticks.at(kind) = true;
        }
        options.ticks = {.local = ticks[0], .send = ticks[1], .receive = ticks[2]};
    }
    if (parser.isSet("order")) {
        const QStringList orders{"fifo", "causal", "total"};
        options.order = static_cast<check::Order>(orders.indexOf(choiceOf(parser, "order", orders)));
    }
    return options;
}

std::vector<Ruling> rulingsOf(const QCommandLineParser& parser, const Analysis& analysis, const QString& file) {
    const auto chosenBy = [&](const QString& query) {
        return Chosen{.query = query, .events = eventsMatching(analysis, query)};
    };
    std::vector<Ruling> rulings;
    const auto add = [&](const QString& subjects, std::optional<Chosen> causes) {
        const EventRule rule{.subjects = chosenBy(subjects), .causes = std::move(causes), .same = parser.value("same")};
        if (rule.subjects.events.count() == 0) {
            printWarning({.cause = faults::IdleRule{.query = subjects}, .file = file});
        }
        rulings.push_back(orFail(attempt([&] { return rulingOn(analysis, rule); }, file)));
    };
    const QStringList orders = parser.values("before");
    for (qsizetype first = 0; first + 1 < orders.size(); first += 2) {
        add(orders[first + 1], chosenBy(orders[first]));
    }
    for (const QString& query : parser.values("no-race")) {
        add(query, std::nullopt);
    }
    return rulings;
}

/// By file and line. An event with no record of its own is placed in `file`, on the line that states it if any does.
std::vector<CheckRow> checkRowsOf(const Inspection& inspection, const Reading& reading, const QString& file,
                                  bool isStrict) {
    std::vector<CheckRow> rows;
    const auto stated = statementLinesOf(*reading.manuscript, reading.execution.trace().eventIdLimit());
    const auto add = [&](const check::Finding& finding) {
        const auto [name, line] = reading.execution.trace().records().position(finding.event);
        rows.push_back({.file = line > 0 ? fromUtf8(name) : file,
                        .line = line > 0 ? static_cast<qsizetype>(line) : stated[finding.event],
                        .finding = &finding});
    };
    std::ranges::for_each(inspection.findings(), add);
    if (isStrict) {
        std::ranges::for_each(inspection.report().doubts, add);
        for (const Warning& warning : reading.provenance.warnings) {
            if (warning.severity == Warning::Severity::Problem) {
                rows.push_back({.file = warning.fault.file, .line = warning.fault.place.line, .warning = &warning});
            }
        }
    }
    std::ranges::stable_sort(rows, {}, [](const CheckRow& row) { return std::tie(row.file, row.line); });
    return rows;
}

QString kindOf(const CheckRow& row) {
    return row.finding != nullptr ? keyOf(row.finding->kind) : "warning";
}

Explanation explanationOf(const CheckRow& row, Explainer& explainer) {
    return row.finding != nullptr ? explainer.explain(*row.finding)
                                  : Explanation{.sentence = sentenceOf(row.warning->fault)};
}

void printCheckText(std::span<const CheckRow> rows, Explainer& explainer, bool isStrict) {
    for (const CheckRow& row : rows) {
        const Explanation words = explanationOf(row, explainer);
        const QString place = printable(row.file) + (row.line > 0 ? ':' + asText(row.line) : QString());
        printLines({fill("%1: %2: %3", place, kindOf(row), words.sentence)});
        if (!words.due.isEmpty()) {
            printLines({"    " + words.brief.join(" · "), "    " + words.arithmetic});
        }
    }
    printLines({explainer.rules(), isStrict ? QString() : explainer.doubts(),
                rows.empty() ? explainer.verdict() : fill(Tr::tr("Findings: %1"), rows.size())});
}

void printCheckJson(std::span<const CheckRow> rows, Explainer& explainer, const Inspection& inspection) {
    const Analysis& analysis = inspection.analysis();
    print("{\"findings\":[");
    for (const CheckRow& row : rows) {
        const Explanation words = explanationOf(row, explainer);
        const EventId event = row.finding != nullptr ? row.finding->event : row.warning->event;
        QJsonObject object{{"kind", kindOf(row)},
                           {"file", row.file},
                           {"line", row.line},
                           {"event", analysis.trace().has(event) ? analysis.names().of(event) : QJsonValue()},
                           {"message", words.sentence}};
        if (!words.due.isEmpty()) {
            object.insert("logged", words.logged);
            object.insert("due", words.due);
            object.insert("arithmetic", words.arithmetic);
        }
        print((&row == rows.data() ? "" : ",") + jsonText(object));
    }
    const std::optional<check::Conventions>& conventions = inspection.report().conventions;
    const QJsonValue ticks =
        conventions ? QJsonArray::fromStringList(spellTicks(conventions->rules.ticks)) : QJsonValue();
    print("],\"ticks\":" + jsonText(ticks) + "}\n");
}

void runCheck(const QCommandLineParser& parser) {
    QStringList arguments = parser.positionalArguments();
    const QStringList files = takeFiles(arguments, "FILE...");
    const bool asJson = choiceOf(parser, "format", {"text", "json"}) == "json";
    const bool isStrict = parser.isSet("strict");
    const check::Options options = checkOptionsOf(parser);
    const Reading reading = openFiles(parser, files);
    const AnalysisPtr analysis = analyse(reading.execution);
    const Inspection inspection(analysis, options, rulingsOf(parser, *analysis, files.front()));
    const std::vector<CheckRow> rows = checkRowsOf(inspection, reading, files.front(), isStrict);
    Explainer explainer(inspection);
    if (asJson) {
        printCheckJson(rows, explainer, inspection);
    } else {
        printCheckText(rows, explainer, isStrict);
    }
    if (!rows.empty()) {
        endWith(ExitStatus::FoundFailure);
    }
}

void declareCheck(QCommandLineParser& parser) {
    declareFile(parser);
    parser.addOption({"ticks",
                      Tr::tr("The events that tick, with commas: local, send, receive. Default: those that fit best."),
                      "KINDS"});
    parser.addOption({"order", Tr::tr("The order in which messages must be delivered."), "fifo|causal|total"});
    parser.addOption(
        {"before", Tr::tr("Every match of the second query must have one of the first in its past."), "QUERY QUERY"});
    parser.addOption({"no-race", Tr::tr("No two matches may be concurrent."), "QUERY"});
    parser.addOption({"same", Tr::tr("Count two events as a pair only if this field is equal."), "FIELD"});
    parser.addOption({"strict", Tr::tr("Count warnings, and counters that leap, as findings.")});
    parser.addOption({"format", Tr::tr("The form of the output."), "text|json"});
}

} // namespace

Command checkCommand() {
    return {.name = QLatin1String("check"),
            .summary = [] { return Tr::tr("Say where a log’s clocks, or the order of delivery, went wrong."); },
            .declare = declareCheck,
            .run = runCheck,
            .twoValued = "--before"};
}

} // namespace lightcone
