#pragma once

#include "analysis/clocks/physical_columns.h"

#include <lightcone/clocks/commit_waits.h>

namespace lightcone {

class TrueTimeColumn final : public ClockColumn {
public:
    explicit TrueTimeColumn(const Analysis& analysis)
        : ClockColumn(analysis), physical_(&analysis.get<WallColumn>().stamps()),
          waits_(analysis.execution(), *physical_) {}

    /// A commit's stamp is marked as its own.
    void write(EventId event, StampText& text) const override;
    void writeBrief(EventId event, StampText& text) const override;
    [[nodiscard]] QJsonValue json(EventId event) const override;
    [[nodiscard]] QString arithmetic(EventId event) const override;
    [[nodiscard]] Claim claim(EventId a, EventId b, Relation relation) const override;
    [[nodiscard]] QString objection(EventId sender, EventId receiver) const override;
    [[nodiscard]] std::vector<TimeSpan> spans(EventId event) const override;

private:
    [[nodiscard]] bool isHonest(EventId event) const {
        return physical_->interval(event).contains(analysis().timeline().time(event));
    }

    const PhysicalStamps* physical_;
    CommitWaits waits_;
};

} // namespace lightcone
