#include "export/text/sequence_text.h"

#include "base/file_faults.h"
#include "base/files.h"
#include "base/strings.h"
#include "export/text/sequence_losses.h"
#include "language/language.h"
#include "notation/writing/spelling.h"

namespace lightcone {
namespace {

bool hasTranslations(const Analysis& analysis) {
    const Trace& trace = analysis.trace();
    const auto isTranslated = [&](auto id) { return trace.label(id).translations.size() > 1; };
    return trace.preamble().title.translations.size() > 1 ||
           std::ranges::any_of(analysis.order().sorted(), isTranslated) ||
           std::ranges::any_of(trace.messages(), isTranslated);
}

QStringList beyondDiagrams(const Analysis& analysis) {
    const Trace& trace = analysis.trace();
    const ClockSettings usual;
    bool hasRules = trace.preamble().rules != Rules();
    bool hasTimes =
        std::ranges::any_of(analysis.order().sorted(), [&](EventId id) { return trace.at(id).has_value(); });
    for (const ProcessId process : trace.processes()) {
        const ClockSettings& own = trace.process(process).clocks;
        hasRules = hasRules || own.step != usual.step || own.start != usual.start ||
                   std::ranges::any_of(own.vector, [](Count entry) { return entry != 0; });
        hasTimes =
            hasTimes || own.skew != usual.skew || own.drift != usual.drift || own.uncertainty != usual.uncertainty;
    }
    QStringList parts;
    for (const auto& [isThere, words] : {
             std::pair(!trace.remarks().empty(), Tr::tr("narration")),
             std::pair(hasTranslations(analysis), Tr::tr("translations")),
             std::pair(hasRules, Tr::tr("course rules")),
             std::pair(hasTimes, Tr::tr("physical time")),
             std::pair(!trace.operations().empty() || !trace.preamble().dataType.empty(), Tr::tr("operations")),
             std::pair(trace.records().hasFields(), Tr::tr("the log’s fields")),
         }) {
        if (isThere) {
            parts << words;
        }
    }
    return parts;
}

QString participantId(std::size_t lane) {
    return 'p' + asText(lane + 1);
}

} // namespace

SequenceText::SequenceText(const ExportJob& job, Transcript& out) : analysis_(job.analysis.get()), out_(&out) {
    for (const ClockKind* clock : job.clocks) {
        columns_.emplace_back(clock->prefix, &clock->column(*analysis_));
    }
}

QString SequenceText::title() const {
    return fromUtf8(analysis_->trace().preamble().title.in(currentLanguage().code));
}

std::vector<std::pair<QString, QString>> SequenceText::participants() const {
    std::vector<std::pair<QString, QString>> all;
    all.reserve(analysis_->trace().laneCount());
    for (std::size_t lane = 0; lane < analysis_->trace().laneCount(); ++lane) {
        all.emplace_back(participantId(lane), fromUtf8(analysis_->trace().lane(lane).name));
    }
    return all;
}

/// Wider vectors are cut short as in the diagram, or the file would grow with events times processes.
QString SequenceText::stampsOf(EventId event) const {
    constexpr std::size_t widestInFull = 100;
    QStringList stamps;
    for (const auto& [prefix, column] : columns_) {
        StampText text;
        if (analysis_->order().laneCount() > widestInFull) {
            column->writeBrief(event, text);
        } else {
            column->write(event, text);
        }
        stamps << fromUtf8(prefix) + printable(fromUtf8(text.words));
    }
    return stamps.join("  ");
}

SequenceText::Note SequenceText::noteOf(EventId event) const {
    const Trace& trace = analysis_->trace();
    const QString name = analysis_->names().of(event);
    const QString label = fromUtf8(trace.label(event, currentLanguage().code));
    QStringList operations;
    std::ranges::transform(trace.operations(event), std::back_inserter(operations), spellOperation);
    QStringList derived{printable(operations.join(' ')), stampsOf(event)};
    derived.removeAll(QString());
    return {.mark = {.isEvent = true, .name = name},
            .id = participantId(analysis_->order().lane(event)),
            .words = label.isEmpty() ? name : name + ' ' + label,
            .derived = derived.join('\n')};
}

SequenceText::Arrow SequenceText::arrowOf(const SequenceRow& row) const {
    const Trace& trace = analysis_->trace();
    const ProcessId heading = trace.heading(row.message);
    const std::size_t from = analysis_->order().lane(row.event);
    std::size_t to = from;
    if (row.receiver || heading) {
        to = row.receiver ? analysis_->order().lane(row.receiver) : trace.laneOf(heading);
    }
    const QString name = analysis_->names().of(row.message);
    const QString label = fromUtf8(trace.label(row.message, currentLanguage().code));
    // An arrow to its own sender is a small loop, however far down it arrives.
    const bool hidesArrival = row.receiver && (row.crosses || to == from);
    const sequence::Mark mark{.name = name,
                              .isLabelled = label == name,
                              .isAimless = !row.receiver && !heading,
                              .arrival = hidesArrival ? analysis_->names().of(row.receiver) : QString()};
    return {
        .mark = mark, .from = participantId(from), .to = participantId(to), .words = label.isEmpty() ? name : label};
}

void SequenceText::writeLine(const QString& line) {
    const QByteArray bytes = line.toUtf8() + '\n';
    characters_ += line.size() + 1;
    bytes_ += bytes.size();
    if (bytes_ > largestFileInMiB << 20) { // It would not open again.
        throw FaultError({.cause = faults::FileTooLarge{.limitInMiB = largestFileInMiB}});
    }
    *out_ << bytes;
}

void SequenceText::warnOfLosses(const QString& dialect) {
    if (const QStringList parts = beyondDiagrams(*analysis_); !parts.isEmpty()) {
        out_->warn(faults::BeyondDialect{.dialect = dialect, .parts = listOf(parts)});
    }
}

} // namespace lightcone
