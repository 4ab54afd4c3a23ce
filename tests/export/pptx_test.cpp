#include "analysis/marks.h"
#include "analysis/teaching/steps.h"
#include "export/export_faults.h"
#include "export/slides/deck.h"
#include "export/slides/pptx.h"
#include "import/open.h"
#include "support/laws.h"
#include "support/program.h"
#include "support/random_traces.h"
#include "support/suite.h"
#include "support/traces.h"

#include <QDir>
#include <QTemporaryDir>
#include <QXmlStreamReader>

#include <zip.h>

namespace lightcone::testing {

class PptxTest : public QObject {
    Q_OBJECT

    struct Element {
        QString name;
        QXmlStreamAttributes attributes;
        QString text;

        QString operator[](const char* attribute) const { return attributes.value(attribute).toString(); }
    };
    using Part = QList<Element>;
    using Package = QMap<QString, Part>;

    struct Shape {
        QString kind;
        QString placeholder;
        QLineF diagonal; ///< In pixels, flipped as the shape is.
        bool hasHead = false;
        QStringList lines;
    };

    /// Empty unless it is well formed.
    static Part elementsOf(const QByteArray& xml) {
        Part part;
        QXmlStreamReader reader(xml);
        while (!reader.atEnd()) {
            if (reader.readNext() == QXmlStreamReader::StartElement) {
                part << Element{.name = reader.qualifiedName().toString(), .attributes = reader.attributes()};
            } else if (reader.isCharacters()) {
                part.back().text += reader.text();
            }
        }
        return reader.hasError() ? Part() : part;
    }

    static Package unpacked(const QByteArray& bytes) {
        zip_t* archive = zip_open_from_source(zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr),
                                              ZIP_RDONLY | ZIP_CHECKCONS, nullptr);
        Package package;
        for (zip_stat_t facts; archive != nullptr && zip_stat_index(archive, package.size(), 0, &facts) == 0;) {
            QByteArray content(static_cast<qsizetype>(facts.size), '\0');
            zip_file_t* file = zip_fopen_index(archive, facts.index, 0);
            zip_fread(file, content.data(), facts.size);
            zip_fclose(file);
            package[facts.name] = elementsOf(content);
        }
        zip_discard(archive);
        return package;
    }

    static QStringList valuesIn(const Part& part, const char* attribute, const QString& element = {}) {
        QStringList values;
        for (const Element& each : part) {
            if (each.attributes.hasAttribute(attribute) && (element.isEmpty() || each.name == element)) {
                values << each[attribute];
            }
        }
        return values;
    }

    static QList<Shape> shapesIn(const Part& part) {
        QList<Shape> shapes{{}};
        for (qsizetype index = 0; index < part.size(); ++index) {
            const Element& element = part[index];
            if (element.name == "p:sp" || element.name == "p:cxnSp" || element.name == "p:grpSp") {
                shapes << Shape{.kind = element.name};
            } else if (element.name == "p:ph") {
                shapes.back().placeholder = element["type"];
            } else if (element.name == "a:prstGeom") {
                shapes.back().kind = element["prst"];
            } else if (element.name == "a:xfrm") {
                const QPointF corner(part[index + 1]["x"].toDouble(), part[index + 1]["y"].toDouble());
                const QPointF size(part[index + 2]["cx"].toDouble(), part[index + 2]["cy"].toDouble());
                const QPointF flipped(size.x() * element["flipH"].toInt(), size.y() * element["flipV"].toInt());
                shapes.back().diagonal = {(corner + flipped) / 9525, (corner + size - flipped) / 9525};
            } else if (element.name == "a:tailEnd") {
                shapes.back().hasHead = true;
            } else if (element.name == "a:p") {
                shapes.back().lines << QString();
            } else if (element.name == "a:t") {
                shapes.back().lines.back() += element.text;
            }
        }
        return shapes;
    }

    /// Of that kind of placeholder, or else of the diagram.
    static QStringList linesIn(const Part& part, const QString& placeholder = {}) {
        QStringList lines;
        for (const Shape& shape : shapesIn(part)) {
            lines << (shape.placeholder == placeholder ? shape.lines : QStringList());
        }
        return lines;
    }

    static Part slideOf(const Package& package, std::size_t index) {
        return package[fill("ppt/slides/slide%1.xml", index + 1)];
    }
    static QString notesOf(const Package& package, std::size_t index) {
        return linesIn(package[fill("ppt/notesSlides/notesSlide%1.xml", index + 1)], "body").join('\n');
    }
    static std::size_t slidesIn(const Package& package) {
        return valuesIn(package["ppt/presentation.xml"], "id", "p:sldId").size();
    }

    static QStringList flawsOfPart(const Package& package, const QString& path) {
        QStringList flaws;
        const auto require = [&](bool holds, const QString& what) {
            flaws << (holds ? QStringList() : QStringList(path + ": " + what));
        };
        const Part& part = package[path];
        const QString folder = path.section('/', 0, -2);
        require(!part.isEmpty(), "malformed");
        require(!path.contains('/') || path.endsWith(".rels") ||
                    valuesIn(package["[Content_Types].xml"], "PartName").contains('/' + path),
                "no type");
        for (const QString& target : valuesIn(part, "Target")) {
            require(package.contains(QDir::cleanPath(folder + "/../" + target)), target);
        }
        const Part& links = package[folder + "/_rels/" + path.section('/', -1) + ".rels"];
        for (const QString& id : valuesIn(part, "r:id")) {
            require(valuesIn(links, "Id").contains(id), id);
        }
        require(valuesIn(part, "id", "p:cNvPr").removeDuplicates() == 0, "an id twice");
        const QRectF slide(QPointF(), slideSize);
        for (const Shape& shape : folder == "ppt/slides" ? shapesIn(part) : QList<Shape>()) {
            require(slide.contains(shape.diagonal.p1()) && slide.contains(shape.diagonal.p2()), "off the slide");
        }
        return flaws;
    }

    static QString flawsOf(const Package& package) {
        QStringList flaws = slidesIn(package) > 0 ? QStringList() : QStringList("no slide");
        for (const QString& path : package.keys()) {
            flaws << flawsOfPart(package, path);
        }
        return flaws.join('\n');
    }

    static ExportJob jobOn(const QString& text, bool hasEveryStep = false) {
        return {.analysis = analyse(executionOf(text)), .clocks = defaultClocks(), .hasEveryStep = hasEveryStep};
    }

    static inline const QString lesson = SOURCE_DIR "/resources/lessons/05-vector-clocks.lightcone";

private slots:
    static void anyTraceMakesAWholePackageWithAllItsWords() {
        QVERIFY(holds(
            [] {
                const ExportJob job{.analysis = analyse(randomExecution({.words = true})),
                                    .clocks = defaultClocks(),
                                    .hasEveryStep = below(3) == 0};
                const Package package = unpacked(writePptx(job).value);
                RC_ASSERT(flawsOf(package).toStdString() == "");
                const Deck deck = deckOf(job).value;
                QStringList drawn;
                for (const Item& item : deck.slides.back().diagram.items) {
                    if (const auto* words = std::get_if<Words>(&item); words != nullptr && !words->runs.empty()) {
                        drawn << words->text();
                    }
                }
                RC_ASSERT(linesIn(slideOf(package, deck.slides.size() - 1)) == drawn);
            },
            15));
    }

    static void eachStepIsASlideWithItsNarrationInTheNotes() {
        const ExportJob job = jobOn(contentsOf(lesson), true);
        const QByteArray bytes = writePptx(job).value;
        const Package package = unpacked(bytes);
        const auto& steps = job.analysis->get<Steps>();
        QCOMPARE(slidesIn(package), steps.size());
        for (std::size_t index = 0; index < steps.size(); ++index) {
            const Narration said = narrate(*job.analysis, steps[index], job.clocks);
            for (const QString& words : said.details + QStringList{said.headline, said.remark}) {
                QVERIFY(notesOf(package, index).contains(marks::removed(words)));
            }
            const Part slide = slideOf(package, index);
            QCOMPARE(linesIn(slide, "title").size(), 1);
            QVERIFY(!steps[index].asks() || linesIn(slide, "body") == QStringList(marks::removed(said.remark)));
        }
        const Part& presentation = package["ppt/presentation.xml"];
        QCOMPARE(valuesIn(presentation, "cx", "p:sldSz").at(0).toInt() * 9,
                 valuesIn(presentation, "cy", "p:sldSz").at(0).toInt() * 16);
        QCOMPARE(writePptx(job).value, bytes);
    }

    static void aMessageIsOneArrowFromItsSendToItsReceive() {
        const QList<Shape> shapes = shapesIn(slideOf(unpacked(writePptx(jobOn("A -> B\nB -> A")).value), 0));
        QList<QPointF> events;
        QList<QLineF> messages;
        for (const Shape& shape : shapes) {
            QVERIFY(shape.kind != "p:sp"); // No arrowhead is left as a freeform.
            if (shape.kind == "ellipse") {
                events << shape.diagonal.center();
            } else if (shape.hasHead && shape.diagonal.dy() != 0) {
                messages << shape.diagonal;
            }
        }
        std::ranges::sort(events, {}, [](QPointF event) { return event.x(); });
        QCOMPARE(events.size(), 4);
        QCOMPARE(messages.size(), 2);
        for (const int message : {0, 1}) {
            QVERIFY(QLineF(messages[message].p1(), events[2 * message]).length() < 0.1);
            QVERIFY(QLineF(messages[message].p2(), events[(2 * message) + 1]).length() < 25);
        }
    }

    static void usersWordsStayWords() {
        const QString words = "</a:t>]]>&lt;%1";
        const Package package =
            unpacked(writePptx(jobOn(fill("title \"%1\"\nA: \"%1\"\n note \"%1\"\nA: \"\x01_x0041_\"", words))).value);
        QCOMPARE(flawsOf(package), "");
        QCOMPARE(linesIn(slideOf(package, 0), "title"), QStringList(words));
        QVERIFY(linesIn(slideOf(package, 0)).contains("a1 " + words));
        QVERIFY(linesIn(slideOf(package, 0)).contains("a2 \uFFFD_x0041_"));
        QVERIFY(
            std::ranges::none_of(slideOf(package, 0), [](const Element& run) { return run.text.contains("_x0041_"); }));
        QCOMPARE(notesOf(package, 0), "a1: " + words);
    }

    static void wordsAreTaggedWithTheirLanguage() {
        const Part mixed = slideOf(unpacked(writePptx(jobOn("A: \"milk\"\nA: \"sữa\"\nA: \"牛奶\"")).value), 0);
        QMap<QString, QString> tags;
        QString tag;
        for (const Element& element : mixed) {
            tag = element.name == "a:rPr" ? element["lang"] : tag;
            tags[element.text] = tag;
        }
        QCOMPARE((QStringList{tags["milk"], tags["sữa"], tags["牛奶"]}), (QStringList{"en-US", "vi-VN", "zh-CN"}));
    }

    static void theCommandWritesOneFileInItsLanguage() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("talk.pptx");
        const Ran ran = runProgram({"export", lesson, "-o", path, "--steps", "--lang", "zh", "--transparent"});
        QCOMPARE(ran.status, 0);
        QVERIFY(ran.errors.contains("--transparent"));
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files), QStringList("talk.pptx"));
        const Package package = unpacked(contentsOf(path));
        QCOMPARE(linesIn(slideOf(package, 0), "title"), QStringList("三个节点上的向量时钟"));
        QVERIFY(!valuesIn(slideOf(package, 1), "lang").contains("en-US"));
        QVERIFY(valuesIn(package["ppt/theme/theme1.xml"], "typeface", "a:ea").contains("Microsoft YaHei"));
    }

    static void aLongRunIsShownInLegibleParts() {
        for (const char* direction : {"right", "down", "up"}) {
            const QString text = fill("time %1\n", direction) + QString("A -> B\nB -> A\n").repeated(15);
            const ExportJob job = jobOn(text);
            const Package whole = unpacked(writePptx(job).value);
            const Package stepped = unpacked(writePptx(jobOn(text, true)).value);
            QCOMPARE(flawsOf(whole) + flawsOf(stepped), "");
            QVERIFY(slidesIn(whole) > 1);
            QStringList shown;
            for (std::size_t index = 0; index < slidesIn(whole); ++index) {
                shown << linesIn(slideOf(whole, index));
                for (const QString& size : valuesIn(slideOf(whole, index), "sz", "a:rPr")) {
                    QVERIFY(size.toInt() >= 800);
                }
            }
            for (std::size_t played = 0; const EventId event : job.analysis->timeline().events()) {
                ++played;
                QVERIFY(shown.contains(job.analysis->nameOf(event)));
                QVERIFY(linesIn(slideOf(stepped, played)).contains(job.analysis->nameOf(event)));
            }
        }
    }

    static void whatDoesNotFitIsSaid() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("talk.pptx");
        const QString endless = QString("A -> B\nB -> A\n").repeated(200);
        QVERIFY(runExport(jobOn(endless, true), path).error().cause.is<faults::TooManySteps>());
        QVERIFY(!QFile::exists(path));
        QVERIFY(runExport(jobOn(endless), path).value().at(0).cause.is<faults::PartOfFigure>());
        QString crowd;
        for (int process = 0; process < 30; ++process) {
            crowd += fill("P%1:\n", process);
        }
        QVERIFY(writePptx(jobOn(crowd)).warnings.at(0).cause.is<faults::TinyType>());

        const QString question = QString("Why? ").repeated(400).trimmed();
        const Package package = unpacked(writePptx(jobOn(fill("A:\n ask \"%1\"", question), true)).value);
        QVERIFY(linesIn(slideOf(package, 2), "body").at(0).endsWith(u'…'));
        QVERIFY(notesOf(package, 2).endsWith(question));
    }
};

LIGHTCONE_SUITE(PptxTest)

} // namespace lightcone::testing

#include "pptx_test.moc"
