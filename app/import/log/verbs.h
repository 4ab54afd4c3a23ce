#pragma once

#include "import/log/vocabulary.h"

#include <cstdint>
#include <string_view>

namespace lightcone {

/// What a record's words say that it does.
enum class Verb : std::uint8_t { Other, Send, Receive, Deliver };

/// Hears a sentence word by word. Its first verb counts, unless that is denied ("cannot deliver"), only tells where
/// a message came from ("m1, sent by A, arrived"), or is a receive that goes on to deliver.
class VerbListener {
public:
    void hear(WordRole role);
    [[nodiscard]] Verb verb() const { return verb_; }

private:
    Verb verb_ = Verb::Other;
    bool isDenied_ = false;
    bool followsVerb_ = false;
    bool isAside_ = false;
};

/// Of a label in English, Vietnamese or Chinese, in any letter case. Words in quotes do not count.
Verb verbOf(std::string_view label);

} // namespace lightcone
