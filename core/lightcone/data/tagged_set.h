#pragma once

#include <lightcone/data/dot.h>

#include <algorithm>
#include <span>
#include <tuple>
#include <vector>

namespace lightcone {

template <class Element>
struct Tagged {
    Element element;
    Dot dot;
    auto operator<=>(const Tagged&) const = default;
};

/// Elements tagged by the writes that put them there, and a vector of every write heard of. A tag that was heard of but
/// is not held has been removed, so removals need no tombstones.
template <class Element>
class TaggedSet {
public:
    /// By element, then by tag.
    [[nodiscard]] std::span<const Tagged<Element>> entries() const { return entries_; }
    [[nodiscard]] const VectorClock& context() const { return seen_; }

    void merge(const TaggedSet& other) {
        std::vector<Tagged<Element>> merged;
        merged.reserve(entries_.size() + other.entries_.size());
        auto mine = entries_.cbegin();
        auto theirs = other.entries_.cbegin();
        const auto myEnd = entries_.cend();
        const auto theirEnd = other.entries_.cend();
        const auto haveOneTag = [](const auto& one, const auto& another) { return one.dot == another.dot; };
        while (mine != myEnd || theirs != theirEnd) {
            // Replicas mostly agree, so what they share is copied in stretches.
            if (const auto [myStop, theirStop] = std::mismatch(mine, myEnd, theirs, theirEnd, haveOneTag);
                myStop != mine) {
                merged.insert(merged.end(), mine, myStop);
                mine = myStop;
                theirs = theirStop;
                continue;
            }
            const bool isMine = theirs == theirEnd || (mine != myEnd && *mine < *theirs);
            if (const Tagged<Element>& entry = isMine ? *mine++ : *theirs++;
                !entry.dot.isIn(isMine ? other.seen_ : seen_)) {
                merged.push_back(entry);
            }
        }
        entries_ = std::move(merged);
        seen_.merge(other.seen_);
    }
    bool operator==(const TaggedSet&) const = default;

protected:
    void insert(std::size_t replica, Element element) {
        Tagged<Element> entry{.element = std::move(element), .dot = nextDot(seen_, replica)};
        entries_.insert(std::ranges::lower_bound(entries_, entry), std::move(entry));
    }
    void drop(const Element& element) {
        const auto found = std::ranges::equal_range(entries_, element, {}, &Tagged<Element>::element);
        entries_.erase(found.begin(), found.end());
    }
    template <class Predicate>
    void dropIf(Predicate doomed) {
        std::erase_if(entries_, doomed);
    }
    void hearOf(const VectorClock& writes) { seen_.merge(writes); }

private:
    std::vector<Tagged<Element>> entries_;
    VectorClock seen_;
};

/// An observed-remove set. A remove takes away only the tags that it has seen, so a concurrent add wins.
template <class Element>
class OrSet : public TaggedSet<Element> {
public:
    void add(std::size_t replica, Element element) {
        remove(replica, element);
        this->insert(replica, std::move(element));
    }
    void remove(std::size_t replica, const Element& element) {
        operations_.tick(replica);
        this->drop(element);
    }
    void merge(const OrSet& other) {
        if (const Ordering ordering = other.operations_.compare(operations_); ordering == Ordering::After) {
            *this = other;
        } else if (ordering == Ordering::Concurrent) {
            TaggedSet<Element>::merge(other);
            operations_.merge(other.operations_);
        }
    }

private:
    VectorClock operations_; ///< Spares the merge where one side knows all that the other does.
};

} // namespace lightcone
