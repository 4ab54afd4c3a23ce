#include "base/fault.h"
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
#include "import/reader.h"
#include "notation/reading/trace_reader.h"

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
LogLayout layoutFor(const Source& source, const LogHeader& header, LogBuilder& builder, ReadingShown& shown) {
    if (!source.pattern.isEmpty()) {
        return patternLayout({.record = source.pattern, .delimiter = header.pattern.delimiter});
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

void readFileOfLog(const Source& source, QIODevice& device, LineReader& lines, LogBuilder& builder,
                   ReadingShown& shown) {
    const std::string sample = sampleOf(device);
    const LogHeader header = headerOf(sample);
    for (qsizetype left = header.lastLine; left > 0; --left) {
        const std::string_view line = trimmed(lines.next().value_or(""));
        if (lines.line() < header.line && !line.empty()) {
            builder.skip(lines.line());
        }
    }
    if (header.hasOneRun) {
        builder.expectOneRun();
    }
    layoutFor(source, header, builder, shown)(lines, builder);
}

class LogReader {
public:
    LogReader(const Source& source, const Progress& progress, int run)
        : source_(&source), progress_(&progress), files_(filesOf(source)), builder_(run, source.splitsRestarts) {
        for (const QString& file : files_) {
            total_ += source.text ? 0 : QFileInfo(file).size();
        }
    }

    Reading read(QIODevice& first) && {
        const int runs = gather(first);
        if (run() > runs) {
            throw FaultError({.cause = faults::NoSuchRun{.run = run(), .runs = runs}});
        }
        if (runs > 1 && source_->run == 0) {
            builder_.note(faults::OtherRuns{.runs = runs, .shown = 1});
        }
        LogDraft draft = std::move(builder_).finish();
        Execution execution = inferArrows(draft);
        return {.execution = std::move(execution),
                .provenance = {.source = *source_,
                               .runs = runs,
                               .warnings = std::move(draft.warnings).list(source_->paths.front()),
                               .isLog = true,
                               .shown = std::move(shown_),
                               .canSplit = draft.restart.has_value()}};
    }

    std::vector<Execution> readEvery(QIODevice& first) && {
        gather(first);
        const LogDraft all = std::move(builder_).finish();
        std::vector<Execution> executions;
        for (const std::vector<EventId>& records : all.runs) {
            hear(0);
            LogDraft draft = draftOfRun(all, records);
            executions.push_back(inferArrows(draft));
        }
        return executions;
    }

private:
    [[nodiscard]] int run() const { return std::max(source_->run, 1); }

    /// Returns how many executions the files hold.
    int gather(QIODevice& first) {
        constexpr qint64 largestLogInMiB = 8192;
        if (total_ > largestLogInMiB << 20) {
            throw FaultError({.cause = faults::FileTooLarge{.limitInMiB = largestLogInMiB}});
        }
        if (std::optional<printouts::Choice> printout = printouts::recognisePrintout(*source_, files_, first)) {
            printout_ = printouts::printoutLayout(std::move(printout->wording));
            shown_ = std::move(printout->shown);
            disputed_ = printout->disputed;
        }
        for (const QString& file : files_) {
            orThrow(attempt([&] { readOne(file, file == files_.front() ? first : *orThrow(openFile(file))); }, file));
        }
        const int runs = builder_.runs();
        if (runs == 0) {
            const Cause cause = source_->pattern.isEmpty() ? Cause(faults::NotALog{}) : faults::PatternMatchesNothing{};
            throw FaultError({.cause = read_ == 0 ? faults::EmptyFile{} : cause, .place = {.line = 1, .column = 1}});
        }
        return runs;
    }

    void readOne(const QString& file, QIODevice& device) {
        builder_.beginFile(file);
        LineReader lines(device, [this](qint64 bytes) { hear(bytes); });
        if (disputed_ && disputed_->file == file) {
            builder_.warn(faults::ReadingGuessed{}, disputed_->line);
        }
        if (printout_) {
            printout_(lines, builder_);
        } else {
            readFileOfLog(*source_, device, lines, builder_, shown_);
        }
        if (!builder_.fileHasRecords()) {
            builder_.warn(faults::FileWithoutRecords{}, 0);
        }
    }

    void hear(qint64 bytes) {
        read_ += bytes;
        if (*progress_ && !(*progress_)(total_ > 0 ? static_cast<double>(read_) / static_cast<double>(total_) : -1)) {
            throw FaultError({.cause = faults::Cancelled{}});
        }
    }

    const Source* source_;
    const Progress* progress_;
    QStringList files_;
    LogBuilder builder_;
    LogLayout printout_; ///< Of all the files, if they are one.
    std::optional<RecordText> disputed_;
    ReadingShown shown_;
    qint64 total_ = 0;
    qint64 read_ = 0;
};

bool isTrace(std::string_view text) {
    constexpr std::size_t longest = 1U << 16U;
    return text.size() <= longest && readTrace(fromUtf8(text));
}

Certainty claimLog(const Sample& sample) {
    const bool hasEnding = sample.ending == "log" || sample.ending == "jsonl" || sample.ending == "json";
    if (headerOf(sample.text).line > 0) {
        return Certainty::ByOpening;
    }
    if (chooseLayout(sample.text).layout) {
        return hasEnding ? Certainty::ByOpening : Certainty::ByContent;
    }
    if (sample.ending == "log") {
        return Certainty::ByLooseEnding;
    }
    // A trace's labels may count as a printout's clocks do, and JSON of no other known kind may be a printout.
    if (const auto printout = printouts::choosePrintout({{.text = sample.text}}); printout && !isTrace(sample.text)) {
        return std::holds_alternative<printouts::JsonFraming>(printout->wording.framing) ? Certainty::ByOneLine
                                                                                         : Certainty::ByLooseEnding;
    }
    return hasEnding ? Certainty::ByLooseEnding : Certainty::None;
}

} // namespace

Reader logReader() {
    return {.readsRuns = true,
            .takesPatterns = true,
            .claim = claimLog,
            .read =
                [](const Source& source, QIODevice& first, const Progress& progress) {
                    return LogReader(source, progress, std::max(source.run, 1)).read(first);
                },
            .readEvery =
                [](const Source& source, QIODevice& first, const Progress& progress) {
                    return LogReader(source, progress, LogBuilder::everyRun).readEvery(first);
                }};
}

} // namespace lightcone
