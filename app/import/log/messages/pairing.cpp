#include "import/log/messages/pairing.h"

#include <map>
#include <unordered_set>

namespace lightcone {
namespace {

/// The sends of one name from one host to one addressee, or to none that is named.
struct NamedChannel {
    std::vector<EventId> sends;
    bool isToMany = false;
    std::map<std::size_t, std::size_t> firstFree; ///< By taker.
};

class Matchmaker {
public:
    Matchmaker(const Mentions& mentions, LoggedClocks& clocks)
        : mentions_(&mentions), clocks_(&clocks), firstSend_(mentions.nameCount()) {
        pairing_.sendsOfName.resize(mentions.nameCount());
        for (const MessageMention& send : mentions.sends()) {
            ++pairing_.sendsOfName[send.name];
            firstSend_[send.name] = firstSend_[send.name] ? firstSend_[send.name] : send.record;
        }
        for (const MessageMention& send : mentions.sends()) {
            if (!isUnique(send.name)) {
                NamedChannel& channel = channels_[{send.name, send.peer, clocks.hostOf(send.record)}];
                channel.sends.push_back(send.record);
                channel.isToMany = channel.isToMany || send.isToMany;
            }
        }
    }

    /// Clocks go first, so that a message that overtook another is not taken by the wrong receive.
    Pairing pair() && {
        std::vector<MessageMention> left;
        for (const MessageMention& receive : countedReceives()) {
            const bool isPaired = isUnique(receive.name) ? takeOnly(receive) : takeCited(receive);
            if (!isPaired) {
                left.push_back(receive);
            }
        }
        for (const MessageMention& receive : left) {
            const bool isPaired = takeEarliest(receive);
            if (!isPaired) {
                pairing_.unsent.push_back(receive);
            }
        }
        return std::move(pairing_);
    }

private:
    using ChannelKey = std::tuple<std::uint32_t, ProcessId, ProcessId>; ///< Name, addressee and sender.

    [[nodiscard]] bool isUnique(std::uint32_t name) const { return name > 0 && pairing_.sendsOfName[name] == 1; }

    [[nodiscard]] std::vector<MessageMention> countedReceives() const {
        std::vector<bool> isDelivered(mentions_->nameCount());
        std::vector<bool> delivers(clocks_->draft().trace.laneCount());
        for (const MessageMention& receive : mentions_->receives()) {
            if (receive.verb == Verb::Deliver) {
                isDelivered[receive.name] = true;
                delivers[clocks_->hostOf(receive.record).index()] = true;
            }
        }
        std::vector<MessageMention> counted = mentions_->receives();
        std::erase_if(counted, [&](const MessageMention& receive) {
            return receive.verb == Verb::Receive && isDelivered[receive.name] &&
                   delivers[clocks_->hostOf(receive.record).index()] && !clocks_->hasNews(receive.record);
        });
        return counted;
    }

    /// No host receives what it has yet to send.
    [[nodiscard]] bool canReach(EventId send, EventId receive) const {
        return clocks_->hostOf(send) != clocks_->hostOf(receive) ||
               clocks_->position(send) < clocks_->position(receive);
    }

    /// A send can be received once and delivered once: by each host if it goes to many, else by any one.
    [[nodiscard]] std::size_t takerOf(const NamedChannel& channel, const MessageMention& receive) const {
        return (channel.isToMany ? (2 * clocks_->hostOf(receive.record).index()) + 2 : 0) +
               (receive.verb == Verb::Deliver ? 1 : 0);
    }
    static std::uint64_t claimOf(EventId send, std::size_t taker) {
        return (std::uint64_t{send.index()} << 32U) + taker;
    }

    const std::vector<NamedChannel*>& channelsInto(const MessageMention& receive) {
        open_.clear();
        for (const ProcessId addressee : {clocks_->hostOf(receive.record), ProcessId()}) {
            const ChannelKey last{receive.name, addressee, receive.peer}; // No host sorts after every host.
            for (auto at = channels_.lower_bound({receive.name, addressee, receive.peer ? receive.peer : ProcessId(0)});
                 at != channels_.end() && at->first <= last; ++at) {
                open_.push_back(&at->second);
            }
        }
        return open_;
    }

    void take(const NamedChannel& channel, EventId send, const MessageMention& receive) {
        taken_.insert(claimOf(send, takerOf(channel, receive)));
        pairing_.links.push_back({.send = send, .receive = receive.record});
    }

    bool takeOnly(const MessageMention& receive) {
        const bool isReached = canReach(firstSend_[receive.name], receive.record);
        if (isReached) {
            pairing_.links.push_back({.send = firstSend_[receive.name], .receive = receive.record});
        }
        return isReached;
    }

    bool takeCited(const MessageMention& receive) {
        if (!clocks_->hasNews(receive.record) || pairing_.sendsOfName[receive.name] == 0) {
            return false;
        }
        const bool isVector = clocks_->stamps() == Records::Stamps::Vector;
        const Table<ProcessId, Count>& clock = clocks_->clockOf(receive.record);
        for (const NamedChannel* channel : channelsInto(receive)) {
            const ProcessId sender = clocks_->hostOf(channel->sends.front());
            const Count cited = isVector ? clock[sender] : clocks_->counter(receive.record) - 1;
            for (const EventId send : withCounter(*clocks_, channel->sends, cited)) {
                // A vector tells its source for sure, also where a send to many did not say so.
                const bool isFree = !taken_.contains(claimOf(send, takerOf(*channel, receive))) ||
                                    (isVector && withCounter(*clocks_, channel->sends, cited).size() == 1);
                if (isFree && sender != clocks_->hostOf(receive.record) &&
                    clocks_->fitOf(send, receive.record) == LoggedClocks::Fit::Exact) {
                    take(*channel, send, receive);
                    return true;
                }
            }
        }
        return false;
    }

    EventId firstFreeIn(NamedChannel& channel, const MessageMention& receive) {
        const std::size_t taker = takerOf(channel, receive);
        std::size_t& first = channel.firstFree[taker];
        while (first < channel.sends.size() && taken_.contains(claimOf(channel.sends[first], taker))) {
            ++first;
        }
        return first < channel.sends.size() ? channel.sends[first] : EventId();
    }

    bool takeEarliest(const MessageMention& receive) {
        const auto rankOf = [&](EventId send) {
            const bool isOwn = clocks_->hostOf(send) == clocks_->hostOf(receive.record);
            return std::tuple(clocks_->fitOf(send, receive.record), isOwn != (receive.verb == Verb::Deliver), send);
        };
        EventId best;
        const NamedChannel* from = nullptr;
        for (NamedChannel* channel : channelsInto(receive)) {
            const EventId send = firstFreeIn(*channel, receive);
            if (send && canReach(send, receive.record) &&
                (channel->isToMany || clocks_->hostOf(send) != clocks_->hostOf(receive.record)) &&
                (!best || rankOf(send) < rankOf(best))) {
                best = send;
                from = channel;
            }
        }
        if (from != nullptr) {
            take(*from, best, receive);
            pairing_.links.back().doubt = 1;
        }
        return from != nullptr;
    }

    const Mentions* mentions_;
    LoggedClocks* clocks_;
    Pairing pairing_;
    std::vector<EventId> firstSend_; ///< By name.
    std::map<ChannelKey, NamedChannel> channels_;
    std::vector<NamedChannel*> open_;
    std::unordered_set<std::uint64_t> taken_;
};

} // namespace

Pairing pairMentions(const Mentions& mentions, LoggedClocks& clocks) {
    return Matchmaker(mentions, clocks).pair();
}

} // namespace lightcone
