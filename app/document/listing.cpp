#include "document/listing.h"

#include "notation/reading/tokens.h"

#include <algorithm>

namespace lightcone {

Focus subjectAt(const Manuscript& manuscript, qsizetype offset) {
    const auto line = std::ranges::lower_bound(manuscript.lines, offset, {}, &Manuscript::Line::end);
    if (line == manuscript.lines.end() || offset < line->start) {
        return {};
    }
    if (line->shorthand) {
        const Token arrow = tokensOf(QStringView(manuscript.text).sliced(line->start, line->end - line->start)).at(1);
        if (offset - line->start >= arrow.start + arrow.size) {
            return manuscript.receiverOn(*line);
        }
    }
    const std::size_t index = line->subject.index;
    switch (line->subject.kind) {
    case Subject::Kind::Process: return ProcessId(index);
    case Subject::Kind::MessageLabel: return MessageId(index);
    case Subject::Kind::Event:
    case Subject::Kind::Remark: return EventId(index) ? Focus(EventId(index)) : Focus();
    case Subject::Kind::Scenario:
    case Subject::Kind::MessageKind:
    case Subject::Kind::Version:
    case Subject::Kind::Setting: break;
    }
    return {};
}

const Manuscript::Line* lineStating(const Manuscript& manuscript, const Focus& focus) {
    const auto lineOf = [&](Subject subject) -> const Manuscript::Line* {
        const auto found = std::ranges::find_if(manuscript.lines, [&](const Manuscript::Line& line) {
            return line.subject == subject || (line.shorthand && Subject::of(manuscript.receiverOn(line)) == subject);
        });
        return found != manuscript.lines.end() ? &*found : nullptr;
    };
    if (const auto* message = std::get_if<MessageId>(&focus)) {
        const Trace& trace = manuscript.execution.trace();
        const Manuscript::Line* own = lineOf(Subject::of(*message));
        return own == nullptr && trace.has(*message) ? lineOf(Subject::of(trace.sender(*message))) : own;
    }
    if (const auto* process = std::get_if<ProcessId>(&focus)) {
        return lineOf(Subject::of(*process));
    }
    const auto* event = std::get_if<EventId>(&focus);
    return event != nullptr ? lineOf(Subject::of(*event)) : nullptr;
}

} // namespace lightcone
