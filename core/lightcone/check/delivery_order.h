#pragma once

#include <lightcone/check/traffic.h>

namespace lightcone::check {

enum class Order : std::uint8_t { Fifo, Causal, Total };

/// The deliveries that come before one that they should follow, in time proportional to deliveries times processes.
/// - `Fifo`: one that the same process sent earlier.
/// - `Causal`: one whose sending leads to this one's, along lines and deliveries.
/// - `Total`: one that another process delivers first. Of two orders, the one that fewer processes keep is at fault,
///   and on a tie the one that is listed later.
std::vector<Finding> findEarlyDeliveries(const Traffic& traffic, Order order);

} // namespace lightcone::check
