#pragma once

#include <lightcone/protocol/search/model.h>

namespace lightcone::protocol::search {

/// A bag bounds what one process can still receive: which messages, and how many at most of each sort. Messages are of
/// one sort if they have the same sender and kind.
class Bags {
public:
    static constexpr Id empty = 0;
    /// No bound is known.
    static constexpr Id anything = 1;

    explicit Bags(Model& model);

    /// That message, and then the bag.
    Id with(Id bag, Id message);
    /// What is left once one of its messages has come.
    Id without(Id bag, Id message);
    Id either(Id one, Id other);
    [[nodiscard]] Ids messagesIn(Id bag) const;

private:
    Id sortOf(Id message);
    Id idOf(const std::vector<Id>& entries);

    const Model* model_;
    Pool<Id> sorts_;
    Pool<Id> bags_; ///< Sorted: each message once, then each sort as often as it can come.
    Memo with_;
    Memo without_;
    Memo either_;
};

} // namespace lightcone::protocol::search
