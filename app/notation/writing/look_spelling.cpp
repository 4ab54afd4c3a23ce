#include "notation/writing/look_spelling.h"

#include "base/strings.h"
#include "notation/keywords.h"
#include "notation/writing/spelling.h"

namespace lightcone {
namespace {

template <class Choice>
void addUnusual(QStringList& clauses, const char* keyword, Choice choice, const QStringList& words) {
    if (choice != Choice()) {
        clauses << keyword + ('(' + words[std::to_underlying(choice) - 1] + ')');
    }
}

QString spellPin(Pin pin) {
    return QString::number(pin.along) + ", " + QString::number(pin.across);
}

QString spellEvenEmpty(const Text& text) {
    return text.empty() ? "\"\"" : spellText(text);
}

QString spellBar(const Bar& bar, const Names& names) {
    QStringList arguments{spellEvenEmpty(bar.label)};
    if (bar.until) {
        arguments << "to " + spellName(names.of(bar.until));
    }
    if (bar.colour != Colour::Usual) {
        arguments << keywords::colours[std::to_underlying(bar.colour) - 1];
    }
    return "bar(" + arguments.join(", ") + ')';
}

} // namespace

QStringList spellLook(const EventLook& look, const Names& names) {
    QStringList clauses;
    if (look.turn != Turn::None) {
        clauses << (look.turn == Turn::Crash ? "crash()" : "restart()");
    }
    addUnusual(clauses, "colour", look.colour, keywords::colours);
    addUnusual(clauses, "shape", look.shape, keywords::shapes);
    for (const Bar& bar : look.bars) {
        clauses << spellBar(bar, names);
    }
    for (const std::string& cut : look.cuts) {
        clauses << (cut.empty() ? "cut()" : spellOperation({.name = "cut", .arguments = {cut}}));
    }
    for (const Aside& aside : look.asides) {
        clauses << "aside(" + spellEvenEmpty(aside.text) + (aside.pin ? ", " + spellPin(*aside.pin) : "") + ')';
    }
    if (look.pin) {
        clauses << "pin(" + spellPin(*look.pin) + ')';
    }
    return clauses;
}

QStringList spellLook(const MessageLook& look) {
    QStringList clauses;
    if (!look.kind.empty()) {
        clauses << "kind(" + spellProcessName(fromUtf8(look.kind)) + ')';
    }
    if (look.pin) {
        clauses << "pin(" + spellPin(*look.pin) + ')';
    }
    return clauses;
}

QString spellKind(const MessageKind& kind) {
    QStringList words{"kind", spellProcessName(fromUtf8(kind.name))};
    if (!kind.title.empty()) {
        words << spellText(kind.title);
    }
    addUnusual(words, "colour", kind.colour, keywords::colours);
    addUnusual(words, "line", kind.line, keywords::lineStyles);
    return words.join(' ');
}

} // namespace lightcone
