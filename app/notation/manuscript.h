#pragma once

#include "base/fault.h"

#include <lightcone/causality/execution.h>

#include <QString>

namespace lightcone {

/// What one statement of a trace file is about.
struct Subject {
    enum class Kind : std::uint8_t { Version, Setting, Process, Event, MessageLabel, MessageKind, Remark, Scenario };

    Kind kind = Kind::Version;
    std::size_t index =
        0; ///< Into `settings()` or the kinds of messages, or that of an id. For a scenario's statement, its offset.
    std::size_t remark = 0; ///< Which of the event's remarks.

    static Subject of(ProcessId process) { return {.kind = Kind::Process, .index = process.index()}; }
    static Subject of(EventId event) { return {.kind = Kind::Event, .index = event.index()}; }
    static Subject of(MessageId message) { return {.kind = Kind::MessageLabel, .index = message.index()}; }
    static Subject of(EventId event, std::size_t remark) {
        return {.kind = Kind::Remark, .index = event.index(), .remark = remark};
    }
    auto operator<=>(const Subject&) const = default;
};

/// A trace file as it was typed, so that saving changes only the lines whose meaning changed.
struct Manuscript {
    /// The offsets are into `text`, and rise in this order.
    struct Line {
        Subject subject;
        MessageId shorthand;   ///< Set for `FROM -> TO`, whose subject is the send.
        qsizetype above = 0;   ///< The comments and blank lines that lead to it.
        qsizetype start = 0;   ///< Its indent.
        qsizetype comment = 0; ///< Its own comment, if it has one.
        qsizetype end = 0;
    };

    QString text;
    std::vector<Line> lines;
    Execution execution; ///< What the text means.

    /// The other event of a `FROM -> TO` line; none for any other.
    [[nodiscard]] EventId receiverOn(const Line& line) const {
        return line.shorthand ? execution.order().receivers(line.shorthand).front() : EventId();
    }
};

using ManuscriptPtr = std::shared_ptr<const Manuscript>;

/// The line that states each event of a trace file, or 0.
Table<EventId, qsizetype> statementLinesOf(const Manuscript& manuscript, std::size_t events);

} // namespace lightcone
