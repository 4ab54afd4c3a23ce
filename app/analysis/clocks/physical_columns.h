#pragma once

#include "analysis/clocks/clock_column.h"

#include <lightcone/clocks/physical_stamps.h>

namespace lightcone {

class WallColumn final : public ClockColumn {
public:
    explicit WallColumn(const Analysis& analysis) : ClockColumn(analysis), stamps_(analysis.execution()) {}

    [[nodiscard]] const PhysicalStamps& stamps() const { return stamps_; }
    void write(EventId event, StampText& text) const override;
    [[nodiscard]] QJsonValue json(EventId event) const override { return static_cast<qint64>(stamps_.wall(event)); }
    [[nodiscard]] QString arithmetic(EventId event) const override;
    [[nodiscard]] Claim claim(EventId a, EventId b, Relation relation) const override;
    [[nodiscard]] QString objection(EventId sender, EventId receiver) const override;

private:
    [[nodiscard]] QString explainExchange(EventId event, const NtpExchange& exchange) const;

    PhysicalStamps stamps_;
};

class MonotonicColumn final : public ClockColumn {
public:
    explicit MonotonicColumn(const Analysis& analysis)
        : ClockColumn(analysis), stamps_(&analysis.get<WallColumn>().stamps()) {}

    void write(EventId event, StampText& text) const override { text.append(stamps_->monotonic(event)); }
    [[nodiscard]] QJsonValue json(EventId event) const override {
        return static_cast<qint64>(stamps_->monotonic(event));
    }
    [[nodiscard]] QString arithmetic(EventId event) const override;
    [[nodiscard]] Claim claim(EventId a, EventId b, Relation relation) const override;

private:
    const PhysicalStamps* stamps_;
};

/// From the earlier of two events to the later, if they are on one process. `change` is b's reading less a's.
QString durationText(const Analysis& analysis, EventId a, EventId b, Millis change);

} // namespace lightcone
