#pragma once

#include <lightcone/causality/timeline.h>

#include <memory>

namespace lightcone {

namespace edits {
class Draft;
} // namespace edits

/// A trace that could have happened, with its causal order and true times. Immutable; copies share everything.
class Execution {
public:
    /// Of the empty trace.
    Execution();
    static Result<Execution> of(Trace trace);

    [[nodiscard]] const Trace& trace() const { return parts_->trace; }
    [[nodiscard]] const CausalOrder& order() const { return parts_->order; }
    [[nodiscard]] const Timeline& timeline() const { return parts_->timeline; }

private:
    friend class edits::Draft;

    struct Parts {
        Trace trace;
        CausalOrder order;
        Timeline timeline;
    };

    /// `order` is that of the trace, whose contents have been checked.
    static Result<Execution> ofOrdered(Trace trace, CausalOrder order);
    explicit Execution(Parts parts) : parts_(std::make_shared<const Parts>(std::move(parts))) {}

    std::shared_ptr<const Parts> parts_;
};

/// The same execution under other tick rules.
Execution withTicks(const Execution& execution, Ticks ticks);

} // namespace lightcone
