#include "notation/writing/event_line.h"

#include "notation/writing/spelling.h"

#include <algorithm>

namespace lightcone {

EventLine::EventLine(const QString& statement) {
    Scanner scanner(statement);
    subject_ = readMention(scanner).name;
    isInput_ = scanner.accept(':');
    if (!isInput_) {
        subject_ = readName(scanner).name;
    }
    head_ = statement.first(scanner.offset()).trimmed();
    while (!scanner.atEnd()) {
        const qsizetype start = scanner.offset();
        const Part part = skipClause(scanner);
        clauses_.push_back({.part = part, .typed = statement.sliced(start, scanner.offset() - start).trimmed()});
    }
}

EventLine::Part EventLine::skipClause(Scanner& scanner) {
    if (scanner.atText()) {
        Text label;
        scanner.translation(label);
        return Part::Label;
    }
    if (atOperation(scanner)) {
        Scanner ahead = scanner;
        PendingLook pending;
        const bool isLook = acceptLookClause(ahead, pending) && pending.look.turn == Turn::None;
        if (isLook) {
            scanner = ahead;
            return Part::Look;
        }
        readOperation(scanner);
        return Part::Input;
    }
    if (scanner.acceptKeyword(QLatin1String("at"))) {
        scanner.number(limits::time);
        return Part::Time;
    }
    readName(scanner);
    return Part::Name;
}

QString EventLine::statement() const {
    QStringList words{head_};
    for (const Clause& clause : clauses_) {
        words << clause.typed;
    }
    return words.join(' ');
}

QString EventLine::joined(Part part) const {
    QStringList words;
    for (const Clause& clause : clauses_) {
        if (clause.part == part) {
            words << clause.typed;
        }
    }
    return words.join(' ');
}

void EventLine::set(Part part, const QStringList& typed) {
    auto place = std::ranges::find(clauses_, part, &Clause::part);
    if (place == clauses_.end()) {
        place = std::ranges::find_if(clauses_, [part](const Clause& clause) { return clause.part > part; });
    }
    std::ptrdiff_t index = place - clauses_.begin();
    std::erase_if(clauses_, [part](const Clause& clause) { return clause.part == part; });
    for (const QString& clause : typed) {
        clauses_.insert(clauses_.begin() + index++, {.part = part, .typed = clause});
    }
}

void EventLine::setSubject(const QString& name) {
    subject_ = name;
    head_ = isInput_ ? spellProcessName(name) + ':' : "event " + spellName(name);
}

void EventLine::setName(const QString& name) {
    set(Part::Name, name.isEmpty() ? QStringList() : QStringList(spellName(name)));
}

void EventLine::setInput(const Operation& input) {
    set(Part::Input, {spellOperation(input)});
}

Operation EventLine::input() const {
    const QString typed = joined(Part::Input);
    Scanner scanner(typed);
    return readOperation(scanner);
}

void EventLine::setTime(Millis time) {
    set(Part::Time, {"at " + QString::number(time)});
}

Text EventLine::label() const {
    const QString typed = joined(Part::Label);
    Text label;
    for (Scanner scanner(typed); !scanner.atEnd();) {
        scanner.translation(label);
    }
    return label;
}

void EventLine::setLabel(const Text& label) {
    set(Part::Label, label.empty() ? QStringList() : QStringList(spellText(label)));
}

PendingLook EventLine::look() const {
    PendingLook pending;
    for (const Clause& clause : clauses_) {
        if (Scanner scanner(clause.typed); clause.part == Part::Look) {
            acceptLookClause(scanner, pending);
        }
    }
    return pending;
}

} // namespace lightcone
