#include <lightcone/clocks/hybrid_stamps.h>
#include <lightcone/clocks/lamport_stamps.h>
#include <lightcone/data/lww_register.h>
#include <lightcone/replay/ledger.h>
#include <lightcone/replay/strategies.h>

namespace lightcone {
namespace {

/// Stamps writes by one clock, and reports those that lose unseen.
struct Umpire {
    Ledger ledger;
    std::function<HybridStamp(EventId)> timeOf;
    bool isHybrid = false;

    WriteStamp stamp(const Operation& operation) {
        return {.time = timeOf(ledger.event()), .dot = ledger.enter(operation)};
    }

    [[nodiscard]] std::string spell(WriteStamp stamp) const {
        const std::string time = std::to_string(stamp.time.wall);
        return isHybrid ? '(' + time + ',' + std::to_string(stamp.time.counter) + ')' : time;
    }
    [[nodiscard]] Part partOf(const std::string& words, WriteStamp stamp) const {
        return {.words = words,
                .notation = spell(stamp) + ' ' + ledger.execution().trace().lane(stamp.dot.replica).name};
    }
    void judge(const std::optional<WriteStamp>& write, const std::optional<WriteStamp>& kept) {
        if (write && kept && write != kept && !write->dot.isIn(ledger.seenBy(kept->dot))) {
            const bool wasLater = kept->dot.isIn(ledger.seenBy(write->dot));
            ledger.reportOnce(wasLater ? Finding::Kind::LostToItsPast : Finding::Kind::LostToStamp, write->dot,
                              kept->dot, {spell(*write), spell(*kept)});
        }
    }
    template <class Content>
    void write(LwwRegister<Content>& held, const Content& content, const Operation& operation) {
        const WriteStamp made = stamp(operation);
        held.write(content, made);
        judge(made, held.stamp());
    }
};

/// Holds one value, or a whole record as one.
class RegisterCopy final : public Replica {
public:
    explicit RegisterCopy(Umpire& umpire) : umpire_(&umpire) {}

    void receive(Carried<RegisterCopy> carried) {
        const std::optional<WriteStamp> before = held_.stamp();
        for (const RegisterCopy* other : carried) {
            held_.merge(other->held_);
        }
        umpire_->judge(before, held_.stamp());
        for (const RegisterCopy* other : carried) {
            umpire_->judge(other->held_.stamp(), held_.stamp());
        }
    }
    void apply(const Operation& operation) {
        Value content;
        if (operation.name == ops::set) {
            const auto* old = std::get_if<Fields>(&held_.content());
            Fields fields = old != nullptr ? *old : Fields();
            fields[operation.arguments.front()] = operation.arguments.back();
            content = std::move(fields);
        } else if (operation.name == ops::write) {
            content = operation.arguments.front();
        }
        umpire_->write(held_, content, operation);
    }

    [[nodiscard]] Value value(std::size_t /*most*/) const override { return held_.content(); }
    [[nodiscard]] std::vector<Part> insides() const override {
        const std::optional<WriteStamp>& stamp = held_.stamp();
        if (!stamp) {
            return {};
        }
        const auto* words = std::get_if<std::string>(&held_.content());
        Part part = umpire_->partOf(words != nullptr ? *words : "", *stamp);
        part.kind = held_.content() == Value() ? Part::Kind::Tombstone : Part::Kind::Stamp;
        return {part};
    }
    [[nodiscard]] std::size_t metadata() const override { return held_.stamp() ? 1 : 0; }

private:
    Umpire* umpire_;
    LwwRegister<Value> held_;
};

class RecordCopy final : public Replica {
public:
    explicit RecordCopy(Umpire& umpire) : umpire_(&umpire) {}

    void receive(Carried<RecordCopy> carried) {
        const Record before = held_;
        for (const RecordCopy* other : carried) {
            held_.merge(other->held_);
        }
        judge(before);
        for (const RecordCopy* other : carried) {
            judge(other->held_);
        }
    }
    void apply(const Operation& operation) {
        umpire_->write(held_.fields[operation.arguments.front()], operation.arguments.back(), operation);
    }

    [[nodiscard]] Value value(std::size_t most) const override {
        Fields fields;
        for (auto field = held_.fields.begin(); field != held_.fields.end() && fields.size() < most; ++field) {
            fields.emplace(field->first, field->second.content());
        }
        return fields;
    }
    [[nodiscard]] std::vector<Part> insides() const override {
        std::vector<Part> parts;
        parts.reserve(held_.fields.size());
        for (const auto& [name, field] : held_.fields) {
            parts.push_back(umpire_->partOf(name + ": " + field.content(), field.stamp().value_or(WriteStamp{})));
        }
        return parts;
    }
    [[nodiscard]] std::size_t metadata() const override { return held_.fields.size(); }

private:
    void judge(const Record& merged) {
        for (const auto& [name, field] : merged.fields) {
            umpire_->judge(field.stamp(), held_.fields.at(name).stamp());
        }
    }

    Umpire* umpire_;
    Record held_;
};

template <class Copy>
Replay replayWith(Umpire umpire, const Watcher& watch) {
    return umpire.ledger.run([&](std::size_t /*lane*/) { return Copy(umpire); }, watch);
}

Umpire hybridUmpire(const Execution& execution) {
    return {.ledger = Ledger(execution),
            .timeOf = [stamps =
                           hybridStamps(execution, PhysicalStamps(execution))](EventId event) { return stamps[event]; },
            .isHybrid = true};
}

} // namespace

Replay replayByWallClock(const Execution& execution, const Watcher& watch) {
    const PhysicalStamps stamps(execution);
    const auto timeOf = [&](EventId event) { return HybridStamp{.wall = stamps.wall(event)}; };
    return replayWith<RegisterCopy>({.ledger = Ledger(execution), .timeOf = timeOf}, watch);
}

Replay replayByLamportClock(const Execution& execution, const Watcher& watch) {
    const LamportStamps stamps = lamportStamps(execution);
    const auto timeOf = [&](EventId event) { return HybridStamp{.wall = static_cast<Millis>(stamps[event])}; };
    return replayWith<RegisterCopy>({.ledger = Ledger(execution), .timeOf = timeOf}, watch);
}

Replay replayByHybridClock(const Execution& execution, const Watcher& watch) {
    return replayWith<RegisterCopy>(hybridUmpire(execution), watch);
}

Replay replayRecord(const Execution& execution, const Watcher& watch) {
    return replayWith<RecordCopy>(hybridUmpire(execution), watch);
}

} // namespace lightcone
