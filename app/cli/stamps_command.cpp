#include "cli/event_list.h"

namespace lightcone {
namespace {

void runStamps(const QCommandLineParser& parser) {
    QStringList arguments = parser.positionalArguments();
    const QStringList files = takeFiles(arguments, "FILE...");
    const EventList list(parser);
    const Analysis analysis(openFiles(parser, files).execution);
    list.print(analysis, analysis.timeline().events(), files.front());
}

} // namespace

Command stampsCommand() {
    return {.name = QLatin1String("stamps"),
            .summary = [] { return Tr::tr("List every event with its stamps."); },
            .declare =
                [](QCommandLineParser& parser) {
                    declareFile(parser);
                    declareEventList(parser);
                },
            .run = runStamps};
}

} // namespace lightcone
