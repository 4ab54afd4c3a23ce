#include "analysis/practice/closed_question.h"

#include "analysis/clocks/vector_column.h"
#include "analysis/marks.h"

namespace lightcone {

ClosedQuestion::NumberLine numberLine(const QString& label, std::int64_t value) {
    return {.label = label, .blanks = {{.value = value}}};
}

ClosedQuestion::NumberLine vectorLine(const QString& label, const Trace& trace, const VectorClock& vector) {
    // Every entry differs from these, and so is marked, which tells it from a digit in a process's name.
    const VectorClock zeros;
    VectorClock ones;
    for (std::size_t lane = 0; lane < trace.laneCount(); ++lane) {
        ones.tick(lane, 1);
    }
    const QStringList around = spellVector(trace, ones, &zeros).split(marks::strong("1"));
    ClosedQuestion::NumberLine line{.label = label, .after = around.back()};
    for (std::size_t lane = 0; lane < trace.laneCount(); ++lane) {
        line.blanks.push_back(
            {.before = around[static_cast<qsizetype>(lane)], .value = static_cast<std::int64_t>(vector[lane])});
    }
    return line;
}

QStringList workingOf(const Feedback& onRightAnswer) {
    QStringList working = onRightAnswer.narration.details + QStringList(onRightAnswer.narration.remark);
    working.removeAll(QString());
    return working;
}

} // namespace lightcone
