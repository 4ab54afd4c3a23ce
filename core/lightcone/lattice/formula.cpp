#include <lightcone/lattice/formula.h>
#include <lightcone/query/letters.h>

#include <algorithm>
#include <array>

namespace lightcone::lattice {
namespace {

using OperatorSpelling = std::pair<std::string_view, Operator>;

/// Each before any that it starts with.
constexpr auto operatorSigns = std::to_array<OperatorSpelling>({
    {"||", Operator::Or},
    {"&&", Operator::And},
    {"==", Operator::Equal},
    {"=", Operator::Equal},
    {"!=", Operator::Unequal},
    {"≠", Operator::Unequal},
    {"!", Operator::Not},
    {"<=", Operator::AtMost},
    {"≤", Operator::AtMost},
    {"<", Operator::Less},
    {">=", Operator::AtLeast},
    {"≥", Operator::AtLeast},
    {">", Operator::More},
    {"+", Operator::Plus},
    {"-", Operator::Minus},
    {"−", Operator::Minus},
});
constexpr auto operatorWords =
    std::to_array<OperatorSpelling>({{"or", Operator::Or}, {"and", Operator::And}, {"not", Operator::Not}});
constexpr auto functionWords = std::to_array<OperatorSpelling>({{"abs", Operator::Absolute},
                                                                {"count", Operator::Count},
                                                                {"sum", Operator::Sum},
                                                                {"all", Operator::All},
                                                                {"any", Operator::Any}});

const OperatorSpelling* signStarting(std::string_view text) {
    const auto* found = std::ranges::find_if(operatorSigns, [&](auto sign) { return text.starts_with(sign.first); });
    return found != operatorSigns.end() ? found : nullptr;
}

const OperatorSpelling* wordAmong(std::span<const OperatorSpelling> words, std::string_view text) {
    const auto found = std::ranges::find_if(words, [&](auto word) { return equalInAnyCase(text, word.first); });
    return found != words.end() ? &*found : nullptr;
}

int tightnessOf(Operator sign) {
    if (compares(sign)) {
        return static_cast<int>(Operator::Equal);
    }
    return static_cast<int>(sign == Operator::Minus ? Operator::Plus : sign);
}

/// Holds each operator back until one that binds less tightly comes. Throws `ConditionError`.
class FormulaReader {
public:
    FormulaReader(std::string_view text, const Variables& variables) : text_(text), variables_(&variables) {}

    std::vector<FormulaStep> read() && {
        for (skipSpace(); at_ < text_.size(); skipSpace()) {
            start_ = at_;
            readToken();
            last_ = token();
            if (steps_.size() + held_.size() > mostFormulaSteps) {
                fail(Flaw::TooLong, last_);
            }
        }
        if (!hasOperand_) {
            fail(last_.length == 0 ? Flaw::Empty : Flaw::NeedsOperand, last_);
        }
        release(0);
        if (!held_.empty()) {
            fail(Flaw::OpenBracket, held_.back().part);
        }
        return std::move(steps_);
    }

private:
    using Flaw = ConditionError::Kind;

    struct Held {
        std::optional<Operator> applied; ///< Of a bracket, its function.
        bool isBracket = false;
        QueryPart part;
    };

    [[noreturn]] static void fail(Flaw kind, QueryPart part) { throw ConditionError{.kind = kind, .part = part}; }
    [[nodiscard]] std::string_view rest() const { return text_.substr(at_); }
    [[nodiscard]] QueryPart token() const { return {.start = start_, .length = at_ - start_}; }
    [[nodiscard]] bool atQuote() const { return rest().starts_with('"') || rest().starts_with('\''); }
    void skipSpace() { at_ = std::ranges::find_if_not(rest(), isSpace) - text_.begin(); }

    void readToken() {
        if (const std::optional<std::size_t> lane = takeProcess()) {
            addVariable(*lane);
        } else if (const OperatorSpelling* sign = signStarting(rest())) {
            at_ += sign->first.size();
            addOperator(sign->second);
        } else if (rest().starts_with('(')) {
            ++at_;
            open(std::nullopt);
        } else if (rest().starts_with(')')) {
            ++at_;
            close();
        } else if (atQuote()) {
            addPhrase(takePhrase());
        } else {
            addWord(takeWord());
        }
    }

    /// The longest name that stands here before a dot, whatever signs it has. In 1.5, the 1 names no process.
    std::optional<std::size_t> takeProcess() {
        std::optional<std::size_t> found;
        std::size_t longest = 0;
        for (std::size_t lane = 0; lane < variables_->lanes.size(); ++lane) {
            for (const std::string& name : variables_->lanes[lane].names) {
                const std::string_view after = rest().substr(std::min(name.size(), rest().size()));
                if (name.size() >= longest && rest().starts_with(name) && after.size() > 1 && after[0] == '.' &&
                    !isDigit(after[1])) {
                    found = lane;
                    longest = name.size() + 1;
                }
            }
        }
        at_ += longest;
        return found;
    }

    std::string takeWord() {
        static constexpr std::string_view ends = "()\"&|*/,";
        const std::size_t start = at_;
        while (at_ < text_.size() && !isSpace(text_[at_]) && !ends.contains(text_[at_]) &&
               signStarting(rest()) == nullptr) {
            ++at_;
        }
        return std::string(text_.substr(start, at_ - start));
    }

    std::string takePhrase() {
        const char quote = text_[at_];
        std::string phrase;
        for (++at_; at_ < text_.size() && text_[at_] != quote; ++at_) {
            const bool escapes =
                text_[at_] == '\\' && at_ + 1 < text_.size() && (text_[at_ + 1] == '\\' || text_[at_ + 1] == quote);
            at_ += escapes ? 1 : 0;
            phrase += text_[at_];
        }
        if (at_ == text_.size()) {
            fail(Flaw::OpenQuote, token());
        }
        ++at_;
        return phrase;
    }

    void addVariable(std::size_t lane) { addOperand({.text = atQuote() ? takePhrase() : takeWord(), .lane = lane}); }

    void addPhrase(std::string phrase) {
        if (!rest().starts_with('.')) {
            addOperand({.kind = FormulaStep::Kind::Phrase, .text = std::move(phrase)});
            return;
        }
        ++at_;
        const auto& lanes = variables_->lanes;
        const auto lane = std::ranges::find_if(
            lanes, [&](const Variables::Lane& each) { return std::ranges::count(each.names, phrase) > 0; });
        if (lane == lanes.end()) {
            takeWord();
            fail(Flaw::UnknownVariable, token());
        }
        addVariable(lane - lanes.begin());
    }

    void addWord(std::string word) {
        if (word.empty()) {
            fail(Flaw::StraySign, {.start = at_, .length = 1});
        }
        if (const OperatorSpelling* joining = wordAmong(operatorWords, word)) {
            addOperator(joining->second);
            return;
        }
        const QueryPart part = token();
        skipSpace();
        if (!rest().starts_with('(')) {
            at_ = part.start + part.length;
            addOperand({.text = std::move(word)});
            return;
        }
        const OperatorSpelling* function = wordAmong(functionWords, word);
        if (function == nullptr) {
            fail(Flaw::UnknownFunction, part);
        }
        ++at_;
        open(function->second);
    }

    void requireNoOperand() const {
        if (hasOperand_) {
            fail(Flaw::NeedsOperator, token());
        }
    }

    void addOperand(FormulaStep step) {
        requireNoOperand();
        step.part = token();
        steps_.push_back(std::move(step));
        hasOperand_ = true;
    }

    void addOperator(Operator sign) {
        if (sign == Operator::Not || (sign == Operator::Minus && !hasOperand_)) {
            requireNoOperand();
            held_.push_back({.applied = sign == Operator::Not ? sign : Operator::Negate, .part = token()});
            return;
        }
        if (!hasOperand_) {
            fail(Flaw::NeedsOperand, token());
        }
        release(tightnessOf(sign) + 1);
        if (compares(sign) && !held_.empty() && compares(held_.back().applied.value_or(Operator::Or))) {
            fail(Flaw::ChainedComparison, token());
        }
        release(tightnessOf(sign));
        held_.push_back({.applied = sign, .part = token()});
        hasOperand_ = false;
    }

    void open(std::optional<Operator> function) {
        requireNoOperand();
        if (function >= Operator::Count) {
            if (isForEach_) {
                fail(Flaw::NestedFunction, token());
            }
            isForEach_ = true;
            steps_.push_back({.kind = FormulaStep::Kind::ForEach, .part = token()});
        }
        held_.push_back({.applied = function, .isBracket = true, .part = token()});
    }

    void close() {
        if (!hasOperand_) {
            fail(Flaw::NeedsOperand, token());
        }
        release(0);
        if (held_.empty()) {
            fail(Flaw::StrayBracket, token());
        }
        const Held bracket = held_.back();
        held_.pop_back();
        if (bracket.applied) {
            isForEach_ = isForEach_ && *bracket.applied < Operator::Count;
            apply(*bracket.applied, {.start = bracket.part.start, .length = at_ - bracket.part.start});
        }
    }

    void release(int loosest) {
        for (; !held_.empty() && !held_.back().isBracket; held_.pop_back()) {
            const Operator sign = held_.back().applied.value_or(Operator::Or);
            if (tightnessOf(sign) < loosest) {
                return;
            }
            apply(sign, held_.back().part);
        }
    }

    void apply(Operator sign, QueryPart part) {
        steps_.back().isComparedWith = compares(sign);
        steps_.push_back({.kind = FormulaStep::Kind::Apply, .applied = sign, .part = part});
    }

    std::string_view text_;
    const Variables* variables_;
    std::size_t at_ = 0;
    std::size_t start_ = 0; ///< Of the token that is being read.
    QueryPart last_;
    std::vector<FormulaStep> steps_;
    std::vector<Held> held_;
    bool hasOperand_ = false;
    bool isForEach_ = false;
};

} // namespace

std::expected<std::vector<FormulaStep>, ConditionError> readFormula(std::string_view text, const Variables& variables) {
    try {
        return FormulaReader(text, variables).read();
    } catch (const ConditionError& error) {
        return std::unexpected(error);
    }
}

} // namespace lightcone::lattice
