#include "analysis/clocks/vector_column.h"
#include "analysis/verdicts/scoreboard.h"
#include "analysis/verdicts/verdict.h"
#include "cli/command.h"

namespace lightcone {
namespace {

void runRelate(const QCommandLineParser& parser) {
    QStringList arguments = parser.positionalArguments();
    const QStringList files = takeFiles(arguments, "FILE EVENT EVENT");
    const Clocks clocks = clocksOf(parser);
    const Analysis analysis(openFiles(parser, files).execution);
    requireSuited(clocks, analysis.trace(), files.front());
    const EventId a = eventOf(analysis, arguments[0], files.front());
    const EventId b = eventOf(analysis, arguments[1], files.front());
    const Verdict verdict = judge(analysis, a, b);
    printLines({keywordOf(verdict.relation), verdict.reason});
    for (const QString& link : verdict.chain) {
        printLines({"  " + link});
    }
    if (a != b) {
        const auto& vectors = analysis.get<VectorColumn>();
        printLines(
            {fill("V(%1) = %2, V(%3) = %4", analysis.nameOf(a), vectors.text(a), analysis.nameOf(b), vectors.text(b)),
             verdict.vectors, verdict.lamport});
    }
    for (const ScoreRow& row : scoreboard(analysis, a, b, clocks)) {
        printLines({row.heading(), "  " + row.detail()});
    }
}

} // namespace

Command relateCommand() {
    return {
        .name = QLatin1String("relate"),
        .summary = [] { return Tr::tr("Say whether one event is before, after or concurrent with another, and why."); },
        .declare =
            [](QCommandLineParser& parser) {
                declareFile(parser);
                declareClocks(parser);
                parser.addPositionalArgument(
                    "EVENT",
                    Tr::tr("An event’s name, PROCESS#N for the N-th on a process, or HOST@N for a logged counter."),
                    "EVENT EVENT");
            },
        .run = runRelate};
}

} // namespace lightcone
