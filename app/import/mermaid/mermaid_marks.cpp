#include "import/mermaid/mermaid_marks.h"

#include "base/strings.h"
#include "import/mermaid/mermaid_text.h"

#include <QRegularExpression>

namespace lightcone::mermaid {

bool isLegend(const QString& comment) {
    return comment.trimmed().startsWith(legend.first(legend.indexOf(u':') + 1));
}

QString Mark::comment() const {
    const auto word = [](const QString& words) { return toMermaidName(words).replace(' ', "#32;"); };
    return (isEvent ? "event " : "message ") + word(name) + (isLabelled ? " labelled" : "") +
           (isAimless ? " to nobody" : "") + (arrival.isEmpty() ? QString() : " arrives at " + word(arrival));
}

std::optional<Mark> Mark::in(const QString& comment) {
    static const QRegularExpression form(
        R"(^\h*(event|message) (\S+)( labelled)?( to nobody)?(?: arrives at (\S+))?\h*$)");
    const QRegularExpressionMatch match = form.match(comment);
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    return Mark{.isEvent = match.capturedView(1) == u"event",
                .name = normalised(fromMermaidText(match.captured(2))),
                .isLabelled = match.hasCaptured(3),
                .isAimless = match.hasCaptured(4),
                .arrival = normalised(fromMermaidText(match.captured(5)))};
}

} // namespace lightcone::mermaid
