#include "analysis/asking/answers.h"
#include "analysis/asking/citing.h"
#include "analysis/checking/explainer.h"

namespace lightcone {

QuestionAnswer answerRule(const AnalysisPtr& analysis, EventRule rule, const std::stop_token& stop) {
    const std::size_t subjects = rule.subjects.events.count();
    if (subjects == 0) {
        return {.verdict = Tr::tr("No event matches"), .details = faults::IdleRule{rule.subjects.query}.words()};
    }
    const auto inspection = std::make_shared<const Inspection>(analysis, rulingOn(*analysis, std::move(rule), stop));
    const std::size_t count = inspection->findings().size();
    const QString details = fill(Tr::tr("Events checked: %1."), subjects);
    if (count == 0) {
        return {.verdict = Tr::tr("The rule holds"), .details = details};
    }
    auto lit = std::make_shared<EventSet>(analysis->trace().eventIdLimit());
    for (const check::Finding& finding : inspection->findings()) {
        lit->insert(finding.event);
    }
    const auto rowAt = [inspection, explainer = std::make_shared<Explainer>(*inspection)](std::size_t index) {
        const check::Finding& finding = inspection->findings()[index];
        return AnswerRow{.identity = inspection->analysis().nameOf(finding.event),
                         .heading = glimpseOf(inspection->analysis(), finding.event),
                         .body = explainer->explain(finding).sentence,
                         .events = {finding.event}};
    };
    return {.verdict = fill(Tr::tr("Exceptions: %1"), count),
            .details = details,
            .rowCount = count,
            .rowAt = rowAt,
            .lit = std::move(lit),
            .inspection = inspection};
}

} // namespace lightcone
