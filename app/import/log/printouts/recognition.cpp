#include "import/log/printouts/recognition.h"

#include "import/log/header.h"
#include "import/log/layout_choice.h"
#include "import/log/printouts/printout_faults.h"
#include "import/log/printouts/printouts.h"

#include <QFileInfo>

namespace lightcone::printouts {
namespace {

bool isAsCorrected(const ReadingShown& shown, const Correction& correction) {
    return !shown.isTied && std::ranges::any_of(shown.records, [&](const RecordParts& parts) {
        return parts.record.text == correction.record.text && parts.host == correction.host.value_or(parts.host) &&
               parts.clock == correction.clock.value_or(parts.clock) &&
               (!correction.label || parts.label == std::vector{*correction.label});
    });
}

/// It finds no other host or clock than the usual layouts do, and no more records. Those then stay, since they drop
/// no repeat and take no record for a report.
bool findsNothingNew(const Choice& printout, std::span<const LayoutChoice> usuals) {
    std::size_t records = 0;
    std::size_t agreed = 0;
    for (const LayoutChoice& usual : usuals) {
        records += usual.records;
        for (const RecordParts& theirs : usual.shown.records) {
            const auto isAlike = [&theirs](const RecordParts& ours) {
                return ours.clock.in(ours.record.text) == theirs.clock.in(theirs.record.text) &&
                       ours.host.in(ours.record.text) == theirs.host.in(theirs.record.text);
            };
            agreed += std::ranges::any_of(printout.shown.records, isAlike) ? 1 : 0;
        }
    }
    return !printout.wording.notation.isList() && records >= printout.records &&
           2 * agreed > printout.shown.records.size() && printout.wording.host.exceptions.empty() &&
           printout.wording.clock.exceptions.empty();
}

/// Empty for a pipe, which can be read only once, and for a file whose fault its reading will tell.
std::string sampleOfFile(const Source& source, const QString& file) {
    if (!QFileInfo(file).isFile()) {
        return {};
    }
    const auto device = attempt([&] { return openFileOf(source, file); });
    return device ? sampleOf(**device) : std::string();
}

} // namespace

std::optional<Choice> recognisePrintout(const Source& source, const QStringList& files, QIODevice& first) {
    constexpr qsizetype mostFiles = 32;
    if (!source.pattern.isEmpty()) {
        return std::nullopt;
    }
    const std::optional<Correction>& correction = source.correction;
    QStringList sampled = files.first(std::min(files.size(), mostFiles));
    if (correction && files.contains(correction->record.file) && !sampled.contains(correction->record.file)) {
        sampled << correction->record.file;
    }
    std::deque<std::string> texts;
    std::vector<FileSample> samples;
    std::vector<LayoutChoice> usuals;
    std::size_t soundOtherwise = 0;
    for (const QString& file : sampled) {
        const std::string& text = texts.emplace_back(samples.empty() ? sampleOf(first) : sampleOfFile(source, file));
        if (headerOf(text).line > 0) {
            return std::nullopt;
        }
        const LayoutChoice& usual = usuals.emplace_back(chooseLayout(text));
        if (correction ? isAsCorrected(usual.shown, *correction) : usual.isConvincing) {
            return std::nullopt;
        }
        soundOtherwise += usual.sound;
        samples.push_back({.file = file, .text = text});
    }
    std::optional<Choice> printout = choosePrintout(samples, correction);
    if (correction && !printout) {
        throw FaultError({.cause = faults::CorrectionUnmet{},
                          .place = {.line = correction->record.line, .column = 1},
                          .file = correction->record.file});
    }
    // Where an entry is wrong throughout, no reading has a sound record, and the usual one stays.
    const bool isBetter = printout && 2 * printout->sound > 3 * soundOtherwise && !findsNothingNew(*printout, usuals);
    return correction || isBetter ? printout : std::nullopt;
}

} // namespace lightcone::printouts
