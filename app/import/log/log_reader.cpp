#include "base/fault.h"
#include "base/file_faults.h"
#include "base/files.h"
#include "import/import_faults.h"
#include "import/log/arrows.h"
#include "import/log/layouts.h"
#include "import/log/log_faults.h"
#include "import/reader.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace lightcone {
namespace {

using ReadRecords = void (*)(LineReader& lines, LogBuilder& builder);

struct Header {
    LogPattern pattern;
    qsizetype line = 0; ///< 0 if there is none.
    qsizetype lastLine = 0;
    std::string_view body;
};

/// ShiViz wants it on line 1, but people put titles above it.
Header headerOf(std::string_view sample) {
    constexpr qsizetype latestLine = 10;
    std::string_view rest = sample;
    for (qsizetype number = 1; number <= latestLine; ++number) {
        const std::string_view line = trimmed(takeLine(rest));
        if (!line.contains("(?<host>") || !line.contains("(?<clock>")) {
            continue;
        }
        std::string_view body = rest;
        const std::string_view second = trimmed(takeLine(body));
        const bool isDelimiter = second.contains("(?<trace>") || second.contains(".*") || second.starts_with('^');
        return {
            .pattern = {.record = fromUtf8(line), .delimiter = isDelimiter ? fromUtf8(second) : "", .isHeader = true},
            .line = number,
            .lastLine = number + (isDelimiter ? 1 : 0),
            .body = isDelimiter ? body : rest};
    }
    return {.body = sample};
}

/// It says no more than the scanner finds by itself, many times faster and with more forgiveness.
bool isUsual(const LogPattern& pattern) {
    static const QRegularExpression clockFirst(
        R"(^\(\?<host>\\S[*+]\) \(\?<clock>\\?\{\.\*\\?\}\)\\n\(\?<event>\.\*\)$)");
    return pattern.delimiter.isEmpty() && pattern.record.contains(clockFirst);
}

/// Null if the sample holds no record.
ReadRecords layoutOf(std::string_view sample) {
    constexpr int enough = 2000;
    int json = 0;
    int bare = 0;
    int inLine = 0;
    int text = 0;
    bool haveLeads = false;
    ClockText clock;
    while (!sample.empty() && json + bare + inLine < enough) {
        const std::string_view line = trimmed(takeLine(sample));
        const std::optional<Sighting> sighting = sightClock(line, clock);
        if (line.starts_with('{') && isJsonRecord(line)) {
            ++json;
        } else if (sighting && !sighting->host.empty()) {
            ++(sighting->isBare ? bare : inLine);
            haveLeads = haveLeads || !sighting->lead.empty();
        } else if (!line.empty()) {
            ++text;
        }
    }
    if (json > bare && json >= inLine) {
        return readJsonRecords;
    }
    if (bare + inLine == 0) {
        return nullptr;
    }
    // In a layout of two lines, the labels may quote clocks too; but there must be labels.
    return bare >= inLine && (2 * (text + inLine + json) >= bare || !haveLeads) ? readTwoLineRecords
                                                                                : readOneLineRecords;
}

void readFileOfLog(const Source& source, QIODevice& device, LineReader& lines, LogBuilder& builder) {
    const std::string sample = sampleOf(device);
    const Header header = headerOf(sample);
    for (qsizetype left = header.lastLine; left > 0; --left) {
        if (const std::string_view line = trimmed(lines.next().value_or(""));
            lines.line() < header.line && !line.empty()) {
            builder.skip(lines.line());
        }
    }
    if (!source.pattern.isEmpty()) {
        readPatternRecords({.record = source.pattern, .delimiter = header.pattern.delimiter}, header.body, lines,
                           builder);
        return;
    }
    if (header.line > 0 && !isUsual(header.pattern)) {
        if (matchesSome(header.pattern, header.body)) {
            readPatternRecords(header.pattern, header.body, lines, builder);
            return;
        }
        builder.warn(faults::HeaderUnused{}, header.line);
    }
    const ReadRecords read = layoutOf(header.body);
    (read != nullptr ? read : readTwoLineRecords)(lines, builder);
}

class LogReader {
public:
    LogReader(const Source& source, const Progress& progress)
        : source_(&source), progress_(&progress), files_(filesOf(source)), builder_(run()) {
        for (const QString& file : files_) {
            total_ += source.text ? 0 : QFileInfo(file).size();
        }
    }

    Reading read(QIODevice& first) && {
        constexpr qint64 largestLogInMiB = 8192;
        if (total_ > largestLogInMiB << 20) {
            throw FaultError({.cause = faults::FileTooLarge{.limitInMiB = largestLogInMiB}});
        }
        for (const QString& file : files_) {
            orThrow(attempt([&] { readOne(file, file == files_.front() ? first : *orThrow(openFile(file))); }, file));
        }
        const int runs = builder_.runs();
        if (runs == 0) {
            const Cause cause = source_->pattern.isEmpty() ? Cause(faults::NotALog{}) : faults::PatternMatchesNothing{};
            throw FaultError({.cause = read_ == 0 ? faults::EmptyFile{} : cause, .place = {.line = 1, .column = 1}});
        }
        if (run() > runs) {
            throw FaultError({.cause = faults::NoSuchRun{.run = run(), .runs = runs}});
        }
        if (runs > 1 && source_->run == 0) {
            builder_.warn(faults::OtherRuns{.runs = runs, .shown = 1}, 0);
        }
        LogDraft draft = std::move(builder_).finish();
        Execution execution = inferArrows(draft);
        return {.execution = std::move(execution),
                .provenance = {.source = *source_,
                               .runs = runs,
                               .warnings = std::move(draft.warnings).list(source_->paths.front()),
                               .isLog = true}};
    }

private:
    [[nodiscard]] int run() const { return std::max(source_->run, 1); }

    void readOne(const QString& file, QIODevice& device) {
        builder_.beginFile(file);
        LineReader lines(device, [this](qint64 bytes) { hear(bytes); });
        readFileOfLog(*source_, device, lines, builder_);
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
    qint64 total_ = 0;
    qint64 read_ = 0;
};

Claim claimLog(const Sample& sample) {
    const bool hasEnding = sample.ending == "log" || sample.ending == "jsonl";
    if (headerOf(sample.text).line > 0) {
        return Claim::ByOpening;
    }
    if (layoutOf(sample.text) != nullptr) {
        return hasEnding ? Claim::ByOpening : Claim::ByContent;
    }
    return hasEnding ? Claim::ByLooseEnding : Claim::None;
}

} // namespace

Reader logReader() {
    return {.readsRuns = true,
            .claim = claimLog,
            .read = [](const Source& source, QIODevice& first, const Progress& progress) {
                return LogReader(source, progress).read(first);
            }};
}

} // namespace lightcone
