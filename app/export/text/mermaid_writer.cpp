#include "export/text/sequence_losses.h"
#include "export/text/sequence_text.h"
#include "export/writers.h"
#include "import/mermaid/mermaid_text.h"

namespace lightcone {
namespace {

void writeMermaidHeading(SequenceText& text) {
    text.writeLine("sequenceDiagram");
    text.writeLine("    %% " + sequence::legend.toString());
    if (!text.title().isEmpty()) {
        text.writeLine("    title " + toMermaidText(text.title()));
    }
    for (const auto& [id, name] : text.participants()) {
        text.writeLine("    participant " + id + " as " + toMermaidName(name));
    }
}

void writeMermaidRow(const SequenceRow& row, SequenceText& text) {
    if (row.message) {
        const SequenceText::Arrow arrow = text.arrowOf(row);
        text.writeLine("    %% " + arrow.mark.comment(toMermaidWord));
        text.writeLine("    " + arrow.from + (row.receiver ? "->>" : "-x") + arrow.to + ": " +
                       toMermaidText(arrow.words));
        return;
    }
    const SequenceText::Note note = text.noteOf(row.event);
    text.writeLine("    %% " + note.mark.comment(toMermaidWord));
    text.writeLine("    Note over " + note.id + ": " + toMermaidText(note.words) +
                   (note.derived.isEmpty() ? QString() : mermaidBeforeStamps.toString() + toMermaidText(note.derived)));
}

} // namespace

void writeMermaid(const ExportJob& job, Transcript& out) {
    SequenceText text(job, out);
    writeMermaidHeading(text);
    QStringList crossing;
    for (const SequenceRow& row : sequenceRowsOf(job.analysis->execution())) {
        writeMermaidRow(row, text);
        if (row.crosses && !crossing.endsWith(job.analysis->nameOf(row.message))) {
            crossing << job.analysis->nameOf(row.message);
        }
    }
    if (!crossing.isEmpty()) {
        out.warn(faults::Crossing{.messages = listOf(crossing)});
    }
    text.warnOfLosses("Mermaid");
    if (constexpr qsizetype usualLimit = 50'000; text.characters() > usualLimit) {
        out.warn(faults::TooLongForMermaid{.characters = text.characters(), .limit = usualLimit});
    }
}

} // namespace lightcone
