#include "analysis/asking/answers.h"
#include "analysis/asking/citing.h"
#include "analysis/asking/race_report.h"
#include "analysis/query/matches.h"

namespace lightcone {
namespace {

using RaceReportPtr = std::shared_ptr<const RaceReport>;
constexpr std::size_t mostRaceRows = 100;

void sayHowManyMore(std::vector<AnswerRow>& rows, std::uint64_t total) {
    if (total > rows.size()) {
        rows.push_back({.body = fill(Tr::tr("%1 more. Narrow the query to see them."), total - rows.size())});
    }
}

std::vector<AnswerRow> pairRows(const RaceReport& report, const ask::RaceGroup& group, ask::RaceGroup::Share share) {
    const Analysis& analysis = report.analysis();
    std::vector<AnswerRow> rows;
    for (const auto& [first, second] : report.groups().firstPairs(group, share.key, mostRaceRows)) {
        const QString names = analysis.nameOf(first) + " ∥ " + analysis.nameOf(second);
        rows.push_back({.identity = names,
                        .heading = names,
                        .body = glimpseOf(analysis, first) + "\n∥ " + glimpseOf(analysis, second),
                        .events = {first, second}});
    }
    sayHowManyMore(rows, share.count);
    return rows;
}

std::vector<AnswerRow> keyRows(const RaceReportPtr& report, const ask::RaceGroup& group) {
    std::vector<AnswerRow> rows;
    for (const ask::RaceGroup::Share share : group.shares) {
        const EventPair example = report->groups().firstPairs(group, share.key, 1).front();
        rows.push_back({.identity = report->wordsOf(share.key),
                        .heading = report->wordsOf(share.key),
                        .body = fill(Tr::tr("Pairs: %1"), share.count),
                        .events = {example.first, example.second},
                        .parts = [report, &group, share] { return pairRows(*report, group, share); }});
    }
    sayHowManyMore(rows, group.keyCount);
    return rows;
}

AnswerRow groupRow(const RaceReportPtr& report, std::size_t index) {
    const ask::RaceGroup& group = report->groups().all()[index];
    const QString labels = report->wordsOf(group.first) + "\n∥ " + report->wordsOf(group.second);
    return {.identity = labels,
            .heading = labels,
            .body = report->sizeOf(group),
            .events = {group.example.first, group.example.second},
            .parts = [report, &group] {
                return group.keyCount > 1 ? keyRows(report, group) : pairRows(*report, group, group.shares.front());
            }};
}

} // namespace

QuestionAnswer answerRaces(const AnalysisPtr& analysis, const EventSet& matches, const QString& same,
                           const std::stop_token& stop) {
    const auto report =
        std::make_shared<const RaceReport>(analysis, matches, same, orThrow(keysOf(*analysis, matches, same)), stop);
    return {.verdict = report->verdict(),
            .details = report->scope(),
            .rowCount = report->groups().all().size(),
            .rowAt = [report](std::size_t index) { return groupRow(report, index); },
            .lit = report->races().count() > 0 ? std::make_shared<const EventSet>(report->races().events()) : nullptr};
}

} // namespace lightcone
