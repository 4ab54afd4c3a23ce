#include <lightcone/check/delivery_order.h>

#include <algorithm>
#include <utility>

namespace lightcone::check {
namespace {

using Delivery = Traffic::Delivery;
using Deliveries = std::vector<const Delivery*>;

/// For each sending, the latest turn on each lane at which a sending in its past was made.
class SendingPasts {
public:
    explicit SendingPasts(const Traffic& traffic) : traffic_(&traffic) {
        std::vector<std::vector<std::uint32_t>> known(traffic.lanes, std::vector<std::uint32_t>(traffic.lanes));
        std::vector<std::optional<std::size_t>> currentRow(traffic.lanes); // Until the lane delivers again.
        auto next = traffic.deliveries.begin();
        for (const Traffic::Sending& sending : traffic.sendings) {
            for (; next != traffic.deliveries.end() && next->turn < sending.turn; ++next) {
                learn(known[next->lane], next->sending);
                currentRow[next->lane].reset();
            }
            rows_.push_back(currentRow[sending.lane].value_or(turns_.size()));
            if (rows_.back() == turns_.size()) {
                turns_.insert(turns_.end(), known[sending.lane].begin(), known[sending.lane].end());
            }
            currentRow[sending.lane] = rows_.back();
        }
    }

    /// For a lane other than the sending's own.
    [[nodiscard]] std::size_t latest(std::size_t sending, std::size_t lane) const {
        return turns_[rows_[sending] + lane];
    }

private:
    void learn(std::vector<std::uint32_t>& known, std::size_t index) const {
        const Traffic::Sending& sending = traffic_->sendings[index];
        std::ranges::transform(known, std::span(turns_).subspan(rows_[index], known.size()), known.begin(),
                               std::ranges::max);
        known[sending.lane] = std::max(known[sending.lane], static_cast<std::uint32_t>(sending.turn));
    }

    const Traffic* traffic_;
    std::vector<std::size_t> rows_;
    std::vector<std::uint32_t> turns_;
};

/// Goes back along each lane. `judge` sees a delivery once `note` has seen all that are later on that lane.
template <class Judge, class Note>
void sweepBack(const Traffic& traffic, Judge judge, Note note) {
    std::vector<Deliveries> lines(traffic.lanes);
    for (const Delivery& delivery : traffic.deliveries) {
        lines[delivery.lane].push_back(&delivery);
    }
    for (const Deliveries& line : lines) {
        Deliveries later(traffic.lanes); // What `note` keeps for each other lane.
        std::size_t noted = line.size();
        for (std::size_t index = line.size(); index-- > 0;) {
            for (; line[noted - 1]->turn > line[index]->turn; --noted) {
                note(*line[noted - 1], later);
            }
            if (line[index]->event) {
                judge(*line[index], std::as_const(later));
            }
        }
    }
}

Finding earlyDelivery(Kind kind, const Traffic& traffic, const Delivery& delivery, const Delivery& awaited) {
    return {.kind = kind,
            .event = delivery.event,
            .details = EarlyDelivery{.delivered = traffic.sendings[delivery.sending].parcel,
                                     .awaited = traffic.sendings[awaited.sending].parcel,
                                     .witness = awaited.event}};
}

std::vector<Finding> findOvertakers(const Traffic& traffic, Kind kind) {
    const auto pasts = kind == Kind::Causal ? std::optional(SendingPasts(traffic)) : std::nullopt;
    const auto sentAt = [&](const Delivery* delivery) { return traffic.sendings[delivery->sending].turn; };
    std::vector<Finding> findings;
    const auto judge = [&](const Delivery& delivery, const Deliveries& firstSent) {
        const std::size_t sender = traffic.sendings[delivery.sending].lane;
        const Delivery* awaited = firstSent[sender];
        awaited = awaited != nullptr && sentAt(awaited) < sentAt(&delivery) ? awaited : nullptr;
        for (std::size_t lane = 0; pasts && awaited == nullptr && lane < traffic.lanes; ++lane) {
            if (firstSent[lane] != nullptr && sentAt(firstSent[lane]) <= pasts->latest(delivery.sending, lane)) {
                awaited = firstSent[lane];
            }
        }
        if (awaited != nullptr) {
            findings.push_back(earlyDelivery(kind, traffic, delivery, *awaited));
        }
    };
    sweepBack(traffic, judge, [&](const Delivery& delivery, Deliveries& firstSent) {
        const Delivery*& first = firstSent[traffic.sendings[delivery.sending].lane];
        first = first == nullptr || sentAt(&delivery) < sentAt(first) ? &delivery : first;
    });
    return findings;
}

/// Whether the processes that deliver both favour `a` first. Each list is by lane.
bool isUsuallyFirst(const Deliveries& a, const Deliveries& b) {
    struct Camp {
        std::size_t size = 0;
        EventId founder; ///< The first listed event that completes that order.
    };
    Camp aFirst;
    Camp bFirst;
    for (const Delivery* one : a) {
        const auto other = std::ranges::lower_bound(b, one->lane, {}, &Delivery::lane);
        if (other != b.end() && (*other)->lane == one->lane && (*other)->turn != one->turn) {
            const bool isAhead = one->turn < (*other)->turn;
            Camp& camp = isAhead ? aFirst : bFirst;
            ++camp.size;
            camp.founder = std::min(camp.founder, isAhead ? (*other)->event : one->event);
        }
    }
    return aFirst.size != bFirst.size ? aFirst.size > bFirst.size : aFirst.founder < bFirst.founder;
}

std::vector<Finding> findDissenters(const Traffic& traffic) {
    std::vector<Deliveries> copies(traffic.sendings.size());
    for (const Delivery& delivery : traffic.deliveries) {
        if (delivery.event) {
            copies[delivery.sending].push_back(&delivery);
        }
    }
    for (Deliveries& made : copies) {
        std::ranges::sort(made, {}, &Delivery::lane);
    }
    std::vector<Finding> findings;
    const auto judge = [&](const Delivery& delivery, const Deliveries& firstThere) {
        std::size_t tried = delivery.sending;
        for (const Delivery* copy : copies[delivery.sending]) {
            const Delivery* rival = firstThere[copy->lane];
            if (rival == nullptr || rival->turn >= copy->turn || rival->sending == tried) {
                continue;
            }
            tried = rival->sending;
            if (isUsuallyFirst(copies[tried], copies[delivery.sending])) {
                findings.push_back(earlyDelivery(Kind::Total, traffic, delivery, *rival));
                return;
            }
        }
    };
    sweepBack(traffic, judge, [&](const Delivery& delivery, Deliveries& firstThere) {
        for (const Delivery* copy :
             delivery.event ? std::span(copies[delivery.sending]) : std::span<const Delivery*>()) {
            const Delivery*& first = firstThere[copy->lane];
            first = first == nullptr || copy->turn < first->turn ? copy : first;
        }
    });
    return findings;
}

} // namespace

std::vector<Finding> findEarlyDeliveries(const Traffic& traffic, Order order) {
    if (order == Order::Total) {
        return findDissenters(traffic);
    }
    return findOvertakers(traffic, order == Order::Fifo ? Kind::Fifo : Kind::Causal);
}

} // namespace lightcone::check
