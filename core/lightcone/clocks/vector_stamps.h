#pragma once

#include <lightcone/causality/execution.h>
#include <lightcone/clocks/count_blocks.h>
#include <lightcone/clocks/vector_clock.h>

namespace lightcone {

/// Every event's vector stamp. Between two receipts only a process's own entry changes, so only events that
/// receive keep a row. A row is a list of blocks, and shares those that it takes unchanged from a cause.
class VectorStamps {
public:
    /// Under the trace's own rules and start vectors.
    explicit VectorStamps(const Execution& execution);
    /// Under the default rules, from zeros: each entry counts that lane's events at or before the event.
    static VectorStamps standard(const Execution& execution);

    [[nodiscard]] std::size_t width() const { return width_; }
    [[nodiscard]] Count entry(EventId event, std::size_t lane) const {
        const Stamp& stamp = stamps_[event];
        return lane == stamp.lane ? stamp.own : counts_.at(blockOf(stamp, lane / blockSize), lane % blockSize);
    }
    VectorClock operator[](EventId event) const;

private:
    class Builder;
    static constexpr std::size_t blockSize = CountBlocks::longest;

    struct Stamp {
        std::uint32_t row = 0; ///< Where its blocks start in `rows_`, or the block itself if rows have just one.
        std::uint32_t lane = 0;
        Count own = 0; ///< The row's entry for the lane may lag behind it.
    };

    /// `course` gives the rules, the start vectors and the strides; with none, every event ticks by 1.
    VectorStamps(const Execution& execution, const Trace* course);
    [[nodiscard]] CountBlocks::Handle blockOf(const Stamp& stamp, std::size_t block) const {
        return width_ <= blockSize ? stamp.row : rows_[stamp.row + block];
    }

    std::size_t width_;
    Table<EventId, Stamp> stamps_;
    std::vector<CountBlocks::Handle> rows_;
    CountBlocks counts_;
};

/// What a lane's vector clock reads before its first event.
VectorClock startVector(const Trace& trace, std::size_t lane);

} // namespace lightcone
