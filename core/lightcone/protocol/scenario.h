#pragma once

#include <lightcone/protocol/call.h>

#include <map>
#include <optional>
#include <set>

namespace lightcone::protocol {

enum class Channels : std::uint8_t { Fifo, Any };

struct Channel {
    std::size_t from = 0;
    std::size_t to = 0;

    auto operator<=>(const Channel&) const = default;
};

/// The `number`-th message on a channel, from 1.
struct PacketKey {
    Channel channel;
    std::size_t number = 1;

    auto operator<=>(const PacketKey&) const = default;
};

/// The `number`-th timer that a process sets, from 1.
struct TimerKey {
    std::size_t process = 0;
    std::size_t number = 1;

    auto operator<=>(const TimerKey&) const = default;
};

struct Participant {
    std::string name;
    std::int64_t tokens = 0;

    bool operator==(const Participant&) const = default;
};

struct Input {
    std::size_t process = 0;
    Call call;
    Millis at = 0;

    bool operator==(const Input&) const = default;
};

/// Loses what is sent between `side` and the rest, from `from` and before `to`.
struct Partition {
    std::set<std::size_t> side;
    Millis from = 0;
    Millis to = 0;

    bool operator==(const Partition&) const = default;
};

/// What users ask of a protocol, and what the network does.
struct Scenario {
    static constexpr Millis usualLatency = 100;
    static constexpr std::size_t mostProcesses = 100;

    std::vector<Participant> processes;
    std::vector<Input> inputs; ///< In the order of their lines.
    Millis latency = usualLatency;
    std::map<Channel, Millis> latencies;
    /// How long each copy takes: none if it is lost, and two for a duplicate.
    std::map<PacketKey, std::vector<Millis>> packets;
    std::map<TimerKey, Millis> timers;
    std::set<Channel> links;          ///< With none, every pair has a channel.
    std::optional<Channels> channels; ///< In place of what the protocol assumes.
    std::vector<Partition> partitions;
    std::set<std::string> flaws;
    std::optional<Millis> until;

    /// A process can always reach itself.
    [[nodiscard]] bool connects(Channel channel) const {
        return links.empty() || channel.from == channel.to || links.contains(channel);
    }
    [[nodiscard]] Millis latencyOn(Channel channel) const {
        const auto own = latencies.find(channel);
        return own != latencies.end() ? own->second : latency;
    }

    bool operator==(const Scenario&) const = default;
};

} // namespace lightcone::protocol
