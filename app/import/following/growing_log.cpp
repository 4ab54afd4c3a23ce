#include "import/following/growing_log.h"

#include "import/import_faults.h"
#include "import/open.h"
#include "import/reader.h"

#include <numeric>

namespace lightcone {

Fallible<Reading> GrowingLog::read(const Source& source, const QHash<QString, qint64>& lineEnds,
                                   const Progress& progress) {
    progress_ = &progress;
    Source wholeLines = source;
    wholeLines.snapshot.lengths = lineEnds;
    Fallible<std::optional<Reading>> resumed = attempt([&] {
        plan(source);
        return plan_ && lineEnds.size() == source.snapshot.files.size()
                   ? std::optional(resume(source, wholeLines, *plan_))
                   : std::nullopt;
    });
    progress_ = nullptr;
    if (std::optional<Reading> reading = std::move(resumed).value_or(std::nullopt)) {
        return std::move(*reading);
    }
    // A fault may have left a part half way through a line. The plain reading words it, too.
    parts_.clear();
    return openSource(source, progress);
}

void GrowingLog::forget(const QString& file) {
    parts_.erase(file);
    samples_.clear();
}

void GrowingLog::plan(const Source& source) {
    const QStringList& files = source.snapshot.files;
    std::vector<std::pair<QString, qint64>> samples;
    for (const QString& file : files) {
        samples.emplace_back(file, std::min(source.snapshot.lengths[file], sampleBytes));
    }
    if (samples == samples_) {
        return;
    }
    const bool wasUsual = plan_ && !plan_->printout;
    samples_.clear();
    plan_.reset();
    const std::unique_ptr<QIODevice> first = openFileOf(source, files.front());
    if (readerOf(source, files, sampleOf(*first)).resumes) {
        plan_ = LogPlan::of(source, files, *first);
    }
    if (!wasUsual || !plan_ || plan_->printout) {
        parts_.clear();
    }
    samples_ = std::move(samples);
}

Reading GrowingLog::resume(const Source& source, const Source& wholeLines, const LogPlan& plan) {
    const auto& [files, lengths, labelSides] = source.snapshot;
    checkLogSize(std::reduce(lengths.begin(), lengths.end()));
    // Files that share the names of their clocks' entries cannot be taken in apart.
    bool areBound = files.size() > 1 && plan.printout;
    std::unique_ptr<LogIntake> joined;
    for (qsizetype index = 0; index < files.size() && !areBound; ++index) {
        std::unique_ptr<LogIntake> ended = catchUp(files[index], source, wholeLines, plan, joined.get());
        areBound = files.size() > 1 && ended->builder().renamesHosts();
        if (joined) {
            joined->absorb(*ended);
        } else {
            joined = std::move(ended);
        }
    }
    if (areBound || !joined) {
        scanned_ += std::reduce(lengths.begin(), lengths.end());
        return readLog(source, files, plan, *openFileOf(source, files.front()), *progress_);
    }
    return std::move(*joined).conclude(source);
}

std::unique_ptr<LogIntake> GrowingLog::catchUp(const QString& file, const Source& source, const Source& wholeLines,
                                               const LogPlan& plan, LogIntake* earlier) {
    const qint64 length = source.snapshot.lengths[file];
    const qint64 lineEnd = wholeLines.snapshot.lengths[file];
    const auto hear = std::bind_front(&GrowingLog::hear, this);
    const auto readOn = [&](LogIntake& intake, const Source& upTo, qint64 from) {
        const std::unique_ptr<QIODevice> device = openFileOf(upTo, file);
        device->seek(from);
        LineReader lines(*device, hear, intake.lines());
        intake.read(lines);
    };
    Part& part = parts_[file];
    const LogBuilder* before = earlier != nullptr ? &earlier->builder() : nullptr;
    const bool goesOn = part.intake && part.sampled == std::min(length, sampleBytes) &&
                        (part.taken > 0 || lineEnd == 0) && part.intake->builder().comeAfter(before);
    if (!goesOn) {
        part = {.intake = std::make_unique<LogIntake>(source, plan), .sampled = std::min(length, sampleBytes)};
        part.intake->builder().comeAfter(before);
        const std::unique_ptr<QIODevice> device = openFileOf(wholeLines, file);
        LineReader lines(*device, hear);
        part.intake->beginFile(file, sampleOf(*openFileOf(source, file)), lines);
        part.intake->read(lines);
    } else if (part.taken < lineEnd) {
        readOn(*part.intake, wholeLines, part.taken);
    }
    part.taken = lineEnd;
    auto ended = std::make_unique<LogIntake>(*part.intake);
    if (lineEnd < length) {
        readOn(*ended, source, lineEnd);
    }
    ended->builder().presume(source.snapshot.labelSides);
    ended->endFile();
    return ended;
}

void GrowingLog::hear(qint64 bytes) {
    scanned_ += bytes;
    const bool goesOn = !*progress_ || (*progress_)(-1);
    if (!goesOn) {
        throw FaultError({.cause = faults::Cancelled{}});
    }
}

} // namespace lightcone
