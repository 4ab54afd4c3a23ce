#pragma once

#include <lightcone/lattice/datum.h>
#include <lightcone/lattice/lattice.h>

#include <deque>
#include <memory>

namespace lightcone::lattice {

/// Something that is true or false of a cut, such as `A.x + B.y > 3 and not C.done`.
class Condition {
public:
    static std::expected<Condition, ConditionError> read(std::string_view text,
                                                         std::shared_ptr<const Variables> variables);

    /// Those that it depends on, in rising order. They are the axes of the counts that it takes.
    [[nodiscard]] const std::vector<std::size_t>& lanes() const { return lanes_; }
    /// The operands and operators that one cut takes.
    [[nodiscard]] std::size_t size() const { return steps_.size(); }
    /// `scratch` is only room to work in.
    [[nodiscard]] bool holds(Counts cut, std::vector<Datum>& scratch) const;
    /// Of a cut across all lanes.
    [[nodiscard]] bool holds(const Cut& cut) const;

    /// For each axis, whether its own part holds at each count.
    using Conjuncts = std::vector<std::vector<bool>>;
    /// Set if the condition only joins, by `and`, parts that each concern one process.
    [[nodiscard]] std::optional<Conjuncts> conjuncts() const;

    /// Bare words that were taken for text, although what they are compared with never holds it: perhaps slips.
    [[nodiscard]] const std::vector<QueryPart>& strangeWords() const { return strangeWords_; }

private:
    class Builder;

    /// An operator, or else an operand. Whatever concerns one process at most is one operand, worked out beforehand.
    struct Step {
        std::optional<Operator> applied;
        std::optional<std::size_t> axis; ///< None for a constant.
        std::vector<Datum> data;         ///< By that axis's count.

        [[nodiscard]] const Datum& at(std::size_t count) const { return data[axis ? count : 0]; }
    };

    std::vector<Step> steps_; ///< Each operator after its operands.
    std::vector<std::size_t> lanes_;
    std::vector<QueryPart> strangeWords_;
    // What the data point into.
    std::shared_ptr<const Variables> variables_;
    std::shared_ptr<std::deque<std::string>> constants_ = std::make_shared<std::deque<std::string>>();
};

} // namespace lightcone::lattice
