#pragma once

#include "analysis/clocks/physical_columns.h"

#include <lightcone/clocks/hybrid_stamps.h>

namespace lightcone {

class HybridColumn final : public ClockColumn {
public:
    explicit HybridColumn(const Analysis& analysis)
        : ClockColumn(analysis), physical_(&analysis.get<WallColumn>().stamps()),
          stamps_(hybridStamps(analysis.execution(), *physical_)) {}

    void write(EventId event, StampText& text) const override;
    /// With how far it runs ahead of the wall clock.
    void writeBrief(EventId event, StampText& text) const override;
    [[nodiscard]] QJsonValue json(EventId event) const override;
    [[nodiscard]] QString arithmetic(EventId event) const override;
    [[nodiscard]] Claim claim(EventId a, EventId b, Relation relation) const override;

private:
    [[nodiscard]] Millis leadAt(EventId event) const { return stamps_[event].wall - physical_->wall(event); }

    const PhysicalStamps* physical_;
    HybridStamps stamps_;
};

} // namespace lightcone
