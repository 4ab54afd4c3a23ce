#include "analysis/lattice/conditions.h"
#include "analysis/lattice/lattice_words.h"
#include "base/json.h"
#include "cli/command.h"

namespace lightcone {
namespace {

lattice::Condition conditionOrFail(const Analysis& analysis, const QString& typed) {
    // The condition stands where a file's name would, as a query does.
    const auto located = [&](Fault fault) {
        fault.file = '"' + typed + '"';
        return fault;
    };
    std::expected<TypedCondition, QueryFault> read = conditionOf(typed, variablesOf(analysis));
    if (!read) {
        failWith(located(read.error().fault));
    }
    for (const QueryFault& warning : read->warnings) {
        printWarning(located(warning.fault));
    }
    return std::move(read->condition);
}

QByteArray detectionJson(const Analysis& analysis, const lattice::Detection& found) {
    const auto answer = [](std::optional<bool> known) { return jsonText(known ? QJsonValue(*known) : QJsonValue()); };
    QJsonArray counts;
    for (const std::size_t count : found.witness.value_or(Cut()).counts) {
        counts << static_cast<qint64>(count);
    }
    QJsonArray events;
    for (const EventId event : found.avoiding.value_or(std::vector<EventId>())) {
        events << analysis.names().of(event);
    }
    return ",\"possibly\":" + answer(found.possibly) + ",\"definitely\":" + answer(found.definitely) +
           ",\"witness\":" + (found.witness ? jsonText(counts) : "null") +
           ",\"avoiding\":" + (found.avoiding ? jsonText(events) : "null");
}

/// By hand, since Qt's numbers stop at 64 bits.
void printLatticeJson(const Analysis& analysis, const lattice::Census& census,
                      const std::optional<lattice::Detection>& found) {
    const auto number = [](const std::optional<lattice::Natural>& count) {
        return QByteArray::fromStdString(count ? count->digits() : "null");
    };
    print("{\"cuts\":" + number(census.cuts) + ",\"linearisations\":" + number(census.linearisations) +
          (found ? detectionJson(analysis, *found) : QByteArray()) + "}\n");
}

void printLatticeText(const Analysis& analysis, const lattice::Census& census,
                      const std::optional<lattice::Detection>& found) {
    printLines(censusLines(census, true));
    if (!found) {
        return;
    }
    const DetectionWords words = describe(analysis, *found);
    printLines({words.possibly, words.definitely, words.reason});
    if (found->avoiding && found->possibly != false) {
        printLines({analysis.namesOf(*found->avoiding).join(' ')});
    }
}

void runLattice(const QCommandLineParser& parser) {
    QStringList arguments = parser.positionalArguments();
    const QStringList files = takeFiles(arguments, "FILE");
    const bool asJson = choiceOf(parser, "format", {"text", "json"}) == "json";
    const Analysis analysis(openFiles(parser, files).execution);
    std::optional<lattice::Detection> found;
    if (parser.isSet("condition")) {
        found = lattice::detect(analysis.execution(), conditionOrFail(analysis, parser.value("condition")));
    }
    const lattice::Census census = lattice::censusOf(analysis.execution());
    if (!census.linearisations) {
        const Fault fault{.cause = faults::PastLatticeLimit{.census = census}, .file = files.front()};
        if (!found) {
            printLines(asJson ? QStringList() : censusLines(census, true));
            failWith(fault);
        }
        printWarning(fault);
    }
    (asJson ? printLatticeJson : printLatticeText)(analysis, census, found);
    if (found && (!found->possibly || !found->definitely)) {
        endWith(ExitStatus::Unfinished);
    }
}

void declareLattice(QCommandLineParser& parser) {
    declareFile(parser);
    parser.addOption({"condition",
                      Tr::tr("Say whether this possibly and definitely held, as in “A.x = 1 and B.y > 2”."),
                      "CONDITION"});
    parser.addOption({"format", Tr::tr("The form of the output."), "text|json"});
}

} // namespace

Command latticeCommand() {
    return {
        .name = QLatin1String("lattice"),
        .summary =
            [] { return Tr::tr("Count the consistent cuts, and the orders in which the run could have happened."); },
        .declare = declareLattice,
        .run = runLattice};
}

} // namespace lightcone
