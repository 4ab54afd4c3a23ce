#include "export/page/pair_table.h"

#include "analysis/clocks/lamport_column.h"
#include "analysis/clocks/vector_column.h"
#include "analysis/verdicts/scoreboard.h"
#include "analysis/verdicts/verdict.h"
#include "base/tr.h"

namespace lightcone {
namespace {

/// Putting the words back gives the same sentence, even where they also turn up by chance.
QString withBlanks(QString sentence, const QString& first, const QString& second, char16_t blank) {
    const QChar forFirst(blank);
    const QChar forSecond(blank + 1);
    // The longer goes first, since the shorter may be part of it.
    return first.size() >= second.size() ? sentence.replace(first, forFirst).replace(second, forSecond)
                                         : sentence.replace(second, forSecond).replace(first, forFirst);
}

QString lamportTextOf(const Analysis& analysis, EventId event) {
    return asText(analysis.get<LamportColumn>().stamps()[event]);
}

} // namespace

QJsonObject pairsFrom(const Analysis& analysis, std::size_t rank, const Clocks& clocks, ValuePool& pool) {
    const auto events = analysis.timeline().events();
    const EventId earlier = events[rank];
    const QString name = analysis.nameOf(earlier);
    const QString stamp = lamportTextOf(analysis, earlier);
    const Cones cones(analysis.order(), earlier);
    QString relations;
    for (const EventId event : events) {
        relations += QChar(u'0' + std::to_underlying(cones.relationOf(event)));
    }
    QJsonArray via;
    QJsonArray verdicts;
    for (const EventId later : events.subspan(rank + 1)) {
        const Relation relation = converse(cones.relationOf(later));
        const Chain chain = relation == Relation::Before ? shortestChain(analysis.order(), earlier, later) : Chain();
        via << (chain.empty() ? -1 : static_cast<int>(analysis.timeline().rank(chain.back().from)));

        // Each link of a longer chain is the whole chain of its own two ends, and is worded there.
        const Verdict verdict = judge(analysis, earlier, later, relation, chain.size() == 1 ? chain : Chain());
        const QString other = analysis.nameOf(later);
        const auto unnamed = [&](const QString& sentence) { return withBlanks(sentence, name, other, 4); };
        QJsonArray sentences{
            pool.addText(unnamed(verdict.reason)), pool.addText(unnamed(verdict.chain.value(0))),
            pool.addText(unnamed(verdict.vectors)),
            pool.addText(withBlanks(unnamed(verdict.lamport), stamp, lamportTextOf(analysis, later), 6))};
        for (const ScoreRow& row : scoreboard(analysis, earlier, later, clocks)) {
            sentences << pool.addText(row.heading()) << pool.addText(unnamed(row.detail()));
        }
        verdicts << pool.addList(sentences);
    }
    return {{"name", name},           {"lamport", stamp}, {"vector", analysis.get<VectorColumn>().text(earlier)},
            {"relations", relations}, {"via", via},       {"verdicts", verdicts}};
}

} // namespace lightcone
