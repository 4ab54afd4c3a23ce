#include "notation/writing/spelling.h"

#include "base/strings.h"
#include "notation/keywords.h"
#include "notation/logged.h"
#include "notation/references.h"
#include "notation/settings.h"
#include "notation/writing/look_spelling.h"

#include <algorithm>

namespace lightcone {
namespace {

QString inQuotes(QString words, QChar quote) {
    words.replace('\\', "\\\\").replace(quote, QString('\\') + quote).replace('\n', "\\n").replace('\r', "\\n");
    // Other formats can escape a NUL. This one cannot, and a file that holds one is refused as not text.
    words.replace(QChar::Null, QChar::ReplacementCharacter);
    return quote + words + quote;
}

bool isWord(const QString& name) {
    return !name.isEmpty() && std::ranges::all_of(name.toUcs4(), isNameCharacter);
}

} // namespace

QString spellName(const QString& name) {
    return isWord(name) && !keywords::reserved.contains(name, Qt::CaseInsensitive) ? name : inQuotes(name, '`');
}

QString spellProcessName(const QString& name) {
    return isWord(name) ? name : inQuotes(name, '"');
}

QString spellText(const Text& text) {
    QStringList parts;
    for (const auto& [language, words] : text.translations) {
        parts << fromUtf8(language) + inQuotes(fromUtf8(words), '"');
    }
    return parts.join(' ');
}

QString spellOperation(const Operation& operation) {
    QStringList arguments;
    for (std::size_t index = 0; index < operation.arguments.size(); ++index) {
        const QString argument = fromUtf8(operation.arguments[index]);
        arguments << (isWord(argument) || operation.number(index) ? argument : inQuotes(argument, '"'));
    }
    return fromUtf8(operation.name) + '(' + arguments.join(", ") + ')';
}

QString Speller::statement(Subject subject) const {
    const Trace& trace = execution_->trace();
    switch (subject.kind) {
    case Subject::Kind::Version: return "lightcone " + QString::number(keywords::formatVersion);
    case Subject::Kind::Setting: {
        const Setting& setting = settings()[subject.index];
        const QString value = setting.spell(trace.preamble());
        return value.isEmpty() ? QString() : setting.keyword + ' ' + value;
    }
    case Subject::Kind::Process: return trace.has(ProcessId(subject.index)) ? process(ProcessId(subject.index)) : "";
    case Subject::Kind::Event: return trace.has(EventId(subject.index)) ? event(EventId(subject.index)) : "";
    case Subject::Kind::MessageLabel: {
        const MessageId message(subject.index);
        const QStringList words = trace.has(message) ? description(message) : QStringList();
        return words.isEmpty() ? "" : "message " + spellName(names_.of(message)) + ' ' + words.join(' ');
    }
    case Subject::Kind::MessageKind:
        return subject.index < trace.preamble().kinds.size() ? spellKind(trace.preamble().kinds[subject.index]) : "";
    case Subject::Kind::Scenario: return {};
    case Subject::Kind::Remark: break;
    }
    const auto remarks = trace.remarks(EventId(subject.index));
    return subject.remark < remarks.size() ? remark(remarks[subject.remark]) : "";
}

QString Speller::processName(ProcessId id) const {
    return spellProcessName(names_.of(id));
}

QStringList Speller::description(MessageId id) const {
    const Trace& trace = execution_->trace();
    return (trace.label(id).empty() ? QStringList() : QStringList(spellText(trace.label(id)))) +
           spellLook(trace.look(id));
}

QString Speller::process(ProcessId id) const {
    const ClockSettings& clocks = execution_->trace().process(id).clocks;
    QStringList words{"process", processName(id)};
    const auto option = [&](const char* keyword, auto member) {
        if (clocks.*member != ClockSettings{}.*member) {
            words << keyword << QString::number(clocks.*member);
        }
    };
    option("step", &ClockSettings::step);
    option("start", &ClockSettings::start);
    if (!clocks.vector.empty()) {
        QStringList entries;
        for (const Count entry : clocks.vector) {
            entries << QString::number(entry);
        }
        words << "vector" << '[' + entries.join(',') + ']';
    }
    option("skew", &ClockSettings::skew);
    option("drift", &ClockSettings::drift);
    option("uncertainty", &ClockSettings::uncertainty);
    if (execution_->trace().chosenHome() == id) {
        words << "home";
    }
    return words.join(' ');
}

QString Speller::event(EventId id) const {
    const Trace& trace = execution_->trace();
    const CausalOrder& order = execution_->order();
    QStringList words{processName(trace.processOf(id)) + ':'};
    if (!trace.name(id).empty()) {
        words << spellName(names_.of(id));
    }
    if (const Text label = trace.label(id); !label.empty()) {
        words << spellText(label);
    }
    if (const std::optional<Millis> at = trace.at(id)) {
        words << "at" << QString::number(*at);
    }
    for (const MessageId message : order.receives(id)) {
        words << "receive" << spellName(names_.of(message));
    }
    for (const Operation& operation : trace.operations(id)) {
        words << spellOperation(operation);
    }
    for (const MessageId message : order.sends(id)) {
        words << "send" << spellName(names_.of(message));
        if (trace.heading(message)) {
            words << "to" << processName(trace.heading(message));
        }
    }
    return (words << spellLook(trace.look(id), names_) << columns(id)).join(' ');
}

QStringList Speller::columns(EventId id) const {
    const Records& records = execution_->trace().records();
    QStringList clauses;
    if (records.has(id) && records.stamps() == Records::Stamps::Lamport) {
        clauses << "stamped(" + spellLoggedClock(execution_->trace(), id) + ')';
    } else if (records.has(id) && records.stamps() == Records::Stamps::None) {
        clauses << "stamped()";
    } else if (records.has(id)) {
        QStringList entries;
        for (const auto [host, count] : loggedClock(execution_->trace(), id)) {
            entries << processName(host) << QString::number(count);
        }
        clauses << "logged(" + entries.join(", ") + ')';
    }
    const CausalOrder& order = execution_->order();
    if (records.arrows() == Records::Arrows::ByNames && !(order.sends(id).empty() && order.receives(id).empty())) {
        clauses << "named()";
    }
    for (const auto& [name, value] : records.fields(id)) {
        clauses << spellOperation({.name = "field", .arguments = {std::string(name), std::string(value)}});
    }
    return clauses;
}

QString spellRemark(const Remark& remark, const Trace& trace, const Names& names) {
    QStringList words{"  " + keywords::remarkKinds[std::to_underlying(remark.kind)],
                      remark.text.empty() ? "\"\"" : spellText(currentText(remark, trace, names))};
    const auto events = [&](const char* keyword, const std::vector<EventId>& ids) {
        QStringList spelled;
        for (const EventId id : ids) {
            spelled << spellName(names.of(id));
        }
        if (!spelled.isEmpty()) {
            words << keyword + ('(' + spelled.join(", ") + ')');
        }
    };
    events("compare", remark.compared);
    events("cut", remark.cut);
    if (remark.ticks) {
        words << "ticks(" + spellTicks(*remark.ticks).join(", ") + ')';
    }
    if (remark.referents) {
        words << "live()";
    }
    if (remark.outdated) {
        words << "outdated()";
    }
    return words.join(' ');
}

QString Speller::remark(const Remark& remark) const {
    return spellRemark(remark, execution_->trace(), names_);
}

bool Speller::isBare(EventId event) const {
    const Trace& trace = execution_->trace();
    const CausalOrder& order = execution_->order();
    return trace.name(event).empty() && trace.label(event).empty() && !trace.at(event) &&
           trace.operations(event).empty() && columns(event).isEmpty() && trace.look(event) == EventLook() &&
           order.sends(event).size() + order.receives(event).size() == 1;
}

QString Speller::shorthand(MessageId message) const {
    const Trace& trace = execution_->trace();
    if (!trace.has(message) || !trace.name(message).empty() || execution_->order().receivers(message).size() != 1) {
        return {};
    }
    const EventId send = trace.sender(message);
    const EventId receive = execution_->order().receivers(message).front();
    if (!isBare(send) || !isBare(receive) || !trace.remarks(send).empty()) {
        return {};
    }
    const QString arrow = processName(trace.processOf(send)) + " -> " + processName(trace.processOf(receive));
    return (QStringList(arrow) + description(message)).join(' ');
}

} // namespace lightcone
