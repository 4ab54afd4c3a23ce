#pragma once

#include "notation/manuscript.h"
#include "notation/names.h"

namespace lightcone {

/// Of an event or a message.
QString spellName(const QString& name);
/// Of a process, or anything else that takes straight quotes.
QString spellProcessName(const QString& name);
QString spellText(const Text& text);
QString spellOperation(const Operation& operation);
QString spellRemark(const Remark& remark, const Trace& trace, const Names& names);

/// Spells the statements of a trace in their standard form. The execution must outlive it.
class Speller {
public:
    explicit Speller(const Execution& execution) : execution_(&execution), names_(execution.trace()) {}

    /// Empty if the trace has no such thing.
    [[nodiscard]] QString statement(Subject subject) const;
    /// `FROM -> TO`, or empty if that would leave something unsaid about the message or its two events.
    [[nodiscard]] QString shorthand(MessageId message) const;
    [[nodiscard]] QString remark(const Remark& remark) const;

private:
    [[nodiscard]] QString process(ProcessId id) const;
    [[nodiscard]] QString event(EventId id) const;
    [[nodiscard]] QStringList description(MessageId id) const;
    [[nodiscard]] QStringList columns(EventId id) const;
    [[nodiscard]] QString processName(ProcessId id) const;
    [[nodiscard]] bool isBare(EventId event) const;

    const Execution* execution_;
    Names names_;
};

} // namespace lightcone
