#include "analysis/analysis.h"
#include "analysis/clocks/clock_column.h"
#include "export/figure/worksheets.h"
#include "language/language.h"
#include "support/random_traces.h"
#include "support/suite.h"
#include "support/traces.h"

#include <lightcone/clocks/vector_stamps.h>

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

private slots:
    static void cleanup() { useLanguage(languages().front()); }

    static void everyPageHoldsItsWordsApartAndInsideTheMargins() {
        QVERIFY(holds(
            [] {
                useLanguage(languages()[below(languages().size())]);
                const Worksheets pages =
                    makeWorksheets({.seed = below(1000),
                                    .size = {.processes = 3 + below(3), .events = 8 + below(17)},
                                    .course = randomExecution({.words = true, .rules = true}).trace()});
                for (const Figure& page : {pages.sheets.front(), pages.keys.front()}) {
                    RC_ASSERT(page.frame.adjusted(30, 30, -30, -30).contains(page.scene.bounds()));
                    std::vector<QRectF> rects;
                    for (const QRectF& rect : page.scene.wordRects()) {
                        const QRectF ink = rect.adjusted(2.1, 0.1, -2.1, -0.1);
                        RC_ASSERT(
                            std::ranges::none_of(rects, [&](const QRectF& other) { return other.intersects(ink); }));
                        rects.push_back(ink);
                    }
                }
            },
            60));
    }

    static void sheetsDifferAndOnlyTheKeyHasAnswers() {
        const Worksheets pages = makeWorksheets({.count = 40, .size = {.events = 8}});
        QSet<QStringList> answers;
        for (std::size_t index = 0; index < pages.keys.size(); ++index) {
            answers << linesOf(pages.keys[index]).filter("V [");
            QVERIFY(linesOf(pages.sheets[index]).filter("[").isEmpty());
        }
        QCOMPARE(answers.size(), 40);
    }

    static void theKeyMatchesItsSeedInGreyAlone() {
        const Figure key = makeWorksheets({.seed = 7}).keys.front();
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
