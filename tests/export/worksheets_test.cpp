#include "analysis/analysis.h"
#include "analysis/clocks/clock_column.h"
#include "diagram/draw/shapes.h"
#include "export/export_faults.h"
#include "export/figure/variants.h"
#include "language/language.h"
#include "notation/writing/trace_writer.h"
#include "support/laws.h"
#include "support/random_traces.h"
#include "support/suite.h"
#include "support/traces.h"

#include <lightcone/clocks/vector_stamps.h>

#include <QRegularExpression>

namespace lightcone::testing {

class WorksheetsTest : public QObject {
    Q_OBJECT

    static QStringList linesOf(const Figure& page) {
        QStringList lines;
        for (const Item& item : page.scene.items) {
            if (const auto* words = std::get_if<Words>(&item)) {
                lines << words->text();
            }
        }
        return lines;
    }

    /// Its words are apart and inside the margins.
    static bool isTidy(const Figure& page) {
        std::vector<QRectF> rects;
        for (const QRectF& rect : page.scene.wordRects()) {
            const QRectF ink = rect.adjusted(2.1, 0.1, -2.1, -0.1);
            if (std::ranges::any_of(rects, [&](const QRectF& other) { return other.intersects(ink); })) {
                return false;
            }
            rects.push_back(ink);
        }
        return page.frame.adjusted(30, 30, -30, -30).contains(page.scene.bounds());
    }

    static std::vector<QRectF> dotsOn(const Figure& page) {
        std::vector<QRectF> dots;
        for (const Item& item : page.scene.items) {
            if (const auto* box = std::get_if<Box>(&item); box != nullptr && 2.01 * box->radius > box->rect.width()) {
                dots.push_back(box->rect);
            }
        }
        return dots;
    }

    static double distanceTo(QPointF point, const QPolygonF& line) {
        double least = std::numeric_limits<double>::max();
        for (qsizetype end = 1; end < line.size(); ++end) {
            const QPointF run = line[end] - line[end - 1];
            const double share =
                QPointF::dotProduct(point - line[end - 1], run) / std::max(QPointF::dotProduct(run, run), 1e-9);
            least = std::min(least, QLineF(point, line[end - 1] + (std::clamp(share, 0.0, 1.0) * run)).length());
        }
        return least;
    }

private slots:
    static void cleanup() { useLanguage(languages().front()); }

    static void everyPageHoldsItsWordsApartAndInsideTheMargins() {
        QVERIFY(holds(
            [] {
                useLanguage(languages()[below(languages().size())]);
                const Worksheets pages =
                    makeWorksheets({.seed = below(1000),
                                    .size = {.processes = 3 + below(3), .events = 8 + below(17)},
                                    .course = randomExecution({.words = true, .rules = true}).trace()})
                        .value();
                for (const Figure& page : {pages.sheets.front(), pages.keys.front()}) {
                    RC_ASSERT(isTidy(page));
                }
            },
            60));
    }

    static void sheetsDifferAndOnlyTheKeyHasAnswers() {
        const Worksheets pages = makeWorksheets({.count = 40, .size = {.events = 8}}).value();
        QSet<QStringList> answers;
        for (std::size_t index = 0; index < pages.keys.size(); ++index) {
            answers << linesOf(pages.keys[index]).filter("V [");
            QVERIFY(linesOf(pages.sheets[index]).filter("[").isEmpty());
        }
        QCOMPARE(answers.size(), 40);
    }

    static void theLargestPuzzleUsesThePageAndItsCutTouchesNoEvent() {
        QVERIFY(holds(
            [] {
                Trace course;
                course.preamble().notation.direction = static_cast<TimeDirection>(below(3));
                const Figure page =
                    makeWorksheets({.seed = below(100'000), .size = {.processes = 5, .events = 24}, .course = course})
                        ->sheets.front();
                const std::vector<QRectF> dots = dotsOn(page);
                RC_ASSERT(dots.size() == 24U);
                QRectF spread;
                std::size_t pieces = 0;
                for (const QRectF& dot : dots) {
                    spread |= dot;
                    for (const Item& item : page.scene.items) {
                        if (const auto* cut = std::get_if<Path>(&item); cut != nullptr && cut->stroke.dashed) {
                            ++pieces;
                            RC_ASSERT(distanceTo(dot.center(), cut->points) >
                                      (dot.width() / 2) + (2 * cut->stroke.width));
                        }
                    }
                }
                RC_ASSERT(pieces > 0U);
                RC_ASSERT(spread.width() * spread.height() > 0.19 * page.frame.width() * page.frame.height());
                RC_ASSERT(dots.front().width() > 0.55 * 2 * shapes::eventRadius);
                RC_ASSERT(page.scene.bounds().bottom() > 0.88 * page.frame.height());
            },
            40));
    }

    static void sheetsOnProtocolsAreTidyAndKeepTheirOutputsForTheKey() {
        static const QRegularExpression output(R"(deliver\(|record\(|enter #)");
        std::uint64_t seed = 0;
        for (const Language& language : languages()) {
            useLanguage(language);
            for (const ExerciseKind* kind : protocolExercises()) {
                Trace course;
                course.preamble().notation.direction = static_cast<TimeDirection>(++seed % 2);
                const Worksheets pages = makeWorksheets({.seed = seed, .exercise = kind, .course = course}).value();
                QCOMPARE(pages.sheets.size(), 1);
                QVERIFY(isTidy(pages.sheets.front()) && isTidy(pages.keys.front()));
                QVERIFY(linesOf(pages.sheets.front()).filter(output).isEmpty());
                QVERIFY(!linesOf(pages.keys.front()).filter(output).isEmpty());
            }
        }
    }

    static void aFigureMustFitTheProblemThatIsAsked() {
        const Execution run = executionOf(contentsOf(":/lessons/32-causal-delivery.lightcone"));
        QVERIFY(makeWorksheets({.exercise = protocolExercises().front(), .figure = run}));
        QVERIFY(!makeWorksheets({.exercise = protocolExercises().back(), .figure = run}));
    }

    static void onlyTheKeyShowsTheSeed() {
        const Worksheets pages = makeWorksheets({.count = 2, .seed = 987'654}).value();
        QVERIFY(linesOf(pages.keys[0]).contains("Seed: 987654") && linesOf(pages.keys[1]).contains("Seed: 987655"));
        QVERIFY((linesOf(pages.sheets[0]) + linesOf(pages.sheets[1])).filter("98765").isEmpty());
    }

    static void anAuthorsFigureKeepsItsNamesAndStyles() {
        Trace trace =
            executionOf("title \"Checkout\"\nShop: order send request\nBank: charge receive request\nShop: idle")
                .trace();
        trace.preamble().notation.names = NameStyle::None;
        trace.setLook(EventId(0), {.shape = EventShape::Diamond, .cuts = {"mine"}});
        const Worksheets pages = makeWorksheets({.figure = Execution::of(trace).value()}).value();
        const QStringList lines = linesOf(pages.sheets.front());
        QVERIFY(lines.contains("Checkout") && lines.contains("Bank") && lines.contains("request"));
        QCOMPARE(lines.count("charge"), 2); // In the figure and in the table.
        QVERIFY(!lines.contains("mine"));
        QCOMPARE(dotsOn(pages.sheets.front()).size(), 2U);
        QVERIFY(linesOf(pages.keys.front()).contains("V [1,1]"));
    }

    static void anyFigureThatIsTakenIsSetTidily() {
        QVERIFY(holds(
            [] {
                useLanguage(languages()[below(languages().size())]);
                const Execution figure = randomExecution({.words = true, .rules = true});
                const Fallible<Worksheets> pages = makeWorksheets({.seed = below(1000), .figure = figure});
                RC_PRE(figure.trace().eventCount() > 0U && figure.trace().eventCount() <= 40U);
                RC_ASSERT(std::ranges::all_of(pages.value().sheets, isTidy));
                RC_ASSERT(std::ranges::all_of(pages.value().keys, isTidy));
            },
            30));
    }

    static void aLongFigureTakesAPageOfItsOwnAndALongerOneIsRefused() {
        const auto exchanges = [](int count) {
            return makeWorksheets({.figure = executionOf(QString("A -> B\nB -> A\n").repeated(count))});
        };
        QCOMPARE(exchanges(2)->sheets.size(), 1U);
        const Worksheets pages = exchanges(10).value();
        QCOMPARE(pages.sheets.size(), 2U);
        QCOMPARE(dotsOn(pages.sheets.front()).size(), 40U);
        QVERIFY(std::ranges::all_of(pages.keys, isTidy));
        QVERIFY(exchanges(11).error().cause.is<faults::UnfitForSheet>());
    }

    static void allKindsAreSetTidilyAndOnlyTheKeyIsWorked() {
        std::uint64_t seed = 0;
        for (const Language& language : languages()) {
            useLanguage(language);
            Trace course;
            course.preamble().notation.direction = static_cast<TimeDirection>(seed);
            ++seed;
            const PuzzleSize size{.processes = 2 + seed, .events = 8 * seed};
            const Worksheets pages =
                makeWorksheets({.seed = seed, .size = size, .kinds = allKindsFor({}), .course = course}).value();
            QVERIFY(std::ranges::all_of(pages.sheets, isTidy) && std::ranges::all_of(pages.keys, isTidy));
            const auto has = [](const std::vector<Figure>& figures, const QString& words) {
                return std::ranges::any_of(figures,
                                           [&](const Figure& page) { return linesOf(page).join(' ').contains(words); });
            };
            for (const char* working : {"max(", "(T4 − T1)", "≥", "≠", "deliver(", "record(", "enter #"}) {
                QVERIFY2(has(pages.keys, working) && !has(pages.sheets, working), working);
            }
        }
    }

    static void eachKindGetsItsNumberOfQuestionsOnTracesOfItsOwn() {
        std::vector<OrderedKind> kinds = allKindsFor({});
        for (OrderedKind& ordered : kinds) {
            ordered.count = ordered.kind->isTabulated ? 13 : 3;
        }
        const Variant variant = variantsOf({.seed = 5, .kinds = kinds}).value().front();
        std::map<const ExerciseKind*, std::size_t> counts;
        QSet<QString> traces;
        for (const Section& section : variant.sections) {
            traces << writeTrace(section.analysis->execution());
            for (const auto& [kind, tasks] : section.parts) {
                counts[kind] += tasks.size();
            }
        }
        QVERIFY(std::ranges::all_of(kinds, [&](const OrderedKind& one) { return counts[one.kind] == one.count; }));
        QCOMPARE(traces.size(), std::ssize(variant.sections));
    }

    static void variantsOfOneShapeStillDifferAndTooManyAreRefused() {
        const OrderedKind ntp{.kind = findExercise("ntp")};
        QSet<QString> traces;
        const std::vector<Variant> variants = variantsOf({.count = 200, .kinds = {ntp}}).value();
        for (const Variant& variant : variants) {
            traces << writeTrace(variant.sections.front().analysis->execution());
        }
        QCOMPARE(traces.size(), 200);
        QVERIFY(variantsOf({.count = 500, .kinds = {{.kind = ntp.kind, .count = 40}}})
                    .error()
                    .cause.is<faults::TooManyFigures>());
    }

    static void oneFigureTakesNoKindsThatGiveEachOtherAway() {
        const auto on = [](std::vector<OrderedKind> kinds) {
            return variantsOf({.kinds = std::move(kinds), .figure = executionOf(cart)});
        };
        const auto kind = [](std::string_view key) { return OrderedKind{.kind = findExercise(key)}; };
        QVERIFY(on({kind("arrows")}) && on({kind("wrong"), kind("cut")}) && on(allKindsFor(executionOf(cart))));
        QVERIFY(on({kind("cut"), kind("arrows")}).error().cause.is<faults::KindsClash>());
        QVERIFY(on({kind("wrong"), kind("vector")}).error().cause.is<faults::KindsClash>());
        QVERIFY(on({{.kind = findExercise("wrong"), .count = 2}}).error().cause.is<faults::TooFewQuestions>());
        QCOMPARE(on({{.kind = findExercise("cut"), .count = 3}, kind("relation")})->front().sections.size(), 3U);
    }

    static void theKeyMatchesItsSeedInGreyAlone() {
        const Figure key = makeWorksheets({.seed = 7})->keys.front();
        const Analysis puzzle(generatePuzzle(7, {}));
        const QStringList lines = linesOf(key);
        for (const EventId event : puzzle.order().sorted()) {
            const qsizetype row = lines.indexOf("V " + findClock("vector")->column(puzzle).text(event));
            QCOMPARE(lines.value(row - 2), puzzle.nameOf(event));
        }
        QVERIFY(toImage(key)->allGray());
    }
};

LIGHTCONE_SUITE(WorksheetsTest)

} // namespace lightcone::testing

#include "worksheets_test.moc"
