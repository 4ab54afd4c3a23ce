#include "analysis/verdicts/cut_verdict.h"
#include "cli/command.h"
#include "language/faults.h"
#include "notation/reading/typed_vector.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace lightcone {
namespace {

void runCut(const QCommandLineParser& parser) {
    QStringList arguments = parser.positionalArguments();
    if (arguments.size() < 2) {
        failUsage(fill(Tr::tr("Wrong number of arguments. Write %1."), QString("FILE COUNT...")));
    }
    const bool asJson = choiceOf(parser, "format", {"text", "json"}) == "json";
    const QString file = arguments.takeFirst();
    std::vector<Count> counts;
    for (const QString& argument : arguments) {
        counts.push_back(numberOf("COUNT " + argument, argument, limits::count));
    }
    const Analysis analysis(openFiles(parser, {file}).execution);
    Fallible<Cut> cut = cutOf(analysis.trace(), counts);
    if (!cut) {
        cut.error().file = file;
        failWith(cut.error());
    }
    const CutVerdict verdict = judge(analysis, *cut);
    if (!asJson) {
        printLines({verdict.report.consistent() ? "consistent" : "inconsistent", verdict.reason, verdict.inTransit,
                    verdict.knowledge});
        return;
    }
    const QJsonObject object{
        {"consistent", verdict.report.consistent()},
        {"orphans", QJsonArray::fromStringList(messageNames(analysis, verdict.report.orphans))},
        {"in_transit", QJsonArray::fromStringList(messageNames(analysis, verdict.report.inTransit))}};
    print(QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n');
}

} // namespace

Command cutCommand() {
    return {.name = QLatin1String("cut"),
            .summary = [] { return Tr::tr("Say whether a cut is consistent, and which messages cross it."); },
            .declare =
                [](QCommandLineParser& parser) {
                    declareFile(parser);
                    parser.addPositionalArgument(
                        "COUNT", Tr::tr("For each process, how many of its events lie inside."), "COUNT...");
                    parser.addOption({"format", Tr::tr("The form of the output."), "text|json"});
                },
            .run = runCut};
}

} // namespace lightcone
