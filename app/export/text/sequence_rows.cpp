#include "export/text/sequence_rows.h"

#include <algorithm>
#include <deque>
#include <optional>
#include <set>

namespace lightcone {
namespace {

class RowArranger {
public:
    explicit RowArranger(const Execution& execution) : order_(&execution.order()), lanes_(order_->laneCount()) {
        Table<EventId, std::vector<std::size_t>> arriving(order_->eventIdLimit());
        for (const EventId event : execution.timeline().events()) {
            std::deque<std::size_t>& lane = lanes_[order_->lane(event)];
            lane.insert(lane.end(), arriving[event].begin(), arriving[event].end());
            const std::size_t first = rows_.size();
            addRowsOf(event, execution.timeline());
            for (std::size_t index = first; index < rows_.size(); ++index) {
                lane.push_back(index);
                if (const EventId receiver = rows_[index].receiver) {
                    arriving[receiver].push_back(index);
                }
            }
        }
        isPlaced_.resize(rows_.size());
    }

    std::vector<SequenceRow> arrange() && {
        for (std::size_t lane = 0; lane < lanes_.size(); ++lane) {
            advance(lane);
        }
        std::vector<SequenceRow> placed;
        placed.reserve(rows_.size());
        for (std::size_t earliest = 0; earliest < rows_.size();) {
            if (isPlaced_[earliest]) {
                ++earliest;
                continue;
            }
            const std::size_t index = ready_.empty() ? earliest : *ready_.begin();
            SequenceRow& row = placed.emplace_back(rows_[index]);
            row.crosses = ready_.empty();
            ready_.erase(index);
            isPlaced_[index] = true;
            advance(order_->lane(row.event));
            if (row.receiver) {
                advance(order_->lane(row.receiver));
            }
        }
        return placed;
    }

private:
    void addRowsOf(EventId event, const Timeline& timeline) {
        rows_.push_back({.event = event});
        const std::size_t firstArrow = rows_.size();
        for (const MessageId message : order_->sends(event)) {
            if (order_->receivers(message).empty()) {
                rows_.push_back({.event = event, .message = message});
            }
            for (const EventId receiver : order_->receivers(message)) {
                rows_.push_back({.event = event, .message = message, .receiver = receiver});
            }
        }
        std::ranges::stable_sort(std::span(rows_).subspan(firstArrow), {}, [&](const SequenceRow& row) {
            return row.receiver ? timeline.rank(row.receiver) : 0;
        });
    }

    /// None if the lane has no row left.
    std::optional<std::size_t> nextOn(std::size_t lane) {
        std::deque<std::size_t>& waiting = lanes_[lane];
        while (!waiting.empty() && isPlaced_[waiting.front()]) {
            waiting.pop_front();
        }
        return waiting.empty() ? std::nullopt : std::optional(waiting.front());
    }

    void advance(std::size_t lane) {
        const std::optional<std::size_t> next = nextOn(lane);
        if (!next) {
            return;
        }
        const SequenceRow& row = rows_[*next];
        const std::optional<std::size_t> atSender = nextOn(order_->lane(row.event));
        const std::optional<std::size_t> atReceiver = row.receiver ? nextOn(order_->lane(row.receiver)) : next;
        if (atSender == next && atReceiver == next) {
            ready_.insert(*next);
        }
    }

    const CausalOrder* order_;
    std::vector<SequenceRow> rows_; ///< By time.
    std::vector<bool> isPlaced_;
    std::vector<std::deque<std::size_t>> lanes_; ///< The rows that touch each, in its order.
    std::set<std::size_t> ready_;
};

} // namespace

std::vector<SequenceRow> sequenceRowsOf(const Execution& execution) {
    return RowArranger(execution).arrange();
}

} // namespace lightcone
