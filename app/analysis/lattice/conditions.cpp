#include "analysis/lattice/conditions.h"

#include "analysis/query/query_faults.h"
#include "analysis/query/query_text.h"

#include <set>

namespace lightcone {
namespace faults {

struct BadCondition {
    lattice::ConditionError::Kind kind;
    QString part;
    QString value;
    QStringList known; ///< Variables that there are.

    [[nodiscard]] QString words() const {
        using Kind = lattice::ConditionError::Kind;
        switch (kind) {
        case Kind::Empty: return Tr::tr("The condition is empty.");
        case Kind::OpenQuote: return BadQuery{.kind = QueryError::Kind::OpenQuote}.words();
        case Kind::OpenBracket: return BadQuery{.kind = QueryError::Kind::OpenBracket}.words();
        case Kind::StrayBracket: return BadQuery{.kind = QueryError::Kind::StrayBracket}.words();
        case Kind::StraySign:
            return fill(Tr::tr("“%1” has no meaning in a condition. The signs are = != < <= > >= + - && || !"), part);
        case Kind::NeedsOperand: return fill(Tr::tr("A value is missing beside “%1”."), part);
        case Kind::NeedsOperator:
            return fill(Tr::tr("“and”, “or” or a sign is missing before “%1”. Put text with spaces in quotes."), part);
        case Kind::ChainedComparison: return Tr::tr("Compare two values at a time, and join comparisons with “and”.");
        case Kind::UnknownFunction:
            return fill(Tr::tr("“%1” is not a function. These are: %2."), part, QString("abs, count, sum, all, any"));
        case Kind::NestedFunction: return Tr::tr("count, sum, all and any cannot stand inside one another.");
        case Kind::UnknownVariable:
            return fill(Tr::tr("There is no variable “%1”. A label such as x=1 sets one, and text goes in quotes. "
                               "The variables: %2."),
                        part, listOf(known));
        case Kind::SharedVariable:
            return fill(Tr::tr("Several processes have “%1”. Put a process’s name and a dot before it, or write "
                               "any(…), all(…), count(…) or sum(…)."),
                        part);
        case Kind::NotWhole:
            return fill(Tr::tr("Only whole numbers of up to %3 digits can be added, and %1 can be “%2”."), part, value,
                        lattice::Datum::mostDigits);
        case Kind::NotACondition:
            return fill(Tr::tr("“%1” is neither true nor false. Compare it with something."), part);
        case Kind::TooLong: return Tr::tr("The condition is too long for a run of this size.");
        }
        return {};
    }
};

struct StrangeWord {
    QString word;
    [[nodiscard]] QString words() const {
        return fill(Tr::tr("“%1” is taken as text, which that variable never holds."), word);
    }
};

} // namespace faults

namespace {

/// Those of the process that the word begins with, or else of all.
QStringList variablesNear(std::string_view word, const lattice::Variables& variables) {
    const auto isNamed = [&](const lattice::Variables::Lane& lane) {
        return std::ranges::any_of(lane.names, [&](const std::string& name) { return word.starts_with(name + '.'); });
    };
    const bool namesOne = std::ranges::any_of(variables.lanes, isNamed);
    std::set<QString> names;
    for (const lattice::Variables::Lane& lane : variables.lanes) {
        for (const auto& [name, history] : lane.histories) {
            if (!namesOne || isNamed(lane)) {
                names.insert(fromUtf8(!namesOne && word.contains('.') ? lane.names.back() + '.' + name : name));
            }
        }
    }
    return {names.begin(), names.end()};
}

} // namespace

std::expected<TypedCondition, QueryFault> conditionOf(const QString& typed, const VariablesPtr& variables) {
    const std::string text = plainQuery(normalised(typed));
    auto read = lattice::Condition::read(text, variables);
    if (!read) {
        const auto& [kind, part, value] = read.error();
        const std::string word = text.substr(part.start, part.length);
        return std::unexpected(faultIn(text, part,
                                       faults::BadCondition{.kind = kind,
                                                            .part = fromUtf8(word),
                                                            .value = fromUtf8(value),
                                                            .known = variablesNear(word, *variables)}));
    }
    TypedCondition made{.condition = std::move(*read)};
    for (const QueryPart part : made.condition.strangeWords()) {
        made.warnings.push_back(
            faultIn(text, part, faults::StrangeWord{.word = fromUtf8(text.substr(part.start, part.length))}));
    }
    return made;
}

QString sampleCondition(const lattice::Variables& variables) {
    static const std::array<std::string_view, 4> dull{"event", "events", "label", "up"};
    QStringList parts;
    for (const lattice::Variables::Lane& lane : variables.lanes) {
        const auto isTelling = [&](const auto& variable) {
            return std::ranges::count(dull, variable.first) == 0 && !variable.second.empty() &&
                   variable.second.back().value;
        };
        const auto found = std::ranges::find_if(lane.histories, isTelling);
        const bool isFound = found != lane.histories.end();
        const QString value = isFound ? fromUtf8(found->second.back().value.value_or("")) : "1";
        const bool isPlain = std::ranges::all_of(value, [](QChar letter) { return letter.isLetterOrNumber(); });
        parts << fill("%1.%2 = %3", fromUtf8(lane.names.back()), isFound ? fromUtf8(found->first) : "events",
                      isPlain ? value : '"' + value + '"');
    }
    return printable(parts.mid(0, 2).join(" and "));
}

} // namespace lightcone
