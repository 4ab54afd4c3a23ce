#include "base/shortening.h"
#include "diagram/layout/layout.h"
#include "support/laws.h"
#include "support/random_traces.h"
#include "support/suite.h"

#include <QRegularExpression>

#include <set>

namespace lightcone::testing {

class RowsTest : public QObject {
    Q_OBJECT

    static QString inLetters(const QString& text, const QStringList& rivals, double room) {
        return shortened(text, rivals, room, [](const QString& words) { return static_cast<double>(words.size()); });
    }

    static std::multiset<std::pair<MessageId, EventId>> deliveriesOf(const Layout& layout) {
        std::multiset<std::pair<MessageId, EventId>> deliveries;
        for (const Arrow& arrow : layout.arrows) {
            deliveries.emplace(arrow.message, arrow.receiver);
        }
        return deliveries;
    }

private slots:
    static void eachShownEventHasARowAndTheArrowsAreTheDiagrams() {
        QVERIFY(holds([] {
            const AnalysisPtr analysis = analyse(randomExecution({}));
            const auto events = analysis->timeline().events();
            RC_PRE(!events.empty());
            Filter filter{.to = below(3) == 0 ? oneOf(events) : EventId(), .foldsRuns = below(3) == 0};
            filter.hidden.resize(below(2), oneOf(analysis->trace().processes()));
            const LayoutPtr plain = layOut(analysis, {}, {.filter = filter});
            const LayoutPtr layout = layOut(analysis, {}, {.filter = filter, .arrangement = Arrangement::Rows});
            std::vector<EventId> shown;
            for (const EventId event : events) {
                if (plain->sieve.passes(event)) {
                    RC_ASSERT(layout->centre(event).along == Rows::alongOf(shown.size()));
                    RC_ASSERT(layout->axis->timeAt(layout->centre(event).along) == analysis->timeline().time(event));
                    shown.push_back(event);
                }
            }
            RC_ASSERT(std::ranges::equal(shown, layout->rows()->events()));
            RC_ASSERT(deliveriesOf(*layout) == deliveriesOf(*plain));
            for (const Arrow& arrow : layout->arrows) {
                const auto near = layout->arrowsNear(arrow.to.along, arrow.to.along);
                RC_ASSERT(arrow.from.along < arrow.to.along && near.data() <= &arrow && &arrow <= &near.back());
            }
        }));
    }

    static void aShortenedTextFitsAndIsItselfWithGaps() {
        QVERIFY(holds([] {
            const auto randomText = [] {
                QString text;
                for (std::size_t count = 1 + below(8); count > 0; --count) {
                    text += oneOf(std::vector<QString>{"send ", "node1", "node2", "(", "key=7 ", "消息", "đã ", "x"});
                }
                return text;
            };
            const QString text = randomText();
            const auto room = static_cast<double>(1 + below(30));
            const QString brief = inLetters(text, {randomText(), randomText()}, room);
            RC_ASSERT(static_cast<double>(brief.size()) <= room);
            RC_ASSERT(static_cast<double>(text.size()) > room || brief == text);
            QStringList kept = brief.split(u'…');
            std::ranges::transform(kept, kept.begin(),
                                   [](const QString& part) { return QRegularExpression::escape(part); });
            RC_ASSERT(QRegularExpression('^' + kept.join(".+") + '$').match(text).hasMatch());
        }));
    }

    static void whatTellsATextApartIsKept() {
        const QString start = "Sending SLDeliver(DataMessage(";
        QCOMPARE(
            inLetters(start + "7,Hello)) to node1", {start + "8,Hello)) to node1", start + "7,Hello)) to node2"}, 22),
            "Sending …7,…to node1");
        QCOMPARE(inLetters("24464", {"24468", "24470"}, 4), "24…4");
        QStringList hosts;
        for (int number = 0; number < 30; ++number) {
            hosts << "node" + QString::number(number);
        }
        QStringList names;
        for (const QString& host : hosts) {
            names << inLetters(host, hosts, 3);
        }
        QVERIFY2(QStringList(names).removeDuplicates() == 0, qPrintable(names.join(' ')));
    }
};

LIGHTCONE_SUITE(RowsTest)

} // namespace lightcone::testing

#include "rows_test.moc"
