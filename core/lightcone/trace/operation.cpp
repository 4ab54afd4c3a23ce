#include <lightcone/trace/data_kind.h>
#include <lightcone/trace/operation.h>

#include <algorithm>
#include <charconv>

namespace lightcone {
namespace {

std::vector<Signature> clockOperations() {
    const Parameter correction{.name = "ms", .range = limits::time};
    const Parameter rate{.name = "ppm", .range = limits::slewRate, .isOptional = true};
    return {
        {.name = ops::jump, .parameters = {correction}},
        {.name = ops::slew, .parameters = {correction, rate}},
        {.name = ops::ntp, .parameters = {{.name = "how", .choices = {"step", "slew"}}, rate}, .repeats = false},
        {.name = ops::commit, .repeats = false},
        {.name = ops::retire, .repeats = false},
        {.name = ops::missing,
         .parameters = {{.name = "n", .range = limits::missing}},
         .repeats = false,
         .isLogFlaw = true},
        {.name = ops::repeat, .repeats = false, .isLogFlaw = true},
    };
}

std::vector<Signature> withDataOperations(std::vector<Signature> all) {
    for (const DataKind& kind : dataKinds()) {
        for (const Signature& operation : kind.operations) {
            auto listed = std::ranges::find(all, operation.name, &Signature::name);
            if (listed == all.end()) {
                listed = all.insert(listed, operation);
            }
            listed->dataTypes.push_back(kind.key);
        }
    }
    return all;
}

} // namespace

std::optional<std::int64_t> Operation::number(std::size_t argument) const {
    if (argument >= arguments.size()) {
        return std::nullopt;
    }
    const std::string& digits = arguments[argument];
    const char* const last = digits.data() + digits.size();
    std::int64_t value = 0;
    const auto [end, error] = std::from_chars(digits.data() + (digits.starts_with('+') ? 1 : 0), last, value);
    return error == std::errc() && end == last ? std::optional(value) : std::nullopt;
}

bool Operation::chooses(std::size_t argument, std::string_view keyword) const {
    return argument < arguments.size() &&
           std::ranges::equal(
               arguments[argument], keyword, {},
               [](char letter) {
                   return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
               });
}

std::span<const Signature> signatures() {
    static const std::vector<Signature> all = withDataOperations(clockOperations());
    return all;
}

const Signature* findSignature(std::string_view name) {
    const auto all = signatures();
    const auto found = std::ranges::find(all, name, &Signature::name);
    return found == all.end() ? nullptr : &*found;
}

std::vector<std::string_view> dataTypes() {
    std::vector<std::string_view> types;
    for (const Signature& signature : signatures()) {
        for (const std::string_view type : signature.dataTypes) {
            if (std::ranges::find(types, type) == types.end()) {
                types.push_back(type);
            }
        }
    }
    return types;
}

} // namespace lightcone
