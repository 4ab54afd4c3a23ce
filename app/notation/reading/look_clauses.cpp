#include "notation/reading/look_clauses.h"

#include "notation/keywords.h"
#include "notation/reading/syntax_faults.h"
#include "notation/settings.h"

namespace lightcone {
namespace {

/// The words leave out the enumeration's first value, which is the usual one.
template <class Choice>
Choice readUnusual(Scanner& scanner, const QStringList& words) {
    return static_cast<Choice>(scanner.choice(words) + 1);
}

Pin readPin(Scanner& scanner) {
    constexpr Range reach{.min = -keywords::furthestPin, .max = keywords::furthestPin};
    const auto along = static_cast<int>(scanner.number(reach));
    scanner.expect(',');
    return {.along = along, .across = static_cast<int>(scanner.number(reach))};
}

/// A clause whose name and opening bracket have been read.
class OpenClause {
public:
    explicit OpenClause(Scanner& scanner) : start_(scanner), name_(scanner.word().toLower()) {
        name_ = name_ == "color" ? "colour" : name_;
        scanner.expect('(');
    }

    [[nodiscard]] bool is(const char* name) const { return name_ == QLatin1String(name); }
    template <class Value>
    void setOnce(Value& field, std::type_identity_t<Value> value) const {
        if (field != Value()) {
            start_.fail(faults::Repeated{.keyword = name_});
        }
        field = std::move(value);
    }
    [[noreturn]] void refuse(const QString& choices) const { start_.fail(faults::ExpectedChoice{.choices = choices}); }

private:
    Scanner start_;
    QString name_;
};

void readBar(Scanner& scanner, PendingLook& pending) {
    Bar bar{.label = readText(scanner)};
    Mention end;
    while (scanner.accept(',')) {
        if (scanner.acceptKeyword(QLatin1String("to"))) {
            end = readName(scanner);
        } else {
            bar.colour = readUnusual<Colour>(scanner, keywords::colours);
        }
    }
    pending.look.bars.push_back(std::move(bar));
    pending.barEnds.push_back(std::move(end));
}

/// With an argument, as in `restart(lose)`, it is the operation on a store.
bool atDataRestart(Scanner scanner) {
    return scanner.acceptKeyword(QLatin1String("restart")) && scanner.accept('(') && !scanner.at(')');
}

} // namespace

bool acceptLookClause(Scanner& scanner, PendingLook& pending) {
    static const QStringList names{"colour", "color", "shape", "pin", "bar", "aside", "cut", "crash", "restart"};
    if (!atOperation(scanner) || !names.contains(Scanner(scanner).word(), Qt::CaseInsensitive) ||
        atDataRestart(scanner)) {
        return false;
    }
    EventLook& look = pending.look;
    const OpenClause clause(scanner);
    if (clause.is("colour")) {
        clause.setOnce(look.colour, readUnusual<Colour>(scanner, keywords::colours));
    } else if (clause.is("shape")) {
        clause.setOnce(look.shape, readUnusual<EventShape>(scanner, keywords::shapes));
    } else if (clause.is("pin")) {
        clause.setOnce(look.pin, readPin(scanner));
    } else if (clause.is("bar")) {
        readBar(scanner, pending);
    } else if (clause.is("aside")) {
        Aside& aside = look.asides.emplace_back(Aside{.text = readText(scanner)});
        if (scanner.accept(',')) {
            aside.pin = readPin(scanner);
        }
    } else if (clause.is("cut")) {
        look.cuts.push_back(scanner.at(')') ? std::string() : readArgument(scanner).toStdString());
    } else {
        clause.setOnce(look.turn, clause.is("crash") ? Turn::Crash : Turn::Restart);
    }
    scanner.expect(')');
    return true;
}

MessageLook readMessageLook(Scanner& scanner) {
    MessageLook look;
    while (atOperation(scanner)) {
        const OpenClause clause(scanner);
        if (clause.is("kind")) {
            clause.setOnce(look.kind, readProcessName(scanner).name.toStdString());
        } else if (clause.is("pin")) {
            clause.setOnce(look.pin, readPin(scanner));
        } else {
            clause.refuse("kind(), pin()");
        }
        scanner.expect(')');
    }
    return look;
}

MessageKind readMessageKind(Scanner& scanner, const Mention& name) {
    MessageKind kind{.name = name.name.toStdString()};
    if (!scanner.atEnd() && !atOperation(scanner)) {
        kind.title = readText(scanner);
    }
    while (atOperation(scanner)) {
        const OpenClause clause(scanner);
        if (clause.is("colour")) {
            clause.setOnce(kind.colour, readUnusual<Colour>(scanner, keywords::colours));
        } else if (clause.is("line")) {
            clause.setOnce(kind.line, readUnusual<LineStyle>(scanner, keywords::lineStyles));
        } else {
            clause.refuse("colour(), line()");
        }
        scanner.expect(')');
    }
    return kind;
}

} // namespace lightcone
