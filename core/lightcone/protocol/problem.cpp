#include <lightcone/protocol/problems/problems.h>

#include <algorithm>
#include <utility>

namespace lightcone::protocol {
namespace {

template <class Rows>
const std::ranges::range_value_t<Rows>* findNamed(const Rows& rows, std::string_view name) {
    const auto found = std::ranges::find(rows, name, &std::ranges::range_value_t<Rows>::name);
    return found != rows.end() ? &*found : nullptr;
}

bool fitsParameter(const Argument& argument, const CallParameter& parameter, std::size_t processes) {
    const auto* number = std::get_if<std::int64_t>(&argument);
    switch (parameter.type) {
    case CallParameter::Type::Number: return number != nullptr && Range{0, limits::time.max}.contains(*number);
    case CallParameter::Type::Balance: return number != nullptr;
    case CallParameter::Type::Process:
        return number != nullptr && *number >= 1 && std::cmp_less_equal(*number, processes);
    case CallParameter::Type::Choice: return std::ranges::count(parameter.choices, textOf(argument)) > 0;
    case CallParameter::Type::Value: break;
    }
    return true;
}

} // namespace

const CallForm* ProblemKind::findInput(std::string_view wanted) const {
    static const std::vector<CallForm> ofEveryProblem{{.name = crashInput}, {.name = restartInput}};
    const CallForm* own = findNamed(inputs, wanted);
    return own != nullptr ? own : findNamed(ofEveryProblem, wanted);
}

const CallForm* ProblemKind::findOutput(std::string_view wanted) const {
    return findNamed(outputs, wanted);
}

const Property* ProblemKind::findProperty(std::string_view wanted) const {
    return findNamed(properties, wanted);
}

std::span<const ProblemKind> problemKinds() {
    static const std::vector all{multicastProblem(), snapshotProblem(), mutexProblem(),
                                 electionProblem(),  commitProblem(),   consensusProblem()};
    return all;
}

const ProblemKind* findProblemKind(std::string_view name) {
    return findNamed(problemKinds(), name);
}

bool fits(const Call& call, const CallForm& form, std::size_t processes) {
    return std::ranges::equal(call.arguments, form.parameters,
                              [&](const Argument& argument, const CallParameter& parameter) {
                                  return fitsParameter(argument, parameter, processes);
                              });
}

} // namespace lightcone::protocol
