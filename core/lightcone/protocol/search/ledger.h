#pragma once

#include <lightcone/protocol/search/model.h>

namespace lightcone::protocol::search {

/// What a schedule set going, and what became of it, in the terms that a scenario uses. Moment 0 is every start, each
/// later move is a moment, and the last moment is the end.
struct Ledger {
    /// A copy of a message, a timer or a tenure.
    struct Wait {
        std::size_t from = 0;
        std::size_t to = 0;
        bool comesDue = false; ///< At `to`. Otherwise it must last beyond that.
        Millis usual = 0;
    };

    struct Moment {
        std::size_t process = 0;
        bool isObserved = false;
        bool races = false;
        bool waitsForAll = false; ///< It is a timer of a synchronous protocol.
    };

    struct Given {
        std::size_t moment = 0;
        Call call;
        std::optional<Wait> tenure;
    };

    std::vector<Moment> moments; ///< Without the end.
    std::vector<Given> inputs;
    std::map<PacketKey, std::vector<Wait>> packets;
    std::map<TimerKey, Wait> timers;

    [[nodiscard]] std::size_t end() const { return moments.size(); }
};

Ledger ledgerOf(Model& model, const Bounds& bounds, const Schedule& schedule);

} // namespace lightcone::protocol::search
