#include <lightcone/data/siblings.h>
#include <lightcone/replay/ledger.h>
#include <lightcone/replay/strategies.h>

#include <set>

namespace lightcone {
namespace {

struct Reading {
    VectorClock context; ///< What the store handed out.
    VectorClock seen;    ///< What the reader really saw.
};
using Readings = std::map<std::string, Reading>;

/// Each value is a list with commas between its items.
std::string unionOf(std::span<const Sibling> siblings) {
    std::set<std::string_view> items;
    for (const Sibling& sibling : siblings) {
        for (std::string_view rest = sibling.element; !rest.empty();) {
            const std::string_view item = rest.substr(0, rest.find(','));
            rest.remove_prefix(std::min(rest.size(), item.size() + 1));
            if (const std::size_t start = item.find_first_not_of(' '); start != std::string_view::npos) {
                items.insert(item.substr(start, item.find_last_not_of(' ') + 1 - start));
            }
        }
    }
    std::string list;
    for (const std::string_view item : items) {
        list.append(list.empty() ? "" : ", ").append(item);
    }
    return list;
}

std::size_t numbersIn(const DottedSiblings& held) {
    return held.entries().size() +
           std::ranges::count_if(held.context().entries(), [](Count entry) { return entry > 0; });
}

std::size_t numbersIn(const VectorSiblings& held) {
    std::size_t entries = 0;
    for (const auto& version : held.versions()) {
        entries += version.vector.size();
    }
    return entries;
}

std::string notationOf(const Ledger& ledger, const DottedSiblings& held, const Sibling& sibling) {
    return ledger.spell(sibling.dot) + ' ' + ledger.spell(held.context());
}

std::string notationOf(const Ledger& ledger, const VectorSiblings& held, const Sibling& sibling) {
    const auto version = std::ranges::find_if(
        held.versions(), [&](const auto& candidate) { return std::ranges::binary_search(candidate.values, sibling); });
    return ledger.spell(clockOf(version->vector));
}

template <class Store>
class SiblingCopy final : public Replica {
public:
    SiblingCopy(Ledger& ledger, Readings& readings, Store store)
        : ledger_(&ledger), readings_(&readings), held_(std::move(store)) {}

    void receive(Carried<SiblingCopy> carried) {
        for (const SiblingCopy* other : carried) {
            held_.merge(other->held_);
        }
        judge();
    }
    void apply(const Operation& operation) {
        const auto& [name, arguments] = operation;
        Reading reading{.context = held_.context(), .seen = ledger_->known()};
        if (name == ops::read) {
            readings_->emplace(arguments.front(), std::move(reading));
            return;
        }
        if (name == ops::put) {
            reading = arguments.size() > 1 ? readings_->at(arguments.back()) : Reading{.seen = ledger_->known()};
        }
        ledger_->enter(operation, std::move(reading.seen));
        held_.put(ledger_->lane(), name == ops::unite ? unionOf(held_.entries()) : arguments.front(), reading.context);
        judge();
    }

    [[nodiscard]] Value value(std::size_t most) const override {
        std::vector<std::string> values;
        for (const Sibling& sibling : held_.entries()) {
            if (values.size() < most) {
                values.push_back(sibling.element);
            }
        }
        return values;
    }
    [[nodiscard]] std::vector<Part> insides() const override {
        std::vector<Part> parts;
        for (const Sibling& sibling : held_.entries()) {
            parts.push_back({.kind = sibling.dot.isIn(superseded_) ? Part::Kind::FalseSibling : Part::Kind::Sibling,
                             .words = sibling.element,
                             .notation = notationOf(*ledger_, held_, sibling)});
        }
        return parts;
    }
    [[nodiscard]] std::size_t metadata() const override { return numbersIn(held_); }
    [[nodiscard]] std::size_t siblings() const override { return held_.entries().size(); }
    [[nodiscard]] bool isAmiss() const override { return hasFalseSiblings_; }

private:
    /// A sibling is false if the writer of another had seen it.
    void judge() {
        const auto siblings = held_.entries();
        std::vector<Dot> witnesses(ledger_->known().size()); // For each lane, the sibling that had seen most of it.
        std::vector<Count> seen(witnesses.size());
        for (const Sibling& sibling : siblings) {
            const VectorClock& own = ledger_->seenBy(sibling.dot);
            for (std::size_t lane = 0; lane < seen.size(); ++lane) {
                if (own[lane] > seen[lane]) {
                    seen[lane] = own[lane];
                    witnesses[lane] = sibling.dot;
                }
            }
        }
        superseded_ = VectorClock(std::move(seen));
        hasFalseSiblings_ = false;
        for (const auto& [value, dot] : siblings) {
            if (dot.isIn(superseded_)) {
                hasFalseSiblings_ = true;
                ledger_->reportOnce(Finding::Kind::FalseSibling, dot, witnesses[dot.replica], {value});
            }
        }
    }

    Ledger* ledger_;
    Readings* readings_;
    Store held_;
    VectorClock superseded_;
    bool hasFalseSiblings_ = false;
};

template <class Store>
Replay replaySiblings(const Execution& execution, const Store& empty, const Watcher& watch) {
    Ledger ledger(execution);
    Readings readings;
    return ledger.run([&](std::size_t /*lane*/) { return SiblingCopy<Store>(ledger, readings, empty); }, watch);
}

} // namespace

Replay replayPlainSiblings(const Execution& execution, const Watcher& watch) {
    return replaySiblings(execution, VectorSiblings(), watch);
}

Replay replayDottedSiblings(const Execution& execution, const Watcher& watch) {
    return replaySiblings(execution, DottedSiblings(), watch);
}

Replay replayPrunedSiblings(const Execution& execution, const Watcher& watch) {
    return replaySiblings(execution, VectorSiblings(static_cast<std::size_t>(execution.trace().preamble().data.prune)),
                          watch);
}

} // namespace lightcone
