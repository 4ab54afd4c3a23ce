#pragma once

#include <lightcone/causality/execution.h>

namespace lightcone::testing {

inline const std::string statedCart = "A: a1\nA: a2 send m1\nB: b1 receive m1\nB: b2\nC: c1\nC: c2";

/// A trace from the few forms of the notation that these tests need, with spaces only between words:
///     process A [skew N] [uncertainty N] [vector [N,N]]
///     ticks [local] [send] [receive]
///     A: [name] [send m] [receive m] [at N] [operation(x,y)]
/// A send stands above its receipts. Events with no name are a1, a2 and so on. Throws on anything else.
Execution stated(const std::string& text);
EventId eventCalled(const Execution& execution, std::string_view name);

} // namespace lightcone::testing
