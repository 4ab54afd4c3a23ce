#pragma once

#include <lightcone/lattice/variables.h>
#include <lightcone/query/query.h>

/// The text of a condition, read into steps. Its names are not looked up yet.
namespace lightcone::lattice {

struct ConditionError {
    enum class Kind : std::uint8_t {
        Empty,
        OpenQuote,
        OpenBracket,
        StrayBracket,
        StraySign,
        NeedsOperand,  ///< Beside the part.
        NeedsOperator, ///< Before the part.
        ChainedComparison,
        UnknownFunction,
        NestedFunction,
        UnknownVariable,
        SharedVariable, ///< Several processes have it, and none is named.
        NotWhole,       ///< The part is added or subtracted, and can be `value`.
        NotACondition,  ///< The part is a sum or a constant, where something true or false is due.
        TooLong,
    };

    Kind kind = Kind::Empty;
    QueryPart part;
    std::string value;
};

enum class Operator : std::uint8_t {
    Or,
    And,
    Not,
    Equal,
    Unequal,
    Less,
    AtMost,
    More,
    AtLeast,
    Plus,
    Minus,
    Negate,
    Absolute,
    // These take what stands in their brackets once for each process.
    Count,
    Sum,
    All,
    Any,
};

constexpr bool compares(Operator sign) {
    return sign >= Operator::Equal && sign <= Operator::AtLeast;
}

struct FormulaStep {
    enum class Kind : std::uint8_t {
        Word,    ///< A variable, a number or text.
        Phrase,  ///< Text in quotes.
        Apply,   ///< An operator, to the operands before it.
        ForEach, ///< Begins the operand of a `Count`, `Sum`, `All` or `Any`.
    };

    Kind kind = Kind::Word;
    Operator applied = Operator::Or;
    std::string text;
    std::optional<std::size_t> lane; ///< Of the process that a word names before its dot.
    bool isComparedWith = false;     ///< The word is all that stands on the right of a comparison.
    QueryPart part;
};

inline constexpr std::size_t mostFormulaSteps = 10'000;

/// Each operator comes after its operands. The variables give only the processes' names.
std::expected<std::vector<FormulaStep>, ConditionError> readFormula(std::string_view text, const Variables& variables);

} // namespace lightcone::lattice
