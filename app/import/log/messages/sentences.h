#pragma once

#include "import/log/log_builder.h"
#include "import/log/verbs.h"
#include "import/log/word_scanner.h"

#include <QHash>

namespace lightcone {

/// What a record says of a message.
struct MessageSentence {
    Verb verb = Verb::Other;
    ProcessId peer;               ///< The one other host that it goes to, or the first that it comes from.
    bool isToMany = false;        ///< It is a broadcast, or has several addressees.
    std::string_view number;      ///< Its first, even if that is a stamp.
    std::vector<LabelWord> words; ///< Those that could be the message's name.
};

class SentenceReader {
public:
    explicit SentenceReader(const LogDraft& draft);

    /// Of its label, and of the fields that name a verb or a peer. Valid until the next call.
    const MessageSentence& read(EventId record);

private:
    void readWords(std::string_view text, ProcessId own);
    void readFields(EventId record, ProcessId own);
    void addPeer(ProcessId host, ProcessId own);
    /// Where a peer is due, `P2`, `node2` and `2` all mean the one host whose name ends in that number.
    [[nodiscard]] ProcessId hostNamed(const LabelWord& word, bool isDue) const;

    const LogDraft* draft_;
    std::vector<std::string> names_;
    QHash<std::string_view, ProcessId> byName_;
    QHash<std::string_view, ProcessId> byNumber_; ///< None for a number that several have.
    MessageSentence sentence_;
    VerbListener listener_;
};

} // namespace lightcone
