#include "diagram/draw/compose.h"
#include "export/export_faults.h"
#include "export/figure/excerpt.h"
#include "export/figure/figure.h"
#include "language/faults.h"
#include "support/laws.h"
#include "support/random_traces.h"
#include "support/suite.h"
#include "support/traces.h"

#include <QPainter>
#include <QProcess>
#include <QRegularExpression>
#include <QSvgRenderer>
#include <QTemporaryDir>
#include <QXmlStreamReader>

namespace lightcone::testing {

class FigureTest : public QObject {
    Q_OBJECT

    static Figure figureOf(const Execution& execution, const QColor& background = Qt::white) {
        return Figure::cropped(compose(*layOut(analyse(execution), defaultClocks()), {}, Theme::light()), background,
                               fromUtf8(execution.trace().preamble().title.in("en")), 1);
    }

    static QRect inkedPart(const QImage& image) {
        QRect inked;
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x) {
                inked |= qAlpha(image.pixel(x, y)) > 40 ? QRect(x, y, 1, 1) : QRect();
            }
        }
        return inked;
    }

    static Figure figureSaying(const QStringList& lines, typeface::Weight weight = typeface::Weight::Regular) {
        Scene scene;
        for (const QString& line : lines) {
            scene.add(Words::at({0, 30.0 * static_cast<double>(scene.items.size())}, Qt::AlignTop | Qt::AlignLeft, 16,
                                {{.words = line, .weight = weight, .colour = Qt::black}}));
        }
        return Figure::cropped(scene, {}, {}, 1);
    }

private slots:
    static void svgIsWellFormedAndHoldsEveryLineAsText() {
        QVERIFY(holds(
            [] {
                const Figure figure = figureOf(randomExecution({.words = true}));
                QStringList drawn;
                for (const Item& item : figure.scene.items) {
                    if (const auto* words = std::get_if<Words>(&item)) {
                        drawn << words->text();
                    }
                }
                QStringList written;
                QXmlStreamReader xml(toSvg(figure));
                while (!xml.atEnd()) {
                    if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"text") {
                        written << xml.readElementText(QXmlStreamReader::IncludeChildElements);
                    }
                }
                RC_ASSERT(!xml.hasError());
                RC_ASSERT(written == drawn);
            },
            40));
    }

    static void imagesAreCroppedToTheDrawingAndSvgMatches() {
        Figure figure = figureOf(executionOf(cart), QColor());
        const QImage image = toImage(figure).value();
        const QRect inked = inkedPart(image);
        QVERIFY(image.rect().adjusted(6, 6, -6, -6).contains(inked));
        QVERIFY(inked.contains(image.rect().adjusted(20, 20, -20, -20)));

        QImage rendered(image.size(), QImage::Format_ARGB32);
        rendered.fill(Qt::transparent);
        QPainter painter(&rendered);
        QSvgRenderer(toSvg(figure)).render(&painter);
        painter.end();
        QVERIFY(inked.adjusted(-3, -3, 3, 3).contains(inkedPart(rendered)));
        QVERIFY(inkedPart(rendered).adjusted(-3, -3, 3, 3).contains(inked));

        figure.scale = 3;
        QCOMPARE(toImage(figure)->size(), image.size() * 3);
    }

    static void tikzKeepsUsersTextAsText() {
        Scene scene;
        scene.add(Words::at({}, Qt::AlignTop, 16,
                            {{.words = "\\input{x} 5% $_#&^~ a--b  →\n", .colour = Theme::light().ink}}));
        const QByteArray tex = toTikz(Figure::cropped(scene, {}, "two\n\\lines", 1));
        QVERIFY(tex.startsWith("% two \\lines\n"));
        QVERIFY2(tex.contains("{\\textbackslash{}input\\{x\\} 5\\% \\$\\_\\#\\&\\textasciicircum{}\\textasciitilde{} "
                              "a-{}-b {} $\\rightarrow$ };"),
                 tex);
        QVERIFY(tex.contains("\\definecolor{ink}") && tex.contains("[words=12bp, text=ink]"));
    }

    static void tikzHasOneBalancedCommandForEachItem() {
        QVERIFY(holds(
            [] {
                const LayoutPtr layout = layOut(analyse(randomExecution({.words = true})), defaultClocks());
                const Figure figure = Figure::cropped(compose(*layout, {}, Theme::light()), {}, {}, 1);
                const QStringList commands =
                    QString(toTikz(figure)).split('\n').filter(QRegularExpression("^  .(path|node)"));
                RC_ASSERT(commands.size() == std::ranges::count_if(figure.scene.items, [](const Item& item) {
                              return !std::holds_alternative<Words>(item) || !std::get<Words>(item).text().isEmpty();
                          }));
                for (QString command : commands) {
                    command.remove(QRegularExpression("\\\\."));
                    RC_ASSERT(command.endsWith(';') && command.count('{') == command.count('}'));
                    RC_ASSERT(!command.contains(QRegularExpression("[%#&_^~]")));
                }
            },
            40));
    }

    static void aPartOfALongDiagramStaysWithinWhatTeXCanCount() {
        const LayoutPtr layout =
            layOut(analyse(executionOf("A: send far\n" + QString("A -> B\n").repeated(900) + "B: receive far")),
                   defaultClocks());
        const Staging staging{.highlight = Highlight::of(*layout->analysis, {EventId(1), EventId(1700)})};
        const Excerpt part = excerptOf(*layout, staging, Theme::light(), {}, {20'000, 24'000});
        QVERIFY(part.warning);
        QCOMPARE(QRegularExpression("[(,]-?\\d{5}.*").match(toTikz(part.figure)).captured(), QString());
    }

    static void pdfEmbedsItsFonts() {
        const Figure figure = figureOf(executionOf("进程: \"Giỏ\""));
        const QByteArray pdf = toPdf({&figure, 1}).value();
        QVERIFY(pdf.startsWith("%PDF") && pdf.contains("/ToUnicode") && !pdf.contains("/Subtype /Image"));
        QVERIFY(pdf.contains("NotoSansCJKsc"));
    }

    static void pdfGivesBackTheWordsThatWereDrawn() {
        // Radicals share these ideographs' glyphs, and so do compatibility ideographs, which stay as they were typed.
        const QStringList lines{"先发生一门长见车風龍行", "\uF900\uF901", "Giỏ hàng được thêm ở trước",
                                "office fluff first", "𠮷 𝑥 Ω μ"};
        const std::array pages{figureSaying(lines), figureSaying(lines, typeface::Weight::Bold)};
        const QTemporaryDir folder;
        putFile(folder.filePath("a.pdf"), toPdf(pages).value());
        QProcess reader;
        reader.start("pdftotext", {"-raw", "-enc", "UTF-8", folder.filePath("a.pdf"), "-"});
        QVERIFY2(reader.waitForFinished(), "pdftotext is needed");
        QCOMPARE(reader.readAllStandardError(), "");
        QCOMPARE(QString(reader.readAllStandardOutput()).simplified(), (lines + lines).join(' '));
    }

    static void tikzSpellsSignsAndWarnsOfThoseThatItCannot() {
        const Figure signs = figureSaying({"Δ ≈ ⇒ ∈ ⊄ t₁ é ệ 先"});
        const QByteArray tex = toTikz(signs);
        QVERIFY2(tex.contains("{\\ownor{Δ}{$\\Delta$} $\\approx$ $\\Rightarrow$ $\\in$ \\ownor{⊄}{$\\not\\subset$} "
                              "t\\ownor{₁}{\\textsubscript{1}} é ệ 先}"),
                 tex);
        QVERIFY(tex.contains("\\def\\ownor") && lossesInTex({&signs, 1}).empty());

        const Figure others = figureSaying({"😀 ж 😀"});
        QVERIFY(toTikz(others).contains("\\ownor{😀}{?}"));
        QVERIFY(warningOf(lossesInTex({&others, 1}).at(0)).contains("for 😀 and ж."));
    }

    static void aFigureTooLargeIsRefused() {
        const Figure figure = figureOf(executionOf(QString("A -> B\nB -> A\n").repeated(200)));
        QVERIFY(toImage(figure).error().cause.is<faults::FigureTooLarge>());
        QVERIFY(toPdf({&figure, 1}).error().cause.is<faults::FigureTooLarge>());
    }
};

LIGHTCONE_SUITE(FigureTest)

} // namespace lightcone::testing

#include "figure_test.moc"
