#include "import/log/log_intake.h"

#include "base/file_faults.h"
#include "base/files.h"
#include "base/strings.h"
#include "import/import_faults.h"
#include "import/log/arrows.h"
#include "import/log/every_run.h"
#include "import/log/header.h"
#include "import/log/layout_choice.h"
#include "import/log/log_faults.h"
#include "import/log/printouts/printouts.h"
#include "import/log/printouts/recognition.h"

#include <QFileInfo>

namespace lightcone {
namespace {

/// Some headers were only ever typed into ShiViz's page, which does not anchor them. Anchored, such a one matches
/// nothing, or runs on over its first record and the next ones in search of a line that ends as it does.
std::optional<LogPattern> fittingPattern(const LogHeader& header) {
    const LogPattern loose{.record = header.pattern.record, .delimiter = header.pattern.delimiter};
    const std::optional<qsizetype> looseClock = firstClockOf(loose, header.body);
    if (!looseClock) {
        return std::nullopt;
    }
    const qsizetype linesToClock = fromUtf8(header.body).left(*looseClock).count('\n') + 1;
    const std::optional<qsizetype> anchoredClock = firstClockOf(header.pattern, header.body, linesToClock);
    const bool runsOn = anchoredClock && *anchoredClock > *looseClock &&
                        fromUtf8(header.body).mid(*looseClock, *anchoredClock - *looseClock).contains('\n');
    return runsOn || !firstClockOf(header.pattern, header.body) ? loose : header.pattern;
}

/// What the user's pattern, the file's header or else the clock rules say.
LogLayout layoutFor(const QString& given, const LogHeader& header, LogBuilder& builder, ReadingShown& shown) {
    if (!given.isEmpty()) {
        return patternLayout({.record = given, .delimiter = header.pattern.delimiter});
    }
    if (header.isUsual() && firstClockOf(header.pattern, header.body)) {
        return twoLineLayout(NextLine::Label);
    }
    if (header.line > 0 && !header.isUsual()) {
        if (const std::optional<LogPattern> pattern = fittingPattern(header)) {
            return patternLayout(*pattern);
        }
        builder.warn(faults::HeaderUnused{}, header.line);
    }
    LayoutChoice choice = chooseLayout(header.body);
    if (choice.disputedLine > 0) {
        builder.warn(faults::ReadingGuessed{}, header.lastLine + choice.disputedLine);
    }
    if (shown.records.empty()) {
        shown = std::move(choice.shown);
        for (RecordParts& parts : shown.records) {
            parts.record.file = builder.file();
            parts.record.line += header.lastLine;
        }
    }
    return choice.layout ? choice.layout : twoLineLayout(NextLine::MayBeRecord);
}

void reportOrCancel(const Progress& progress, double fraction) {
    const bool goesOn = !progress || progress(fraction);
    if (!goesOn) {
        throw FaultError({.cause = faults::Cancelled{}});
    }
}

void takeInAll(LogIntake& intake, const Source& source, const QStringList& files, QIODevice& first,
               const Progress& progress) {
    qint64 total = first.size();
    for (const QString& file : files.sliced(1)) {
        total += QFileInfo(file).size();
    }
    checkLogSize(total);
    qint64 read = 0;
    const auto hear = [&](qint64 bytes) {
        read += bytes;
        reportOrCancel(progress, total > 0 ? static_cast<double>(read) / static_cast<double>(total) : -1);
    };
    const auto readFile = [&](const QString& file, QIODevice& device) {
        LineReader lines(device, hear);
        intake.beginFile(file, intake.needsSamples() ? sampleOf(device) : std::string(), lines);
        intake.read(lines);
        intake.endFile();
    };
    for (const QString& file : files) {
        orThrow(attempt([&] { readFile(file, file == files.front() ? first : *openFileOf(source, file)); }, file));
    }
}

} // namespace

LogPlan LogPlan::of(const Source& source, const QStringList& files, QIODevice& first) {
    std::optional<printouts::Choice> printout = printouts::recognisePrintout(source, files, first);
    if (!printout) {
        return {};
    }
    return {.printout = printouts::printoutLayout(std::move(printout->wording)),
            .disputed = printout->disputed,
            .shown = std::move(printout->shown)};
}

LogIntake::LogIntake(const Source& source, LogPlan plan, int run)
    : pattern_(source.pattern), plan_(std::move(plan)), builder_(run, source.splitsRestarts) {
    builder_.presume(source.snapshot.labelSides);
}

LogIntake::LogIntake(const LogIntake& other)
    : pattern_(other.pattern_), plan_(other.plan_), builder_(other.builder_.fork()),
      scanner_(other.scanner_ ? other.scanner_->copyFor(builder_) : nullptr), lines_(other.lines_),
      isCutShort_(other.isCutShort_), isEmpty_(other.isEmpty_) {}

void LogIntake::beginFile(const QString& file, std::string_view sample, LineReader& lines) {
    builder_.beginFile(file);
    if (plan_.disputed && plan_.disputed->file == file) {
        builder_.warn(faults::ReadingGuessed{}, plan_.disputed->line);
    }
    if (plan_.printout) {
        scanner_ = scanner_ ? std::move(scanner_) : plan_.printout(builder_);
        return;
    }
    const LogHeader header = headerOf(sample);
    for (qsizetype left = header.lastLine; left > 0; --left) {
        const std::string_view line = trimmed(lines.next().value_or(""));
        if (lines.line() < header.line && !line.empty()) {
            builder_.skip(lines.line());
        }
    }
    if (header.hasOneRun) {
        builder_.expectOneRun();
    }
    scanner_ = layoutFor(pattern_, header, builder_, plan_.shown)(builder_);
}

void LogIntake::read(LineReader& lines) {
    scanner_->read(lines);
    lines_ = lines.line();
    isCutShort_ = lines.isCutShort();
    isEmpty_ = isEmpty_ && lines_ == 0;
}

void LogIntake::endFile() {
    scanner_->finish();
    builder_.endFile(lines_, isCutShort_);
}

void LogIntake::absorb(const LogIntake& later) {
    builder_.absorb(later.builder_);
    isEmpty_ = isEmpty_ && later.isEmpty_;
    if (plan_.shown.records.empty()) {
        plan_.shown = later.plan_.shown;
    }
}

void LogIntake::checkHasRecords() const {
    if (builder_.runs() == 0) {
        const Cause cause = pattern_.isEmpty() ? Cause(faults::NotALog{}) : faults::PatternMatchesNothing{};
        throw FaultError({.cause = isEmpty_ ? faults::EmptyFile{} : cause, .place = {.line = 1, .column = 1}});
    }
}

std::vector<Execution> LogIntake::concludeEveryRun(const Progress& progress) && {
    scanner_.reset();
    checkHasRecords();
    const LogDraft all = std::move(builder_).finish();
    std::vector<Execution> executions;
    for (const std::vector<EventId>& records : all.runs) {
        reportOrCancel(progress, 1);
        LogDraft draft = draftOfRun(all, records);
        executions.push_back(inferArrows(draft));
    }
    return executions;
}

Reading LogIntake::conclude(const Source& source) && {
    scanner_.reset();
    checkHasRecords();
    const int runs = builder_.runs();
    if (source.run > runs) {
        throw FaultError({.cause = faults::NoSuchRun{.run = source.run, .runs = runs}});
    }
    if (runs > 1 && source.run == 0) {
        builder_.note(faults::OtherRuns{.runs = runs, .shown = 1});
    }
    LogDraft draft = std::move(builder_).finish();
    Execution execution = inferArrows(draft);
    return {.execution = std::move(execution),
            .provenance = {.source = source,
                           .runs = runs,
                           .warnings = std::move(draft.warnings).list(source.paths.front()),
                           .isLog = true,
                           .shown = std::move(plan_.shown),
                           .canSplit = draft.restart.has_value(),
                           .labelSides = draft.labelSides}};
}

void checkLogSize(qint64 bytes) {
    if (bytes > largestLogInMiB << 20) {
        throw FaultError({.cause = faults::FileTooLarge{.limitInMiB = largestLogInMiB}});
    }
}

Reading readLog(const Source& source, const QStringList& files, LogPlan plan, QIODevice& first,
                const Progress& progress) {
    LogIntake intake(source, std::move(plan));
    takeInAll(intake, source, files, first, progress);
    return std::move(intake).conclude(source);
}

std::vector<Execution> readEveryRunOfLog(const Source& source, const QStringList& files, LogPlan plan, QIODevice& first,
                                         const Progress& progress) {
    LogIntake intake(source, std::move(plan), LogBuilder::everyRun);
    takeInAll(intake, source, files, first, progress);
    return std::move(intake).concludeEveryRun(progress);
}

} // namespace lightcone
