#pragma once

#include "export/figure/figure.h"
#include "export/job.h"
#include "export/transcript.h"

#include <variant>

namespace lightcone {

/// One format that can be exported. A new one is its own files and a row in `writers()`.
struct Writer {
    /// Writes the trace in words. Throws `FaultError`.
    using OfText = void (*)(const ExportJob& job, Transcript& out);
    /// Writes one figure or, if the format has pages, any number.
    using OfFigures = Fallible<QByteArray> (*)(std::span<const Figure> figures);
    /// Makes one file of the whole job, and draws what it needs itself. Throws `FaultError`.
    using OfJob = Exported<QByteArray> (*)(const ExportJob& job);

    /// Which of a job's choices have an effect on a format that draws.
    struct Heeds {
        bool fit = true;
        bool steps = true;
        bool highlight = true;
        bool transparency = true;
        bool theme = true;
    };

    QLatin1String ending;
    QLatin1String title;
    std::variant<OfText, OfFigures, OfJob> write;
    /// Writes all the steps as one picture. Null if the format has no overlays.
    OfFigures writeOverlays = nullptr;
    /// What its figures cannot hold. Null if they hold everything.
    std::vector<Fault> (*lossesIn)(std::span<const Figure> figures) = nullptr;
    /// What the Export dialog shows of it.
    Fallible<Exported<std::vector<Figure>>> (*preview)(const ExportJob& job) = figuresOf;
    /// What the dialog says of it. Null for a plain figure.
    Phrase summary = nullptr;
    Heeds heeds;
    bool hasPages = false;
    bool hasPixels = false;
    bool isOwnFormat = false; ///< It holds everything, so it may replace the trace file that was read.

    [[nodiscard]] bool draws() const { return !std::holds_alternative<OfText>(write); }
    /// Under `--steps`, there is a file for each.
    [[nodiscard]] bool splitsSteps() const { return std::holds_alternative<OfFigures>(write) && !hasPages; }
};

std::span<const Writer> writers();
/// The one that the file name's ending picks. With `mustDraw`, only among those that draw.
Fallible<const Writer*> writerFor(const QString& path, bool mustDraw = false);
/// ".png, .svg, ..."
QString writerEndings(bool mustDraw = false);

/// A log with a header, strict JSON and counters that rise by 1.
void writeShiViz(const ExportJob& job, Transcript& out);
/// A sequence diagram with the clocks' stamps as notes.
void writeMermaid(const ExportJob& job, Transcript& out);
/// The same, with slanted arrows where messages cross.
void writePlantUml(const ExportJob& job, Transcript& out);

} // namespace lightcone
