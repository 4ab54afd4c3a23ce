#include "export/figure/fitting.h"
#include "export/job.h"
#include "import/open.h"
#include "support/program.h"
#include "support/suite.h"
#include "support/traces.h"

#include <QDir>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace lightcone::testing {

class SlidesTest : public QObject {
    Q_OBJECT

    static ExportJob jobOn(const QString& text, const char* fit = "") {
        return {.analysis = analyse(executionOf(text)), .clocks = defaultClocks(), .fit = findFit(fit)};
    }

    static QString relay(int rounds) { return QString("A -> B\nB -> C\nC -> A\n").repeated(rounds); }

    static std::multiset<std::pair<QString, double>> typeOf(const Figure& figure) {
        std::multiset<std::pair<QString, double>> lines;
        for (const Item& item : figure.scene.items) {
            if (const auto* words = std::get_if<Words>(&item)) {
                lines.emplace(words->text(), words->size);
            }
        }
        return lines;
    }

    /// The drawing commands that Beamer would run on that slide, with colours by their values.
    static QStringList shownOn(QString tex, int slide) {
        for (const auto& colour :
             QRegularExpression(R"(definecolor\{(\w+)\}\{HTML\}\{(\w+))").globalMatch(QString(tex))) {
            tex.replace(QRegularExpression("(?<=[={])" + colour.captured(1) + "\\b"), colour.captured(2));
        }
        const QRegularExpression only(R"(^  \\only<(\d+)-(\d*)>\{$)");
        const QRegularExpression drawing(R"(^  \\(clip|path|node))");
        QStringList shown;
        bool isShown = true;
        for (const QString& line : tex.split('\n')) {
            if (const auto range = only.match(line); range.hasMatch()) {
                isShown = range.captured(1).toInt() <= slide &&
                          (range.captured(2).isEmpty() || slide <= range.captured(2).toInt());
            } else if (line == "  }") {
                isShown = true;
            } else if (isShown && line.contains(drawing)) {
                shown << line;
            }
        }
        return shown;
    }

private slots:
    static void aSlideIsFilledByLayingOutAgain() {
        const Figure plain = figuresOf(jobOn(relay(3)))->value.front();
        for (const char* key : {"16:9", "4:3"}) {
            const Figure slide = figuresOf(jobOn(relay(3), key))->value.front();
            QCOMPARE(slide.frame.width() / slide.frame.height(), findFit(key)->aspect);
            const QRectF drawn = slide.scene.bounds();
            QVERIFY(slide.frame.contains(drawn));
            QVERIFY(drawn.width() > 0.85 * slide.frame.width() && drawn.height() > 0.85 * slide.frame.height());
            QVERIFY(typeOf(slide) == typeOf(plain));
        }
    }

    static void aColumnHasLargerTypeThanAShrunkenFigure() {
        const Figure plain = figuresOf(jobOn(relay(2)))->value.front();
        const Figure column = figuresOf(jobOn(relay(2), "column"))->value.front();
        QVERIFY(column.frame.width() < 0.7 * plain.frame.width());
        QVERIFY(typeOf(column) == typeOf(plain));
    }

    static void stepsFitWithTheirNarration() {
        ExportJob job = jobOn(relay(2), "16:9");
        job.hasEveryStep = true;
        const std::vector<Figure> steps = figuresOf(job)->value;
        QCOMPARE(steps.size(), 13U);
        for (const Figure& step : steps) {
            QCOMPARE(step.frame, steps.front().frame);
            QCOMPARE(step.frame.width() * 9, step.frame.height() * 16);
            QVERIFY(step.frame.contains(step.scene.bounds()));
        }
    }

    static void ofALongDiagramItIsThePartThatFits() {
        const auto part = figuresOf(jobOn(relay(200), "4:3")).value();
        QCOMPARE(part.warnings.size(), 1U);
        QVERIFY(qAbs((part.value.front().frame.width() / part.value.front().frame.height()) - (4.0 / 3)) < 0.01);
    }

    static void eachOverlayDrawsWhatItsNumberedFileDraws() {
        const QTemporaryDir folder;
        const AnalysisPtr lesson = analyse(openTrace(":/lessons/07-shopping-cart.lightcone")->execution);
        ExportJob job{.analysis = lesson, .clocks = defaultClocks(), .hasEveryStep = true};
        const QString path = folder.filePath("talk.tex");
        const QStringList files = outputsOf(job, path);
        QVERIFY(files.size() > 5 && runExport(job, path));
        job.hasOverlays = true;
        QVERIFY(runExport(job, path));
        const QByteArray picture = contentsOf(path);
        QCOMPARE(picture.count("\\begin{tikzpicture}"), 1);
        qsizetype apart = 0;
        for (int slide = 1; slide <= files.size(); ++slide) {
            const QByteArray file = contentsOf(files[slide - 1]);
            QVERIFY(shownOn(file, 1).size() > 10);
            QCOMPARE(shownOn(picture, slide), shownOn(file, 1));
            apart += file.size();
        }
        QVERIFY(picture.size() < apart * 2 / 3);
    }

    static void theCommandTakesBoth() {
        const QTemporaryDir folder;
        const Ran ran = runProgram(
            {"export", "-", "--steps", "--overlays", "--fit", "4:3", "-o", folder.filePath("talk.tex")}, "A -> B");
        QCOMPARE(ran.errors, "");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files), QStringList("talk.tex"));
        QVERIFY(contentsOf(folder.filePath("talk.tex")).contains("\\only<3->"));
    }
};

LIGHTCONE_SUITE(SlidesTest)

} // namespace lightcone::testing

#include "slides_test.moc"
