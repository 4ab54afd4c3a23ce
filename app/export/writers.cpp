#include "export/writers.h"

#include "export/export_faults.h"
#include "export/page/page.h"
#include "export/slides/animation.h"
#include "export/slides/deck.h"
#include "export/slides/pptx.h"
#include "notation/writing/trace_writer.h"

#include <QFileInfo>

namespace lightcone {
namespace {

template <auto Encode>
Fallible<QByteArray> ofOneFigure(std::span<const Figure> figures) {
    return Encode(figures.front());
}

void writeOwnFormat(const ExportJob& job, Transcript& out) {
    out << encodeTrace(writeTrace(job.analysis->execution(), *job.manuscript));
}

} // namespace

std::span<const Writer> writers() {
    using Name = QLatin1String;
    static const std::array all{
        Writer{.ending = Name("png"), .title = Name("PNG"), .write = ofOneFigure<toPng>, .hasPixels = true},
        Writer{.ending = Name("svg"), .title = Name("SVG"), .write = ofOneFigure<toSvg>},
        Writer{.ending = Name("pdf"), .title = Name("PDF"), .write = toPdf, .hasPages = true},
        Writer{.ending = Name("tex"),
               .title = Name("TikZ (.tex)"),
               .write = ofOneFigure<toTex>,
               .writeOverlays = toBeamer,
               .lossesIn = lossesInTex},
        Writer{
            .ending = Name("html"),
            .title = Name("HTML"),
            .write = writePage,
            .preview = previewOfPage,
            .summary =
                [] {
                    return Tr::tr(
                        "A web page with the walkthrough and every verdict, in three languages. It needs no network.");
                },
            .heeds = {.fit = false, .steps = false, .transparency = false}},
        Writer{.ending = Name("pptx"),
               .title = Name("PowerPoint (.pptx)"),
               .write = writePptx,
               .preview = previewDeck,
               .summary =
                   [] { return Tr::tr("Slides of shapes and text that you can edit. The narration is in the notes."); },
               .heeds = {.fit = false, .transparency = false}},
        Writer{.ending = Name("gif"),
               .title = Name("GIF"),
               .write = writeGif,
               .preview = previewAnimation,
               .summary = [] { return Tr::tr("An animation of the messages in flight, which plays in a loop."); },
               .heeds = {.fit = false, .transparency = false},
               .hasPixels = true},
        Writer{.ending = Name("lightcone"),
               .title = Name("Lightcone (.lightcone)"),
               .write = writeOwnFormat,
               .isOwnFormat = true},
        Writer{.ending = Name("log"), .title = Name("ShiViz (.log)"), .write = writeShiViz},
        Writer{.ending = Name("mmd"), .title = Name("Mermaid (.mmd)"), .write = writeMermaid},
        Writer{.ending = Name("puml"), .title = Name("PlantUML (.puml)"), .write = writePlantUml},
    };
    return all;
}

Fallible<const Writer*> writerFor(const QString& path, bool mustDraw) {
    const auto found = std::ranges::find(writers(), QFileInfo(path).suffix().toLower(), &Writer::ending);
    if (found == writers().end() || (mustDraw && !found->draws())) {
        return failure(faults::UnknownEnding{.known = writerEndings(mustDraw)}, path);
    }
    return &*found;
}

QString writerEndings(bool mustDraw) {
    QStringList endings;
    for (const Writer& writer : writers()) {
        if (writer.draws() || !mustDraw) {
            endings << '.' + writer.ending;
        }
    }
    return endings.join(", ");
}

} // namespace lightcone
