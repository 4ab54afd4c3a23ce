#include <lightcone/clocks/lamport_stamps.h>
#include <lightcone/data/counters.h>
#include <lightcone/data/shared_text.h>
#include <lightcone/data/tagged_set.h>
#include <lightcone/replay/ledger.h>
#include <lightcone/replay/strategies.h>

#include <utility>

namespace lightcone {
namespace {

std::size_t sizeIn(const Operation& operation, std::size_t argument) {
    return static_cast<std::size_t>(std::max<std::int64_t>(operation.number(argument).value_or(0), 0));
}

class CounterCopy final : public Replica {
public:
    explicit CounterCopy(Ledger& ledger) : ledger_(&ledger), floor_(ledger.execution().trace().preamble().data.floor) {}

    void receive(Carried<CounterCopy> carried) {
        for (const CounterCopy* other : carried) {
            held_.merge(other->held_);
        }
        judge();
    }
    void apply(const Operation& operation) {
        (operation.name == ops::increment ? held_.increments : held_.decrements)
            .increment(ledger_->lane(), sizeIn(operation, 0));
        judge();
    }

    [[nodiscard]] Value value(std::size_t /*most*/) const override { return held_.value(); }
    [[nodiscard]] std::vector<Part> insides() const override {
        std::vector<Part> parts;
        const Trace& trace = ledger_->execution().trace();
        for (std::size_t lane = 0; lane < trace.laneCount(); ++lane) {
            const Count down = held_.decrements.share(lane);
            parts.push_back({.kind = Part::Kind::Share,
                             .words = trace.lane(lane).name,
                             .notation = '+' + std::to_string(held_.increments.share(lane)) +
                                         (down > 0 ? " −" + std::to_string(down) : "")});
        }
        return parts;
    }
    [[nodiscard]] std::size_t metadata() const override {
        return ledger_->execution().trace().laneCount() * (held_.decrements.value() > 0 ? 2 : 1);
    }
    [[nodiscard]] bool isAmiss() const override { return isBelow_; }

private:
    void judge() {
        const bool wasBelow = std::exchange(isBelow_, floor_ > held_.value());
        if (isBelow_ && !wasBelow) {
            ledger_->report({.kind = Finding::Kind::BelowFloor,
                             .details = {std::to_string(held_.value()), std::to_string(floor_.value_or(0))}});
        }
    }

    Ledger* ledger_;
    std::optional<std::int64_t> floor_;
    PnCounter held_;
    bool isBelow_ = false;
};

/// Holds each element as its place among all of the trace's, which is quicker to copy and compare.
class SetCopy final : public Replica {
public:
    SetCopy(const Ledger& ledger, std::span<const std::string_view> elements) : ledger_(&ledger), elements_(elements) {}

    void receive(Carried<SetCopy> carried) {
        for (const SetCopy* other : carried) {
            held_.merge(other->held_);
        }
    }
    void apply(const Operation& operation) {
        const auto element = static_cast<std::uint32_t>(
            std::ranges::lower_bound(elements_, operation.arguments.front()) - elements_.begin());
        if (operation.name == ops::add) {
            held_.add(ledger_->lane(), element);
        } else {
            held_.remove(ledger_->lane(), element);
        }
    }

    [[nodiscard]] Value value(std::size_t most) const override {
        std::vector<std::string> list;
        std::size_t letters = 0;
        for (auto entry = held_.entries().begin(); entry != held_.entries().end() && letters <= most; ++entry) {
            if (list.empty() || list.back() != elements_[entry->element]) {
                letters += 1 + std::ranges::count_if(list.emplace_back(elements_[entry->element]), startsLetter);
            }
        }
        return list;
    }
    [[nodiscard]] std::vector<Part> insides() const override {
        std::vector<Part> parts;
        for (const auto& [element, dot] : held_.entries()) {
            parts.push_back(
                {.kind = Part::Kind::Tag, .words = std::string(elements_[element]), .notation = ledger_->spell(dot)});
        }
        parts.push_back({.kind = Part::Kind::Seen, .notation = ledger_->spell(held_.context())});
        return parts;
    }
    [[nodiscard]] std::size_t metadata() const override {
        return held_.entries().size() +
               std::ranges::count_if(held_.context().entries(), [](Count entry) { return entry > 0; });
    }

private:
    const Ledger* ledger_;
    std::span<const std::string_view> elements_;
    OrSet<std::uint32_t> held_;
};

class TextCopy final : public Replica {
public:
    TextCopy(const Ledger& ledger, const LamportStamps& times) : ledger_(&ledger), times_(&times) {}

    void receive(Carried<TextCopy> carried) {
        for (const TextCopy* other : carried) {
            held_.merge(other->held_);
        }
    }
    void apply(const Operation& operation) {
        if (operation.name == ops::insert) {
            held_.insert(ledger_->lane(), (*times_)[ledger_->event()], sizeIn(operation, 0),
                         operation.arguments.back());
        } else {
            held_.erase(sizeIn(operation, 0), sizeIn(operation, 1));
        }
    }

    [[nodiscard]] Value value(std::size_t most) const override { return held_.text(most); }
    /// A part for each run of letters that one event typed.
    [[nodiscard]] std::vector<Part> insides() const override {
        std::vector<Part> parts;
        for (const SharedText::Letter& letter : held_.letters()) {
            const Part part{.kind = letter.isDeleted ? Part::Kind::Tombstone : Part::Kind::Letters,
                            .notation = '(' + std::to_string(letter.id.time) + ',' +
                                        ledger_->execution().trace().lane(letter.id.replica).name + ')'};
            if (parts.empty() || parts.back().kind != part.kind || parts.back().notation != part.notation) {
                parts.push_back(part);
            }
            parts.back().words += letter.view();
        }
        return parts;
    }
    [[nodiscard]] std::size_t metadata() const override { return held_.letters().size(); }

private:
    const Ledger* ledger_;
    const LamportStamps* times_;
    SharedText held_;
};

} // namespace

Replay replayCounter(const Execution& execution, const Watcher& watch) {
    Ledger ledger(execution);
    return ledger.run([&](std::size_t /*lane*/) { return CounterCopy(ledger); }, watch);
}

Replay replaySet(const Execution& execution, const Watcher& watch) {
    std::vector<std::string_view> elements;
    for (const auto& [event, operations] : execution.trace().operations()) {
        for (const Operation& operation : operations) {
            elements.insert(elements.end(), operation.arguments.begin(), operation.arguments.end());
        }
    }
    std::ranges::sort(elements);
    elements.erase(std::ranges::unique(elements).begin(), elements.end());
    Ledger ledger(execution);
    return ledger.run([&](std::size_t /*lane*/) { return SetCopy(ledger, elements); }, watch);
}

Replay replayText(const Execution& execution, const Watcher& watch) {
    // A letter needs a larger stamp than those it has seen, so every event ticks here, whatever the course's rules.
    const LamportStamps times = lamportStamps(withTicks(execution, Ticks{}));
    Ledger ledger(execution);
    return ledger.run([&](std::size_t /*lane*/) { return TextCopy(ledger, times); }, watch);
}

} // namespace lightcone
