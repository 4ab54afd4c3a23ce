#include <lightcone/data/revision_store.h>
#include <lightcone/replay/ledger.h>
#include <lightcone/replay/strategies.h>

#include <algorithm>

namespace lightcone {
namespace {

std::string spellEpoch(RevisionStore::Epoch epoch) {
    return (epoch.incarnation > 0 ? std::to_string(epoch.incarnation) + '.' : "") + std::to_string(epoch.revision);
}

/// `write` and a `cas` that names no field use the key with no name.
std::string spellChange(const RevisionStore::Change& change) {
    return change.key.empty() ? change.value : change.key + ": " + change.value;
}

/// The home's store, or another process's cache of it. Messages carry every write that their sender has heard of, so
/// the ledger's knowledge stands for the writes on their way home.
class RevisionCopy final : public Replica {
public:
    RevisionCopy(Ledger& ledger, bool isHome) : ledger_(&ledger), isHome_(isHome) {}

    void receive(Carried<RevisionCopy> carried) {
        if (isHome_) {
            commitKnown();
            return;
        }
        for (const RevisionCopy* other : carried) {
            newest_ = std::max(newest_, other->newest_);
            if (other->store_.epoch() > store_.epoch()) {
                store_.merge(other->store_);
                age_ = other->age_;
            }
            settled_.merge(other->settled_);
        }
        for (std::size_t index = 0; index < carried.size(); ++index) {
            if (const RevisionCopy& other = *carried[index]; other.age_ > age_) {
                ledger_->report({.kind = Finding::Kind::StaleCache,
                                 .subject = ledger_->sender(index),
                                 .details = {spellEpoch(store_.epoch()), spellEpoch(other.store_.epoch())}});
            }
        }
    }
    void apply(const Operation& operation) {
        if (operation.name == ops::restart) {
            restart(operation);
        } else if (operation.name == ops::get || operation.name == ops::changes) {
            read(operation);
        } else {
            ledger_->enter(operation);
            if (isHome_) {
                commitKnown();
            }
        }
    }

    [[nodiscard]] Value value(std::size_t most) const override {
        const auto& latest = store_.latest();
        if (latest.empty() || (latest.size() == 1 && latest.contains(""))) {
            return latest.empty() ? Value() : latest.begin()->second.value;
        }
        Fields fields;
        for (auto entry = latest.begin(); entry != latest.end() && fields.size() < most; ++entry) {
            fields.emplace(entry->first, entry->second.value);
        }
        return fields;
    }
    [[nodiscard]] std::vector<Part> insides() const override {
        std::vector<Part> parts;
        const auto add = [&](const RevisionStore::Change& change) {
            parts.push_back({.kind = Part::Kind::Revision,
                             .words = spellChange(change),
                             .notation = '#' + std::to_string(change.revision)});
        };
        for (const auto& [key, change] : store_.at(0)) {
            add(change);
        }
        std::ranges::for_each(store_.changesSince(0), add);
        for (const Dot write : unsettled()) {
            parts.push_back({.kind = Part::Kind::Waiting,
                             .words = spellChange(changeOf(write)),
                             .notation = ledger_->spell(write)});
        }
        return parts;
    }
    [[nodiscard]] std::size_t metadata() const override { return 1 + store_.latest().size(); }
    [[nodiscard]] std::string badge() const override { return '#' + spellEpoch(store_.epoch()); }
    [[nodiscard]] bool isAmiss() const override { return age_ < newest_; }

private:
    /// In the order in which they were made.
    [[nodiscard]] std::vector<Dot> unsettled() const {
        std::vector<Dot> writes;
        for (std::uint32_t lane = 0; lane < ledger_->known().size(); ++lane) {
            for (auto count = static_cast<std::uint32_t>(settled_[lane]); count < ledger_->known()[lane];) {
                writes.push_back({.replica = lane, .count = ++count});
            }
        }
        std::ranges::stable_sort(
            writes, {}, [this](Dot write) { return ledger_->execution().timeline().rank(ledger_->eventOf(write)); });
        return writes;
    }
    [[nodiscard]] RevisionStore::Change changeOf(Dot write) const {
        const auto& [name, arguments] = ledger_->operationOf(write);
        if (name == ops::cas) {
            return {.key = arguments.size() > 2 ? arguments[2] : "", .value = arguments[1]};
        }
        return {.key = name == ops::set ? arguments.front() : "", .value = arguments.back()};
    }
    void commitKnown() {
        for (const Dot write : unsettled()) {
            const Operation& operation = ledger_->operationOf(write);
            const RevisionStore::Change change = changeOf(write);
            const Count actual = store_.revisionOf(change.key);
            const Count expected =
                operation.name == ops::cas ? static_cast<Count>(operation.number(0).value_or(0)) : actual;
            Finding finding{.kind = Finding::Kind::Committed, .subject = ledger_->eventOf(write)};
            if (store_.compareAndSwap(change.key, expected, change.value)) {
                newest_ = ++age_;
                finding.details = {spellEpoch(store_.epoch())};
            } else {
                finding.kind = Finding::Kind::SwapFailed;
                finding.details = {std::to_string(expected), std::to_string(actual)};
            }
            ledger_->report(std::move(finding));
        }
        settled_ = ledger_->known();
    }
    /// A cache that restarts without its counter starts empty.
    void restart(const Operation& operation) {
        using enum RevisionStore::Restart;
        if (operation.chooses(0, "keep")) {
            return;
        }
        if (isHome_) {
            store_.restart(operation.chooses(0, "lose") ? LoseCounter : NewIncarnation);
        } else {
            store_ = {};
            newest_ = age_ = 0;
        }
    }
    void read(const Operation& operation) {
        const Count latest = store_.epoch().revision;
        const auto revision = static_cast<Count>(operation.number(0).value_or(static_cast<std::int64_t>(latest)));
        std::string list;
        const auto add = [&list](const std::string& item) { list += (list.empty() ? "" : ", ") + item; };
        Finding::Kind kind = Finding::Kind::NoRevision;
        if (revision > latest) {
            list = std::to_string(latest);
        } else if (operation.name == ops::get) {
            kind = Finding::Kind::Snapshot;
            for (const auto& [key, change] : store_.at(revision)) {
                add(spellChange(change));
            }
        } else {
            kind = Finding::Kind::Changes;
            for (const RevisionStore::Change& change : store_.changesSince(revision)) {
                add('#' + std::to_string(change.revision) + ' ' + spellChange(change));
            }
        }
        ledger_->report({.kind = kind, .details = {std::to_string(revision), list.empty() ? "∅" : list}});
    }

    Ledger* ledger_;
    bool isHome_;
    RevisionStore store_;
    VectorClock settled_; ///< The writes that the home is known to have dealt with.
    Count age_ = 0;       ///< How many changes the store really holds, whatever its counter says.
    Count newest_ = 0;    ///< The largest age that has reached this process.
};

} // namespace

Replay replayRevisions(const Execution& execution, const Watcher& watch) {
    Ledger ledger(execution);
    const Trace& trace = execution.trace();
    return ledger.run([&](std::size_t lane) { return RevisionCopy(ledger, trace.processes()[lane] == trace.home()); },
                      watch);
}

} // namespace lightcone
