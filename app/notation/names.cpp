#include "notation/names.h"

#include "base/strings.h"
#include "notation/logged.h"

#include <QRegularExpression>

#include <charconv>
#include <map>

namespace lightcone {
namespace {

std::string stemOf(const std::string& process) {
    const QString name = fromUtf8(process);
    const QList<uint> characters = name.toUcs4();
    return characters.size() == 1 && QChar::isLetter(characters.front()) ? normalName(name.toLower()) : process + '.';
}

/// N for a name of the form mN, else 0.
std::size_t messageNumber(std::string_view name) {
    std::size_t number = 0;
    const char* const last = std::to_address(name.end());
    const bool matches =
        name.size() > 1 && name[0] == 'm' && name[1] != '0' && std::from_chars(&name[1], last, number).ptr == last;
    return matches ? number : 0;
}

} // namespace

Names::Names(const Trace& trace)
    : trace_(&trace), positions_(trace.eventIdLimit()), messageNumbers_(trace.messageIdLimit()) {
    std::map<std::string, ProcessId> lastWithStem;
    bool anyUnnamed = false;
    for (const ProcessId process : trace.processes()) {
        stems_.resize(std::max(stems_.size(), process.index() + 1));
        twins_.resize(stems_.size());
        stems_[process] = stemOf(trace.process(process).name);
        twins_[process] = std::exchange(lastWithStem[stems_[process]], process);
        std::uint32_t position = 0;
        for (const EventId event : trace.process(process).events) {
            positions_[event] = position++;
            anyUnnamed = anyUnnamed || trace.name(event).empty();
        }
    }
    for (std::size_t index = 0; anyUnnamed && index < trace.eventIdLimit(); ++index) {
        if (const std::string_view name = trace.name(EventId(index)); !name.empty()) {
            takenByEvents_.insert(name);
        }
    }

    const std::vector<MessageId> messages = trace.messages();
    std::vector<bool> taken(messages.size() + 2);
    for (const MessageId message : messages) {
        if (const std::size_t number = messageNumber(trace.name(message)); number < taken.size()) {
            taken[number] = true;
        }
    }
    const auto nextFree = [&] {
        while (taken[++freeMessageNumber_]) {
        }
        return freeMessageNumber_;
    };
    for (const MessageId message : messages) {
        messageNumbers_[message] = trace.name(message).empty() ? nextFree() : 0;
    }
    nextFree();
}

std::string Names::madeName(ProcessId process, std::size_t position) const {
    std::vector<ProcessId> twins;
    for (ProcessId twin = twins_[process]; twin; twin = twins_[twin]) {
        const std::vector<EventId>& events = trace_->process(twin).events;
        if (position < events.size() && trace_->name(events[position]).empty()) {
            twins.push_back(twin);
        }
    }
    // Each twin above has taken one of the free spellings.
    std::string name = stems_[process] + std::to_string(position + 1);
    for (std::size_t skipped = 0; takenByEvents_.contains(name) || skipped++ < twins.size();) {
        name += '\'';
    }
    return name;
}

std::string Names::utf8(EventId event) const {
    const std::string_view own = trace_->name(event);
    return own.empty() ? madeName(trace_->processOf(event), positions_[event]) : std::string(own);
}

std::string Names::utf8(MessageId message) const {
    const std::string_view own = trace_->name(message);
    return own.empty() ? 'm' + std::to_string(messageNumbers_[message]) : std::string(own);
}

QString Names::of(ProcessId process) const {
    return fromUtf8(trace_->process(process).name);
}

QString Names::of(EventId event) const {
    return fromUtf8(utf8(event));
}

QString Names::of(MessageId message) const {
    return fromUtf8(utf8(message));
}

EventId Names::findEvent(const QString& reference) const {
    const std::string name = normalName(reference);
    for (const ProcessId process : trace_->processes()) {
        const std::vector<EventId>& events = trace_->process(process).events;
        // A made name holds its event's position, so only that event need be asked.
        std::size_t position = 0;
        if (name.starts_with(stems_[process])) {
            std::from_chars(name.data() + stems_[process].size(), name.data() + name.size(), position);
        }
        if (position >= 1 && position <= events.size() && utf8(events[position - 1]) == name) {
            return events[position - 1];
        }
    }
    for (std::size_t index = 0; !name.empty() && index < trace_->eventIdLimit(); ++index) {
        if (trace_->has(EventId(index)) && trace_->name(EventId(index)) == name) {
            return EventId(index);
        }
    }
    const qsizetype mark = std::max(reference.lastIndexOf('#'), reference.lastIndexOf('@'));
    const ProcessId process = mark > 0 ? trace_->findProcess(normalName(reference.first(mark))) : ProcessId();
    bool isNumber = false;
    const qulonglong number = reference.sliced(mark + 1).toULongLong(&isNumber);
    if (process && reference[mark] == '@') {
        return isNumber ? recordCounted(*trace_, process, number) : EventId();
    }
    if (process && number >= 1 && number <= trace_->process(process).events.size()) {
        return trace_->process(process).events[number - 1];
    }
    return {};
}

std::string Names::freeMessageName() const {
    return 'm' + std::to_string(freeMessageNumber_);
}

std::string Names::freeProcessName() const {
    static const QRegularExpression numbered(R"(^(.*?)(\d{1,6})$)");
    const auto last = numbered.match(trace_->laneCount() > 0 ? of(trace_->processes().back()) : QString());
    for (char letter = 'A'; !last.hasMatch() && letter <= 'Z'; ++letter) {
        if (!trace_->findProcess({&letter, 1})) {
            return {letter};
        }
    }
    const std::string stem = last.hasMatch() ? last.captured(1).toStdString() : "P";
    for (int number = last.captured(2).toInt() + 1;; ++number) {
        if (std::string name = stem + std::to_string(number); !trace_->findProcess(name)) {
            return name;
        }
    }
}

} // namespace lightcone
