#pragma once

#include "import/log/messages/pairing.h"

namespace lightcone {

/// The messages that one naming finds among some records, and how far the clocks bear them out.
class NamedMessages {
public:
    NamedMessages(LoggedClocks& clocks, std::span<const EventId> records, Naming naming);

    [[nodiscard]] const Naming& naming() const { return naming_; }
    [[nodiscard]] const Mentions& mentions() const { return mentions_; }
    /// With the arrows that clocks show where a name is lacking.
    [[nodiscard]] const Pairing& pairing() const { return pairing_; }
    /// The first receive whose clock does not follow from its message's, if any.
    [[nodiscard]] EventId firstMisfit() const { return firstMisfit_; }

    /// Higher is better.
    [[nodiscard]] auto rank() const { return std::tuple(paired_, names_, exact_); }
    /// Worth trying on the whole log.
    [[nodiscard]] bool isPromising() const { return paired_ > 0 && !isContradicted(); }
    /// Good enough for a program's own sentences.
    [[nodiscard]] bool isCredible() const;
    /// Beyond doubt, and shows something that the clocks alone do not.
    [[nodiscard]] bool isPlainAndTelling() const;

private:
    /// The vector clocks tell of other sends than the names do, and too well to be slips.
    [[nodiscard]] bool isContradicted() const;
    void weighLinks(LoggedClocks& clocks);
    void weighOtherNews(LoggedClocks& clocks, std::span<const EventId> records);

    Naming naming_;
    Mentions mentions_;
    Pairing pairing_;
    bool hasVectors_;
    EventId firstMisfit_;
    std::size_t receives_;
    std::size_t paired_;
    std::size_t names_ = 0;        ///< Those that are both sent and received.
    std::size_t exact_ = 0;        ///< Pairs whose clocks fit exactly.
    std::size_t silent_ = 0;       ///< Pairs whose receive shows no news.
    std::size_t wrong_ = 0;        ///< Pairs whose clocks do not fit at all.
    std::size_t elsewhere_ = 0;    ///< Pairs whose receive's clock exactly cites another record.
    std::size_t contradicted_ = 0; ///< Those of them that no usual slip explains.
    std::size_t unnamed_ = 0;      ///< Arrows that only the clocks show.
    std::size_t strays_ = 0;       ///< Records that neither receive nor cite a send, yet exactly cite something.
    std::size_t unexplained_ = 0;  ///< Records with news that no one record gave.
    std::size_t lost_ = 0;
};

} // namespace lightcone
