#include "import/spans/loops.h"

#include <algorithm>

namespace lightcone::spans {
namespace {

/// Runs each line as far as its hops allow. A line that waits for one that waits for it has found a loop.
class LoopBreaker {
public:
    LoopBreaker(const Trace& trace, std::vector<Hop>& hops) : trace_(&trace), lines_(trace.laneCount()) {
        std::ranges::stable_sort(hops, {}, &Hop::to);
        for (const Hop& hop : hops) {
            lines_[trace.processOf(hop.to)].incoming.push_back(hop);
        }
    }

    void run(std::vector<Hop>& kept, std::vector<Hop>& dropped) {
        for (const ProcessId first : trace_->processes()) {
            while (!lines_[first].isDone()) {
                if (waiting_.empty()) {
                    wait(first);
                }
                step(kept, dropped);
            }
        }
    }

private:
    struct Line {
        std::vector<Hop> incoming;
        std::size_t settled = 0;
        bool isWaiting = false;

        [[nodiscard]] bool isDone() const { return settled == incoming.size(); }
        [[nodiscard]] const Hop& next() const { return incoming[settled]; }
    };

    void wait(ProcessId process) {
        lines_[process].isWaiting = true;
        waiting_.push_back(process);
    }

    /// Moves the next hop of the line at that depth of the chain, which those after it then no longer hold up.
    void settle(std::size_t depth, std::vector<Hop>& into) {
        Line& line = lines_[waiting_[depth]];
        into.push_back(line.next());
        ++line.settled;
        for (; waiting_.size() > depth; waiting_.pop_back()) {
            lines_[waiting_.back()].isWaiting = false;
        }
    }

    void step(std::vector<Hop>& kept, std::vector<Hop>& dropped) {
        const EventId cause = lines_[waiting_.back()].next().from;
        const ProcessId sender = trace_->processOf(cause);
        if (lines_[sender].isDone() || cause < lines_[sender].next().to) {
            settle(waiting_.size() - 1, kept);
        } else if (!lines_[sender].isWaiting) {
            wait(sender);
        } else {
            const auto answer = std::find_if(std::ranges::find(waiting_, sender), waiting_.end() - 1,
                                             [this](ProcessId process) { return lines_[process].next().isAnswer; });
            settle(static_cast<std::size_t>(answer - waiting_.begin()), dropped);
        }
    }

    const Trace* trace_;
    Table<ProcessId, Line> lines_;
    std::vector<ProcessId> waiting_; ///< Each waits for the next.
};

} // namespace

std::vector<Hop> breakLoops(const Trace& trace, std::vector<Hop>& hops) {
    LoopBreaker breaker(trace, hops);
    std::vector<Hop> dropped;
    hops.clear();
    breaker.run(hops, dropped);
    return dropped;
}

} // namespace lightcone::spans
