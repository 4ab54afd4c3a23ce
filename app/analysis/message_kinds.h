#pragma once

#include "analysis/analysis.h"

namespace lightcone {

/// The kinds that a trace's messages have, each with a colour and a line that no other has, while there are enough.
class MessageKinds {
public:
    explicit MessageKinds(const Analysis& analysis);

    /// The declared ones first, then the others as they first appear.
    [[nodiscard]] std::span<const MessageKind> used() const { return used_; }
    /// Null for a message of no kind.
    [[nodiscard]] const MessageKind* of(MessageId message) const;

private:
    const Trace* trace_;
    std::vector<MessageKind> used_;
    std::map<std::string, std::size_t> indices_;
};

} // namespace lightcone
