#include "cli/event_list.h"
#include "cli/queries.h"

namespace lightcone {
namespace {

void runFind(const QCommandLineParser& parser) {
    QStringList arguments = parser.positionalArguments();
    const QStringList files = takeFiles(arguments, "FILE QUERY");
    const EventList list(parser);
    const Analysis analysis(openFiles(parser, files).execution);
    std::vector<EventId> events = eventsMatching(analysis, arguments.front()).events();
    std::ranges::sort(events, {}, [&](EventId event) { return analysis.timeline().rank(event); });
    list.print(analysis, events, files.front());
}

void declareFind(QCommandLineParser& parser) {
    declareFile(parser);
    parser.addPositionalArgument("QUERY", Tr::tr("Words, \"a phrase\", /regex/, field=value, and, or, not"));
    declareEventList(parser);
}

} // namespace

Command findCommand() {
    return {.name = QLatin1String("find"),
            .summary = [] { return Tr::tr("List the events that match a query."); },
            .declare = declareFind,
            .run = runFind};
}

} // namespace lightcone
