#include "export/quiz/quiz_picture.h"

#include "analysis/verdicts/verdict.h"
#include "base/file_faults.h"
#include "base/tr.h"
#include "diagram/draw/compose.h"
#include "diagram/layout/labels.h"
#include "export/figure/figure.h"
#include "language/language.h"

#include <QBuffer>
#include <QCryptographicHash>

namespace lightcone {
namespace {

/// A quiz has hundreds of figures. With a palette, PNG is written unfiltered, which is quicker and here smaller too.
QByteArray greyPngOf(const QImage& image) {
    constexpr int levels = 16;
    constexpr int step = 255 / (levels - 1);
    QImage greys(image.size(), QImage::Format_Indexed8);
    QList<QRgb> palette;
    for (int level = 0; level < levels; ++level) {
        palette << qRgb(level * step, level * step, level * step);
    }
    greys.setColorTable(palette);
    for (int row = 0; row < image.height(); ++row) {
        const std::span pixels(reinterpret_cast<const QRgb*>(image.constScanLine(row)), image.width());
        std::ranges::transform(pixels, greys.scanLine(row),
                               [](QRgb pixel) { return static_cast<uchar>((qGreen(pixel) + (step / 2)) / step); });
    }
    QBuffer buffer;
    if (!greys.save(&buffer, "png")) {
        throw FaultError({.cause = faults::WriteFailed{}});
    }
    return buffer.data();
}

/// "a1 (add milk)"
QString withItsWords(const QString& subject, QStringList words) {
    words.removeAll(QString());
    return words.isEmpty() ? subject : fill("%1 (%2)", subject, printable(words.join("; ")));
}

QStringList lanesInWords(const Layout& layout) {
    const Analysis& analysis = *layout.analysis;
    Labels labels(layout);
    QStringList lines;
    for (const ProcessId process : analysis.trace().processes()) {
        QStringList events;
        for (const EventId event : analysis.trace().process(process).events) {
            QStringList words{fromUtf8(labels.of(event).rest)};
            for (const Annotation& annotation : layout.annotations) {
                if (annotation.event == event) {
                    words << fromUtf8(labels.of(annotation).rest);
                }
            }
            events << withItsWords(analysis.nameOf(event), words);
        }
        lines << (events.isEmpty()
                      ? fill(Tr::tr("%1 has no events."), analysis.nameOf(process))
                      : fill(Tr::tr("The events of %1, in order: %2."), analysis.nameOf(process), events.join(", ")));
    }
    return lines;
}

QString titleOfMessageKind(const Trace& trace, MessageId message) {
    const std::string& name = trace.look(message).kind;
    const auto& kinds = trace.preamble().kinds;
    const auto kind = std::ranges::find(kinds, name, &MessageKind::name);
    const std::string_view title = kind != kinds.end() ? kind->title.in(currentLanguage().code) : std::string_view();
    return fromUtf8(title.empty() ? name : title);
}

QStringList arrowsInWords(const Layout& layout) {
    const Analysis& analysis = *layout.analysis;
    Labels labels(layout);
    QStringList lines;
    for (const Arrow& arrow : layout.arrows) {
        const QString sender = analysis.nameOf(arrow.sender);
        lines << withItsWords(
            arrow.receiver ? fill(Tr::tr("An arrow from %1 to %2"), sender, analysis.nameOf(arrow.receiver))
                           : fill(Tr::tr("An arrow from %1 that never arrives"), sender),
            {fromUtf8(labels.of(arrow.message).rest), titleOfMessageKind(analysis.trace(), arrow.message)});
    }
    return lines;
}

QString cutInWords(const Analysis& analysis, const Cut& cut) {
    QStringList crossings;
    for (std::size_t lane = 0; lane < cut.counts.size(); ++lane) {
        const QString process = analysis.laneName(lane);
        crossings << (cut.counts[lane] == 0
                          ? fill(Tr::tr("It crosses %1 at its start."), process)
                          : fill(Tr::tr("It crosses %1 just after %2."), process,
                                 analysis.nameOf(analysis.trace().lane(lane).events[cut.counts[lane] - 1])));
    }
    return paragraphOf(QStringList(Tr::tr("A dashed cut is drawn.")) + crossings);
}

} // namespace

QuizPicture quizPictureOf(const AnalysisPtr& figure, const std::optional<Cut>& cut) {
    const LayoutPtr layout = layOut(figure, {}, {.density = Density::Compact});
    const Figure drawn =
        Figure::cropped(compose(*layout, {.cut = cut, .judgesCut = false}, Theme::print()), Qt::white, {}, 2);
    const QByteArray png = greyPngOf(orThrow(toImage(drawn)));
    QStringList description = lanesInWords(*layout) + arrowsInWords(*layout);
    description << (cut ? cutInWords(*figure, *cut) : QString()) << layout->legend;
    description.removeAll(QString());
    return {.png = png,
            .fileName = digestOf(png) + ".png",
            .size = drawn.frame.size().toSize(),
            .summary =
                fill(Tr::tr("A space-time diagram of %1. It is put into words below."), listOf(processNames(*figure))),
            .description = description};
}

QString digestOf(QByteArrayView bytes) {
    constexpr qsizetype kept = 10;
    return QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Sha1).first(kept).toHex());
}

} // namespace lightcone
