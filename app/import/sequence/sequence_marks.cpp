#include "import/sequence/sequence_marks.h"

#include "base/strings.h"

#include <QRegularExpression>

namespace lightcone::sequence {

bool isLegend(const QString& comment) {
    return comment.trimmed().startsWith(legend.first(legend.indexOf(u':') + 1));
}

QString Mark::comment(Coding toWord) const {
    return (isEvent ? "event " : "message ") + toWord(name) + (isLabelled ? " labelled" : "") +
           (isAimless ? " to nobody" : "") + (arrival.isEmpty() ? QString() : " arrives at " + toWord(arrival));
}

std::optional<Mark> Mark::in(const QString& comment, Coding fromText) {
    static const QRegularExpression form(
        R"(^\h*(event|message) (\S+)( labelled)?( to nobody)?(?: arrives at (\S+))?\h*$)");
    const QRegularExpressionMatch match = form.match(comment);
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    return Mark{.isEvent = match.capturedView(1) == u"event",
                .name = normalised(fromText(match.captured(2))),
                .isLabelled = match.hasCaptured(3),
                .isAimless = match.hasCaptured(4),
                .arrival = normalised(fromText(match.captured(5)))};
}

} // namespace lightcone::sequence
