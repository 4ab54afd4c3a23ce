#include <lightcone/data/term_register.h>
#include <lightcone/replay/ledger.h>
#include <lightcone/replay/strategies.h>

namespace lightcone {
namespace {

class TermCopy final : public Replica {
public:
    TermCopy(Ledger& ledger, std::size_t lane) : ledger_(&ledger), lane_(lane) {}

    void receive(Carried<TermCopy> carried) {
        const TermRegister<Held> before = held_;
        for (const TermCopy* other : carried) {
            held_.merge(other->held_);
        }
        if (before.isLedBy(lane_) && !held_.isLedBy(lane_)) {
            ledger_->report({.kind = Finding::Kind::Deposed, .details = {term()}});
        }
        judge(before.content());
        for (std::size_t index = 0; index < carried.size(); ++index) {
            if (const TermCopy& other = *carried[index]; other.held_.reign().term < held_.reign().term) {
                ledger_->report({.kind = Finding::Kind::StaleTerm,
                                 .subject = ledger_->sender(index),
                                 .details = {other.term(), term()}});
            }
            judge(carried[index]->held_.content());
        }
    }
    void apply(const Operation& operation) {
        if (operation.name == ops::elect) {
            held_.elect(lane_, Held{.write = held_.content().write, .lastAct = ledger_->enter(operation)});
        } else if (held_.isLedBy(lane_)) {
            const Dot write = ledger_->enter(operation);
            held_.write(lane_, {.write = write, .lastAct = write});
        } else {
            ledger_->report({.kind = Finding::Kind::NotLeader, .details = {term()}});
        }
    }

    [[nodiscard]] Value value(std::size_t /*most*/) const override {
        const std::optional<Dot>& write = held_.content().write;
        return write ? Value(ledger_->operationOf(*write).arguments.front()) : Value();
    }
    [[nodiscard]] std::vector<Part> insides() const override {
        const auto [number, leader] = held_.reign();
        return {{.kind = Part::Kind::Term,
                 .words = number > 0 ? ledger_->execution().trace().lane(leader).name : "",
                 .notation = 'T' + term()}};
    }
    [[nodiscard]] std::size_t metadata() const override { return 2; }
    [[nodiscard]] std::string badge() const override { return 'T' + term() + (held_.isLedBy(lane_) ? "★" : ""); }

private:
    struct Held {
        std::optional<Dot> write;
        Dot lastAct; ///< That write, or the election that came after it.
    };

    [[nodiscard]] std::string term() const { return std::to_string(held_.reign().term); }

    void judge(const Held& dropped) {
        const Held& kept = held_.content();
        if (dropped.write && dropped.write != kept.write && !dropped.write->isIn(ledger_->seenBy(kept.lastAct))) {
            ledger_->reportOnce(Finding::Kind::LostToTerm, *dropped.write, kept.lastAct, {term()});
        }
    }

    Ledger* ledger_;
    std::size_t lane_;
    TermRegister<Held> held_;
};

} // namespace

Replay replayTerms(const Execution& execution, const Watcher& watch) {
    Ledger ledger(execution);
    return ledger.run([&](std::size_t lane) { return TermCopy(ledger, lane); }, watch);
}

} // namespace lightcone
