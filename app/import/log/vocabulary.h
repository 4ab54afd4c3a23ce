#pragma once

#include <cstdint>
#include <string_view>

namespace lightcone {

/// The part that a word plays in a sentence about a message.
enum class WordRole : std::uint8_t {
    Unknown,
    Send,
    Broadcast,
    Receive,
    Deliver,
    Veto,     ///< The verb after it did not happen, or is part of a noun: "cannot deliver", "người gửi".
    Agent,    ///< The verb before it tells where the message came from: "sent by".
    Pointer,  ///< A peer may follow: "to", "node".
    Everyone, ///< In place of a peer.
    Time,     ///< The number after it is a stamp.
    Filler,
};

/// Of a whole word of English, Vietnamese or Chinese, in any letter case.
WordRole roleOf(std::string_view word);

struct KnownWord {
    std::size_t size = 0; ///< 0 if there is none.
    WordRole role = WordRole::Unknown;
};

/// The longest known word that starts a text in Chinese, which has no spaces.
KnownWord chineseWordAt(std::string_view text);

} // namespace lightcone
