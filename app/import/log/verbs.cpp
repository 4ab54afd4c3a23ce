#include "import/log/verbs.h"

#include <algorithm>
#include <array>

namespace lightcone {
namespace {

struct VerbStem {
    std::string_view letters; ///< In lower case.
    Verb verb;
};

constexpr auto verbStems = std::to_array<VerbStem>({
    {"send", Verb::Send},
    {"sent", Verb::Send},
    {"broadcast", Verb::Send},
    {"multicast", Verb::Send},
    {"gửi", Verb::Send},
    {"发送", Verb::Send},
    {"广播", Verb::Send},
    {"receiv", Verb::Receive},
    {"reciev", Verb::Receive},
    {"recv", Verb::Receive},
    {"got", Verb::Receive},
    {"nhận", Verb::Receive},
    {"接收", Verb::Receive},
    {"收到", Verb::Receive},
    {"deliver", Verb::Deliver},
    {"交付", Verb::Deliver},
});

constexpr char lowered(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

constexpr bool isLatin(char letter) {
    return lowered(letter) >= 'a' && lowered(letter) <= 'z';
}

} // namespace

Verb verbOf(std::string_view label) {
    for (std::size_t at = 0; at < label.size(); ++at) {
        if (at > 0 && isLatin(label[at]) && isLatin(label[at - 1])) {
            continue;
        }
        for (const auto& [letters, verb] : verbStems) {
            if (std::ranges::equal(label.substr(at, letters.size()), letters, {}, lowered)) {
                return verb;
            }
        }
    }
    return Verb::Other;
}

} // namespace lightcone
