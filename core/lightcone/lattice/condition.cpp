#include <lightcone/lattice/condition.h>
#include <lightcone/query/letters.h>

#include <algorithm>

namespace lightcone::lattice {

/// Looks up a formula's names, and checks what each operator is given. Until `finish`, a step's axis is its lane.
/// Throws `ConditionError`.
class Condition::Builder {
public:
    explicit Builder(std::shared_ptr<const Variables> variables) { made_.variables_ = std::move(variables); }

    Condition build(std::span<const FormulaStep> formula) && {
        for (auto step = formula.begin(); step != formula.end(); ++step) {
            if (step->kind == FormulaStep::Kind::ForEach) {
                const auto end = std::find_if(step, formula.end(), [](const FormulaStep& later) {
                    return later.kind == FormulaStep::Kind::Apply && later.applied >= Operator::Count;
                });
                addForEach({std::next(step), end}, *end);
                step = end;
            } else {
                add(*step);
            }
        }
        requireCondition(operands_.back());
        finish();
        return std::move(made_);
    }

private:
    using Flaw = ConditionError::Kind;

    struct Operand {
        enum class Type : std::uint8_t { Variable, Constant, Number, Truth };

        Type type = Type::Constant;
        std::size_t firstStep = 0;
        QueryPart part;
    };

    [[noreturn]] static void fail(Flaw kind, QueryPart part, std::string value = {}) {
        throw ConditionError{.kind = kind, .part = part, .value = std::move(value)};
    }
    [[nodiscard]] const std::vector<Variables::Lane>& lanes() const { return made_.variables_->lanes; }
    [[nodiscard]] bool has(std::size_t lane, const std::string& name) const {
        return lanes()[lane].histories.contains(name);
    }

    void add(const FormulaStep& step) {
        ++added_;
        if (added_ > mostFormulaSteps) {
            fail(Flaw::TooLong, step.part);
        }
        if (step.kind == FormulaStep::Kind::Apply) {
            apply(step.applied, step.part);
        } else if (step.lane && !has(*step.lane, step.text)) {
            fail(Flaw::UnknownVariable, step.part);
        } else if (step.lane) {
            pushVariable(*step.lane, step);
        } else if (step.kind == FormulaStep::Kind::Phrase || isNumeral(step.text)) {
            pushText(step.text, step.part);
        } else {
            addBareWord(step);
        }
    }

    static bool isNumeral(std::string_view word) {
        return std::ranges::count(word, '.') <= 1 && std::ranges::any_of(word, isDigit) &&
               std::ranges::all_of(word, [](char letter) { return isDigit(letter) || letter == '.'; });
    }

    void addBareWord(const FormulaStep& word) {
        std::vector<std::size_t> owners;
        for (std::size_t lane = 0; lane < lanes().size(); ++lane) {
            if (has(lane, word.text)) {
                owners.push_back(lane);
            }
        }
        const bool namesOne = each_ ? !owners.empty() : owners.size() == 1;
        const bool isHeld = word.isComparedWith && isHeldByAny(word.text);
        if (namesOne && !isHeld) {
            pushVariable(each_.value_or(owners.front()), word);
        } else if (word.isComparedWith) {
            if (!isHeld && std::ranges::count(made_.strangeWords_, word.part) == 0) {
                made_.strangeWords_.push_back(word.part);
            }
            pushText(word.text, word.part);
        } else {
            fail(owners.empty() ? Flaw::UnknownVariable : Flaw::SharedVariable, word.part);
        }
    }

    /// By the last variable, on any process that has one of its name.
    [[nodiscard]] bool isHeldByAny(const std::string& text) {
        const auto [known, isNew] = held_.try_emplace({lastName_, text});
        if (isNew) {
            known->second = std::ranges::any_of(lanes(), [&](const Variables::Lane& lane) {
                const auto found = lane.histories.find(lastName_);
                return found != lane.histories.end() &&
                       std::ranges::any_of(found->second, [&](const auto& change) { return change.value == text; });
            });
        }
        return known->second && operands_.back().type == Operand::Type::Variable;
    }

    void push(Operand::Type type, Step step, QueryPart part) {
        constexpr std::size_t mostData = 50'000'000;
        data_ += step.data.size();
        if (data_ > mostData) {
            fail(Flaw::TooLong, part);
        }
        operands_.push_back({.type = type, .firstStep = made_.steps_.size(), .part = part});
        made_.steps_.push_back(std::move(step));
    }

    void pushText(std::string text, QueryPart part) {
        push(Operand::Type::Constant, {.data = {Datum::of(&made_.constants_->emplace_back(std::move(text)))}}, part);
    }

    void pushVariable(std::size_t lane, const FormulaStep& word) {
        lastName_ = word.text;
        if (!has(lane, word.text)) {
            push(Operand::Type::Variable, {.data = {Datum()}}, word.part);
            return;
        }
        Step step{.axis = lane};
        Datum current;
        for (const auto& [count, value] : lanes()[lane].histories.find(word.text)->second) {
            step.data.resize(count, current);
            current = Datum::of(value ? &*value : nullptr);
        }
        step.data.resize(lanes()[lane].length + 1, current);
        push(Operand::Type::Variable, std::move(step), word.part);
    }

    void addForEach(std::span<const FormulaStep> inner, const FormulaStep& function) {
        const Operator sign = function.applied;
        const bool isSum = sign == Operator::Count || sign == Operator::Sum;
        const Operator joining = sign == Operator::All ? Operator::And : Operator::Or;
        push(isSum ? Operand::Type::Number : Operand::Type::Truth, {.data = {Datum::ofTruth(sign == Operator::All)}},
             function.part);
        for (std::size_t lane = 0; lane < lanes().size(); ++lane) {
            each_ = lane;
            for (const FormulaStep& step : inner) {
                add(step);
            }
            add(function);
            if (Step& last = made_.steps_.back(); !last.applied && !last.axis && !last.data.front().isSet()) {
                last.data.front().whole = 0; // A process that lacks the variable adds nothing to a sum.
            }
            apply(isSum ? Operator::Plus : joining, function.part);
        }
        each_.reset();
    }

    static void requireCondition(const Operand& operand) {
        if (operand.type == Operand::Type::Constant || operand.type == Operand::Type::Number) {
            fail(Flaw::NotACondition, operand.part);
        }
    }

    void requireWhole(const Operand& operand) const {
        if (operand.type != Operand::Type::Constant && operand.type != Operand::Type::Variable) {
            return;
        }
        for (const Datum& datum : made_.steps_[operand.firstStep].data) {
            if (datum.isSet() && !datum.whole) {
                fail(Flaw::NotWhole, operand.part, *datum.text);
            }
        }
    }

    void apply(Operator sign, QueryPart part) {
        const Operand right = operands_.back();
        operands_.pop_back();
        const Operand left = takesOneOperand(sign) ? right : operands_.back();
        operands_.resize(operands_.size() - (takesOneOperand(sign) ? 0 : 1));
        const std::size_t start = std::min(left.part.start, part.start);
        const std::size_t end = std::max(right.part.start + right.part.length, part.start + part.length);
        const QueryPart whole{.start = start, .length = end - start};

        const Step& last = made_.steps_.back();
        if (sign == Operator::Negate && right.type == Operand::Type::Constant && isNumeral(*last.data.front().text)) {
            std::string negative = '-' + *last.data.front().text; // It may be a fraction, which only compares.
            made_.steps_.pop_back();
            pushText(std::move(negative), whole);
            return;
        }
        const bool takesNumbers = (sign >= Operator::Plus && sign <= Operator::Absolute) || sign == Operator::Sum;
        for (const Operand& operand : {left, right}) {
            if (takesNumbers) {
                requireWhole(operand);
            } else if (!compares(sign)) {
                requireCondition(operand);
            }
        }
        operands_.push_back(
            {.type = takesNumbers || sign == Operator::Count ? Operand::Type::Number : Operand::Type::Truth,
             .firstStep = left.firstStep,
             .part = whole});
        addOperator(sign, left.firstStep);
    }

    /// Works the operator out now if its operands, which begin at that step, concern one process at most.
    void addOperator(Operator sign, std::size_t firstStep) {
        std::vector<Step>& steps = made_.steps_;
        const Step& left = steps[firstStep];
        const Step& right = steps.back();
        if (right.applied || steps.size() - firstStep > 2 || (left.axis && right.axis && left.axis != right.axis)) {
            steps.push_back({.applied = sign});
            return;
        }
        Step folded{.axis = left.axis ? left.axis : right.axis};
        for (std::size_t count = 0; count < std::max(left.data.size(), right.data.size()); ++count) {
            folded.data.push_back(applied(sign, left.at(count), right.at(count)));
        }
        steps.resize(firstStep);
        steps.push_back(std::move(folded));
    }

    void finish() {
        std::vector<std::size_t>& used = made_.lanes_;
        for (const Step& step : made_.steps_) {
            if (step.axis && std::ranges::count(used, *step.axis) == 0) {
                used.push_back(*step.axis);
            }
        }
        std::ranges::sort(used);
        for (Step& step : made_.steps_) {
            if (step.axis) {
                step.axis = std::ranges::lower_bound(used, *step.axis) - used.begin();
            }
        }
    }

    Condition made_;
    std::vector<Operand> operands_;
    std::optional<std::size_t> each_; ///< The lane that bare names mean, inside a function of every process.
    std::size_t added_ = 0;
    std::size_t data_ = 0;
    std::string lastName_;
    std::map<std::pair<std::string, std::string>, bool> held_; ///< By variable and text.
};

std::expected<Condition, ConditionError> Condition::read(std::string_view text,
                                                         std::shared_ptr<const Variables> variables) {
    const auto formula = readFormula(text, *variables);
    if (!formula) {
        return std::unexpected(formula.error());
    }
    try {
        return Builder(std::move(variables)).build(*formula);
    } catch (const ConditionError& error) {
        return std::unexpected(error);
    }
}

bool Condition::holds(Counts cut, std::vector<Datum>& scratch) const {
    scratch.clear();
    for (const Step& step : steps_) {
        if (!step.applied) {
            scratch.push_back(step.data[step.axis ? cut[*step.axis] : 0]);
            continue;
        }
        const Datum right = scratch.back();
        if (!takesOneOperand(*step.applied)) {
            scratch.pop_back();
        }
        scratch.back() = applied(*step.applied, scratch.back(), right);
    }
    return scratch.back().isTrue();
}

bool Condition::holds(const Cut& cut) const {
    std::vector<std::uint32_t> counts(lanes_.size());
    std::ranges::transform(lanes_, counts.begin(),
                           [&](std::size_t lane) { return static_cast<std::uint32_t>(cut.counts[lane]); });
    std::vector<Datum> scratch;
    return holds(counts, scratch);
}

std::optional<Condition::Conjuncts> Condition::conjuncts() const {
    const auto fits = [](const Step& step) {
        return step.applied ? step.applied == Operator::And : step.axis || step.data.front().isTrue();
    };
    if (lanes_.empty() || !std::ranges::all_of(steps_, fits)) {
        return std::nullopt;
    }
    Conjuncts parts(lanes_.size());
    for (const Step& step : steps_) {
        if (step.axis) {
            std::vector<bool>& part = parts[*step.axis];
            part.resize(step.data.size(), true);
            for (std::size_t count = 0; count < part.size(); ++count) {
                part[count] = part[count] && step.data[count].isTrue();
            }
        }
    }
    return parts;
}

} // namespace lightcone::lattice
