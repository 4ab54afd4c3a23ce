#include <lightcone/clocks/vector_stamps.h>

#include <algorithm>

namespace lightcone {

/// Advances each lane's vector. Messages need no copy of one, as their senders' rows are already there to read.
class VectorStamps::Builder {
public:
    Builder(VectorStamps& stamps, const Trace* course)
        : stamps_(&stamps), width_(stamps.width_), blocks_((width_ + blockSize - 1) / blockSize),
          vectors_(width_ * width_), sources_(width_ * blocks_, unstored) {
        for (std::size_t lane = 0; course != nullptr && lane < width_; ++lane) {
            std::ranges::copy(course->lane(lane).clocks.vector, &vectors_[lane * width_]);
        }
    }

    [[nodiscard]] std::size_t blocks() const { return blocks_; }
    Count& own(std::size_t lane) { return vectors_[(lane * width_) + lane]; }

    void merge(std::size_t lane, const Stamp& sent) {
        for (std::size_t block = 0; block < blocks_; ++block) {
            const CountBlocks::Handle theirs = stamps_->blockOf(sent, block);
            if (theirs != CountBlocks::zeros && theirs != sourceOf(lane, block)) {
                mergeBlock(lane, block, theirs);
            }
        }
        Count& entry = vectors_[(lane * width_) + sent.lane];
        if (entry < sent.own) {
            entry = sent.own;
            sourceOf(lane, sent.lane / blockSize) = unstored;
        }
    }

    /// Returns what `Stamp::row` is to hold.
    std::uint32_t keepRow(std::size_t lane) {
        for (std::size_t block = 0; block < blocks_; ++block) {
            if (sourceOf(lane, block) == unstored) {
                sourceOf(lane, block) = stamps_->counts_.store(entriesOf(lane, block));
            }
        }
        if (blocks_ == 1) {
            return sourceOf(lane, 0);
        }
        const auto row = std::span(sources_).subspan(lane * blocks_, blocks_);
        stamps_->rows_.insert(stamps_->rows_.end(), row.begin(), row.end());
        return static_cast<std::uint32_t>(stamps_->rows_.size() - blocks_);
    }

private:
    static constexpr CountBlocks::Handle unstored = UINT32_MAX;

    CountBlocks::Handle& sourceOf(std::size_t lane, std::size_t block) { return sources_[(lane * blocks_) + block]; }
    std::span<Count> entriesOf(std::size_t lane, std::size_t block) {
        return {&vectors_[(lane * width_) + (block * blockSize)], std::min(blockSize, width_ - (block * blockSize))};
    }

    void mergeBlock(std::size_t lane, std::size_t block, CountBlocks::Handle theirs) {
        const std::span<Count> mine = entriesOf(lane, block);
        Count unlikeMine = 0;
        Count unlikeTheirs = 0;
        stamps_->counts_.read(theirs, [&](auto cells) {
            for (std::size_t index = 0; index < mine.size(); ++index) {
                const Count carried = cells[index];
                const Count larger = std::max(mine[index], carried);
                unlikeMine |= larger ^ mine[index];
                unlikeTheirs |= larger ^ carried;
                mine[index] = larger;
            }
        });
        if (unlikeTheirs == 0) {
            sourceOf(lane, block) = theirs;
        } else if (unlikeMine != 0) {
            sourceOf(lane, block) = unstored;
        }
    }

    VectorStamps* stamps_;
    std::size_t width_;
    std::size_t blocks_;
    std::vector<Count> vectors_;
    /// For each block of each vector, a stored one that equals it but for the lane's own entry.
    std::vector<CountBlocks::Handle> sources_;
};

VectorClock startVector(const Trace& trace, std::size_t lane) {
    const std::vector<Count>& entries = trace.lane(lane).clocks.vector;
    return entries.empty() ? VectorClock::zeros(trace.laneCount()) : VectorClock(entries);
}

VectorStamps::VectorStamps(const Execution& execution) : VectorStamps(execution, &execution.trace()) {}

VectorStamps VectorStamps::standard(const Execution& execution) {
    return {execution, nullptr};
}

VectorStamps::VectorStamps(const Execution& execution, const Trace* course)
    : width_(execution.order().laneCount()), stamps_(execution.order().eventIdLimit()) {
    const CausalOrder& order = execution.order();
    const Rules rules = course != nullptr ? course->preamble().rules : Rules{};
    const auto keepsRow = [&](EventId event) { return !order.previous(event) || !order.receives(event).empty(); };
    Builder builder(*this, course);
    if (builder.blocks() > 1) {
        rows_.reserve(static_cast<std::size_t>(std::ranges::count_if(order.sorted(), keepsRow)) * builder.blocks());
    }
    for (const EventId event : execution.timeline().events()) {
        const std::size_t lane = order.lane(event);
        const Count stride = course != nullptr ? course->stride(event) : 1;
        const Count tick = order.ticks(event, rules.ticks) ? stride : 0;
        builder.own(lane) += rules.order == ReceiveOrder::TickFirst ? tick : 0;
        for (const MessageId message : order.receives(event)) {
            builder.merge(lane, stamps_[order.sender(message)]);
        }
        builder.own(lane) += rules.order == ReceiveOrder::MergeFirst ? tick : 0;
        const std::uint32_t row = keepsRow(event) ? builder.keepRow(lane) : stamps_[order.previous(event)].row;
        stamps_[event] = {.row = row, .lane = static_cast<std::uint32_t>(lane), .own = builder.own(lane)};
    }
}

VectorClock VectorStamps::operator[](EventId event) const {
    const Stamp& stamp = stamps_[event];
    std::vector<Count> entries(width_);
    for (std::size_t first = 0; first < width_; first += blockSize) {
        const std::span<Count> block = std::span(entries).subspan(first, std::min(blockSize, width_ - first));
        counts_.read(blockOf(stamp, first / blockSize), [block](auto cells) {
            for (std::size_t index = 0; index < block.size(); ++index) {
                block[index] = cells[index];
            }
        });
    }
    entries[stamp.lane] = stamp.own;
    return VectorClock(std::move(entries));
}

} // namespace lightcone
