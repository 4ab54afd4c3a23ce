#include "base/strings.h"
#include "cli/command.h"
#include "import/log/advice/pattern_maker.h"
#include "import/log/log_faults.h"
#include "import/open.h"
#include "import/spans/span_times.h"
#include "language/faults.h"
#include "system/descriptors.h"

#include <QElapsedTimer>

#include <cstdio>

namespace lightcone {
namespace {

void listTraces(const QList<RunSummary>& summaries) {
    QStringList lines{fill(Tr::tr("Traces: %1. This is the first; --run N chooses another."), summaries.size())};
    for (const RunSummary& summary : summaries) {
        const QString number = asText(lines.size()).rightJustified(asText(summaries.size()).size() + 2);
        lines << printable(number + "  " + summary.id + "  " +
                           fill(Tr::tr("%1 (%2; spans: %3; errors: %4)"), summary.root,
                                spans::lengthText(summary.duration), summary.spans, summary.errors));
    }
    printAside(lines.join('\n') + '\n');
}

/// With the option on a line of its own, ready for a shell.
QString patternAdvice(const QString& pattern) {
    return Tr::tr("A pattern to start from:") + "\n  --pattern " + quotedPattern(pattern);
}

} // namespace

QString quotedPattern(QString pattern) {
#ifdef _WIN32
    return '"' + pattern.replace('"', R"(\x22)") + '"';
#else
    return '\'' + pattern.replace('\'', R"(\x27)") + '\'';
#endif
}

void declareReading(QCommandLineParser& parser) {
    parser.addOption(
        {"pattern",
         Tr::tr(
             "A log’s layout: a regular expression with the groups host, clock or lamport, event, send and receive."),
         "REGEX"});
    parser.addOption({"run", Tr::tr("Which of a log’s executions to read, from 1."), "N"});
    parser.addOption({"split", Tr::tr("Begin another execution wherever a log’s counters start again.")});
}

void declareFile(QCommandLineParser& parser) {
    parser.addPositionalArgument(
        "FILE", Tr::tr("A trace, a sequence diagram, a log or a folder of logs; - is standard input."));
    declareReading(parser);
}

QStringList takeFiles(QStringList& arguments, const QString& names) {
    const qsizetype count = arguments.size() - names.count(' ');
    if (count < 1) {
        failUsage(fill(Tr::tr("Wrong number of arguments. Write %1."), names));
    }
    QStringList files = arguments.first(count);
    arguments.remove(0, count);
    if (documentsIn({.paths = files}).size() > 1 || (count > 1 && files.contains("-"))) {
        failUsage(paragraphOf({fill(Tr::tr("Wrong number of arguments. Write %1."), names),
                               Tr::tr("Only log files can be read together.")}));
    }
    return files;
}

Source sourceOf(const QCommandLineParser& parser, const QStringList& files) {
    return {.paths = files,
            .pattern = parser.value("pattern"),
            .run = parser.isSet("run") ? static_cast<int>(numberOf("--run", parser.value("run"), limits::step)) : 0,
            .splitsRestarts = parser.isSet("split")};
}

void printWarning(const Fault& warning) {
    printAside(warningOf(warning) + '\n');
}

Reading openFiles(const QCommandLineParser& parser, const QStringList& files, const std::string& dataType) {
    Source source = sourceOf(parser, files);
    source.dataType = dataType;
    return openReporting(source);
}

Reading openReporting(const Source& source) {
    QElapsedTimer timer;
    timer.start();
    qint64 nextShown = 1000;
    bool hasShown = false;
    const Progress progress = [&](double fraction) {
        if (timer.elapsed() >= nextShown && os::isTerminal(fileno(stderr))) {
            const QString amount =
                fraction < 0 ? asText(timer.elapsed() / 1000) + " s" : asText(qRound(fraction * 100)) + '%';
            printAside('\r' + Tr::tr("Reading...") + ' ' + amount);
            nextShown += 200;
            hasShown = true;
        }
        return true;
    };
    Fallible<Reading> opened = openSource(source, progress);
    printAside(hasShown ? "\r\x1B[K" : "");
    if (!opened && opened.error().cause.is<faults::BadPattern, faults::PatternLacksGroup>() &&
        !source.pattern.isEmpty()) {
        failUsage("--pattern: " + sentenceOf(opened.error()));
    }
    if (const auto* unread = opened ? nullptr : opened.error().cause.as<faults::NotALog>();
        unread != nullptr && !unread->pattern.isEmpty()) {
        throw CommandError(ExitStatus::BadInput, messageOf(opened.error()) + '\n' + patternAdvice(unread->pattern));
    }
    Reading reading = orFail(std::move(opened));
    for (const Warning& warning : reading.provenance.warnings) {
        printWarning(warning.fault);
    }
    if (reading.provenance.summaries.size() > 1 && source.run == 0) {
        listTraces(reading.provenance.summaries);
    }
    if (const ReadingShown& shown = reading.provenance.shown; shown.isTied) {
        const QString pattern = patternFor(shown, startOf(source).toStdString());
        printAside(patternAdvice(pattern) + '\n');
    }
    return reading;
}

} // namespace lightcone
