#include "export/text/plantuml_slants.h"
#include "export/text/sequence_losses.h"
#include "export/writers.h"
#include "import/plantuml/plantuml_text.h"

#include <algorithm>

namespace lightcone {
namespace {

/// To an older PlantUML a slant is a syntax error, so each has a level arrow to fall back on.
constexpr QStringView slantSettings = uR"(' Messages cross here. A PlantUML from before 2023 draws them level.
!$slants = 0
!if %intval(%substr(%version(), 2, 4)) >= 2023
!$slants = 1
!pragma teoz true
<style>
participant {
  Margin 0 45
}
</style>
skinparam sequenceMessageAlign direction
skinparam sequenceGroupBorderColor transparent
skinparam sequenceGroupBackgroundColor transparent
skinparam sequenceGroupBodyBackgroundColor transparent
skinparam sequenceGroupHeaderFontColor transparent
skinparam sequenceGroupHeaderFontSize 1
!endif)";

void writePlantUmlHeading(SequenceText& text, bool hasSlants) {
    text.writeLine("@startuml");
    text.writeLine("' " + sequence::legend.toString());
    if (hasSlants) {
        text.writeLine(slantSettings.toString());
    }
    if (!text.title().isEmpty()) {
        text.writeLine("title: " + toPlantUmlText(text.title()));
    }
    for (const auto& [id, name] : text.participants()) {
        text.writeLine("participant \"" + toPlantUmlName(name) + "\" as " + id);
    }
}

void writePlantUmlNote(const SequenceRow& row, const SlantedRow& slanted, SequenceText& text) {
    if (slanted.isLanding) {
        text.writeLine("!if $slants\n||" + asText(landingGap) + "||\n!endif");
    }
    const SequenceText::Note note = text.noteOf(row.event);
    text.writeLine("' " + note.mark.comment(toPlantUmlWord));
    text.writeLine(
        "rnote over " + note.id + " : " + toPlantUmlText(note.words) +
        (note.derived.isEmpty() ? QString() : plantUmlBeforeStamps.toString() + toPlantUmlText(note.derived)));
    if (slanted.groupsEnded > 0) {
        text.writeLine("!if $slants\n" + QString("end\n").repeated(slanted.groupsEnded) + "!endif");
    }
}

void writePlantUmlArrow(const SequenceRow& row, const SlantedRow& slanted, SequenceText& text) {
    const SequenceText::Arrow arrow = text.arrowOf(row);
    const auto drawnAs = [&](const QString& shape) {
        return arrow.from + ' ' + shape + ' ' + arrow.to + " : " + toPlantUmlText(arrow.words);
    };
    text.writeLine("' " + arrow.mark.comment(toPlantUmlWord));
    if (slanted.slant > 0) {
        text.writeLine("!if $slants\n" + drawnAs("->(" + asText(slanted.slant) + ')') + "\n& group\n!else\n" +
                       drawnAs("->") + "\n!endif");
    } else {
        text.writeLine(drawnAs(row.receiver ? "->" : "->x"));
    }
}

} // namespace

void writePlantUml(const ExportJob& job, Transcript& out) {
    SequenceText text(job, out);
    const std::vector<SequenceRow> rows = sequenceRowsOf(job.analysis->execution());
    const std::vector<SlantedRow> slants = slantsOf(rows, text);
    writePlantUmlHeading(text, std::ranges::any_of(slants, &SlantedRow::isLanding));
    QStringList level;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        if (rows[index].message) {
            writePlantUmlArrow(rows[index], slants[index], text);
        } else {
            writePlantUmlNote(rows[index], slants[index], text);
        }
        if (slants[index].isTooDeep) {
            level << job.analysis->nameOf(rows[index].message);
        }
    }
    text.writeLine("@enduml");
    level.removeDuplicates();
    if (!level.isEmpty()) {
        out.warn(faults::TooManyCrossings{.limit = mostSlantsAtOnce, .messages = listOf(level)});
    }
    text.warnOfLosses("PlantUML");
}

} // namespace lightcone
