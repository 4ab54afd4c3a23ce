#pragma once

#include "base/fault.h"
#include "import/sequence/sequence_marks.h"

#include <lightcone/trace/trace.h>

#include <QHash>
#include <QSet>

#include <functional>
#include <map>

namespace lightcone {

/// Turns notes and arrows, from the top down, into a trace's events and messages. Each note and each end of an arrow is
/// an event, except that a marked arrow joins the marked notes beside it. Where a mark and the picture disagree, as
/// after an edit by hand, the picture wins.
class SequenceEvents {
public:
    struct Arrow {
        ProcessId from;
        ProcessId to;
        std::vector<ProcessId> copies; ///< Further receivers.
        bool isLost = false;
        int slant = 0; ///< How far below its start it ends. If at all, it arrives only at `land`.
        QString text;
        qsizetype offset = 0;
    };
    using Warn = std::function<void(const Cause& cause, qsizetype offset)>;

    SequenceEvents(Trace& trace, Warn warn) : trace_(&trace), warn_(std::move(warn)) {}

    void addNote(ProcessId process, const QString& text);
    void addNote(ProcessId process, const QString& text, const sequence::Mark& mark, qsizetype offset);
    void addArrow(const Arrow& arrow);
    void addArrow(const Arrow& arrow, const sequence::Mark& mark);
    /// Delivers the slanted arrows, the flattest first.
    void land();
    /// Delivers the arrows that found no note.
    void finish();

    [[nodiscard]] EventId last() const { return last_; }

private:
    struct Lane {
        EventId noted; ///< Its last event, if that is a marked note.
        std::vector<MessageId> arriving;
    };
    /// An arrow that is drawn above where it arrives.
    struct Early {
        MessageId message;
        qsizetype offset = 0;
    };

    EventId addEvent(ProcessId process);
    EventId addReceiver(ProcessId process);
    MessageId messageOf(const Arrow& arrow, const sequence::Mark& mark);

    Trace* trace_;
    Warn warn_;
    EventId last_;
    std::map<ProcessId, Lane> lanes_;
    std::map<std::pair<ProcessId, QString>, std::vector<Early>> early_; ///< By the event that they wait for.
    std::multimap<int, std::pair<MessageId, ProcessId>> slanted_;
    QSet<QString> eventNames_;
    QHash<QString, MessageId> messages_;
};

} // namespace lightcone
