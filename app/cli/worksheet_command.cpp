#include "base/paths.h"
#include "cli/command.h"
#include "export/export_faults.h"
#include "export/figure/variants.h"
#include "export/quiz/quiz_formats.h"
#include "import/open.h"
#include "language/faults.h"

#include <lightcone/protocol/enactment.h>

namespace lightcone {
namespace {

QStringList sheetProblems() {
    QStringList names;
    for (const ExerciseKind* kind : protocolExercises()) {
        names << fromUtf8(kind->problem);
    }
    return names;
}

/// Null for clocks.
const ExerciseKind* exerciseOf(const QCommandLineParser& parser) {
    if (!parser.isSet("problem")) {
        return nullptr;
    }
    const qsizetype index = sheetProblems().indexOf(parser.value("problem"));
    if (index < 0) {
        failUsage(fill(Tr::tr("--problem takes one of: %1."), sheetProblems().join(", ")));
    }
    if (parser.isSet("processes") || parser.isSet("events")) {
        failUsage(Tr::tr("--problem has a size of its own, so it cannot go with --processes or --events."));
    }
    return protocolExercises().at(index);
}

QString exerciseKeys() {
    QStringList keys;
    for (const ExerciseKind& kind : exerciseKinds()) {
        keys << fromUtf8(kind.key);
    }
    return keys.join(", ");
}

/// Such as `relation=6,arrows`.
std::vector<OrderedKind> listedKinds(const QString& list) {
    std::vector<OrderedKind> kinds;
    for (const QString& entry : list.split(',')) {
        const QString key = entry.section('=', 0, 0).trimmed();
        OrderedKind ordered{.kind = findExercise(key.toStdString())};
        if (ordered.kind == nullptr) {
            failUsage(fill(Tr::tr("“%1” is no kind of exercise. --kinds takes “all” alone, or some of: %2."),
                           printable(key), exerciseKeys()));
        }
        if (std::ranges::count(kinds, ordered.kind, &OrderedKind::kind) > 0) {
            failUsage(fill(Tr::tr("“%1” is given twice."), key));
        }
        if (entry.contains('=')) {
            ordered.count = numberOf("--kinds " + key, entry.section('=', 1).trimmed(), OrderedKind::countRange);
        }
        kinds.push_back(ordered);
    }
    return kinds;
}

void addKinds(WorksheetOrder& order, const QCommandLineParser& parser) {
    if (!parser.isSet("kinds")) {
        return;
    }
    if (parser.isSet("problem")) {
        failUsage(Tr::tr("--kinds cannot go with --problem. Its kinds delivery, snapshot and entry ask the same."));
    }
    const QString list = parser.values("kinds").join(',');
    order.kinds = list == "all" ? allKindsFor(order.figure) : listedKinds(list);
    if (!order.takesSize() && (parser.isSet("processes") || parser.isSet("events"))) {
        failUsage(Tr::tr("These kinds have sizes of their own, so they cannot go with --processes or --events."));
    }
}

void declareWorksheet(QCommandLineParser& parser) {
    const auto number = [&](const char* name, const QString& meaning, Range range, std::uint64_t usual) {
        parser.addOption(
            {name,
             paragraphOf({meaning, fill(Tr::tr("From %1 to %2; the default is %3."), range.min, range.max, usual)}),
             "N", asText(usual)});
    };
    const WorksheetOrder usual;
    parser.addPositionalArgument("FILE", Tr::tr("A trace whose rules and notation the sheets follow."), "[FILE]");
    parser.addOption(
        {{"o", "output"}, Tr::tr("The sheets as .pdf, or a quiz: .xml for Moodle, .zip for Canvas."), "OUT"});
    parser.addOption(
        {"key", Tr::tr("The PDF of the answer key. The default is OUT with -key before its ending."), "KEY"});
    parser.addOption(
        {"figure", Tr::tr("Ask about FILE itself, with its names and styles, instead of generated traces.")});
    parser.addOption({"problem",
                      fill(Tr::tr("Ask about a protocol’s run instead of clocks: %1."), sheetProblems().join(", ")),
                      "NAME"});
    parser.addOption({"kinds",
                      fill(Tr::tr("The exercises to set, each with its number of questions if you like, as in "
                                  "relation=6,arrows. Give “all”, or some of: %1."),
                           exerciseKeys()),
                      "LIST"});
    parser.addOption(
        {"count",
         fill(Tr::tr("How many different variants, from %1 to %2. The default is %3 on paper and %4 in a quiz."),
              WorksheetOrder::countRange.min, WorksheetOrder::countRange.max, usual.count, WorksheetOrder::classSize),
         "N"});
    number("seed", Tr::tr("The first sheet’s seed."), WorksheetOrder::seedRange, usual.seed);
    number("processes", Tr::tr("Processes in each trace."), PuzzleSize::processRange, usual.size.processes);
    number("events", Tr::tr("Events in each trace."), PuzzleSize::eventRange, usual.size.events);
}

/// Empty for a quiz.
QString keyPathOf(const QCommandLineParser& parser, const QString& sheets) {
    if (quizFormatOf(sheets) != nullptr) {
        if (parser.isSet("key")) {
            failUsage(Tr::tr("A quiz holds its own answers, so it cannot go with --key."));
        }
        return {};
    }
    const auto requirePdf = [](const QString& path, const QStringList& known) {
        if (!path.endsWith(".pdf", Qt::CaseInsensitive)) {
            failUsage(messageOf({.cause = faults::UnknownEnding{.known = known.join(", ")}, .file = path}));
        }
    };
    QString key = parser.isSet("key") ? parser.value("key") : keyPathFor(sheets);
    requirePdf(sheets, QStringList(".pdf") + quizEndings());
    requirePdf(key, {".pdf"});
    if (!checkOutputs({sheets, key}, {})) {
        failUsage(Tr::tr("The key needs a file of its own."));
    }
    return key;
}

void runWorksheet(const QCommandLineParser& parser) {
    const QString output = outputOf(parser);
    const QString key = keyPathOf(parser, output);
    const QuizFormat* quiz = quizFormatOf(output);
    const std::size_t usualCount = quiz != nullptr ? WorksheetOrder::classSize : WorksheetOrder().count;
    if (parser.isSet("figure") && (parser.isSet("processes") || parser.isSet("events"))) {
        failUsage(Tr::tr("--figure takes its size from FILE, so it cannot go with --processes or --events."));
    }
    const auto number = [&](const QString& name, Range range) {
        return numberOf("--" + name, parser.value(name), range);
    };
    WorksheetOrder order{.count = parser.isSet("count") ? number("count", WorksheetOrder::countRange) : usualCount,
                         .seed = number("seed", WorksheetOrder::seedRange),
                         .size = {.processes = number("processes", PuzzleSize::processRange),
                                  .events = number("events", PuzzleSize::eventRange)},
                         .exercise = exerciseOf(parser)};
    if (!parser.positionalArguments().isEmpty() || parser.isSet("figure")) {
        const Source source{.paths = argumentsOf(parser, "FILE")};
        const Execution opened = orFail(openSource(source)).execution;
        order.course = opened.trace();
        order.figure = parser.isSet("figure") ? std::optional(opened) : std::nullopt;
        order.inputs = filesOf(source);
        if (const auto& enactment = opened.trace().enactment(); enactment && !enactment->script.path.empty()) {
            order.inputs << fromUtf8(enactment->script.path);
        }
    }
    addKinds(order, parser);
    orFail(quiz != nullptr ? exportQuiz(order, *quiz, output) : exportWorksheets(order, output, key));
}

} // namespace

Command worksheetCommand() {
    return {
        .name = QLatin1String("worksheet"),
        .summary =
            [] { return Tr::tr("Print different worksheets and their key, or write a quiz for Moodle or Canvas."); },
        .declare = declareWorksheet,
        .run = runWorksheet,
        .draws = true};
}

} // namespace lightcone
