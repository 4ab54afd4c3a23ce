#include <lightcone/protocol/search/ledger.h>

namespace lightcone::protocol::search {
namespace {

class Bookkeeper {
public:
    Bookkeeper(Model& model, const Bounds& bounds, std::size_t moves)
        : model_(&model), state_(model.blank(bounds)), accounts_(state_.locals.size()),
          end_(moves - accounts_.size() + 1) {
        ledger_.moments.emplace_back();
    }

    void follow(Move move) {
        const Local& before = model_->processes()[state_.locals[move.process]];
        const Transition* transition = model_->apply(state_, move);
        if (move.kind != Move::Kind::Start) {
            now_ = ledger_.moments.size();
            ledger_.moments.push_back({.process = move.process,
                                       .isObserved = transition != nullptr && !transition->observations.empty(),
                                       .races = transition != nullptr && transition->races,
                                       .waitsForAll = move.kind == Move::Kind::Timer && model_->isSynchronous()});
        }
        noteCause(move, before);
        if (transition != nullptr) {
            noteEffects(move, before, *transition);
        }
    }

    Ledger finish() && { return std::move(ledger_); }

private:
    struct Account {
        std::size_t timersSet = 0;
        std::map<Id, TimerKey> timers;
        std::deque<std::size_t> requests; ///< Inputs, from the one that is being served.
    };

    void settle(Ledger::Wait& wait, bool comesDue) const {
        wait.to = now_;
        wait.comesDue = comesDue;
    }

    void noteInput(Call call) { ledger_.inputs.push_back({.moment = now_, .call = std::move(call)}); }

    void noteCause(Move move, const Local& before) {
        Account& account = accounts_[move.process];
        switch (move.kind) {
        case Move::Kind::Start: break;
        case Move::Kind::Input:
            if (before.isUp() && model_->processes().isRequest(model_->processes().inputOf(move))) {
                account.requests.push_back(ledger_.inputs.size());
            }
            noteInput(model_->processes().inputOf(move));
            break;
        case Move::Kind::Release:
            endTenure(account, true);
            account.requests.pop_front();
            break;
        case Move::Kind::Timer: endTimer(account, move.what, true); break;
        case Move::Kind::Crash: noteInput({.name = std::string(crashInput)}); break;
        case Move::Kind::Restart: noteInput({.name = std::string(restartInput)}); break;
        default: noteFate(move);
        }
    }

    void noteFate(Move move) {
        const auto oldest = flight_.lower_bound(move.what);
        std::vector<Ledger::Wait>& copies = ledger_.packets[oldest->second];
        const Ledger::Wait underway = copies.back();
        settle(copies.back(), true);
        if (move.kind == Move::Kind::Duplicate) {
            copies.push_back(underway);
            return;
        }
        if (move.kind == Move::Kind::Lose) {
            copies.pop_back();
        }
        flight_.erase(oldest);
    }

    void noteEffects(Move move, const Local& before, const Transition& transition) {
        Account& account = accounts_[move.process];
        for (const Id message : transition.sends) {
            const Channel channel{.from = move.process, .to = model_->message(message).process};
            const PacketKey key{.channel = channel, .number = ++sent_[channel]};
            ledger_.packets[key] = {{.from = now_, .to = end_, .usual = Scenario::usualLatency}};
            flight_.emplace(message, key);
        }
        for (const Response* response : transition.responses) {
            if (response != nullptr) {
                noteTimers(move.process, *response);
            }
        }
        const Local& after = model_->processes()[transition.local];
        if (!after.isUp()) {
            while (!account.timers.empty()) {
                endTimer(account, account.timers.begin()->first, false);
            }
            endTenure(account, false);
            account.requests.clear();
        } else if (after.claim == Local::Claim::Granted &&
                   (before.claim != Local::Claim::Granted || move.kind == Move::Kind::Release)) {
            Ledger::Given& request = ledger_.inputs[account.requests.front()];
            request.tenure = {.from = now_, .to = end_, .usual = std::get<std::int64_t>(request.call.arguments[0])};
        }
    }

    void noteTimers(std::size_t process, const Response& response) {
        Account& account = accounts_[process];
        for (const auto& [name, delay] : response.timers) {
            endTimer(account, name, false);
            if (delay) {
                const TimerKey key{.process = process, .number = ++account.timersSet};
                account.timers[name] = key;
                ledger_.timers[key] = {.from = now_, .to = end_, .usual = *delay};
            }
        }
    }

    void endTimer(Account& account, Id name, bool fires) {
        if (const auto set = account.timers.find(name); set != account.timers.end()) {
            settle(ledger_.timers[set->second], fires);
            account.timers.erase(set);
        }
    }

    void endTenure(const Account& account, bool isReleased) {
        if (!account.requests.empty()) {
            if (std::optional<Ledger::Wait>& tenure = ledger_.inputs[account.requests.front()].tenure) {
                settle(*tenure, isReleased);
            }
        }
    }

    Model* model_;
    State state_;
    std::vector<Account> accounts_;
    std::size_t end_;
    std::size_t now_ = 0;
    std::map<Channel, std::size_t> sent_;
    std::multimap<Id, PacketKey> flight_;
    Ledger ledger_;
};

} // namespace

Ledger ledgerOf(Model& model, const Bounds& bounds, const Schedule& schedule) {
    Bookkeeper bookkeeper(model, bounds, schedule.size());
    for (const Move move : schedule) {
        bookkeeper.follow(move);
    }
    return std::move(bookkeeper).finish();
}

} // namespace lightcone::protocol::search
