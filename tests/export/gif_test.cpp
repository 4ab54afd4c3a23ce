#include "export/export_faults.h"
#include "export/slides/animation.h"
#include "support/laws.h"
#include "support/program.h"
#include "support/random_traces.h"
#include "support/suite.h"
#include "support/traces.h"

#include <QBuffer>
#include <QImageReader>
#include <QTemporaryDir>

namespace lightcone::testing {

/// Qt's decoder reads the files back. It shares nothing with giflib.
class GifTest : public QObject {
    Q_OBJECT

    struct Frame {
        QImage image;
        int milliseconds = 0;
    };

    static QList<Frame> framesOf(QByteArray bytes) {
        QBuffer buffer(&bytes);
        QImageReader reader(&buffer, "gif");
        QList<Frame> frames;
        for (QImage image = reader.read(); !image.isNull(); image = reader.read()) {
            frames << Frame{.image = image, .milliseconds = reader.nextImageDelay()};
        }
        return frames;
    }

    /// The most by which any channel of any pixel differs.
    static int gapBetween(const QImage& a, const QImage& b) {
        int gap = a.size() == b.size() ? 0 : 255;
        for (qsizetype byte = 0; byte < a.sizeInBytes() && gap < 255; ++byte) {
            gap = std::max(gap, std::abs(a.constBits()[byte] - b.constBits()[byte]));
        }
        return gap;
    }

    /// The middle of the patches of just that colour, which leaves thin lines out. Null if there are none.
    static QPointF middleOf(const QImage& image, const QColor& colour) {
        QPointF sum;
        int count = 0;
        const auto isInked = [&](int x, int y) { return image.pixel(x, y) == colour.rgb(); };
        for (int y = 1; y < image.height(); ++y) {
            for (int x = 1; x < image.width(); ++x) {
                if (isInked(x, y) && isInked(x - 1, y) && isInked(x, y - 1) && isInked(x - 1, y - 1)) {
                    sum += QPointF(x, y);
                    ++count;
                }
            }
        }
        return sum / std::max(count, 1);
    }

    static ExportJob jobOn(const QString& text) { return {.analysis = analyse(executionOf(text)), .scale = 1}; }

private slots:
    static void itRestsOnEachStepAsAFreshPaintingWouldShowIt() {
        QVERIFY(holds(
            [] {
                const ExportJob job{.analysis = analyse(randomExecution({.words = true})),
                                    .clocks = defaultClocks(),
                                    .theme = below(2) == 0 ? &Theme::light() : &Theme::dark(),
                                    .scale = 0.5,
                                    .hasEveryStep = true};
                QList<Frame> rests = framesOf(writeGif(job).value);
                rests.removeIf([](const Frame& frame) { return frame.milliseconds < 300; });
                const std::vector<Figure> steps = previewAnimation(job).value().value;
                RC_ASSERT(rests.size() == std::ssize(steps));
                for (qsizetype step = 0; step < rests.size(); ++step) {
                    RC_ASSERT(gapBetween(rests[step].image, toImage(steps[step]).value()) < 56);
                }
            },
            8));
    }

    static void aMessageFliesFromItsSendToItsReceive() {
        QList<QPointF> places;
        for (const Frame& frame : framesOf(writeGif(jobOn("A -> B")).value)) {
            const QImage edge = frame.image.copy(frame.image.width() - 1, 0, 1, frame.image.height());
            QImage blank = edge;
            blank.fill(Theme::light().paper);
            QVERIFY2(edge == blank, "A tag is cut off.");
            if (const QPointF dot = middleOf(frame.image, Theme::light().before); !dot.isNull()) {
                places << dot;
            }
        }
        QVERIFY(places.size() >= 15);
        QVERIFY(std::ranges::is_sorted(places, {}, [](QPointF place) { return place.x(); }));
        QVERIFY(std::ranges::is_sorted(places, {}, [](QPointF place) { return place.y(); }));
        QVERIFY(places.back().y() - places.front().y() > 40);
    }

    static void itOpensAndRestsOnTheWholeDiagramAndLoops() {
        ExportJob job = jobOn(cart);
        job.staging.highlight = Highlight::of(*job.analysis, {eventIn(job.analysis->execution(), "b1")});
        QByteArray bytes = writeGif(job).value;
        const QList<Frame> frames = framesOf(bytes);
        QCOMPARE(frames.front().image, frames.back().image);
        QVERIFY(frames.back().milliseconds >= 3000);
        QVERIFY(std::ranges::all_of(frames, [](const Frame& frame) { return frame.milliseconds >= 20; }));
        QVERIFY(!middleOf(frames.back().image, Theme::light().concurrent).isNull());
        QVERIFY(middleOf(frames[frames.size() - 2].image, Theme::light().concurrent).isNull());
        QCOMPARE(frames.back().image.pixelColor(0, 0), Theme::light().paper);
        QBuffer buffer(&bytes);
        QCOMPARE(QImageReader(&buffer, "gif").loopCount(), -1);
    }

    static void theLongestLessonIsUnderTwoMegabytes() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("raft.gif");
        const QString lesson = SOURCE_DIR "/resources/lessons/42-raft-old-terms.lightcone";
        const Ran ran = runProgram({"export", lesson, "--steps", "--lang", "vi", "-o", path});
        QCOMPARE(ran.errors, "");
        QVERIFY(QImageReader(path).imageCount() > 100);
        QVERIFY(contentsOf(path).size() < 2'000'000);
    }

    static void whatIsTooLargeIsRefused() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("run.gif");
        QVERIFY(runExport(jobOn(QString("A -> B\n").repeated(250)), path).error().cause.is<faults::TooManySteps>());
        ExportJob job = jobOn(cart);
        job.scale = 16;
        QVERIFY(runExport(job, path).error().cause.is<faults::AnimationTooLarge>());
        QVERIFY(!QFile::exists(path));
    }
};

LIGHTCONE_SUITE(GifTest)

} // namespace lightcone::testing

#include "gif_test.moc"
