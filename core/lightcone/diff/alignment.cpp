#include <lightcone/diff/alignment.h>

#include <queue>

#include <algorithm>

namespace lightcone::diff {
namespace {

using Partners = Both<Table<EventId, EventId>>;

/// Sorts the two runs as one graph, in which partners are one node. Where that has a loop, it parts a pair on the loop.
class RowMaker {
public:
    RowMaker(const Both<Execution>& runs, Partners partners, Alignment& alignment)
        : runs_(runs), partners_(std::move(partners)), alignment_(alignment) {
        // What only the second run has is listed after the shared event that it follows there.
        std::uint32_t anchor = 0;
        anchors_.resize(runs.second.order().eventIdLimit());
        for (const EventId event : runs.second.timeline().events()) {
            anchor = partners_.second[event] ? runs.first.timeline().rank(partners_.second[event]) : anchor;
            anchors_[event] = anchor;
        }
        for (const Side side : sides) {
            const CausalOrder& order = runs[side].order();
            alignment.rowOf[side].resize(order.eventIdLimit(), unplaced);
            awaited_[side].resize(order.eventIdLimit());
            placed_[side].resize(order.laneCount());
            for (const EventId event : order.sorted()) {
                order.forEachCause(event, [&](EventId /*cause*/) { ++awaited_[side][event]; });
                ++awaited_[side][event]; // For the release below.
            }
        }
        for (const Side side : sides) {
            std::ranges::for_each(runs[side].order().sorted(), [&](EventId event) { release(side, event); });
        }
    }

    void makeRows() {
        placeReady();
        for (const EventId event : runs_.first.timeline().events()) {
            while (!isPlaced(Side::First, event)) {
                breakLoopBehind({.side = Side::First, .event = event});
                placeReady();
            }
        }
    }

private:
    static constexpr std::uint32_t unplaced = UINT32_MAX;

    struct Node {
        Side side = Side::First;
        EventId event;

        bool operator==(const Node&) const = default;
    };
    struct Turn {
        std::size_t rank = 0;
        Row row;

        bool operator<(const Turn& other) const {
            return std::tie(other.rank, other.row.second) < std::tie(rank, row.second);
        }
    };

    [[nodiscard]] bool isPlaced(Side side, EventId event) const { return alignment_.rowOf[side][event] != unplaced; }

    void offer(Side side, EventId event) {
        Row row;
        row[side] = event;
        row[opposite(side)] = partners_[side][event];
        ready_.push({.rank = row.first ? 2 * runs_.first.timeline().rank(row.first)
                                       : (2 * std::size_t{anchors_[row.second]}) + 1,
                     .row = row});
    }

    void release(Side side, EventId event) {
        --awaited_[side][event];
        const EventId partner = partners_[side][event];
        if (awaited_[side][event] == 0 && (!partner || awaited_[opposite(side)][partner] == 0)) {
            offer(side, event);
        }
    }

    [[nodiscard]] EventId nextOn(Side side, std::size_t lane) const {
        const std::vector<EventId>& events = runs_[side].trace().lane(lane).events;
        return placed_[side][lane] < events.size() ? events[placed_[side][lane]] : EventId();
    }

    void place(Side side, EventId event) {
        const CausalOrder& order = runs_[side].order();
        alignment_.rowOf[side][event] = static_cast<std::uint32_t>(alignment_.rows.size());
        ++placed_[side][order.lane(event)];
        if (const EventId next = nextOn(side, order.lane(event))) {
            release(side, next);
        }
        for (const MessageId message : order.sends(event)) {
            std::ranges::for_each(order.receivers(message), [&](EventId receiver) { release(side, receiver); });
        }
    }

    void placeReady() {
        while (!ready_.empty()) {
            const Row row = ready_.top().row;
            ready_.pop();
            for (const Side side : sides) {
                if (row[side]) {
                    place(side, row[side]);
                }
            }
            alignment_.rows.push_back(row);
        }
    }

    /// The next event of the process that holds this one up: its partner's, or else a sender's.
    [[nodiscard]] Node obstacleOf(Node node) const {
        Node cause{.side = opposite(node.side), .event = partners_[node.side][node.event]};
        runs_[node.side].order().forEachCause(node.event, [&](EventId event) {
            cause = isPlaced(node.side, event) ? cause : Node{.side = node.side, .event = event};
        });
        return {.side = cause.side, .event = nextOn(cause.side, runs_[cause.side].order().lane(cause.event))};
    }

    void breakLoopBehind(Node node) {
        for (Node ahead = obstacleOf(node); ahead != node; ahead = obstacleOf(obstacleOf(ahead))) {
            node = obstacleOf(node);
        }
        // Neither run has a loop by itself, so some event on this one waits only for its partner. Twins part last.
        const auto costOf = [this](Node each) {
            return std::pair(awaited_[each.side][each.event] > 0, !alignment_.isAlone(each.side, each.event));
        };
        Node parted = node;
        for (Node each = obstacleOf(node); each != node; each = obstacleOf(each)) {
            parted = costOf(each) < costOf(parted) ? each : parted;
        }
        partners_[opposite(parted.side)][partners_[parted.side][parted.event]] = {};
        partners_[parted.side][parted.event] = {};
        offer(parted.side, parted.event);
    }

    const Both<Execution>& runs_;
    Partners partners_;
    Alignment& alignment_;
    Table<EventId, std::uint32_t> anchors_;
    Both<Table<EventId, std::uint32_t>> awaited_;
    Both<std::vector<std::size_t>> placed_; ///< How many of each lane's events.
    std::priority_queue<Turn> ready_;
};

void join(Partners& partners, EventId first, EventId second) {
    partners.first[first] = second;
    partners.second[second] = first;
}

/// Between two matches, what only one process has faces what only the other has.
void joinLane(std::span<const EventId> first, std::span<const EventId> second, std::span<const Match> matches,
              Partners& twins, Partners& partners) {
    Match next;
    const auto faceUpTo = [&](std::size_t firstEnd, std::size_t secondEnd) {
        for (; next.first < firstEnd && next.second < secondEnd; ++next.first, ++next.second) {
            join(partners, first[next.first], second[next.second]);
        }
    };
    for (const Match match : matches) {
        faceUpTo(match.first, match.second);
        join(twins, first[match.first], second[match.second]);
        join(partners, first[match.first], second[match.second]);
        next = {.first = match.first + 1, .second = match.second + 1};
    }
    faceUpTo(first.size(), second.size());
}

} // namespace

std::expected<Alignment, TooUnlike> align(const Both<Execution>& runs, const Both<Outline>& outlines,
                                          const Effort& effort) {
    Alignment alignment{.lanes = pairLanes(outlines.first, outlines.second)};
    for (const Side side : sides) {
        alignment.twins[side].resize(runs[side].trace().eventIdLimit());
    }
    Partners partners = alignment.twins;
    for (const LanePair& pair : alignment.lanes) {
        if (!pair.first || !pair.second) {
            continue;
        }
        const std::size_t first = *pair.first;
        const std::size_t second = *pair.second;
        const auto matches = commonSubsequence(outlines.first[first].events, outlines.second[second].events, effort);
        if (!matches) {
            return std::unexpected(TooUnlike{.process = runs.first.trace().processes()[first]});
        }
        joinLane(runs.first.trace().lane(first).events, runs.second.trace().lane(second).events, *matches,
                 alignment.twins, partners);
    }
    RowMaker(runs, std::move(partners), alignment).makeRows();
    return alignment;
}

} // namespace lightcone::diff
