#pragma once

#include "import/log/messages/sentences.h"

#include <deque>

namespace lightcone {

/// Where a log keeps its messages' names.
struct Naming {
    enum class Place : std::uint8_t {
        Groups,    ///< The fields `send` and `receive`.
        Id,        ///< The first word such as m1, or else a quotation, or else all words.
        Quotation, ///< The first.
        AllWords,
        TwoWords, ///< The first two.
        FirstWord,
        LastWord,
        Number,  ///< The first.
        Field,   ///< The value of `field`.
        Stamp,   ///< A receive quotes the Lamport stamp of its send.
        Nowhere, ///< Only the peers tell messages apart.
    };

    Place place = Place::Groups;
    std::string field;

    [[nodiscard]] bool givesNames() const { return place != Place::Stamp && place != Place::Nowhere; }
};

/// A record's sending or receiving of a message.
struct MessageMention {
    EventId record;
    std::uint32_t name = 0; ///< Among the `Mentions`' names.
    ProcessId peer;
    Verb verb = Verb::Other;
    bool isToMany = false;
};

/// What some records say of messages under one naming, in the order of those records.
class Mentions {
public:
    Mentions(const LogDraft& draft, std::span<const EventId> records, const Naming& naming);

    [[nodiscard]] const std::vector<MessageMention>& sends() const { return sends_; }
    /// Deliveries among them.
    [[nodiscard]] const std::vector<MessageMention>& receives() const { return receives_; }
    [[nodiscard]] std::size_t nameCount() const { return names_.size(); }
    /// Name 0 is empty, and is that of all messages that have none.
    [[nodiscard]] std::string_view name(std::uint32_t index) const { return names_[index]; }

private:
    void addGroups(const Records& records, EventId record, const MessageSentence& sentence);
    void add(EventId record, const MessageSentence& sentence, Verb verb, std::string_view name);

    std::vector<MessageMention> sends_;
    std::vector<MessageMention> receives_;
    std::deque<std::string> names_{""};
    QHash<std::string_view, std::uint32_t> indices_{{"", 0}};
};

} // namespace lightcone
