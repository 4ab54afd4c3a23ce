#include "cli/command.h"
#include "export/page/site.h"
#include "import/open.h"
#include "window/teaching/lessons.h"

#include <QDir>

namespace lightcone {
namespace {

void declareSite(QCommandLineParser& parser) {
    parser.addPositionalArgument("FILE", Tr::tr("Traces, a page for each. The default is the built-in lessons."),
                                 "[FILE...]");
    parser.addOption({{"o", "output"}, Tr::tr("The folder to write the site into."), "OUT"});
    parser.addOption({"theme", Tr::tr("The colours."), "light|dark"});
}

ExportJob siteJobOf(const Reading& reading, const Theme& theme) {
    const AnalysisPtr analysis = analyse(reading.execution);
    const auto inspection = std::make_shared<const Inspection>(analysis, check::Options());
    return {.analysis = analysis,
            .clocks = clocksToShow(*inspection, openingClocks(analysis->trace())),
            .importedFrom = filesOf(reading.provenance.source),
            .staging = {.inspection = inspection},
            .theme = &theme};
}

void runSite(const QCommandLineParser& parser) {
    const QString folder = outputOf(parser);
    const Theme& theme = choiceOf(parser, "theme", {"light", "dark"}) == "dark" ? Theme::dark() : Theme::light();
    std::vector<SitePage> pages;
    for (const QString& file : parser.positionalArguments()) {
        const QFileInfo found(QDir::cleanPath(file)); // A folder of logs may end in a slash.
        pages.push_back({.stem = found.completeBaseName(), .job = siteJobOf(openReporting({.paths = {file}}), theme)});
    }
    if (pages.empty()) {
        for (const Lesson& lesson : readLessons()) {
            pages.push_back({.stem = lesson.key,
                             .chapter = chapters()[lesson.chapter].title,
                             .job = siteJobOf(lesson.reading, theme)});
        }
    }
    orFail(writeSite(pages, folder));
}

} // namespace

Command siteCommand() {
    return {.name = QLatin1String("site"),
            .summary = [] { return Tr::tr("Write the lessons, or your own traces, as a static web site."); },
            .declare = declareSite,
            .run = runSite,
            .draws = true};
}

} // namespace lightcone
