#include "base/file_faults.h"
#include "base/files.h"
#include "base/tr.h"
#include "export/text/mermaid_losses.h"
#include "export/text/mermaid_rows.h"
#include "export/writers.h"
#include "import/mermaid/mermaid_marks.h"
#include "import/mermaid/mermaid_text.h"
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

/// What the trace has and a diagram has no place for.
QStringList beyondMermaid(const Analysis& analysis) {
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

class MermaidWriter {
public:
    MermaidWriter(const ExportJob& job, Transcript& out) : analysis_(job.analysis.get()), out_(&out) {
        for (const ClockKind* clock : job.clocks) {
            columns_.emplace_back(clock->prefix, &clock->column(*analysis_));
        }
    }

    void write() && {
        writeHeading();
        QStringList crossing;
        for (const MermaidRow& row : mermaidRowsOf(analysis_->execution())) {
            if (row.message) {
                writeArrow(row);
            } else {
                writeNote(row.event);
            }
            if (row.crosses && !crossing.endsWith(analysis_->nameOf(row.message))) {
                crossing << analysis_->nameOf(row.message);
            }
        }
        if (!crossing.isEmpty()) {
            out_->warn(faults::Crossing{.messages = listOf(crossing)});
        }
        if (const QStringList parts = beyondMermaid(*analysis_); !parts.isEmpty()) {
            out_->warn(faults::BeyondMermaid{.parts = listOf(parts)});
        }
        if (constexpr qsizetype usualLimit = 50'000; characters_ > usualLimit) {
            out_->warn(faults::TooLongForMermaid{.characters = characters_, .limit = usualLimit});
        }
    }

private:
    static QString idOf(std::size_t lane) { return 'p' + asText(lane + 1); }

    void writeLine(const QString& line) {
        const QByteArray bytes = line.toUtf8() + '\n';
        characters_ += line.size() + 1;
        bytes_ += bytes.size();
        if (bytes_ > largestFileInMiB << 20) { // It would not open again.
            throw FaultError({.cause = faults::FileTooLarge{.limitInMiB = largestFileInMiB}});
        }
        *out_ << bytes;
    }

    void writeHeading() {
        const Trace& trace = analysis_->trace();
        writeLine("sequenceDiagram");
        writeLine("    %% " + mermaid::legend.toString());
        if (const std::string_view title = trace.preamble().title.in(currentLanguage().code); !title.empty()) {
            writeLine("    title " + toMermaidText(fromUtf8(title)));
        }
        for (std::size_t lane = 0; lane < trace.laneCount(); ++lane) {
            writeLine("    participant " + idOf(lane) + " as " + toMermaidName(fromUtf8(trace.lane(lane).name)));
        }
    }

    /// Wider vectors are cut short as in the diagram, or the file would grow with events times processes.
    [[nodiscard]] QString stampsOf(EventId event) const {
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

    void writeNote(EventId event) {
        const Trace& trace = analysis_->trace();
        const QString name = analysis_->names().of(event);
        const QString label = fromUtf8(trace.label(event, currentLanguage().code));
        QStringList operations;
        std::ranges::transform(trace.operations(event), std::back_inserter(operations), spellOperation);
        QStringList derived{printable(operations.join(' ')), stampsOf(event)};
        derived.removeAll(QString());
        writeLine("    %% " + mermaid::Mark{.isEvent = true, .name = name}.comment());
        writeLine(
            "    Note over " + idOf(analysis_->order().lane(event)) + ": " +
            toMermaidText(label.isEmpty() ? name : name + ' ' + label) +
            (derived.isEmpty() ? QString() : mermaid::beforeStamps.toString() + toMermaidText(derived.join('\n'))));
    }

    void writeArrow(const MermaidRow& row) {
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
        const mermaid::Mark mark{.name = name,
                                 .isLabelled = label == name,
                                 .isAimless = !row.receiver && !heading,
                                 .arrival = hidesArrival ? analysis_->names().of(row.receiver) : QString()};
        writeLine("    %% " + mark.comment());
        writeLine("    " + idOf(from) + (row.receiver ? "->>" : "-x") + idOf(to) + ": " +
                  toMermaidText(label.isEmpty() ? name : label));
    }

    const Analysis* analysis_;
    Transcript* out_;
    std::vector<std::pair<std::string_view, const ClockColumn*>> columns_; ///< Behind their prefixes.
    qsizetype characters_ = 0;
    qint64 bytes_ = 0;
};

} // namespace

void writeMermaid(const ExportJob& job, Transcript& out) {
    MermaidWriter(job, out).write();
}

} // namespace lightcone
